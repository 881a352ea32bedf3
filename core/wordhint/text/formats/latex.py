"""LaTeX. Text is prose; commands, maths, comments and arguments that are names or settings are not."""

import re

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.latex_languages import places, quotations
from wordhint.text.formats.latex_letters import spell_letters
from wordhint.text.formats.places import end_of
from wordhint.text.marks import BREAK, GAP, SKIP

_TOKEN = re.compile(
    r"""(?=[\\%$&~{}\n])(?:
      (?P<comment>\n?%.*)
    | (?P<gap>
          \\(?:verb\*?|lstinline(?:\[[^\[\]\n]*\])?|mint(?:inline)?\{\w+\})(?P<bar>[^\sA-Za-z{\[])(?:.*?(?P=bar)|\S*)
        | \\\[(?s:.*?)(?:\\\]|\Z) | \$\$(?s:.*?)(?:\$\$|\Z)
        | \\\((?:(?>(?:[^\\]|\\[^()])*)\\\)|\S*) | \$(?:(?>(?:[^$\\]|\\(?s:.))*)\$|\S*))
    | (?P<disabled>\\if(?:false\b|[ ]?0(?!0)))
    | \\begin[ ]*\{(?P<environment>[\w*]*)\}?
    | \\(?P<command>[A-Za-z@]+)\*?
    | (?P<boundary>\\\\\*?(?:\[[^\[\]\n]*\])?|&)
    | (?P<skip>\\.|[~{}])
    )""",
    re.VERBOSE,
)
# Commands such as `\ifthenelse` take arguments in braces, and no `\fi`.
_CONDITIONAL = re.compile(r"\\newif\s*\\[A-Za-z@]+|\\(?:(?P<if>if(?!f\b)[A-Za-z@]*+(?!\{))|(?P<fi>fi|else)\b|.)|%.*")
_VERBATIM = r"[BL]?[Vv]erbatim|lstlisting|minted|alltt"
_CODE_ENVIRONMENT = re.compile(rf"{_VERBATIM}|comment|filecontents|\w*tikz\w*|\w*picture|forest|asy|algorithmic")
_MATHS_ENVIRONMENT = re.compile(r"equation|(?:fl)?align(?:at)?|gather|multline|\w*eqnarray|(?:d|display)?math|empheq")
_HEADING = re.compile(r"part|chapter|(?:sub)*(?:section|paragraph|title)|frametitle|caption|footnote|thanks|item|par")
_STYLE = re.compile(
    r"emph|text(?:bf|it|sl|sc|sf|rm|up|md|normal|quote)|u(?:nder)?line|hl|alert|enquote|mbox|em|bf|it|noindent"
    r"|\w\w(?:series|shape|family)|tiny|small|(?:script|footnote|normal)size|[Ll]arge|LARGE|[Hh]uge|g[lr]qq?|[of]g"
)
_INVISIBLE = re.compile(r"label|index|[hv]space|color|selectlanguage|fi|else")
_SECOND_IS_TEXT = re.compile(r"foreignlanguage|textcolor|colorbox|href")
_DEFINITION = re.compile(
    r"end|documentclass|usepackage|(?:re)?new\w+|providecommand|[egx]?def|let|Declare\w+|\w*set\w*|input|include\w*"
    r"|bib\w+|author|date|define\w+|graphicspath|cmidrule|tikz"
)
_REFERENCE = re.compile(r"\w*[Cc]ite\w*|(?!hyperref)\w*ref|url|path|texttt|lstinline|mintinline|ensuremath|SI|qty")
_OPTION = re.compile(r"\[[^\[\]]*+\]|#\d|\([lr]+\)")
_LENGTH = re.compile(r"(?>(?:(?: ?=? ?| plus | minus )-?[\d.]+(?:pt|em|ex|[cm]m|in)\b)+)")
_MACRO_NAME = re.compile(r"\\[A-Za-z@]+")
_BRACE = re.compile(r"\\.|[{}]")
_HALF_TYPED = re.compile(r"(?:(?!\\begin\b)\S|(?<=,) )*")
_PREAMBLE = "\\documentclass"
_SETTING_PART = re.compile(r"(?P<end>\n(?![ \t]*[{\[])|\\title\b)|\\begin\{document\}|\\.|%.*|[{}\[\]]")
_DEEPEST = 20


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is the preamble, a comment, code or maths, written as the markup that opens it."""
    text = opened + spell_letters(piece)
    parts, at, preamble, left_open = [], 0, "", ""
    heading_ends = set()
    while token := _TOKEN.search(text, at):
        end, mark = token.end(), GAP if token["gap"] else BREAK if token["boundary"] else SKIP
        if token[0] == _PREAMBLE or (preamble and token["command"] and not _HEADING.fullmatch(token["command"])):
            end, depth = _setting_end(text, end)
            mark, preamble = BREAK, _PREAMBLE + "{" * min(depth, _DEEPEST) + "\n"
        elif token["command"]:
            end, mark = _command(text, token["command"], end)
            if mark == BREAK and text.startswith("{", end):
                heading_ends.add(_group_end(text, end))
        elif token["environment"] is not None:
            end, is_open = _environment(text, token["environment"], end)
            mark, left_open = BREAK, token[0] if is_open else ""
            preamble = "" if token["environment"] == "document" else preamble
        elif token["disabled"]:
            end, depth = _disabled_end(text, end)
            mark, left_open = BREAK, "\\iffalse " * min(depth, _DEEPEST)
        elif token["comment"] and end == len(text):
            left_open = "%"
        elif end in heading_ends:
            mark = BREAK
        parts += [text[at : token.start()], mark * (end - token.start())]
        at = end
    return ("".join(parts) + text[at:])[len(opened) :], preamble + left_open


def _disabled_end(text: str, at: int) -> tuple[int, int]:
    """Where the text after `\\iffalse` is read again, and how many conditionals `text` leaves open."""
    depth = 1
    for part in _CONDITIONAL.finditer(text, at):
        if part["fi"] and depth == 1:
            return part.end(), 0
        depth += bool(part["if"]) - (part["fi"] == "fi")
    return len(text), depth


def _setting_end(text: str, at: int) -> tuple[int, int]:
    """Where a command in the preamble ends, which is with a line, and how many of its groups `text` leaves open."""
    depth = 0
    for part in _SETTING_PART.finditer(text, at):
        if part[0] == "\\begin{document}" or (part["end"] and not depth):
            return part.start(), 0
        depth = max(0, depth + (part[0] in "{[") - (part[0] in "}]"))
    return len(text), depth


def _command(text: str, name: str, at: int) -> tuple[int, str]:
    """Where a command's name and hidden arguments end, and their mark."""
    if _HEADING.fullmatch(name):
        return end_of(_OPTION, text, at), BREAK
    if _STYLE.fullmatch(name):
        return at, SKIP
    if _INVISIBLE.fullmatch(name):
        return _arguments_end(text, at), SKIP
    if _SECOND_IS_TEXT.fullmatch(name):
        first = end_of(_OPTION, text, at)
        if text.startswith("{", first) and (end := _group_end(text, first)):
            return end, SKIP
    if _DEFINITION.fullmatch(name):
        defined = _MACRO_NAME.match(text, at) if name.endswith(("def", "command")) else None
        return _arguments_end(text, defined.end() if defined else at), BREAK
    if _REFERENCE.fullmatch(name):
        return _arguments_end(text, at), GAP
    if length := _LENGTH.match(text, at):
        return length.end(), SKIP
    end = _arguments_end(text, at, until_prose=True)
    return end, SKIP if text.startswith("{", end) else GAP


