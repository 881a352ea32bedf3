"""Comments and docstrings in source code, as Pygments' lexers find them."""

import re
from functools import cache, partial

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format, below_first_lines
from wordhint.text.formats.overwriting import Rule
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
# What tools read in comments: `name:word`, a setting in snake_case or kebab-case, or the name of a well-known tool.
_TOOL_DIRECTIVE = (
    r"[a-z][\w-]*+:(?![\s/])|[a-z]++[_-][\w-]++ ?[:=]|\+build|\+[a-z]++:|-\*-|<reference|@ts-|\$Flow|syntax="
    r"|(?:vim?|ex|(?:en)?coding|ruff|mypy|pyright|pyre|flake8|isort|yapf|typed|luacheck|stylua|cspell|cSpell|renovate):"
    r"|(?:eslint|[jt]s[hl]int|stylelint|prettier|biome|deno|clang|cppcheck|shellcheck|hadolint|yamllint|istanbul|c8"
    r"|(?i:no(?:lint\w*+|sec|sonar|inspection))|sourceMappingURL|webpack[A-Z]\w++|autoload|LANGUAGE|OPTIONS_GHC|IWYU|ReSharper)\b"
)
_TASK = r"(?:TODO|FIXME|XXX|HACK|NOTE|BUG)\b"  # The same in every language.
_ANY_COMMENT = ((r"#|//|--|;", "$"), (r"/\*|\{-|\(\*|<#", r"\*[/)]|-\}|#>"))
_PHP_OPENING = re.compile(r"(?:#!.*\n)?<\?php\s*?\n")
_RULES = (
    Rule(SKIP, BREAK, r"^[ \t]*+\x1f[ \t\x1f]*+\n"),
    Rule(SKIP, BREAK, rf"(?<=\x1f)[ #]*+(?:{_TOOL_DIRECTIVE})[^\n\x1e]*"),
    Rule("", BREAK, rf"(?:(?<=\x1f) *+{_TASK}|\b{_TASK}(?=[:(]))(?:\([^()\s]*+\))?:?"),
    Rule(">>>", BREAK, r">>>.*(?:\n[ \t\x1f]*+[^\s\x1e].*)*"),
    Rule(":`", GAP, r":[\w:]{1,40}:(?=`)"),
    overwriting.LISP_QUOTES,
    overwriting.CODE_SPAN,
    Rule("{@", GAP, r"\{@[^{}]*+\}"),
    Rule("@", BREAK, r"(?<!\w)@(?:param|throws|see)\b(?: \{[^{}\n]*+\})?(?: \S++)?|(?<!\w)@\w++(?: \{[^{}\n]*+\})?"),
    Rule(":", BREAK, r"(?<!\S):\w++(?: [^\s:]++)?:|\b(?:noqa|type|pylint|pragma|fmt|SPDX[\w-]*+):.*"),
    Rule("<", SKIP, r"</?[A-Za-z]\w*+(?: \w++=[^<>]*+)?/?>"),
    Rule("", BREAK, r"(?<![^\n\x1e])[^\n\x1e(=]*+[(=][^\n\x1e]*+(?<=[;{}])"),  # Code that is commented out.
    Rule("", BREAK, r"[-=*#~]{4,}"),
)


def code_format(name: str, comment: str | None) -> Format:
    return Format(
        name,
        partial(read, name),
        is_code=True,
        comment=comment,
        comment_offset=_within_php if name == "php" else below_first_lines,
        comment_delimiters=_ANY_COMMENT,
    )


def _within_php(head: str) -> int | None:
    """Whatever stands outside `<?php` is sent to the browser."""
    opening = _PHP_OPENING.match(head)
    return opening.end() if opening else None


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
    return overwriting.apply(_RULES, _DELIMITERS.sub(_without_delimiter, comments)), left_open


@cache
def _lexer(name: str) -> Lexer:
    # A piece of PHP does not begin with `<?php`, and the JSON lexer takes no piece at all.
    return get_lexer_by_name("javascript" if name == "json" else name, startinline=True)


@cache
def _role(kind: tuple[str, ...]) -> tuple[bool, bool]:
    """Whether a kind of token is a comment or docstring, and whether it is neither that nor a string."""
    is_comment = (kind[:1] == Comment and kind not in _NOT_PROSE) or kind == String.Doc
    return is_comment, not is_comment and kind[: len(String)] != String


def _without_delimiter(match: re.Match[str]) -> str:
    if match["closer"]:
        return BREAK * len(match[0])
    return match[0].removesuffix(match["opener"]) + SKIP * len(match["opener"])
