"""An open document, kept as blocks so that an edit reads again only what it changed."""

import re

import numpy as np

from wordhint.text.formats.format import Block, Format, State
from wordhint.text.formats.pieces import LONG, SHORT, piece_end
from wordhint.text.marks import BREAK, GAP, SKIP

# Words that no reader takes for markup, once another such word stands before them on the line.
_WORD = r"[^\W\d_]++(?>(?:['’-][^\W\d_]++)*)[.,!?]?"
_PLAIN_WORDS = re.compile(rf"{_WORD} ++(?>(?:{_WORD}(?: ++|\Z))*)")
_WORD_END = re.compile(r"\s|\Z")
_OPENERS = "*_[{>"


class Buffer:
    """The text and prose of a document. There is always at least one block, and unchanged ones keep their identity."""

    def __init__(self, text: str, format: Format) -> None:
        self.format = format
        self.blocks = [format.block("", State())]
        self._starts = np.zeros(2, dtype=np.int64)  # Of each block, and the end of the last.
        self._read_again(0, 0, text)

    def __len__(self) -> int:
        return self._starts.item(-1)

    def start_of(self, index: int) -> int:
        """The offset at which a block begins."""
        return self._starts.item(index)

    def locate(self, offset: int) -> tuple[int, int]:
        """The index of the block that holds `offset`, and the offset in it. The text's end is in the last block."""
        index = min(int(self._starts.searchsorted(offset, "right")), len(self.blocks)) - 1
        return index, offset - self._starts.item(index)

    def slice(self, start: int, end: int) -> str:
        """The text between two offsets."""
        first, at = self.locate(start)
        if at + end - start <= len(self.blocks[first].text):
            return self.blocks[first].text[at : at + end - start]
        last, _ = self.locate(end)
        return "".join(block.text for block in self.blocks[first : last + 1])[at : at + end - start]

    def is_prose(self, offset: int) -> bool:
        """Whether a word typed at this cursor would be prose."""
        if offset == 0:
            return not self.format.is_code
        index, at = self.locate(offset - 1)
        block = self.blocks[index]
        written, read = block.text[at], block.prose[at]
        if read == SKIP:  # Just inside emphasis or a link's text, but not within a tag, command or target.
            is_closing = block.prose[:at].rstrip(SKIP)[-1:].isalnum()
            opens = written in _OPENERS or (written == '"' and block.prose.endswith(BREAK, 0, at))
            return opens and not is_closing and block.prose[at + 1 : at + 2] != SKIP
        return read == written and read not in (GAP, BREAK)

    def edit(self, start: int, end: int, new: str) -> None:
        """Replace the text between two offsets, where 0 <= start <= end <= len(self)."""
        index, at = self.locate(start)
        if block := self._typed(index, at, at + end - start, new):
            self.blocks[index] = block
            self._starts[index + 1 :] += len(new) - (end - start)
        else:
            self._read_again(start, end, new)

    def _typed(self, index: int, start: int, end: int, new: str) -> Block | None:
        """The block after an edit of plain words amid prose, which needs no reader; None for any other edit."""
        old = self.blocks[index]
        space = old.text.rfind(" ", 0, start)
        word_end = _WORD_END.search(old.text, end)
        if self.format.has_keywords or space < 0 or end > len(old.text) or not word_end:
            return None
        left = max(old.text.rfind(" ", 0, space), old.text.rfind("\n", 0, space)) + 1
        right = word_end.start()
        words = old.text[left:right]
        if not (
            old.prose[left:right] == words
            and _PLAIN_WORDS.fullmatch(words)
            and _PLAIN_WORDS.fullmatch(old.text[left:start] + new + old.text[end:right])
        ):
            return None
        text = old.text[:start] + new + old.text[end:]
        is_last = index == len(self.blocks) - 1
        if right == len(old.text) and not is_last:
            return None
        if max(len(text), len(old.text)) > SHORT and not self._is_one_piece(text, is_last):
            return None
        return Block(text, old.prose[:start] + new + old.prose[end:], old.state)

    def _is_one_piece(self, text: str, is_last: bool) -> bool:
        if self.format.reader is None:  # Any cut between words will do, so the old one stays.
            return len(text) < LONG + SHORT // 2
        return (piece_end(text) or (len(text) if is_last else None)) == len(text)

    def _read_again(self, start: int, end: int, new: str) -> None:
        """Make an edit, and read from its block on until both the cut and the state are what they were."""
        blocks = self.blocks
        first, _ = self.locate(max(start - 1, 0))
        following = self.locate(end)[0] + 1
        text = self.slice(self.start_of(first), start) + new + self.slice(end, self.start_of(following))
        state = blocks[first - 1].state if first else State()
        fresh, at = [], 0
        while at < len(text) or (following < len(blocks) and state != blocks[following - 1].state):
            cut = piece_end(text, at)
            if cut is None and following < len(blocks):
                text, at, following = text[at:] + blocks[following].text, 0, following + 1
                continue
            block = self.format.block(text[at:cut], state)
            fresh.append(block)
            at, state = at + len(block.text), block.state
        if not fresh and following - first == len(blocks):
            fresh.append(self.format.block("", state))
        self._replace(first, following, fresh)

    def _replace(self, first: int, stop: int, fresh: list[Block]) -> None:
        while fresh and first < stop and fresh[-1] == self.blocks[stop - 1]:
            fresh.pop()
            stop -= 1
        if fresh and first < stop and fresh[0] == self.blocks[first]:
            del fresh[0]
            first += 1
        self.blocks[first:stop] = fresh
        starts = np.cumsum([self.start_of(first), *(len(block.text) for block in fresh)])
        later = self._starts[stop + 1 :] + (starts[-1] - self._starts[stop])
        self._starts = np.concatenate((self._starts[:first], starts, later))
