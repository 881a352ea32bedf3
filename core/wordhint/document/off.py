"""Whether an open document says `wordhint: off` below its head, without reading all of it again after an edit."""

from bisect import bisect_left
from itertools import groupby

from wordhint.text.buffer import Buffer
from wordhint.text.declaration import HEAD, MAYBE_OFF
from wordhint.text.directives import LONGEST_COMMENT, find_directives
from wordhint.text.formats.format import Block
from wordhint.text.formats.overwriting import line_feeds

_LONGEST_DIRECTIVE = 100
"""With the spaces in it."""


class OffDirectives:
    def __init__(self, buffer: Buffer, text: str) -> None:
        self._buffer = buffer
        self._ends = [found.end() for found in MAYBE_OFF.finditer(text)]
        """Of all that reads like the directive, in order. Some may be examples."""
        self._meant: dict[tuple[Block, ...], set[int]] = {}
        """For the blocks around those, where the real ones end."""

    def edited(self, start: int, end: int, length: int) -> None:
        """After the buffer's text between two offsets has been replaced by so many characters."""
        buffer, ends = self._buffer, self._ends
        low, high = max(0, start - _LONGEST_DIRECTIVE), start + length + _LONGEST_DIRECTIVE
        near = [low + found.end() for found in MAYBE_OFF.finditer(buffer.slice(low, min(high, len(buffer))))]
        later = (at + start + length - end for at in ends[bisect_left(ends, end + _LONGEST_DIRECTIVE + 1) :])
        ends[bisect_left(ends, start) :] = [*(at for at in near if at >= start), *later]

    def any_meant(self) -> bool:
        buffer, known = self._buffer, self._meant
        self._meant = {}
        for index, ends in groupby(self._ends[bisect_left(self._ends, HEAD) :], lambda at: buffer.locate(at)[0]):
            start, blocks = self._around(index)
            meant = self._meant[blocks] = known[blocks] if blocks in known else self._read(blocks)
            if any(at - start in meant for at in ends):
                return True
        return False

    def _around(self, index: int) -> tuple[int, tuple[Block, ...]]:
        """The blocks that tell whether one block's directives are meant, and their offset."""
        buffer = self._buffer
        first = buffer.locate(max(0, buffer.start_of(index) - LONGEST_COMMENT))[0]
        last = buffer.locate(buffer.start_of(index + 1) + LONGEST_COMMENT)[0]
        # A pattern for examples knows no state, so it must see where a listing begins.
        while buffer.format.examples and (state := buffer.blocks[first].before) and state.opened:
            first -= 1
        return buffer.start_of(first), tuple(buffer.blocks[first : last + 1])

    def _read(self, blocks: tuple[Block, ...]) -> set[int]:
        text = line_feeds("".join(block.text for block in blocks))
        return {found.end("word") for found in find_directives(text, self._buffer.format, blocks[0].before)}
