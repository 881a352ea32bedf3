"""A document as the editor has it open."""

from dataclasses import dataclass, field
from pathlib import Path

from lsprotocol import types

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.text.surrogates import well_formed
from wordhint_server.added_space import AddedSpace
from wordhint_server.limits import MAX_CHARACTERS
from wordhint_server.positions import Positions
from wordhint_server.protocol import Json


@dataclass
class OpenDocument:
    uri: str
    path: Path | None
    """None for a buffer that has no file yet."""
    document: Document
    completer: Completer
    positions: Positions
    space: AddedSpace
    diagnostics: list[Json] = field(default_factory=list)
    status: Json | None = None
    """With `diagnostics`, what the editor was last told."""
    cursor: int | None = None
    """Where the last edit ended."""

    def apply(self, change: types.TextDocumentContentChangeEvent) -> bool:
        """Make an edit, unless it takes the text past the limit."""
        length, new = len(self.document.buffer), well_formed(change.text)
        start, end = self.positions.offsets(change.range) if hasattr(change, "range") else (0, length)
        if length - (end - start) + len(new) > MAX_CHARACTERS:
            return False
        self.document.edit(start, end, new)
        self.positions.edited(start, end, new)
        self.space.edited(start, new)
        self.cursor = start + len(new)
        return True
