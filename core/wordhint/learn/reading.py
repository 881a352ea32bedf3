"""The one place where a path becomes text to learn."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path

from wordhint.sources.containers import contained_prose
from wordhint.sources.files import read_text
from wordhint.sources.kinds import Kind, kind_of
from wordhint.sources.prose import prose_pieces
from wordhint.text.declaration import Declaration, find_declaration
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.secrets.blanking import blank_secrets


def open_prose(
    path: Path, authors: Collection[str], advance: Callable[[int], object]
) -> tuple[Declaration | None, Iterable[str]]:
    """What a file declares, and its prose without secrets. Plain text may be huge, so it comes in pieces.

    Of mail, only what `authors` wrote. `advance` is told of about as many bytes as were read.
    """
    if (kind := kind_of(path)) is not Kind.TEXT:
        return None, contained_prose(path, kind, authors, advance)
    declaration, pieces = _open_text(path)
    return declaration, _reporting(pieces, advance)


def _reporting(pieces: Iterable[str], advance: Callable[[int], object]) -> Iterator[str]:
    for piece in pieces:
        yield piece
        advance(len(piece))


def _open_text(path: Path) -> tuple[Declaration | None, Iterable[str]]:
    form = format_of(None, path.name)
    if form is PLAIN:
        pieces = prose_pieces(path)
        head = next(pieces)
        return find_declaration(head, form), map(blank_secrets, chain([head], pieces))
    text = read_text(path)
    return find_declaration(text, form), [blank_secrets(form.prose(text), text)]
