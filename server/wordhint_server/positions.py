"""LSP positions to and from offsets, at a cost that does not depend on a line's length while one types in it."""

import re
from collections.abc import Callable

import numpy as np
from lsprotocol import types
from numpy.typing import NDArray

from wordhint_server.protocol import Json

LINE_END = re.compile(r"\r\n?|\n")
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
"""For each position encoding, its codec and the bytes in one column."""


class Positions:
    """Where the lines of one text start. `read(start, end)` gives a slice of that text as it now stands.

    Columns are counted from the *anchor*, the last place that the editor named, when that is nearer than the
    line's start. A position past the end of a line or of the text means that end, and one inside a character
    means its start.
    """

    def __init__(self, read: Callable[[int, int], str], length: int, encoding: str) -> None:
        self._read = read
        self._length = length
        self._codec, self._unit = CODECS[encoding]
        self._starts = np.insert(self._line_starts(0, length), 0, 0)
        self._line = self._column = self._offset = 0

    def offset(self, position: types.Position) -> int:
        line, column = position.line, max(0, position.character)
        if not 0 <= line < len(self._starts):
            return 0 if line < 0 else self._length
        if line != self._line or 2 * column < self._column:
            self._line, self._column, self._offset = line, 0, int(self._starts[line])
        if column < self._column:
            passed = self._read(max(0, self._offset - (self._column - column)), self._offset)
            kept = self._fitting(passed, self._columns(passed) - (self._column - column))
            self._column -= self._columns(passed[len(kept) :])
            self._offset -= len(passed) - len(kept)
        elif column > self._column:
            ahead = self._read(self._offset, min(self._length, self._offset + column - self._column))
            self._advance(self._fitting(LINE_END.split(ahead, 1)[0], column - self._column))
        return self._offset

    def offsets(self, span: types.Range) -> tuple[int, int]:
        """A range's start and end, in order."""
        end = self.offset(span.end)  # first, to leave the anchor at the start, where an edit does not move it
        start = end if span.start == span.end else self.offset(span.start)
        return (start, end) if start <= end else (end, start)

    def position(self, offset: int) -> Json:
        line = self._line if offset == self._offset else self._lines_before(offset + 1) - 1
        start = int(self._starts[line])
        if line != self._line or offset - start < self._offset - offset:
            column = self._columns(self._read(start, offset))
        elif offset < self._offset:
            column = self._column - self._columns(self._read(offset, self._offset))
        else:
            column = self._column + self._columns(self._read(self._offset, offset))
        return {"line": line, "character": column}

    def range(self, start: int, end: int) -> Json:
        return {"start": self.position(start), "end": self.position(end)}

    def edited(self, start: int, end: int, new: str) -> None:
        """Follow the text, in which `new` has just replaced what stood from `start` to `end`."""
        growth = len(new) - (end - start)
        self._length += growth
        if start == end == self._offset and new.isprintable():
            self._starts[self._line + 1 :] += growth
            self._advance(new)
            return
        first, last = self._lines_before(max(start, 1)), self._lines_before(end + 1)
        inserted = self._line_starts(start, start + len(new))
        self._starts = np.concatenate((self._starts[:first], inserted, self._starts[last:] + growth))
        if start < self._offset or (start == self._offset and self._column == 0):
            self._line = self._column = self._offset = 0

    def _line_starts(self, low: int, high: int) -> NDArray[np.int32]:
        """The offsets from `low` to `high`, both included, that follow a line's end."""
        base = max(0, low - 1)
        text = self._read(base, min(self._length, high + 1))
        codes = np.frombuffer(text.encode("ascii", "replace"), np.uint8)  # one byte for each character
        is_end = codes == ord("\n")
        if "\r" in text:
            is_end |= (codes == ord("\r")) & ~np.append(is_end[1:], False)
        return np.flatnonzero(is_end[: high - base]).astype(np.int32) + (base + 1)

    def _lines_before(self, offset: int) -> int:
        """How many lines start before an offset. NumPy would copy all the starts to compare them with a wider type."""
        return int(self._starts.searchsorted(np.int32(offset)))

    def _advance(self, text: str) -> None:
        self._column += self._columns(text)
        self._offset += len(text)

    def _columns(self, text: str) -> int:
        return len(text) if text.isascii() else len(text.encode(self._codec)) // self._unit

    def _fitting(self, text: str, columns: int) -> str:
        """As much of the text's start as fits in so many columns."""
        return text.encode(self._codec)[: columns * self._unit].decode(self._codec, "ignore")
