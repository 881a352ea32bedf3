"""HTML, through the standard library's parser."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate, pairwise

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.html_languages import places, quotations
from wordhint.text.formats.overwriting import LETTER, WORD_PART, Rule
from wordhint.text.marks import BREAK, GAP, SKIP

INLINE_CODE = "code|kbd|samp|tt|var|math"
INLINE = "a|abbr|b|bdi|bdo|big|cite|data|del|dfn|em|font|i|img|ins|mark|q|s|small|span|strong|sub|sup|time|u|wbr"

COMMENTS = (("<!--", "-->"), (r"\{#", r"#\}"), (r"\{%-? *comment", r"\{%-? *endcomment"), (r"\{\{-? */\*", r"\*/"))

_HIDING = dict.fromkeys(INLINE_CODE.split("|"), GAP) | dict.fromkeys(("pre", "script", "style", "svg"), BREAK)
_INLINE = frozenset(INLINE.split("|"))
_BLOCKS = re.compile(r"p|div|li|t[dh]|h\d|d[dt]|body")
_WORD_WITH_ENTITY = re.compile(rf"(?<!{LETTER}){LETTER}*+(?>(?:&#?\w{{1,31}};{WORD_PART})+)")
_TAG_START = re.compile(r"<[/!?]?[\w-]*")
_HALF_TYPED_ENTITY = Rule("&", GAP, r"&#?\w++")
_RULES = (
    overwriting.TEMPLATE_TAGS,
    Rule("<%", GAP, r"<%[^%]*+%>"),
    overwriting.DISPLAY_MATHS,
    overwriting.BRACKETED_MATHS,
)


class _Marker(HTMLParser):
    """Notes where each part of a text starts, and its mark ("" for prose)."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.parts: list[tuple[int, str]] = []
        self.hiding = ""

    def note(self, mark: str) -> int:
        line, column = self.getpos()
        self.parts.append((self.line_starts[line - 1] + column, _HIDING.get(self.hiding, mark)))
        return self.parts[-1][0]

    def note_tag(self, tag: str) -> None:
        if _HIDING.get(self.hiding) == GAP and _BLOCKS.fullmatch(tag):  # Inline code that was never closed.
            self.hiding = ""
        self.note(SKIP if tag in _INLINE else BREAK)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if not self.hiding and tag in _HIDING:
            self.hiding = tag
        self.note_tag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.note_tag(tag)
        if tag == self.hiding:
            self.hiding = ""

    def handle_data(self, data: str) -> None:
        self.note("")

    def handle_comment(self, data: str) -> None:
        self.note(BREAK)

    def handle_decl(self, decl: str) -> None:
        self.note(BREAK)

    def handle_pi(self, data: str) -> None:
        self.note(BREAK)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is written as the markup that opens it."""
    text = opened + piece
    marker = _Marker(text)
    marker.feed(text.replace("<![", "<!_"))  # The parser raises on marked sections that it does not know.
    rest = text[marker.note("") :]
    left_open = f"<{marker.hiding}>" if marker.hiding else ""
    if marker.hiding not in ("script", "style") and (tag := _TAG_START.match(rest)):
        marker.note(BREAK)
        if rest.startswith("<!--"):
            left_open += "<!-- "
        elif not overwriting.ends_paragraph(text):
            left_open += tag[0][:20] + " "
    bounds = pairwise([(0, BREAK), *marker.parts, (len(text), "")])
    prose = "".join(mark * (end - start) or text[start:end] for (start, mark), (end, _) in bounds)
    return spell_entities(overwriting.apply(_RULES, prose[len(opened) :])), left_open


def spell_entities(text: str) -> str:
    """`text` with character references such as `&eacute;` read."""
    if "&" not in text:
        return text
    return overwriting.apply([_HALF_TYPED_ENTITY], overwriting.respell(_WORD_WITH_ENTITY, unescape, text))


FORMAT = Format(
    "html",
    read,
    has_front_matter=True,
    comment="<!-- {} -->",
    comment_delimiters=COMMENTS,
    places=places,
    quotations=quotations,
)
