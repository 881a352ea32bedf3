"""Comments and docstrings in source code, as Pygments' lexers find them."""

import re
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String

from wordhint.text.formats import rules
from wordhint.text.formats.rules import Rule
from wordhint.text.marks import BREAK, GAP, SKIP

# Many lexers see a long comment or string only once it is closed. The `x` shows whether one is still open.
_CLOSERS = "x */ \"\"\" ''' ` --> ]] -} *) #>\n=end\n\n=cut\n"
_LONG_OPENER = re.compile(r"""\s*(?:/\*|\"\"\"|'''|`|<!--|(?:--)?\[\[|\{-|\(\*|<#|=[a-z])""")
_LONG_SPACE = re.compile(r"(\s{40})[^\S\n]")  # Some lexers take cubic time over it, unless it is broken up.
_NOT_PROSE = (Comment.Preproc, Comment.PreprocFile, Comment.Hashbang)
_DELIMITERS = re.compile(
    r"""(?:^|(?<=\x1e))[ \t]*+(?P<opener>[/*#;%!]++[<']?|--+(?:\[\[| \|)?|\"\"\"|'''|<!--|\{-|\(\*|<#|=[a-z]\w++)"""
    r"""|(?P<closer>\*+[/)]|\"\"\"|'''|-->|-\}|\]\]|#>)(?=[ \t]*+(?:$|\x1e))""",
    re.MULTILINE,
)
_RULES = (
    Rule(SKIP, BREAK, r"^[ \t]*+\x1f[ \t\x1f]*+\n"),
    Rule(">>>", BREAK, r">>>.*(?:\n[ \t\x1f]*+[^\s\x1e].*)*"),
    Rule(":`", GAP, r":[\w:]{1,40}:(?=`)"),
    Rule("`", GAP, r"(?<![\w`])`[^`'\s]++'(?!\S*`)"),
    rules.CODE_SPAN,
    Rule("{@", GAP, r"\{@[^{}]*+\}"),
    Rule("@", BREAK, r"(?<!\w)@(?:param|throws|see)\b(?: \{[^{}\n]*+\})?(?: \S++)?|(?<!\w)@\w++(?: \{[^{}\n]*+\})?"),
    Rule(":", BREAK, r"(?<!\S):\w++(?: [^\s:]++)?:|\b(?:noqa|type|pylint|pragma|fmt|wordhint|SPDX[\w-]*+):.*"),
    Rule("<", SKIP, r"</?[A-Za-z]\w*+(?: \w++=[^<>]*+)?/?>"),
    Rule("", BREAK, r"(?<![^\n\x1e])[^\n\x1e(=]*+[(=][^\n\x1e]*+(?<=[;{}])"),  # Code that is commented out.
    Rule("", BREAK, r"[-=*#~]{4,}"),
)


def read(lexer_name: str, piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a comment or string of several lines, written as the line that opens it."""
    text = opened + piece
    source = _LONG_SPACE.sub(r"\1;", text.removesuffix("\n")) + "\n"
    parts, done = [], 0
    opener = left_open = ""
    for start, kind, value in _lexer(lexer_name).get_tokens_unprocessed(source + _CLOSERS):
        end = start + len(value)
        is_comment, is_code = _role(kind)
        if is_code:
            opener = "" if "\n" in value else opener
        elif start < len(source) and (opening := _LONG_OPENER.match(value)):
            at = start + opening.end()
            opener = source[max(source.rfind("\n", 0, at) + 1, done) : source.find("\n", at) + 1]
        if is_comment and start >= done:
            between = text[done:start]
            parts += [between if done and between.isspace() else BREAK * len(between), text[start:end]]
            done = end
        if end > len(source):
            left_open = "" if is_code else opener
            break
    comments = "".join(parts).ljust(len(text), BREAK)[len(opened) :]
    return rules.apply(_RULES, _DELIMITERS.sub(_without_delimiter, comments)), left_open


@cache
def _lexer(name: str) -> Lexer:
    return get_lexer_by_name(name, startinline=True)  # A piece of PHP does not begin with `<?php`.


@cache
def _role(kind: tuple[str, ...]) -> tuple[bool, bool]:
    """Whether a kind of token is a comment or docstring, and whether it is neither that nor a string."""
    is_comment = (kind[:1] == Comment and kind not in _NOT_PROSE) or kind == String.Doc
    return is_comment, not is_comment and kind[: len(String)] != String


def _without_delimiter(match: re.Match[str]) -> str:
    if match["closer"]:
        return BREAK * len(match[0])
    return match[0].removesuffix(match["opener"]) + SKIP * len(match["opener"])
