"""The prose inside documents and mailboxes. Their readers and libraries load only when one is met."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from wordhint.sources.kinds import Kind
from wordhint.text.formats.registry import PLAIN
from wordhint.text.marks import BREAK
from wordhint.text.secrets.blanking import blank_secrets

_PIECE = 200_000
"""Characters of mail at a time: enough to hide the cost of a call to the detector, and a smooth progress bar."""


def document_prose(text: str) -> str:
    """From a document's text, without secrets."""
    return blank_secrets(PLAIN.prose(text), text).replace("\t", BREAK)


def mail_prose(
    path: Path, kind: Kind, authors: Collection[str] | None = None, advance: Callable[[int], object] = int
) -> Iterator[str]:
    """What `authors` wrote, or anyone, in pieces and without secrets. `advance` is told of the bytes read."""
    from wordhint.sources.mail.mailboxes import written_by

    held = ""
    for prose in written_by(authors, path, kind, advance):
        held += f"{prose}\n\n"
        if len(held) >= _PIECE:
            yield held
            held = ""
    yield held