def _environment(text: str, name: str, at: int) -> tuple[int, bool]:
    """Where the hidden part of an environment ends, and whether it goes on in the next piece."""
    is_code = _CODE_ENVIRONMENT.fullmatch(name.rstrip("*"))
    if not is_code and not _MATHS_ENVIRONMENT.fullmatch(name.rstrip("*")):
        return _arguments_end(text, at, until_prose=name == "frame"), False
    closing = text.find(f"\\end{{{name}}}", at)
    if closing >= 0:
        return closing, False
    return len(text), bool(is_code) or not overwriting.ends_paragraph(text)  # TeX allows no blank line in maths.


def _arguments_end(text: str, at: int, until_prose: bool = False) -> int:
    """The end of the arguments at `at`. One of several words and no `=` is taken for prose."""
    while True:
        if option := _OPTION.match(text, at):
            at = option.end()
        elif not text.startswith(("{", "["), at):
            return at
        elif text[at] == "[" or (end := _group_end(text, at)) is None:
            return end_of(_HALF_TYPED, text, at)  # The word that the bracket touches, or a list of such words.
        elif until_prose and " " in text[at:end] and "=" not in text[at:end]:
            return at
        else:
            at = end


def _group_end(text: str, at: int) -> int | None:
    depth = 0
    for brace in _BRACE.finditer(text, at):
        depth += (brace[0] == "{") - (brace[0] == "}")
        if depth == 0:
            return brace.end()
        if depth > _DEEPEST:  # Keeps a run of opening braces from costing quadratic time.
            break
    return None


FORMAT: Format = Format(
    "latex",
    read,
    has_front_matter=True,
    comment="% {}",
    comment_delimiters=((r"(?<!\\)%", "$"),),
    examples=rf"\\begin\{{({_VERBATIM})\*?\}}(?s:.*?)(?:\\end\{{\1|\Z)|\\verb\*?(\W).*?\2",
    places=lambda head: places(head, FORMAT.prose),
    quotations=quotations,
)
