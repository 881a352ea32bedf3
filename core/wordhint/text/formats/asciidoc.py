"""AsciiDoc, as Asciidoctor reads it."""

import re
from functools import partial

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.overwriting import Rule
from wordhint.text.formats.places import quotations_matching, value_place
from wordhint.text.marks import BREAK, GAP, SKIP

_PARAGRAPH = "paragraph"
# The first alternative that fits names the kind of line.
_LINE = re.compile(
    r"""
      (?P<fence>(?:-{4,}+|\.{4,}+|\+{4,}+|/{4,}+)(?=\s*$)|```)
    | (?P<code_style>\[(?:source|listing|literal|stem|latexmath|asciimath|pass|comment|,)[^\n]*\]\s*$)
    | (?P<hidden>//|:!?[\w-]+!?:(?:\s|$)|[\w-]+::\S*\[.*\]\s*$|\[.*\]\s*$|(?:[-=*_~^'<+]++|[|,:!]===+)\s*$)
    | (?P<half_typed>(?:[\w-]+::(?=\S)|:(?=\w)|\[)\S*+\s*$)
    | (?P<title>(?:=+|\#+)[ ]|\.(?=[^\s.]))
    | (?P<item>[ \t]*+(?:[-*.•]++|\d+\.|<(?:\d+|\.)>)[ ]+(?:\[[ x*]\][ ])?|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ ])
    | (?P<indented>[ \t])
    | (?P<text>)
    """,
    re.VERBOSE,
)
_LANGUAGE = re.compile(r"^:lang:[ \t]*([\w-]*)", re.MULTILINE)
_QUOTATION = re.compile(
    r"^(_{4,}+) *+\n(?s:.*?)(?:^\1 *+$|\Z)|^\[(?:quote|verse)\b.*+(?>(?:\n(?!_{4}) *+\S.*)+)|^> .*", re.MULTILINE
)
_RULES = (
    Rule("(((", SKIP, r"\(\(\((?>(?:[^()\n]|\([^()\n]*+\))*)\)\)\)"),
    Rule('`"', SKIP, r'"`(?P<text>[^`]++)`"'),
    Rule("`'", SKIP, r"(?<!\w)'`(?P<text>[^`]++)`'"),
    overwriting.CODE_SPAN,
    Rule("+", GAP, r"(?<![\w+])(\+{1,3}+)(?=\S)[^+\n]++(?<=\S)\1(?!\w)"),
    Rule("[", GAP, r"\b(?:stem|latexmath|asciimath|pass|kbd|btn|menu|image|icon|indexterm):[^\s\[]*+\[[^\]\n]*+\]?"),
    Rule("[", BREAK, r"footnote:[\w-]*+\[(?P<text>[^\[\]]*+)\]?"),
    Rule("[", SKIP, r"\b(?:link|xref|mailto|https?|ftp):[^\s\[]*+\[(?P<text>[^\[\]]*+)\]?"),
    Rule("[", SKIP, r"\[\[[^\[\]\n]*+\]\]|\[[.#][^\[\]\s]*+\]"),
    Rule("<<", SKIP, r"<<[^<>,\s]++,(?P<text>[^<>]++)>>"),
    Rule("<<", GAP, r"<<(?:[^<>\n]*+>>|\S*)"),
    Rule("{", GAP, r"\{[\w:-]++\}"),
    Rule("::", BREAK, r"::++(?=\s)"),
    Rule("((", SKIP, r"\(\((?P<text>[^()\n]++)\)\)"),
    Rule("#", SKIP, r"#(?<!\w#)#?(?P<text>[^#\s][^#\n]*+)(?<=\S)##?"),
    Rule(" +", SKIP, r" \+ *$"),
    overwriting.STARS,
    overwriting.UNDERSCORES,
    overwriting.CELL_BORDERS,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a block of code: its fence, or "paragraph" if a blank line will end it."""
    prose = []
    previous, previous_kind = "", "hidden"
    for line in overwriting.lines_of(piece):
        start = _LINE.match(line)
        assert start and start.lastgroup
        kind = start.lastgroup
        if opened not in ("", _PARAGRAPH):
            kind, opened = "hidden", "" if line.rstrip() == opened else opened
        elif line.isspace():
            prose.append(line)
            opened, previous_kind = "", "hidden"
            continue
        elif kind == "fence":
            is_underline = previous_kind == "text" and _underlines(line.rstrip(), previous.rstrip())
            kind, opened = "hidden", "" if is_underline else start[0]
        elif opened or kind == "code_style" or (kind == "indented" and previous_kind == "hidden"):
            kind, opened = "hidden", _PARAGRAPH
        if kind in ("hidden", "half_typed"):
            prose.append(BREAK * len(line))
        elif kind == "title":
            prose.append(overwriting.end_sentence(overwriting.hide_leader(line, start.end())))
        else:
            prose.append(overwriting.hide_leader(line, start.end()) if kind == "item" else line)
        previous, previous_kind = line, kind
    return overwriting.apply(_RULES, "".join(prose)), opened


def _underlines(line: str, title: str) -> bool:
    return line.startswith("--") and abs(len(line) - len(title)) <= 1


FORMAT = Format(
    "asciidoc",
    read,
    has_front_matter=True,
    has_keywords=True,  # A line's length decides what dashes under it mean.
    comment="// {}",
    comment_delimiters=(("^//", "$"), ("^////", "^////")),
    places=lambda head: map(value_place, _LANGUAGE.finditer(head)),
    quotations=partial(quotations_matching, _QUOTATION),
)
