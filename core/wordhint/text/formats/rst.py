"""reStructuredText, with Sphinx's directives and roles."""

import re
from collections.abc import Iterator

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format, below_first_lines
from wordhint.text.formats.overwriting import Rule
from wordhint.text.formats.places import Quotation
from wordhint.text.marks import BREAK, GAP, SKIP

_CODE_DIRECTIVES = (
    r"(?:code|code-block|code-cell|sourcecode|literalinclude|parsed-literal|math|raw|toctree|autosummary|doctest"
    r"|test\w+|ipython|jupyter-execute|plot|graphviz|digraph|mermaid|productionlist|csv-table|index|meta)::"
)
_ADMONITIONS = r"(?:note|warning|tip|hint|important|caution|attention|danger|error|seealso|todo|admonition|rubric)::"
# The first alternative that fits names the kind of line.
_LINE = re.compile(
    rf"""[ \t]*+(?:
      (?P<admonition>\.\.[ ]+(?i:{_ADMONITIONS})[ ]?)
    | (?P<directive>\.\.[ ]+(?!(?i:{_CODE_DIRECTIVES}))[\w:.+-]+::(?=\s|$))
    | (?P<item>(?>(?:(?:[-*+•|]|\(?(?:\d+|\#|[a-z])[.)]|\.\.[ ]\[[^\]\s]+\])[ ]+)+))
    | (?P<hidden>\.\.(?=\s|$)|__[ ])
    | (?P<doctest>>>>)
    | (?P<field>:[^:`\n]++:(?:[ ]|$))
    | (?P<adornment>[-=~^"'`\#*+:._]{{2}}[-=~^"'`\#*+:._ ]*+$)
    | (?P<text>)
    )""",
    re.VERBOSE,
)
_QUOTING = re.compile(r"\.\. +(?:epigraph|pull-quote|highlights)::", re.IGNORECASE)
_PARAGRAPH = re.compile(r"^(?P<indent> *+)\S.*(?>(?:\n *+\S.*)*)", re.MULTILINE)
_INDENTED = re.compile(r"\s*^[ \t]+\S", re.MULTILINE)
_RULES = (
    Rule("``", GAP, r"``(?:(?>(?:[^`]|`(?!`))+)``+|\S*)"),
    Rule("<", SKIP, r"(?::[\w:.+-]{1,40}:)?`(?P<text>[^`<]++)(?<=\s)<[^`<>]*+>`_{0,2}"),
    Rule("`_", SKIP, r"`(?<!\w`)(?P<text>[^`]++)`__?"),
    Rule(":`", GAP, r":[\w:.+-]{1,40}:`(?:[^`]*+`|\S*)"),
    Rule(":", GAP, r"(?<!\S):\w[\w:]*+"),  # A role that is half typed.
    overwriting.CODE_SPAN,
    Rule("]_", SKIP, r"\[[^\[\]\s]++\]_"),
    Rule("|", GAP, r"\|[^|\s]++\|_{0,2}"),
    Rule("\\", SKIP, r"\\"),
    overwriting.STARS,
    overwriting.UNDERSCORES,
    overwriting.CELL_BORDERS,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a literal block or comment: the column that its lines are indented beyond."""
    hidden_beyond = int(opened) if opened else None
    in_doctest = in_options = False
    prose = []
    for line in overwriting.lines_of(piece):
        start = _LINE.match(line)
        assert start and start.lastgroup
        kind, indent = start.lastgroup, start.start(start.lastgroup)
        if line.isspace():
            in_doctest = in_options = False
            is_hidden = hidden_beyond is not None and indent > hidden_beyond
        elif hidden_beyond is not None and indent > hidden_beyond:
            is_hidden = True
        else:
            hidden_beyond = None
            in_doctest |= kind == "doctest"
            in_options = kind == "directive" or (in_options and kind == "field")
            is_hidden = in_doctest or in_options or kind in ("hidden", "adornment")
            if kind == "hidden" or (kind in ("text", "item", "field") and line.rstrip().endswith("::")):
                hidden_beyond = start.end() if kind == "item" else indent
        if is_hidden:
            prose.append(BREAK * len(line))
        else:
            prose.append(line if kind == "text" else overwriting.hide_leader(line, start.end()))
    return overwriting.apply(_RULES, "".join(prose)), "" if hidden_beyond is None else str(hidden_beyond)


def _quotations(text: str) -> Iterator[Quotation]:
    """A block quote is a paragraph that is indented beyond the text before it, and the like that follow."""
    margin, quoted_beyond = 0, None
    for paragraph in _PARAGRAPH.finditer(text.replace("\t", " ")):
        indent = len(paragraph["indent"])
        if quoted_beyond is None and indent > margin:
            quoted_beyond = margin
        if quoted_beyond is not None and indent > quoted_beyond:
            yield Quotation(*paragraph.span())
            continue
        quoted_beyond = indent if _QUOTING.match(paragraph[0], indent) else None
        last = _LINE.match(paragraph[0].rpartition("\n")[2])
        assert last
        # The body of a directive or field may be indented by any amount, and so may that of a directive with options.
        margin = last.end() if last.lastgroup in ("text", "item", "adornment") else len(text)
        margin = len(text) if paragraph[0].startswith("..", indent) else margin


def _comment_offset(head: str) -> int | None:
    """A comment would swallow indented text below it."""
    at = below_first_lines(head) or 0
    return None if _INDENTED.match(head, at) else at


FORMAT = Format(
    "rst",
    read,
    has_front_matter=True,
    comment=".. {}\n",
    comment_offset=_comment_offset,
    comment_delimiters=((r"^[ \t]*\.\.(?=\s)(?!.*::)", r"(?=\n *\n|\n\S)"),),
    quotations=_quotations,
)
