"""Markdown, as MkDocs, Hugo, Jekyll, Docusaurus, Pandoc and Obsidian extend it.

markdown-it-py finds the blocks; it gives no positions within them, so inline markup is left to rules.
"""

import re
from collections.abc import Iterator

from wordhint.languages.names import language_tag
from wordhint.text.formats import html, html_languages, overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.front_matter import front_matter_length
from wordhint.text.formats.markdown_blocks import read_blocks
from wordhint.text.formats.markdown_embeds import embed_end, hide_embeds
from wordhint.text.formats.overwriting import LETTER, LINE_START, Rule
from wordhint.text.formats.places import Quotation, closings, end_of
from wordhint.text.marks import BREAK, GAP, SKIP

_ATTRIBUTES = r"(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>"
_TITLE = r""".*?(?:"(?P<text>[^"\n]*+)"?.*)?$\n?"""
_VERBATIM = (
    overwriting.CODE_SPAN,
    Rule("</", GAP, rf"<({html.INLINE_CODE})\b[^<>]*+>[^<]*+</\1>"),
    Rule("\\begin", GAP, r"\\begin\{([\w*]++)\}(?s:.*?)(?:\\end\{\1\}|\Z)"),
    overwriting.BRACKETED_MATHS,
    Rule("\\", GAP, r"\\(?:\w*ref|cite\w*|label|index)\{[^{}]*+\}"),
    Rule(
        "{", SKIP, r"\\?\{(?<![{=]\{)(?::| *+[#.](?=\S)| *+[\w-]++=)[^{}\n]*+\}"
    ),  # Attributes, such as a heading's id.
    Rule("\\", SKIP, r"\\[!-/:-@\[-`{-~]"),
    overwriting.DISPLAY_MATHS,
    overwriting.INLINE_MATHS,
)
_RULES = (
    overwriting.TEMPLATE_TAGS,
    Rule("{/*", SKIP, r"\{/\*[^{}]*?\*/\}"),
    Rule(
        "{", GAP, r"\{[*!][^{}\n]*+\}|\{[\w:-]++\}(?=\x1a)|\{\{[<%]?[ ]?\S*"
    ),  # Includes, MyST's roles, half a shortcode.
    Rule("--8<--", BREAK, r"--8<--.*"),
    Rule("[[", GAP, r"!?\[\[[^\[\]\n]*+(?:\]\](?!\()|$)"),
    Rule("]:", BREAK, rf"{LINE_START}(?:\*?\[[^\[\]\n^]++\]:.*|\[\^[^\[\]\s]++\]:)"),
    Rule("[!", BREAK, rf"{LINE_START}\[![\w-]++\][-+]?(?P<text>.*)\n?"),
    Rule("](", SKIP, r"""\]\((?:<[^<>\n]*+>|(?>(?:[^()\s]|\([^()\s]*+\))*))(?:\s++(?:"[^"]*+"|'[^']*+'))?\)?"""),
    Rule("<", SKIP, rf"</?(?:{html.INLINE}){_ATTRIBUTES}"),
    Rule("<", GAP, r"<[^\s<>:@]++[:@][^\s<>]*+>"),
    Rule("<", BREAK, rf"</?[A-Za-z][\w.-]*+(?:{_ATTRIBUTES})?"),
    Rule("!!!", BREAK, rf"{LINE_START}!!! *+\w{_TITLE}"),
    Rule("???", BREAK, rf"{LINE_START}\?\?\?\+? *+\w{_TITLE}"),
    Rule("===", BREAK, rf"""{LINE_START}===[+!]* (?=["']){_TITLE}"""),
    Rule("///", BREAK, rf"{LINE_START}///[^|\n]*+\|?(?P<text>.*)\n?"),
    Rule(":::", BREAK, rf"{LINE_START}::: \w++\.[\w.]++(?>(?: *+\n[ \t]++\S.*)*)"),  # mkdocstrings
    Rule(":::", BREAK, rf"{LINE_START}:::++ *+[\w-]*+[\[{{]?(?P<text>[^\]}}\n]*+).*\n?"),
    Rule("[", SKIP, r"\]\[[^\[\]\n]*+\]|\[(?:[\^!]|-?@|TOC\])[^\[\]\n]*+\]?|!?\[|\]"),
    Rule("#", BREAK, rf"{LINE_START}#{{1,6}}(?P<text>(?: .*)?)$\n?"),
    Rule("#", GAP, rf"#(?<!\S#){LETTER}[\w/-]*+"),
    Rule("@", GAP, r"@(?<![\w.+-]@)\w(?:[\w/-]|[:.](?=\w))*"),
    Rule("^", SKIP, r"\^(?<!\S\^)[\w-]++(?= *+$)"),  # Obsidian's id of a block.
    Rule(":", SKIP, r":(?<![\w:]:)[a-z][\w+-]*+:(?![\w:])"),  # An emoji or icon.
    Rule(":", BREAK, r"^[ \t]*+(?::(?= )|[\w-]++::(?= ))"),  # A definition, or the name of a field.
    Rule("++", GAP, r"\+\+(?<!\w\+\+)\w[\w+-]*\+\+"),  # Keys.
    Rule("==", SKIP, r"==(?<![=\s]==)(?!=)|==(?<!===)(?![=\s])"),
    Rule("~~", SKIP, r"~~+"),
    overwriting.STARS,
    overwriting.UNDERSCORES,
    overwriting.CELL_BORDERS,
)
# Docusaurus reads `.md` files as MDX too.
_MDX_SIGN = re.compile(r"""^(?:<Tabs\b|import \S.* from ['"])""", re.MULTILINE)
_SEPARATOR = "\0"
# A callout is the writer's own, though it looks like a quotation.
_BLOCK_QUOTE = re.compile(r"^[ \t]*+>(?P<callout>[ ]*+\[!)?.*(?>(?:\n[ \t]*+(?![-*+#] |##|\d+[.)] |```)\S.*)*)", re.M)
_SPAN = re.compile(r"\[[^\[\]]*+\](?P<attributes>\{[^{}\n]*+\})|^:::++[^{\n]*+(?P<div>\{.*)", re.MULTILINE)
_DIVS = re.compile(r"(?P<close>^:::++ *+$)|(?P<open>^:::)", re.MULTILINE)
# Settings without a fence must stay first: Pandoc's title block, Pelican's metadata and Hugo's JSON.
_BARE_SETTINGS = re.compile(r"(?:%(?!%)|[\w-]++: ).*(?>(?:\n *+\S.*)*)\n?(?: *+\n)?|\{ *+\n(?s:.*?)\n\} *+\n?")


