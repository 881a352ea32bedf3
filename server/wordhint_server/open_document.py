"""A document as the editor has it open."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from wordhint.document import Document
from wordhint_server.positions import Positions
from wordhint_server.protocol import Json

SURROGATE = re.compile("[\ud800-\udfff]")


def well_formed(text: str) -> str:
    """The text with U+FFFD, which is as wide in every position encoding, for each lone surrogate."""
    return text if text.isascii() else SURROGATE.sub("\ufffd", text)


@dataclass
class OpenDocument:
    uri: str
    path: Path | None
    """None for a buffer that has no file yet."""
    document: Document
    positions: Positions
    diagnostics: list[Json] = field(default_factory=list)
    status: Json | None = None
    """With `diagnostics`, what the editor was last told."""

    def edit(self, start: int, end: int, new: str) -> None:
        new = well_formed(new)
        self.document.edit(start, end, new)
        self.positions.edited(start, end, new)
