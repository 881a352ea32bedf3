"""The one place where a path becomes text to learn."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from wordhint.sources.containers import document_prose, mail_prose
from wordhint.sources.documents.plain import document_text
from wordhint.sources.files import read_text
from wordhint.sources.kinds import Kind, kind_of
from wordhint.sources.prose import text_pieces
from wordhint.text.declaration import Declaration, find_declaration, find_off
from wordhint.text.formats.format import Format
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.secrets.streamed import blank_stream

HELD_PIECES = 12
"""Of about 1 MB each. What is counted cannot be taken back, so a longer file is first read for `wordhint: off`."""


def open_prose(
    path: Path, authors: Collection[str], advance: Callable[[int], object]
) -> tuple[Declaration | None, Iterable[str]]:
    """What a file declares, and its prose without secrets. Plain text may be huge, so it comes in pieces.

    Of mail, only what `authors` wrote. `advance` is told of about as many bytes as were read.
    """
    if (kind := kind_of(path)).is_mail:
        return None, mail_prose(path, kind, authors, advance)
    if kind is not Kind.TEXT:
        text = document_text(path, kind)
        advance(path.stat().st_size)
        return find_declaration(text, PLAIN), [document_prose(text)]
    form = format_of(None, path.name)
    texts = text_pieces(path) if form.reader is None else iter([read_text(path)])
    first = list(islice(texts, HELD_PIECES))
    later = islice(text_pieces(path) if len(first) == HELD_PIECES else first, 1, None)
    off = next(filter(None, (find_off(text, form) for text in later)), None)
    return off or find_declaration(first[0], form), _prose(chain(first, texts), form, advance)


def _prose(texts: Iterable[str], form: Format, advance: Callable[[int], object]) -> Iterator[str]:
    for prose in blank_stream((form.prose(text), text) for text in texts):
        yield prose
        advance(len(prose))
