"""A format: a reader, what it takes to run it on one piece of a text at a time, and its ways to name a language."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from wordhint.text.formats.addresses import hide_addresses
from wordhint.text.formats.front_matter import START, front_matter_length, split_front_matter, titles
from wordhint.text.formats.overwriting import LETTER, Rule, apply, line_feeds
from wordhint.text.formats.pieces import LONG, piece_end
from wordhint.text.formats.places import Place, Quotation, end_of
from wordhint.text.marks import BREAK, GAP, SKIP

Reader = Callable[[str, str], tuple[str, str]]
"""Takes a piece and what was left open before it ("" for nothing); gives its prose and what it leaves open.

Every line of the piece ends in a line feed, except perhaps the last.
"""

BYTE_ORDER_MARK = "\ufeff"
DIRECTIVE = (
    r"(?i:wordhint:[ \t]*+(?:(?P<word>off|ignore(?:-start|-end)?)(?![\w-])|lang[ \t]*+=[ \t]*+(?P<value>[\w-]*+)))"
)

_DIRECTIVES = [Rule(name, BREAK, DIRECTIVE) for name in ("ordhint:", "ordHint:", "ORDHINT:")]
_FIRST_LINES = re.compile(
    r"(?:(?:#!|#.*coding[:=]|# *(?:syntax|escape|check) *=|%[ ]*[!&]|.*-\*-|<\?|<!doctype|@charset).*(?:\n|\Z))*", re.I
)
_LINE_LEADER = re.compile(r"[ \t>#%/;*+|-]{0,40}")
_COLOUR_CODES = [Rule("\x1b", SKIP, r"\x1b\[[\d;]*+m")]
_LANGUAGE_LINES = [
    Rule(name, BREAK, rf"""^{name}[ \t]*+["']?[\w-]++["']?(?=[ \t]*+\r?$)""") for name in ("lang:", "language:")
]
"""Plain text may declare its language in front matter, but has no reader to tell where that ends."""
_SUFFIX = re.compile(rf"{SKIP}(?<={LETTER}{SKIP}){SKIP}*+['’]s\b|{GAP}['’]?s\b")
_WORD_TAIL = 100
_ONE_WORD_PARAGRAPHS, _PLAIN_PARAGRAPHS = (
    re.compile(rf"(?>(?:{LETTER}[^\W_]{{0,40}}+(?:,?[ '’-][^\W_]{{1,40}}+){{0,{more}}}(?:(?<=\w\w)[.!?])?\r?\n\r?\n)+)")
    for more in (0, 15)
)


class State(NamedTuple):
    """All that a piece needs to know of the text before it."""

    front_matter: str = START
    opened: str = ""
    line: str = ""
    """After a cut within a line, a stand-in for the start of that line."""


@dataclass(frozen=True, slots=True)
class Block:
    """Whole pieces of a text, their prose, and the states at their start and end. What is unread has no prose."""

    text: str
    prose: str
    before: State | None
    after: State | None


def below_first_lines(head: str) -> int | None:
    """The offset after front matter, or after the lines that tools expect first, such as `#!`."""
    return front_matter_length(head) or end_of(_FIRST_LINES, head)


@dataclass(frozen=True)
class Format:
    """A way of writing documents. Plain text has no reader: it reads the same wherever it is cut."""

    name: str
    reader: Reader | None = None
    is_code: bool = False
    has_front_matter: bool = False
    is_read_whole: bool = False
    """Whether the reader needs the whole text at once. Editors are never given such a format."""
    has_keywords: bool = False
    """Whether plain words amid prose can change what is markup, so that no edit may pass the reader by."""

    comment: str | None = None
    """How to write a comment on a line of its own, if that can be done."""
    comment_offset: Callable[[str], int | None] = below_first_lines
    """Where a comment may stand near the start of a text, if anywhere."""
    comment_delimiters: tuple[tuple[str, str], ...] = ()
    """For each kind of comment, the patterns that open and close it."""
    examples: str | None = None
    """The pattern of what shows markup without meaning it. Without one, that is wherever a line is not prose."""

    places: Callable[[str], Iterable[Place]] = lambda head: ()
    """Where the format's own means name the document's language, the weightiest first, and where they could."""
    quotations: Callable[[str], Iterable[Quotation]] = lambda text: ()

    def prose(self, text: str) -> str:
        """`text` with all that is not prose overwritten by marks."""
        return self._piece(text, State())[0] if self.is_read_whole else self.block(text, State()).prose

    def block(self, text: str, before: State) -> Block:
        """Read whole pieces, given the state at the end of the one before."""
        if self.reader is None:
            return Block(text, _plain_prose(apply([*_COLOUR_CODES, *_LANGUAGE_LINES], text)), before, before)
        parts, at, state = [], 0, before
        while at < len(text):
            piece = text[at : piece_end(text, at)]
            prose, after = self._piece(piece, state)
            parts.append(prose)
            at += len(piece)
            # Where plain words were prose and changed nothing, more of them need no reader.
            plain = _ONE_WORD_PARAGRAPHS if self.has_keywords else _PLAIN_PARAGRAPHS
            if at < len(text) and after == state and plain.fullmatch(piece) and prose == line_feeds(piece):
                parts.append(line_feeds(text[at : (at := end_of(plain, text, at))]))
            state = after
        prose = "".join(parts)
        return Block(text, text if prose == text else prose, before, state)

    def _piece(self, piece: str, state: State) -> tuple[str, State]:
        assert self.reader
        mark = SKIP if state.front_matter == START and piece.startswith(BYTE_ORDER_MARK) else ""
        text = state.line + apply(_COLOUR_CODES, line_feeds(piece[len(mark) :]))
        # Only one endless word, such as an embedded image, makes a piece this long. Readers are spared its middle.
        spared = 0 if self.is_read_whole else max(0, len(text) - 2 * LONG)
        if spared:
            text = text[: 2 * LONG - _WORD_TAIL] + text[-_WORD_TAIL:]
        skipped, front_matter = split_front_matter(text, state.front_matter if self.has_front_matter else "")
        prose, opened = self.reader(text[skipped:], state.opened)
        prose = _SUFFIX.sub(_joined_suffix, _plain_prose(titles(text[:skipped]) + prose if skipped else prose))
        if spared:
            prose = prose[:-_WORD_TAIL] + GAP * spared + prose[-_WORD_TAIL:]
        leader = None if text.endswith("\n") else _LINE_LEADER.match(text, text.rfind("\n") + 1)
        line = leader[0] + "x " if leader else ""
        return mark + prose[len(state.line) :], State(front_matter, opened, line)


def _joined_suffix(suffix: re.Match[str]) -> str:
    """The `s` after markup, as in `*Hamlet*'s`, belongs to the word before."""
    return GAP * len(suffix[0]) if suffix[0][0] == GAP else suffix[0][-2:] + suffix[0][:-2]


def _plain_prose(text: str) -> str:
    """`text` without what is not prose in any format."""
    return hide_addresses(apply(_DIRECTIVES, text))
