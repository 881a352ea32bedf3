"""Typst. Markup is prose, also in the content blocks of code; the code itself is not."""

import re

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.overwriting import LINE_START, Rule
from wordhint.text.formats.typst_languages import places, quotations
from wordhint.text.marks import BREAK, GAP, SKIP

# What can be open, one character each. Brackets stand for themselves, and raw text for its backticks.
_CONTENT, _CELL = "[", "]"  # A content block within a sentence, and one that stands alone.
_CALL, _BLOCK_CALL = "c", "b"  # `#name`, to which arguments may be attached.
_STATEMENT, _CONTROL = "s", "i"  # `#set …` ends with its line, and `#if …` with its last block.
_MATHS, _COMMENT = "$", "*"
_DEEPEST = 60

_NAME = r"[^\W\d](?>(?:\w|-(?=\w))*)"
_SHARED = (
    r"""(?P<comment>//(?<!://).*)|(?P<long_comment>/\*)|(?P<raw>```++)|(?P<span>`(?:[^`]*+`|\S*+))|(?P<maths>\$)"""
)
_IN_MARKUP = re.compile(
    rf"""{_SHARED}|(?P<escape>\\(?:u\{{\w*\}}|\S?))|(?P<content>\[)|(?P<close>\])
    |\#(?:(?P<statement>let|set|show|import|include|return)(?![\w-])|(?P<control>if|for|while|context)(?![\w-])
         |(?P<call>{_NAME}|(?=[(\[{{])|"[^"]*+"|\d[\w.]*+))""",
    re.VERBOSE,
)
_IN_CODE = re.compile(
    rf"""{_SHARED}|\b(?:title|subtitle|caption|abstract):[ ]*+"(?P<title>[^"\\\n]*+)"?|(?P<string>"(?:[^"\\]|\\.)*"?)
    |(?P<content>\[)|(?P<open>[({{])|(?P<close>[\])}}])|(?P<end>[;\n])""",
    re.VERBOSE,
)
_IN_CALL = re.compile(rf"(?P<content>\[)|(?P<open>\(|(?<=#)\{{)|(?P<string>\.{_NAME})|(?P<done>)")
_IN_MATHS = re.compile(r'(?P<string>\\.|"[^"\n]*+")|(?P<done>\$|\n *+\n)')
_IN_COMMENT = re.compile(r"(?P<long_comment>/\*)|(?P<done>\*/)")
_BLOCKS = re.compile(r"footnote|heading|title|figure|table|grid|list|enum|terms|block|align|par|page\w*|place|rect|pad")
_ELSE = re.compile(r" *+else\b")
_RULES = (
    Rule("=", BREAK, rf"{LINE_START}=++(?P<text> .*)\n?"),
    Rule("/ ", BREAK, rf"{LINE_START}/(?P<text> [^:\n]*+):?"),
    Rule("", BREAK, rf"{LINE_START}(?:[-+]|\d++\.)(?= )"),
    Rule("<", SKIP, r"<[\w:.-]++>"),
    Rule("@", GAP, r"@(?<!\w@)\w(?:[\w-]|[:.](?=\w))*"),
    Rule("~", SKIP, "~"),
    overwriting.STARS,
    overwriting.UNDERSCORES,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a stack of the characters above."""
    parts, at = [], 0
    while at < len(piece):
        mark, token = _next_token(piece, at, opened)
        start = token.start() if token else len(piece)
        parts.append(mark * (start - at) or piece[at:start])
        if not token:
            break
        written, opened = _take(token, opened, mark)
        parts.append(written)
        opened, at = opened[-_DEEPEST:], start + len(written)
    return overwriting.apply(_RULES, "".join(parts)), opened


def _next_token(piece: str, at: int, opened: str) -> tuple[str, re.Match[str] | None]:
    """The mark for what lies before the next token ("" for prose), and that token."""
    top = opened[-1:]
    if top in ("", _CONTENT, _CELL):
        return "", _IN_MARKUP.search(piece, at)
    if top == "`":
        return BREAK, re.compile(f"(?P<done>{opened[len(opened.rstrip(top)) :]})").search(piece, at)
    if top == _MATHS:
        return GAP, _IN_MATHS.search(piece, at)
    if top == _COMMENT:
        return SKIP, _IN_COMMENT.search(piece, at)
    # Arguments are skipped, so that a sentence runs on through `#link("…")[its text]`.
    mark = SKIP if opened.rstrip("(").endswith(_CALL) else BREAK
    return mark, (_IN_CALL if top in (_CALL, _BLOCK_CALL) else _IN_CODE).search(piece, at)


def _take(token: re.Match[str], opened: str, mark: str) -> tuple[str, str]:
    """What is written over a token, and what is open after it. A token that gets nothing is read again."""
    kind, length, top = token.lastgroup, len(token[0]), opened[-1:]
    if kind == "title":
        return overwriting.only_ranges(
            [(token.start(kind) - token.start(), token.end(kind) - token.start())], token[0]
        ), opened
    if kind in ("end", "close") and top in (_STATEMENT, _CONTROL):
        return "", opened[:-1]
    if kind == "close":
        is_last_block = opened[-2:-1] == _CONTROL and token[0] != ")" and not _ELSE.match(token.string, token.end())
        return SKIP if top in ("", _CONTENT) else mark or BREAK, opened[: -2 if is_last_block else -1]
    if kind == "done":
        return mark * length, opened.rstrip("`") if top == "`" else opened[:-1]
    if kind == "content":
        is_inline = top in ("", _CONTENT, _CELL, _CALL)
        return (SKIP, opened + _CONTENT) if is_inline else (BREAK, opened + _CELL)
    if kind == "call":
        if _BLOCKS.fullmatch(token[kind]):
            return BREAK * length, opened + _BLOCK_CALL
        return (SKIP if token.string.startswith(("[", "("), token.end()) else GAP) * length, opened + _CALL
    own_mark, opens = {
        "long_comment": (SKIP, _COMMENT),
        "raw": (BREAK, token[0]),
        "span": (GAP, ""),
        "maths": (GAP, _MATHS),
        "statement": (BREAK, _STATEMENT),
        "control": (BREAK, _CONTROL),
        "open": (mark, token[0]),
    }.get(kind or "", (SKIP, ""))
    return (mark or own_mark) * length, opened + opens


FORMAT = Format(
    "typst",
    read,
    comment="// {}",
    comment_delimiters=(("(?<!:)//", "$"), (r"/\*", r"\*/")),
    examples=r"(```++)(?s:.*?)(?:\1|\Z)",
    places=places,
    quotations=quotations,
)
