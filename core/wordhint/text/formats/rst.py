"""reStructuredText, with Sphinx's directives and roles."""

import re

from wordhint.text.formats import rules
from wordhint.text.formats.rules import Rule
from wordhint.text.marks import BREAK, GAP, SKIP

_CODE_DIRECTIVES = (
    r"(?:code|code-block|code-cell|sourcecode|literalinclude|parsed-literal|math|raw|toctree|autosummary|doctest"
    r"|test\w+|ipython|jupyter-execute|plot|graphviz|digraph|mermaid|productionlist|csv-table|index|meta)::"
)
_ADMONITIONS = r"(?:note|warning|tip|hint|important|caution|attention|danger|error|seealso|todo|admonition|rubric)::"
# The first alternative that fits names the kind of line.
_LINE = re.compile(
    rf"""[ \t]*+(?:
      (?P<admonition>\.\.[ ]+{_ADMONITIONS}[ ]?)
    | (?P<directive>\.\.[ ]+(?!{_CODE_DIRECTIVES})[\w:.+-]+::(?=\s|$))
    | (?P<item>(?:(?:[-*+•|]|\(?(?:\d+|\#|[a-z])[.)]|\.\.[ ]\[[^\]\s]+\])[ ]+)++)
    | (?P<hidden>\.\.(?=\s|$)|__[ ])
    | (?P<doctest>>>>)
    | (?P<field>:[^:`\n]++:(?:[ ]|$))
    | (?P<adornment>[-=~^"'`\#*+:._]{{2}}[-=~^"'`\#*+:._ ]*+$)
    | (?P<text>)
    )""",
    re.VERBOSE,
)
_RULES = (
    Rule("``", GAP, r"``(?:(?:[^`]|`(?!`))++``+|\S*)"),
    Rule("<", SKIP, r"(?::[\w:.+-]{1,40}:)?`(?P<text>[^`<]++)(?<=\s)<[^`<>]*+>`_{0,2}"),
    Rule("`_", SKIP, r"`(?<!\w`)(?P<text>[^`]++)`__?"),
    Rule(":`", GAP, r":[\w:.+-]{1,40}:`(?:[^`]*+`|\S*)"),
    Rule(":", GAP, r"(?<!\S):\w[\w:]*+"),  # A role that is half typed.
    rules.CODE_SPAN,
    Rule("]_", SKIP, r"\[[^\[\]\s]++\]_"),
    Rule("|", GAP, r"\|[^|\s]++\|_{0,2}"),
    Rule("\\", SKIP, r"\\"),
    rules.STARS,
    rules.UNDERSCORES,
    rules.CELL_BORDERS,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a literal block or comment: the column that its lines are indented beyond."""
    hidden_beyond = int(opened) if opened else None
    in_doctest = in_options = False
    prose = []
    for line in rules.lines_of(piece):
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
            prose.append(line if kind == "text" else rules.hide_leader(line, start.end()))
    return rules.apply(_RULES, "".join(prose)), "" if hidden_beyond is None else str(hidden_beyond)
