"""Where a format names languages: that of the whole document, and those of its quotations.

The functions that find them are given text without a byte order mark, in which every line ends in a line feed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordhint.languages.names import language_tag

_VALUE_END = re.compile(r"""["']|[ \t]*(?:[\n>]|\\n|\Z)""")


class Edit(NamedTuple):
    start: int
    end: int
    new: str


@dataclass(frozen=True)
class Place:
    """Where a document's language is named, or could be."""

    start: int
    end: int
    tag: str | None
    edit: Callable[[str], Edit | None]
    """What names the language with a given code there. None if the format has no valid way to."""


class Quotation(NamedTuple):
    """A passage that is marked as someone else's words or, with a `tag`, as being in that language."""

    start: int
    end: int
    tag: str | None = None


def value_place(match: re.Match[str], group: int | str = 1) -> Place:
    """A group that holds a code. A value such as `python` or a template tag is the writer's to keep."""
    start, end = match.span(group)
    tag = language_tag(match[group])
    is_blank = start == end and _VALUE_END.match(match.string, end)
    space = " " if is_blank and match.string.endswith(":", 0, start) else ""
    return Place(start, end, tag, lambda language: Edit(start, end, space + language) if tag or is_blank else None)


def new_line(text: str, at: int, template: str) -> Place:
    """A line that could be added at `at`, with the language for `{}`."""
    line = ("" if at == 0 or text[at - 1] == "\n" else "\n") + template + "\n"
    return Place(at, at, None, lambda language: Edit(at, at, line.replace("{}", language)))


def end_of(pattern: re.Pattern[str], text: str, at: int = 0) -> int:
    """Where a match at `at` ends, or `at` if there is none."""
    match = pattern.match(text, at)
    return match.end() if match else at


def quotations_matching(pattern: re.Pattern[str], text: str) -> Iterator[Quotation]:
    return (Quotation(*match.span()) for match in pattern.finditer(text))


def closings(brackets: re.Pattern[str], text: str) -> dict[int, int]:
    """For the start of each match of the group `open`, the end of the match of `close` that pairs with it."""
    found, opened = {}, []
    for bracket in brackets.finditer(text):
        if bracket.lastgroup == "open":
            opened.append(bracket.start())
        elif bracket.lastgroup == "close" and opened:
            found[opened.pop()] = bracket.end()
    return found
