"""A format: a reader, and what it takes to run it on one piece of a text at a time."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordhint.text.formats.addresses import hide_addresses
from wordhint.text.formats.front_matter import START, split_front_matter
from wordhint.text.formats.pieces import LONG, piece_end
from wordhint.text.formats.rules import LETTER
from wordhint.text.marks import BREAK, GAP, SKIP

Reader = Callable[[str, str], tuple[str, str]]
"""Takes a piece and what was left open before it ("" for nothing); gives its prose and what it leaves open.

Every line of the piece ends in a line feed, except perhaps the last.
"""

_LINE_LEADER = re.compile(r"[ \t>#%/;*+|-]{0,40}")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
_SUFFIX = re.compile(rf"{SKIP}(?<={LETTER}{SKIP}){SKIP}*+['’]s\b|{GAP}['’]?s\b")
_WORD_TAIL = 100


class State(NamedTuple):
    """All that a piece needs to know of the text before it."""

    front_matter: str = START
    opened: str = ""
    line: str = ""
    """After a cut within a line, a stand-in for the start of that line."""


@dataclass(frozen=True, slots=True)
class Block:
    """A piece of a text, its prose, and the state at its end."""

    text: str
    prose: str
    state: State


@dataclass(frozen=True)
class Format:
    """A way of writing documents. Plain text has no reader: it reads the same wherever it is cut."""

    name: str
    reader: Reader | None = None
    is_code: bool = False
    comment: str = "{}"
    """How to write a comment on a line of its own."""

    def prose(self, text: str) -> str:
        """`text` with all that is not prose overwritten by marks."""
        if self.reader is None:
            return _plain_prose(text)
        parts, start, state = [], 0, State()
        while start < len(text):
            block = self.block(text[start : piece_end(text, start)], state)
            parts.append(block.prose)
            start, state = start + len(block.text), block.state
        return "".join(parts)

    def block(self, piece: str, state: State) -> Block:
        """Read one piece, given the state at the end of the one before."""
        if self.reader is None:
            return Block(piece, _plain_prose(piece), state)
        text = state.line + piece.replace("\r\n", " \n").replace("\r", "\n")
        # Only one endless word, such as an embedded image, makes a piece this long. Readers are spared its middle.
        spared = max(0, len(text) - 2 * LONG)
        if spared:
            text = text[: 2 * LONG - _WORD_TAIL] + text[-_WORD_TAIL:]
        skipped, front_matter = split_front_matter(text, "" if self.is_code else state.front_matter)
        prose, opened = self.reader(text[skipped:], state.opened)
        prose = BREAK * skipped + _SUFFIX.sub(_joined_suffix, _plain_prose(prose))
        if spared:
            prose = prose[:-_WORD_TAIL] + GAP * spared + prose[-_WORD_TAIL:]
        leader = None if text.endswith("\n") else _LINE_LEADER.match(text, text.rfind("\n") + 1)
        return Block(piece, prose[len(state.line) :], State(front_matter, opened, leader[0] + "x " if leader else ""))


def _joined_suffix(suffix: re.Match[str]) -> str:
    """The `s` after markup, as in `*Hamlet*'s`, belongs to the word before."""
    return GAP * len(suffix[0]) if suffix[0][0] == GAP else suffix[0][-2:] + suffix[0][:-2]


def _plain_prose(text: str) -> str:
    """`text` without what is not prose in any format."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub(lambda code: SKIP * len(code[0]), text)
    return hide_addresses(text)
