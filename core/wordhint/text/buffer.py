"""An open document, kept as blocks so that an edit reads again only what it changed."""

import re
from dataclasses import replace

import numpy as np

from wordhint.text.formats.format import Block, Format, State
from wordhint.text.formats.pieces import LONG, SHORT, block_end, piece_end
from wordhint.text.marks import BREAK, GAP, SKIP

# Words that no reader takes for markup, once another such word stands before them on the line.
_WORD = r"[^\W\d_]++(?>(?:['’-][^\W\d_]++)*)[.,!?]?"
_PLAIN_WORDS = re.compile(rf"{_WORD} ++(?>(?:{_WORD}(?: ++|\Z))*)")
_WORD_END = re.compile(r"\s|\Z")
_OPENERS = "*_[{>"
_TOP_LEVEL = re.compile(r"\n*+(?:[^\s\"']|[ \t]*+(?:def |async def |@\w))")

BEHIND, AHEAD = 32_000, 2000
"""How much source code is read around a cursor, at most. Lexers are a hundred times slower than our readers."""


class Buffer:
    """The text and prose of a document. There is always at least one block, and unchanged ones keep their identity.

    Source code is read only at its start and where it is edited or asked about, until `read_on` has read the rest.
    """

    def __init__(self, text: str, format: Format) -> None:
        self.format = format
        self.blocks = [Block("", "", None, None)]
        self.readings = 0
        """Grows whenever a block is read."""
        self._settled = 0  # So many blocks were read one after the other from the start.
        self._starts = np.zeros(2, dtype=np.int64)  # Of each block, and the end of the last.
        stop = self._cut_again(0, 0, text)
        if format.is_code:
            self.read_around(0)
        else:
            self._read_through(stop)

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
        if self.format.is_code:
            self.read_around(offset)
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
        elif self.format.is_code:
            self._cut_again(start, end, new)
            self.read_around(start + len(new))
        else:
            self._read_through(self._cut_again(start, end, new))

    def read_on(self, characters: int) -> bool:
        """Read about so much more of source code, from its start on. Says whether all is read."""
        while self._settled < len(self.blocks) and characters >= 0:
            length = len(self.blocks[self._settled].text)
            characters -= length * self._read(self._settled)
        return self._settled == len(self.blocks)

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
        return replace(old, text=text, prose=old.prose[:start] + new + old.prose[end:])

    def _is_one_piece(self, text: str, is_last: bool) -> bool:
        if self.format.reader is None:  # Any cut between words will do, so the old one stays.
            return len(text) < LONG + SHORT // 2
        return (piece_end(text) or (len(text) if is_last else None)) == len(text)

    def _cut_again(self, start: int, end: int, new: str) -> int:
        """Make an edit, and cut from its block on until a cut falls where one was. Gives the end of the new blocks."""
        blocks = self.blocks
        first, _ = self.locate(max(start - 1, 0))
        following = self.locate(end)[0] + 1
        text = self.slice(self.start_of(first), start) + new + self.slice(end, self.start_of(following))
        fresh, at = [], 0
        while at < len(text):
            cut = block_end(text, at)
            # In plain text any cut between words will do. Moving one could move all those in the rest of a log.
            if cut is None and following < len(blocks) and (self.format.reader or len(text) < SHORT):
                text, at, following = text[at:] + blocks[following].text, 0, following + 1
                continue
            fresh.append(text[at:cut])
            at += len(fresh[-1])
        self._settled = min(self._settled, first)
        return self._replace(first, following, fresh or [""] * (following - first == len(blocks)))

    def _replace(self, first: int, stop: int, texts: list[str]) -> int:
        while texts and first < stop and texts[-1] == self.blocks[stop - 1].text:
            texts.pop()
            stop -= 1
        if texts and first < stop and texts[0] == self.blocks[first].text:
            del texts[0]
            first += 1
        self.blocks[first:stop] = [Block(text, BREAK * len(text), None, None) for text in texts]
        starts = np.cumsum([self.start_of(first), *map(len, texts)])
        later = self._starts[stop + 1 :] + (starts[-1] - self._starts[stop])
        self._starts = np.concatenate((self._starts[:first], starts, later))
        return first + len(texts)

    def _read(self, index: int) -> bool:
        """Read a block, unless it was read after the state that now precedes it. Says whether it had to be."""
        block = self.blocks[index]
        state = (self.blocks[index - 1].after if index else None) or State()
        self._settled += index == self._settled
        if block.before == state:
            return False
        self.blocks[index] = self.format.block(block.text, state)
        self.readings += 1
        return True

    def _read_through(self, stop: int) -> None:
        """Read up to a block, and on until the state is what it was. The rest was read after that state."""
        while self._settled < len(self.blocks) and (self._read(self._settled) or self._settled <= stop):
            pass
        self._settled = len(self.blocks)

    def read_around(self, offset: int) -> None:
        """Code far from the settled part is read from a line that is unlikely to be within a string or comment."""
        cursor, last = self.locate(offset)[0], self.locate(offset + AHEAD)[0]
        first = self._settled
        if offset - self.start_of(first) > BEHIND:
            near = range(self.locate(offset - BEHIND // 2)[0], cursor + 1)
            first = next(
                (at for at in near if self.blocks[at].before or _TOP_LEVEL.match(self.blocks[at].text)), near[0]
            )
        for index in range(first, last + 1):
            self._read(index)
