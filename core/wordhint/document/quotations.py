"""What may stay in another language, overwritten before a check: quotations, cited titles and silenced passages."""

import re
from collections.abc import Iterable

from wordhint.text.marks import BREAK, GAP

Range = tuple[int, int]

_INSIDE = rf"(?>(?:[^\n{BREAK}%s]|\n(?![^\S\n]*\n)){{1,1000}})"
_PAIRS = (("«", "»"), ("»", "«"), ("“", "”"), ("„", "“”"), ("”", "”"), ("「", "」"), ("『", "』"), ("《", "》"))
_QUOTATION = re.compile(
    "|".join(
        [
            *(f"{opening}{_INSIDE % closing}[{closing}]" for opening, closing in _PAIRS),
            rf""""(?<![\da-zA-Z]"){_INSIDE % '"'}\"""",
            rf"['‘‚](?<!\w.)(?=\S)(?>(?:[^\n{BREAK}'‘’]|(?<=\w)['’](?=\w)){{1,200}})['’‘](?!\w)",
        ]
    )
)
_CITED = re.compile(
    r"\[[^\[\]]{1,300}+\](?:\(https?:)|`[^`<>]{1,300}+<https?:|https?://[^\s\[]{1,500}+\[[^\[\]]{1,300}+\]"
    r"""|href=["']https?:[^<>]{1,500}+>[^<>]{1,300}+"""
)
"""A link to another site, in Markdown, reST, AsciiDoc or HTML. Its text is the title of someone else's work."""


def without_exempt(text: str, prose: str, exempt: Iterable[Range]) -> str:
    """The prose, as long as before, with marks over these ranges, over quotations and over cited titles."""
    prose = overwritten(prose, exempt, BREAK)
    cited = sorted(found.span() for found in _CITED.finditer(text)) if "://" in text else ()
    return _QUOTATION.sub(_gap, overwritten(prose, cited, GAP))


def overwritten(prose: str, ranges: Iterable[Range], mark: str) -> str:
    """`ranges` are sorted and disjoint."""
    parts, done = list[str](), 0
    for start, end in ranges:
        parts += prose[done:start], mark * (end - start)
        done = end
    return "".join([*parts, prose[done:]])


def _gap(found: re.Match[str]) -> str:
    return GAP * len(found[0])
