"""Markdown. markdown-it-py finds the blocks; it gives no positions within them, so inline markup is left to rules."""

import re
from functools import cache
from typing import TYPE_CHECKING

from wordhint.text.formats import html, rules
from wordhint.text.formats.rules import Rule
from wordhint.text.marks import BREAK, GAP, SKIP

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Without a line that starts like this, a piece holds only paragraphs and headings.
_BLOCK_MARKUP = re.compile(r"\n(?:[ \t>]++\S|[-+*=_][-*=_\s]|```|~~~|<|\d++[.)]|!!! )")
_LEADER = re.compile(r"(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=\s))*+(?:(?<= )\[[ xX]\] )?")
_ADMONITION = re.compile(r"^!!! ", re.MULTILINE)
_ATTRIBUTES = r"(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>"
_RULES = (
    rules.CODE_SPAN,
    Rule("<!--", SKIP, r"<!--(?s:.*?)(?:-->|\Z)"),
    Rule("</", GAP, rf"<({html.INLINE_CODE})\b[^<>]*+>[^<]*+</\1>"),
    Rule("\\begin", GAP, r"\\begin\{([\w*]++)\}(?s:.*?)(?:\\end\{\1\}|\Z)"),
    Rule("import ", BREAK, r"""^import [^'"\n]*+['"][.@\w][\w./@-]*+['"];? *$"""),  # MDX
    rules.BRACKETED_MATHS,
    Rule("\\", SKIP, r"\\[!-/:-@\[-`{-~]"),
    rules.DISPLAY_MATHS,
    Rule("$", GAP, r"\$(?=\S)[^$\x1e]++(?<=\S)\$(?!\d)"),
    rules.TEMPLATE_TAGS,
    Rule("]:", BREAK, r"^ {0,3}\[[^\[\]\n^]++\]:.*|^\[\^[^\[\]\s]++\]:"),
    Rule("](", SKIP, r"""\]\((?:<[^<>\n]*+>|(?:[^()\s]|\([^()\s]*+\))*+)(?:\s++(?:"[^"]*+"|'[^']*+'))?\)?"""),
    Rule("<", SKIP, rf"</?(?:{html.INLINE}){_ATTRIBUTES}"),
    Rule("<", GAP, r"<[^\s<>:@]++[:@][^\s<>]*+>"),
    Rule("<", BREAK, rf"</?[A-Za-z][\w-]*+(?:{_ATTRIBUTES})?"),
    Rule("[", SKIP, r"\]\[[^\[\]\n]*+\]|\[[\^@!][^\[\]\n]*+\]|!?\[|\]"),
    Rule("#", BREAK, r"^[ \x1e]*+#{1,6}(?P<text>(?: .*)?)$\n?"),
    Rule(":::", BREAK, r"^:::.*"),
    Rule("!!! ", BREAK, r"^!!! .*"),
    Rule("~~", SKIP, r"~~+"),
    rules.STARS,
    rules.UNDERSCORES,
    rules.CELL_BORDERS,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is written as the lines that open it: list items, then a fence or raw HTML."""
    if opened.startswith(("```", "~~~")) and opened[:3] not in piece:
        return BREAK * len(piece), opened
    if opened or _BLOCK_MARKUP.search("\n" + piece):
        text, left_open = _read_blocks(opened + piece)
        piece, opened = text[len(opened) :], left_open
    return html.spell_entities(rules.apply(_RULES, piece)), opened


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["reference", "inline", "text_join"])


def _read_blocks(text: str) -> tuple[str, str]:
    lines = rules.lines_of(text)
    prose = [_without_leader(line) for line in lines]
    filled = text.rstrip().count("\n") + 1
    openers: dict[int, str] = {}
    # The body of a MkDocs admonition is indented like that of a list item.
    source = _ADMONITION.sub("-   ", text).removesuffix("\n") + "\n"
    for token in _parser().parse(source):
        if not token.map:
            continue
        first, stop = token.map
        opener = ""
        if token.type in ("fence", "code_block", "hr"):
            prose[first:stop] = [BREAK * len(line) for line in lines[first:stop]]
            if stop == len(lines) and _is_open_fence(token, stop - first):
                opener = token.markup + "\n"
        elif token.type == "heading_open" and stop - first > 1:
            prose[stop - 1] = BREAK * len(lines[stop - 1])
        elif token.type == "html_block":
            block, left_open = html.read("".join(prose[first:stop]), "")
            prose[first:stop] = _cut_like(block, lines[first:stop])
            if stop == len(lines) and left_open:
                opener = left_open + "\n"
        elif token.type == "list_item_open" and stop >= filled:
            opener = "x\n\n"
        if opener:
            openers[first] = _leader(_ADMONITION.sub("-   ", lines[first])) + opener
    return "".join(prose), "".join(openers.values())


def _is_open_fence(token: "Token", line_count: int) -> bool:
    return token.type == "fence" and token.content.count("\n") == line_count - 1


def _leader(line: str) -> str:
    leader = _LEADER.match(line)
    return leader[0] if leader else ""


def _without_leader(line: str) -> str:
    """A bullet starts a sentence. A quotation mark does so only on an otherwise empty line."""
    leader = _leader(line)
    if leader.strip(" \t>") or (">" in leader and line[len(leader) :] == "\n"):
        return rules.hide_leader(line, len(leader))
    return leader.replace(">", SKIP) + line[len(leader) :]


def _cut_like(text: str, lines: list[str]) -> list[str]:
    parts, at = [], 0
    for line in lines:
        parts.append(text[at : at + len(line)])
        at += len(line)
    return parts
