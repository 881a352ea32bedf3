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
_CLOSERS = "x */ \"\"\" ''' ` --> ]] -} *) #>\n=end\n"
_LONG_OPENER = re.compile(r"""\s*(?:/\*|\"\"\"|'''|`|<!--|(?:--)?\[\[|\{-|\(\*|<#|=begin)""")
_NOT_PROSE = (Comment.Preproc, Comment.PreprocFile, Comment.Hashbang)
_DELIMITERS = re.compile(
    r"""(?:^|(?<=\x1e))[ \t]*+(?P<opener>[/*#;%!]++[<']?|--+(?:\[\[| \|)?|\"\"\"|'''|<!--|\{-|\(\*|<#|=begin|=end)"""
    r"""|(?P<closer>\*+[/)]|\"\"\"|'''|-->|-\}|\]\]|#>)(?=[ \t]*+(?:$|\x1e))""",
    re.MULTILINE,
)
_RULES = (
    Rule(SKIP, BREAK, r"^[ \t]*+\x1f[ \t\x1f]*+\n"),
    Rule(">>>", BREAK, r">>>.*(?:\n[ \t\x1f]*+[^\s\x1e].*)*"),
    Rule(":`", GAP, r":[\w:]{1,40}:(?=`)"),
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
    source = text.removesuffix("\n") + "\n"
    parts, done = [], 0
    opener, left_open = None, ""
    for start, kind, value in _lexer(lexer_name).get_tokens_unprocessed(source + _CLOSERS):
        end = start + len(value)
        is_comment = (kind in Comment and kind not in _NOT_PROSE) or kind in String.Doc
        if not is_comment and kind not in String:
            opener = None if "\n" in value else opener
        elif start < len(source) and (opening := _LONG_OPENER.match(value)):
            opener = start + opening.end()
        if is_comment and start >= done:
            between = text[done:start]
            parts += [between if done and between.isspace() else BREAK * len(between), text[start:end]]
            done = end
        if end > len(source):
            if opener is not None and (is_comment or kind in String):
                left_open = source[source.rfind("\n", 0, opener) + 1 : source.index("\n", opener) + 1]
            break
    comments = "".join(parts).ljust(len(text), BREAK)[len(opened) :]
    return rules.apply(_RULES, _DELIMITERS.sub(_without_delimiter, comments)), left_open


@cache
def _lexer(name: str) -> Lexer:
    return get_lexer_by_name(name, startinline=True)  # A piece of PHP does not begin with `<?php`.


def _without_delimiter(match: re.Match[str]) -> str:
    if match["closer"]:
        return BREAK * len(match[0])
    return match[0].removesuffix(match["opener"]) + SKIP * len(match["opener"])
