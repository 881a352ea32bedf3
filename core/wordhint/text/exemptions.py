"""The parts of a document that need not be in its language: marked quotations, and what a comment silences."""

import re
from collections.abc import Iterator

from wordhint.languages.names import language_code
from wordhint.text.directives import find_directives
from wordhint.text.formats.format import BYTE_ORDER_MARK, Format
from wordhint.text.formats.overwriting import LETTER, line_feeds
from wordhint.text.marks import BREAK

_LONGEST_PASSAGE = 20_000
"""How far back the start of a passage is looked for."""
_LETTER = re.compile(LETTER)
_PASSAGE_END = re.compile(rf"{BREAK}|\n[^\S\n]*+\n|\Z")


def exempt_ranges(text: str, prose: str, format: Format, expected: str) -> list[tuple[int, int]]:
    """Sorted and disjoint. A passage that is declared to be in the `expected` language is not exempt."""
    shift = int(text.startswith(BYTE_ORDER_MARK))
    text, prose = line_feeds(text[shift:]), line_feeds(prose[shift:])
    quoted = [(start, end) for start, end, tag in format.quotations(text) if not tag or language_code(tag) != expected]
    merged: list[tuple[int, int]] = []
    for start, end in sorted([*quoted, *_silenced(text, prose, format)]):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return [(start + shift, end + shift) for start, end in merged]


def _silenced(text: str, prose: str, format: Format) -> Iterator[tuple[int, int]]:
    opened = None
    for directive in find_directives(text, format):
        word = (directive["word"] or "").lower()
        if word == "ignore":
            yield _passage_near(text, prose, directive.start())
        elif word == "ignore-start" and opened is None:
            opened = directive.start()
        elif word == "ignore-end" and opened is not None:
            yield opened, directive.end()
            opened = None
    if opened is not None:
        yield opened, len(text)


def _passage_near(text: str, prose: str, at: int) -> tuple[int, int]:
    """The passage on a comment's line or, if it stands alone, the next one; always in whole lines, as of a table."""
    line_start = text.rfind("\n", 0, at) + 1
    letter = _LETTER.search(prose, line_start)
    if not letter:
        return at, at
    earlier = _PASSAGE_END.search(prose[max(0, letter.start() - _LONGEST_PASSAGE) : letter.start()][::-1])
    later = _PASSAGE_END.search(prose, letter.start())
    assert earlier and later
    line_end = text.find("\n", later.start() - 1)
    return letter.start() - earlier.start(), line_end if line_end >= 0 else len(text)