def read(piece: str, opened: str, is_mdx: bool = False) -> tuple[str, str]:
    """What is left open is an embed, and blocks; and the text may have shown itself to be MDX."""
    sign, embed, blocks = opened.split(_SEPARATOR) if opened else ("", "", "")
    hidden = 0
    if embed:
        hidden, embed = embed_end(piece, 0, embed)
    if not sign and not is_mdx and not blocks and _MDX_SIGN.search(piece, hidden) and "```" not in piece:
        sign = "mdx"
    is_mdx = is_mdx or bool(sign)
    prose = rest = piece[hidden:]
    if rest:
        prose, blocks = read_blocks(rest, blocks, is_mdx)
        prose, embed = hide_embeds(overwriting.apply(_VERBATIM, prose), rest, is_mdx)
    left_open = _SEPARATOR.join((sign, embed, "" if embed and "```" in blocks else blocks))
    return BREAK * hidden + html.spell_entities(overwriting.apply(_RULES, prose)), left_open if left_open.strip(
        _SEPARATOR
    ) else ""


def _quotations(text: str) -> Iterator[Quotation]:
    yield from (Quotation(*quote.span()) for quote in _BLOCK_QUOTE.finditer(text) if not quote["callout"])
    yield from html_languages.quotations(text)
    if "lang" in text:
        div_ends = closings(_DIVS, text)
        for span in _SPAN.finditer(text):
            if (lang := html_languages.LANG.search(span["attributes"] or span["div"])) and (
                tag := language_tag(lang[1])
            ):
                yield Quotation(span.start(), div_ends.get(span.start(), span.end()), tag)


# `lang:` is never added to front matter, since it stops a Hugo build.
FORMAT = Format(
    "markdown",
    read,
    has_front_matter=True,
    comment="<!-- {} -->",
    comment_offset=lambda head: front_matter_length(head) or end_of(_BARE_SETTINGS, head),
    comment_delimiters=(*html.COMMENTS, ("%%", "%%"), (r"\{ */\*", r"\*/ *\}"), (r"^\[.*\]: *(?:#|<>)", "$")),
    quotations=_quotations,
)
