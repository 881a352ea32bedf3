"""Markdown's blocks, as markdown-it-py finds them."""

import re
from functools import cache
from typing import TYPE_CHECKING

from wordhint.text.formats import html, overwriting
from wordhint.text.marks import BREAK, SKIP

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Without a line that starts like this, a piece holds only paragraphs and headings.
_BLOCK_MARKUP = re.compile(r"\n(?:[ \t>]++\S|[-+*=_][-*=_\s]|```|~~~|<|\d++[.)]|!!!|\?\?\?|\[\^|: )")
_LEADER = re.compile(r"(?>(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=\s))*)(?:(?<= )\[[ xX]\] )?")
# The body of a MkDocs admonition or tab, a footnote or a definition is indented like that of a list item.
_CONTAINER = re.compile(
    r"""^([ \t>]*+)(?:(?:!!!|\?\?\?\+?) *+(?=\w).*|===[+!]* +["'].*|\[\^[^\[\]\s]++\]:.*|: +\S.*)""", re.M
)
# A component's tag holds JavaScript, which would confuse the HTML parser.
_COMPONENT = re.compile(r"<(?=/?[A-Z][a-z])")


def read_blocks(piece: str, opened: str, is_mdx: bool) -> tuple[str, str]:
    """What is left open is written as the lines that open it: list items, then a fence or raw HTML."""
    if opened.startswith(("```", "~~~")) and opened[:3] not in piece:
        return BREAK * len(piece), opened
    if not opened and not _BLOCK_MARKUP.search("\n" + piece):
        return piece, ""
    prose, left_open = _read(opened + piece, is_mdx)
    return prose[len(opened) :], left_open


@cache
def _parser(is_mdx: bool) -> "MarkdownIt":
    """In MDX, indentation makes no code, and tags are JSX."""
    from markdown_it import MarkdownIt

    lacking = ["code", "html_block"] if is_mdx else []
    return MarkdownIt("commonmark").disable(["reference", "inline", "text_join", *lacking])


def _read(text: str, is_mdx: bool) -> tuple[str, str]:
    lines = overwriting.lines_of(text)
    prose = [_without_leader(line) for line in lines]
    filled = text.rstrip().count("\n") + 1
    openers: dict[int, str] = {}
    source = _COMPONENT.sub("x", _CONTAINER.sub(r"\1-   x", text)).removesuffix("\n") + "\n"
    source_lines = source.split("\n")
    for token in _parser(is_mdx).parse(source):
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
            openers[first] = _leader(source_lines[first]) + opener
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
        return overwriting.hide_leader(line, len(leader))
    return leader.replace(">", SKIP) + line[len(leader) :]


def _cut_like(text: str, lines: list[str]) -> list[str]:
    parts, at = [], 0
    for line in lines:
        parts.append(text[at : at + len(line)])
        at += len(line)
    return parts
