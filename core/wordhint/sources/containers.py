"""The prose inside documents and mailboxes. Their readers and libraries load only when one is met."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from wordhint.sources.documents.plain import document_text
from wordhint.sources.kinds import Kind
from wordhint.text.formats.registry import PLAIN
from wordhint.text.marks import BREAK
from wordhint.text.secrets.blanking import blank_secrets

_PIECE = 200_000
"""Characters of mail at a time: enough to hide the cost of a call to the detector, and a smooth progress bar."""


def contained_prose(
    path: Path, kind: Kind, authors: Collection[str] | None = None, advance: Callable[[int], object] = int
) -> Iterator[str]:
    """In pieces, and without secrets. Of mail, what `authors` wrote, or anyone. `advance` is told of the bytes read."""
    if not kind.is_mail:
        text = document_text(path, kind)
        yield blank_secrets(PLAIN.prose(text), text).replace("\t", BREAK)
        advance(path.stat().st_size)
        return
    from wordhint.sources.mail.mailboxes import written_by

    held = ""
    for prose in written_by(authors, path, kind, advance):
        held += f"{prose}\n\n"
        if len(held) >= _PIECE:
            yield held
            held = ""
    yield held
