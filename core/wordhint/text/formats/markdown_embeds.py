"""What sites and vaults embed in Markdown, and may run over many paragraphs: components, shortcodes and comments."""

import re

from wordhint.text.formats import overwriting
from wordhint.text.marks import BREAK, GAP, SKIP

_CODE_TAGS = "highlight|comment|capture|codeblock|mermaid|katex|math|plantuml|schema|javascript"
_SHORTCODES = "highlight|code|mermaid|katex|math|goat|chart|comment|code-toggle|tab(?=[^{}]*lang=)"
_ESM = r"""^(?:import\ (?:[^'"\n]*+['"][^'"\s]++['"];?[ ]*+$|[\w, ]*+\{[\w,\s]*+(?:\}|\Z))
    |export\ (?:(?:const|let|var)\ \w++[ ]*+[=:]|(?:default\ |async\ )*function[\w ]*+\(|default\ [\w ]*+[({;]|[{*]))"""
# Each group names the kind of what it opens.
_OPENING = rf"""(?=[%{{<ie])(?:
      (?P<note>(?<!\S)%%|%%(?=.*%%))
    | (?P<comment><!--)
    | \{{%-?[ ]*+(?P<liquid>{_CODE_TAGS})\b
    | \{{\{{[<%][ ]*+(?P<shortcode>{_SHORTCODES})(?![\w-])(?![^{{}}]*?/[>%]\}}\}})
    | (?P<esm>{_ESM})
    | (?P<tag><(?:[A-Z][a-z][\w.]*+(?=\s++[\w:@-]++=|\s*+/?>|[ ]*+\n|\s++\{{)
        | [A-Za-z][\w.-]*+(?=\s[^<>=]*+=[^<>{{]*?(?<==)\{{(?![{{%][ <]))))
"""
_IN_MARKDOWN = re.compile(_OPENING + ")", re.MULTILINE | re.VERBOSE)
_IN_MDX = re.compile(_OPENING + r"| (?P<expression>\{(?![\#%:]|\{[<%]))) ", re.MULTILINE | re.VERBOSE)
_CLOSERS = {
    "note": "%%",
    "comment": "-->",
    "liquid": r"\{%-? *end@ *-?%\}",
    "shortcode": r"\{\{[<%] */ *@ *[>%]\}\}",
}
_SCRIPT_KINDS = ("esm", "tag", "expression")
_SCRIPT_PART = re.compile(r""""(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|/\*|\*/|=>|\\.|[{}`>]|\n(?= *+\n)""")
_DEEPEST = 20


def hide_embeds(prose: str, piece: str, is_mdx: bool) -> tuple[str, str]:
    """`prose` is `piece` without its code. What is left open is the kind of embed, then its name or its brackets."""
    parts, done, opened = [], 0, ""
    while opening := (_IN_MDX if is_mdx else _IN_MARKDOWN).search(prose, done):
        kind = opening.lastgroup
        assert kind
        is_script = kind in _SCRIPT_KINDS
        name = opening[kind] if kind in ("liquid", "shortcode") else ""
        end, opened = embed_end(piece, opening.start() if is_script else opening.end(), f"{kind} {name}")
        line = piece[piece.rfind("\n", 0, opening.start()) + 1 : opening.start()]
        is_half_typed = (
            kind in ("note", "comment", "expression") and line.strip(" \t>") and overwriting.ends_paragraph(piece)
        )
        if opened and is_half_typed:  # Opened within a line, it ends with the paragraph.
            end, opened = len(piece.rstrip()), ""
        is_inline = kind in ("note", "comment") or piece.startswith("{/*", opening.start())
        mark = SKIP if is_inline else GAP if kind == "expression" or line.strip() else BREAK
        parts += [prose[done : opening.start()], mark * (end - opening.start())]
        done = end
    return "".join(parts) + prose[done:], opened


def embed_end(piece: str, at: int, opened: str) -> tuple[int, str]:
    """Where an embed ends, and what is left open if that is with the piece."""
    kind, _, rest = opened.partition(" ")
    if kind in _SCRIPT_KINDS:
        return _script_end(piece, at, kind, rest)
    if closing := re.compile(_CLOSERS[kind].replace("@", rest)).search(piece, at):
        return closing.end(), ""
    return len(piece), opened


def _script_end(piece: str, at: int, kind: str, brackets: str) -> tuple[int, str]:
    """Outside all braces, a tag ends at `>`, an expression at once, and anything at a blank line."""
    for part in _SCRIPT_PART.finditer(piece, at):
        token = part[0]
        if brackets.endswith(("`", "*")):
            brackets = brackets[:-1] if token == ("`" if brackets[-1] == "`" else "*/") else brackets
        elif token in ("{", "`") or (token == "/*" and brackets):
            brackets = brackets[-_DEEPEST:] + token[-1]
        elif token == "}":
            brackets = brackets[:-1]
        if not brackets and (token == "\n" or (kind, token) in (("tag", ">"), ("expression", "}"))):
            return part.end() - (token == "\n"), ""
    return len(piece), f"{kind} {brackets}"
