"""The secrets of an open document, which are sought again only where its text has changed."""

from typing import NamedTuple

from wordhint.text.buffer import Buffer
from wordhint.text.formats.format import Block
from wordhint.text.secrets.blanking import Secret, find_secrets
from wordhint.text.secrets.mentions import mentions
from wordhint.text.secrets.values import LONGEST_VALUE


class _Finding(NamedTuple):
    window: list[Block]
    """The blocks that were read for one block's labels."""
    place: int
    """That block's index among them."""
    is_at_end: bool
    secrets: list[Secret]
    """With offsets from that block's start."""


class BufferSecrets:
    def __init__(self, buffer: Buffer) -> None:
        self._buffer = buffer
        self._findings: dict[str, _Finding | None] = {}

    def only_in(self, start: int, end: int) -> list[Secret]:
        """As `labelled_in`, but lets go of all other blocks, some of which have left the document."""
        buffer, known = self._buffer, self._findings
        blocks = buffer.blocks[buffer.locate(start)[0] : buffer.locate(end)[0] + 1]
        self._findings = {block.text: known[block.text] for block in blocks if block.text in known}
        return self.labelled_in(start, end)

    def labelled_in(self, start: int, end: int) -> list[Secret]:
        """The secrets whose labels lie in the blocks of a range, in order. A value may lie many blocks further on."""
        buffer, reached = self._buffer, 0
        secrets = []
        for index in range(buffer.locate(max(0, start))[0], buffer.locate(end)[0] + 1):
            if finding := self._finding(index, reached):
                offset = buffer.start_of(index)
                secrets += [Secret(*(offset + at for at in secret)) for secret in finding.secrets]
                reached = max([reached, *(offset + each.end - 2 * LONGEST_VALUE for each in finding.secrets)])
        return sorted(secrets)

    def _finding(self, index: int, reached: int) -> _Finding | None:
        """A long table is read once, from its header, and not again for each label in the rows up to `reached`."""
        if reached and self._buffer.start_of(index + 1) <= reached:
            return None
        blocks = self._buffer.blocks
        block = blocks[index]
        if block.text not in self._findings:
            is_labelled = any(next(mentions(text), None) for text in {block.text, block.prose})
            self._findings[block.text] = self._find(index) if is_labelled else None
        elif old := self._findings[block.text]:
            first = index - old.place
            stop = len(blocks) if old.is_at_end else first + len(old.window)
            if blocks[max(0, first) : stop] != old.window or (first and not old.place):
                self._findings[block.text] = self._find(index)
        return self._findings[block.text]

    def _find(self, index: int) -> _Finding:
        """Reads on for as long as the block's secrets come near the end of what was read."""
        buffer = self._buffer
        start, end = buffer.start_of(index), buffer.start_of(index + 1)
        first, margin = buffer.locate(max(0, start - LONGEST_VALUE))[0], 2 * LONGEST_VALUE
        shift = start - buffer.start_of(first)
        while True:
            stop = buffer.locate(end + margin)[0] + 1
            window = buffer.blocks[first:stop]
            found = find_secrets("".join(each.prose for each in window), "".join(each.text for each in window))
            own = [
                Secret(*(at - shift for at in secret)) for secret in found if 0 <= secret.label - shift < end - start
            ]
            is_at_end = stop == len(buffer.blocks)
            if is_at_end or all(start + secret.end < end + margin - LONGEST_VALUE for secret in own):
                return _Finding(window, index - first, is_at_end, own)
            margin *= 4
