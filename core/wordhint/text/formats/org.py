"""Org, as "Org Syntax" in Worg describes it."""

import re
from collections.abc import Iterator
from functools import partial

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.front_matter import front_matter_length
from wordhint.text.formats.overwriting import Rule
from wordhint.text.formats.places import Place, end_of, new_line, quotations_matching, value_place
from wordhint.text.marks import BREAK, GAP, SKIP

_KEYWORDS = "TODO|DONE|NEXT|WAIT(?:ING)?|HOLD|STARTED|SOMEDAY|CANCELL?ED|PROJ|IDEA|KILL|COMMENT"
# The first alternative that fits names the kind of line.
_LINE = re.compile(
    rf"""
      (?P<heading>\*++[ ]++(?:(?:{_KEYWORDS})(?:[ ]++|$))?(?:\[\#\w++\][ ]*+)?)
    | [ \t]*+(?:
          (?P<block>(?i:\#\+begin_(?P<name>src|example|export|comment)\b))
        | (?P<drawer>(?i::(?:properties|logbook|results):)[ ]*+$)
        | (?P<maths>\\begin\{{(?P<environment>[\w*]++)\}})
        | (?P<title>(?i:\#\+(?:(?:sub)?title|caption|description)):[ ]?)
        | (?P<hidden>\#(?:\+|\s|$)|:(?:\s|$|[\w-]++\+?(?::|$))|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|\|-|-{{5}}|%%\()
        | (?P<item>(?:[-+*]|\d++[.)])[ ]++(?:\[[ xX-]\][ ])?|\[fn:[\w-]++\])
        | (?P<text>)
    )""",
    re.VERBOSE,
)
_EMPHASIS = (
    r"""(?<![^\s\x1a({'"*/_+-])(MARKER)(?=\S)(?P<text>(?:[^\n\x1e]*+\n)??[^\n\x1e]*?)"""
    r"""(?<=\S)\1(?![^\s.,;:!?')}\["*/_+-])"""
)
_RULES = (
    *(Rule(marker, GAP, _EMPHASIS.replace("MARKER", marker).replace("?P<text>", "")) for marker in "=~"),
    Rule("[[", SKIP, r"\[\[[^\[\]]*+\]\[(?P<text>[^\[\]]*+)(?:\]\])?"),
    Rule("[[", GAP, r"\[\[(?:[^\[\]]*+\]\]|[^\[\]\n]*+\]?)"),
    overwriting.LISP_QUOTES,
    Rule("", GAP, r"(?<!\S)[=~]\w\S*"),  # Code that is half typed.
    Rule("_", GAP, r"\b(?:src|call)_[\w-]++(?:\[[^\[\]\n]*+\])?(?:\{[^{}\n]*+\}|\([^()\n]*+\))"),
    Rule("{{{", GAP, r"\{\{\{[^{}]*+\}{0,3}"),
    Rule("@@", SKIP, r"@@[\w-]++:[^@]*+@@"),
    Rule("<<", SKIP, r"<<[^<>\n]++>>"),
    Rule("-", GAP, r"[<\[]\d{4}-\d\d-\d\d[^<>\[\]\n]*+[>\]]"),
    Rule("[fn:", BREAK, r"\[fn:[\w-]*+:(?P<text>[^\[\]]*+)\]?"),
    Rule("[", SKIP, r"\[(?:fn:|cite[:/])[^\[\]]*+\]|\[\d*+(?:/\d*+|%)\]"),
    overwriting.DISPLAY_MATHS,
    overwriting.INLINE_MATHS,
    overwriting.BRACKETED_MATHS,
    Rule("\\", GAP, r"\\\[(?s:.*?)\\\]|\\[A-Za-z]++(?:\{[^{}]*+\})?|\\\\"),
    Rule(":", GAP, r"\b(?:file|id|info|cite|ref|doi|attachment):\S++"),
    Rule(" ::", BREAK, r"(?<= )::(?=\s)"),
    Rule("/", SKIP, r"/(?<![^\s(\"]/)(?=\w)|/(?<=[\w.!?]/)(?![^\s.,;:!?)\"])"),
    Rule("+", SKIP, _EMPHASIS.replace("MARKER", r"\+")),
    overwriting.STARS,
    overwriting.UNDERSCORES,
    overwriting.CELL_BORDERS,
)
_TAGS = Rule(":", BREAK, r"(?<=\s):[\w@#%:]++ *+$")
_DRAWER_END = ":end:"
_LANGUAGE = re.compile(r"^[ \t]*#\+language:[ \t]*([\w-]*)", re.MULTILINE | re.IGNORECASE)
# A file's own properties count only with nothing but comments above them.
_TOP = re.compile(r"(?:#(?: .*)?\n)*(?: *:PROPERTIES:(?s:.*?):END: *\n?)?", re.IGNORECASE)
_QUOTATION = re.compile(r"^[ \t]*#\+begin_(quote|verse)\b(?s:.*?)(?:#\+end_\1|\Z)", re.MULTILINE | re.IGNORECASE)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a block, a drawer or maths, written as the line that will close it. So will a heading."""
    prose = []
    for line in overwriting.lines_of(piece):
        start = _LINE.match(line)
        assert start
        kind = start.lastgroup
        if opened and kind != "heading":
            kind, opened = "hidden", "" if line.lstrip().lower().startswith(opened) else opened
        else:
            opened = _closer(start) if _closer(start) not in line.lower() else ""
        if kind in ("heading", "title"):
            prose.append(
                overwriting.end_sentence(overwriting.hide_leader(overwriting.apply([_TAGS], line), start.end()))
            )
        elif kind in ("item", "text"):
            prose.append(overwriting.hide_leader(line, start.end()) if kind == "item" else line)
        else:
            prose.append(BREAK * len(line))
    return overwriting.apply(_RULES, "".join(prose)), opened


def _closer(start: re.Match[str]) -> str:
    if start["name"]:
        return f"#+end_{start['name']}".lower()
    return f"\\end{{{start['environment']}}}".lower() if start["maths"] else _DRAWER_END if start["drawer"] else ""


def _top(head: str) -> int:
    return front_matter_length(head) or end_of(_TOP, head)


def _places(head: str) -> Iterator[Place]:
    yield from map(value_place, _LANGUAGE.finditer(head))
    yield new_line(head, _top(head), "#+LANGUAGE: {}")


FORMAT = Format(
    "org",
    read,
    has_front_matter=True,
    comment="# {}",
    comment_offset=_top,
    comment_delimiters=((r"(?i:#\+begin_comment)", r"(?i:#\+end_comment)"), (r"^[ \t]*#", "$"), ("@@comment:", "@@")),
    places=_places,
    quotations=partial(quotations_matching, _QUOTATION),
)
