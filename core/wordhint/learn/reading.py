"""The one place where a path becomes text to learn."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from wordhint.sources.files import read_text
from wordhint.sources.prose import prose_pieces
from wordhint.text.declaration import Declaration, find_declaration
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.secrets.blanking import blank_secrets


def open_prose(path: Path) -> tuple[Declaration | None, Iterable[str]]:
    """What a file declares, and its prose without secrets. Plain text may be huge, so it comes in pieces."""
    form = format_of(None, path.name)
    if form is PLAIN:
        pieces = prose_pieces(path)
        head = next(pieces)
        return find_declaration(head, form), map(blank_secrets, chain([head], pieces))
    text = read_text(path)
    return find_declaration(text, form), [blank_secrets(form.prose(text), text)]
