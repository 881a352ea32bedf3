"""SubStation Alpha subtitles. The last field of each `Dialogue:` line is prose."""

import re

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.overwriting import Rule
from wordhint.text.marks import BREAK, SKIP

_DIALOGUE = re.compile(r"^Dialogue:(?:[^,\n]*+,){9}(?P<text>.*)", re.MULTILINE)
_RULES = (
    Rule("\\p", BREAK, r"\{[^{}\x1e]*?\\p[1-9][^{}\x1e]*+\}[^{\x1e]*+"),  # A drawing.
    Rule("", SKIP, r"\{[^{}\x1e]*+\}|\\[Nnh]"),
)


def read(piece: str, opened: str) -> tuple[str, str]:
    return overwriting.apply(_RULES, overwriting.only(_DIALOGUE, piece)), ""


def _comment_offset(head: str) -> int | None:
    """Players know a script by its first line."""
    return head.find("\n") + 1 or None if head.startswith("[Script Info]") else None


FORMAT = Format(
    "substation", read, comment="; {}", comment_offset=_comment_offset, comment_delimiters=(("^;", "$"),), examples=""
)
