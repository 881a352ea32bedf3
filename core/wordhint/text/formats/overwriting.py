"""Overwriting inline markup by pattern, and the patterns that several formats share.

A pattern must not care which plain words stand inside its match: `Buffer` lets those be typed without reading again.
A group is made atomic, never possessive, since Python 3.11.2 misreads that.
"""

import re
from collections.abc import Callable, Iterable

from wordhint.text.marks import BREAK, GAP, SKIP

LETTER = r"[^\W\d_]"
LINE_START = r"(?<![^\n\x1e])[ \t\x1f]*+"
"""Also after a line whose line feed has been overwritten."""
WORD_PART = rf"(?>(?:{LETTER}|['’-](?={LETTER}))*)"


class Rule:
    """Overwrites each match with a mark, but for the group called `text`. Tried only where `trigger` occurs."""

    def __init__(self, trigger: str, mark: str, pattern: str) -> None:
        self.trigger = trigger
        self.mark = mark
        self.pattern = re.compile(pattern, re.MULTILINE)

    def overwrite(self, match: re.Match[str]) -> str:
        if match.lastgroup != "text":
            return self.mark * len(match[0])
        return (self.mark * (match.start("text") - match.start()) + match["text"]).ljust(len(match[0]), self.mark)


def apply(rules: Iterable[Rule], text: str) -> str:
    """`text` after each rule in turn."""
    for rule in rules:
        if rule.trigger in text:
            text = rule.pattern.sub(rule.overwrite, text)
    return text


def respell(word: re.Pattern[str], spelling: Callable[[str], str], text: str) -> str:
    """`text` with words such as `caf&eacute;` written as they read, and padded to their old length."""
    return word.sub(lambda match: fit(spelling(match[0]), len(match[0])), text)


def fit(prose: str, length: int) -> str:
    return prose[:length].ljust(length, SKIP)


def hide_leader(line: str, length: int) -> str:
    """`line` without its first characters, such as a bullet. A last space stays, as a word may follow it."""
    hidden = len(line[:length].removesuffix(" "))
    return BREAK * hidden + line[hidden:]


def end_sentence(line: str) -> str:
    """`line` with its line feed turned into the end of a sentence."""
    return line.replace("\n", BREAK)


def line_feeds(text: str) -> str:
    """`text`, at its old length, with every line ended by a line feed."""
    return text.replace("\r\n", " \n").replace("\r", "\n")


def only(pattern: re.Pattern[str], text: str) -> str:
    """`text` with all hidden but the group `text` of each match."""
    return only_ranges((match.span("text") for match in pattern.finditer(text)), text)


def only_ranges(ranges: Iterable[tuple[int, int]], text: str, read: Callable[[str], str] = str) -> str:
    """`text` with all hidden but some ranges, which are in order, and each of which is passed through `read`."""
    parts, done = [], 0
    for start, end in ranges:
        parts += [BREAK * (start - done), read(text[start:end])]
        done = end
    return "".join(parts).ljust(len(text), BREAK)


def lines_of(text: str) -> list[str]:
    """The lines with their line feeds. `str.splitlines` would also cut at form feeds and at our marks."""
    return re.findall(r".*\n|.+", text)


def ends_paragraph(piece: str) -> bool:
    """Whether `piece` ends with a blank line, and so was not cut short for its length."""
    return piece.removesuffix("\n").rstrip(" \t").endswith("\n")


# A backtick that nothing closes hides only the word that it touches.
CODE_SPAN = Rule("`", GAP, r"`(?<![\\`]`)(`*+)(?:(?:[^`\x1e]++|`++)+?(?<!`)`\1(?!`)|\S*)")
STARS = Rule("*", SKIP, r"\*+")
UNDERSCORES = Rule("_", SKIP, r"_(?<!\w_)_*+|_(?<!__)_*+(?!\w)")
CELL_BORDERS = Rule("|", BREAK, r"\|")
TEMPLATE_TAGS = Rule("{", GAP, r'\{\{[^{}]*+\}\}|\{\{[<%][^<>\n]*?[>%]\}\}|\{%(?>(?:[^%]|%(?=["\s]))*)%\}|\{#[^{}]*+\}')
DISPLAY_MATHS = Rule("$$", GAP, r"\$\$(?:[^$]*+\$\$|\s*\n[^$]*|\S*)")
BRACKETED_MATHS = Rule("\\(", GAP, r"\\\((?>(?:[^\\]|\\[^()])*)\\\)")
INLINE_MATHS = Rule("$", GAP, r"\$(?=\S)[^$\x1e]++(?<=\S)\$(?!\d)")
LISP_QUOTES = Rule("`", GAP, r"(?<![\w`])`[^`'\s]++'(?!\S*`)")
