"""What stands under the sub-headings of a heading such as `Passwords`. Only the source shows a heading's level."""

import re
from collections.abc import Callable, Iterator

from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.clauses import Range
from wordhint.text.secrets.mentions import Mention
from wordhint.text.secrets.values import LONGEST_VALUE, is_long_sentence, stands_alone

_UNDERLINES = "=-~^"
"""From the highest level down, as in Markdown, and in reST by custom."""
_STYLES: list[tuple[re.Pattern[str], Callable[[str], int]]] = [
    *((re.compile(rf"(?m)^\ufeff?({mark}+) .*"), len) for mark in ("#", r"\*", "=")),
    (re.compile(r"(?i)<h([1-6])\b(?:(?!</?h[1-6]).)*"), int),
    (re.compile(r"\\((?:sub)*)section\b.*"), len),
    (re.compile(rf"(?m)^\S.*\n([{re.escape(_UNDERLINES)}])\1\1+[ \r]*$"), _UNDERLINES.index),
]
"""Each finds a heading, with a group from which the function tells its level."""
_LONGEST_HEADING = 200
_PARAGRAPH = re.compile(rf"[^\s{BREAK}{SKIP}](?:[^\n{BREAK}]|\n(?![ \t\r]*\n))*")


def subsections(mention: Mention, source: str, prose: str) -> Iterator[Range]:
    """Each paragraph but long sentences. A section that has those is more than a list, so only its start is read."""
    end = _section_end(mention, source) if stands_alone(mention, prose) else mention.end
    for paragraph in _PARAGRAPH.finditer(prose, mention.end, end):
        if paragraph.start() >= end:
            return
        if is_long_sentence(prose, *paragraph.span()):
            end = min(end, mention.end + LONGEST_VALUE)
        else:
            yield paragraph.span()


def _section_end(mention: Mention, source: str) -> int:
    """The label's own end, unless it is in a heading that a deeper one follows."""
    for style, level in _STYLES:
        near = style.finditer(source, max(0, mention.start - _LONGEST_HEADING), mention.end + LONGEST_VALUE)
        own = next((heading for heading in near if heading.end() > mention.start), None)
        if own and own.start() <= mention.start and (below := next(near, None)) and level(below[1]) > level(own[1]):
            later = style.finditer(source, below.end())
            return next((heading.start() for heading in later if level(heading[1]) <= level(own[1])), len(source))
    return mention.end
