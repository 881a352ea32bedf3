"""SubRip and WebVTT. The text of each cue is prose."""

import re
from collections.abc import Iterator

from wordhint.text.formats import html, overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.overwriting import LINE_START, Rule
from wordhint.text.formats.places import Place, value_place
from wordhint.text.marks import BREAK, SKIP

_TIMING = re.compile(r"\s*+\d++:[\d:.,]++ *+-->")
_LANGUAGE = re.compile(r"\AWEBVTT.*(?:\n *\S.*)*?\nLanguage:[ \t]*([\w-]*)")
_RULES = (
    Rule("<", SKIP, r"<(?:/?[a-z]|\d++:)[^<>\n]*+>"),
    Rule("{", SKIP, r"\{\\[^{}\n]*+\}"),
    Rule("", BREAK, rf"{LINE_START}[-–](?!-)"),  # Another speaker.
)
_CUE = "cue"


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a cue, which runs from its times to a blank line."""
    prose = []
    for line in overwriting.lines_of(piece):
        is_timing = _TIMING.match(line)
        opened = _CUE if is_timing else "" if line.isspace() else opened
        prose.append(line if opened and not is_timing else BREAK * len(line))
    return html.spell_entities(overwriting.apply(_RULES, "".join(prose))), opened


def _places(head: str) -> Iterator[Place]:
    return map(value_place, _LANGUAGE.finditer(head))


def _comment_offset(head: str) -> int | None:
    """SubRip has no comments. Those of WebVTT come after its header."""
    header = re.match(r"WEBVTT(?s:.*?)\n *\n", head)
    return header.end() if header else None


FORMAT = Format(
    "subtitles",
    read,
    comment="NOTE {}\n",
    comment_offset=_comment_offset,
    comment_delimiters=((r"^NOTE\b", r"\n *\n"),),
    examples="",
    places=_places,
)
