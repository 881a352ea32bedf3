"""Where a text is cut into the pieces that readers take one at a time.

A cut depends only on the text since the last one (and on whether a line feed follows a carriage return).
So an edit leaves earlier cuts alone, and later ones soon fall where they fell before.
"""

import re

SHORT = 1000
"""Up to this length, only a blank line ends a piece."""

LONG = 2000
"""From this length on, a piece ends with the current word."""

_CONTENT = re.compile(r"\S|\Z")
_BLANK_LINE = re.compile(r"\n[ \t\r]*+\n|\r[ \t]*+\r(?=[^\n])")
# The longer a piece grows, the worse a place will do.
_LATE_CUTS = (
    (LONG, re.compile(r"[ \t\n>，、。]")),
    (1500, re.compile(r"\n|\r(?=[^\n])|[.!?] |[。！？]")),
    (SHORT, re.compile(r"[.!?]\r?\n")),
)
# A paragraph of one or two short lines.
_TINY = r"\s{0,8}+\S.{0,80}+\n(?:.{1,80}+\n)??[ \t\r]*+\n"
_MANY_TINY = re.compile(rf"(?>{_TINY}){{16,}}")


def block_end(text: str, start: int = 0) -> int | None:
    """The end of one piece or of many tiny ones, since a `Buffer` pays as much for a word as for a paragraph."""
    run = _MANY_TINY.match(text, start, start + LONG)
    return run.end() if run else piece_end(text, start)


def piece_end(text: str, start: int = 0) -> int | None:
    """The end of the piece that begins at `start`, or None if `text` runs out first."""
    limit = start + LONG + 1
    content = _CONTENT.search(text, start, limit)
    blank = content and _BLANK_LINE.search(text, content.start(), limit)
    end = blank.end() if blank else None
    for length, pattern in _LATE_CUTS:
        if cut := pattern.search(text, start + length, end or len(text)):
            end = cut.end()
    return end
