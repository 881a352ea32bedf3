"""LaTeX. Text is prose; commands, maths, comments and arguments that are names or settings are not."""

import re
import unicodedata

from wordhint.text.formats import rules
from wordhint.text.formats.rules import LETTER
from wordhint.text.marks import BREAK, GAP, SKIP

_TOKEN = re.compile(
    r"""(?=[\\%$&~{}\n])(?:
      (?P<comment>\n?%.*)
    | (?P<gap>
          \\(?:verb\*?|lstinline)(?P<bar>[^\sA-Za-z{\[])(?:.*?(?P=bar)|\S*)
        | \\\[(?s:.*?)(?:\\\]|\Z) | \$\$(?s:.*?)(?:\$\$|\Z)
        | \\\((?:(?:[^\\]|\\[^()])*+\\\)|\S*) | \$(?:(?:[^$\\]|\\(?s:.))*+\$|\S*))
    | \\begin[ ]*\{(?P<environment>[\w*]*)\}?
    | \\(?P<command>[A-Za-z@]+)\*?
    | (?P<boundary>\\\\\*?(?:\[[^\[\]\n]*\])?|&)
    | (?P<skip>\\.|[~{}])
    )""",
    re.VERBOSE,
)
_CODE_ENVIRONMENT = re.compile(r"[BL]?[Vv]erbatim|lstlisting|minted|alltt|comment|filecontents|tikz\w+|algorithmic")
_MATHS_ENVIRONMENT = re.compile(r"equation|(?:fl)?align(?:at)?|gather|multline|eqnarray|(?:display)?math")
_HEADING = re.compile(r"part|chapter|(?:sub)*(?:section|paragraph|title)|frametitle|caption|footnote|thanks|item|par")
_STYLE = re.compile(
    r"emph|text(?:bf|it|sl|sc|sf|rm|up|md|normal)|underline|enquote|mbox|em|bf|it|(?:bf|it|sc)\w+|noindent"
)
_INVISIBLE = re.compile(r"label|index|[hv]space|color|selectlanguage")
_DEFINITION = re.compile(
    r"end|documentclass|usepackage|(?:re)?new\w+|providecommand|[egx]?def|let|Declare\w+|\w*set\w*|input|include\w*"
    r"|bib\w+|author|date"
)
_REFERENCE = re.compile(r"\w*[Cc]ite\w*|(?!href|hyperref)\w*ref|url|path|texttt|lstinline|mintinline|ensuremath|SI|qty")
_OPTION = re.compile(r"\[[^\[\]]*+\]|#\d")
_MACRO_NAME = re.compile(r"\\[A-Za-z@]+")
_BRACE = re.compile(r"\\.|[{}]")
_WORD_END = re.compile(r"\s|\Z")

_ACCENTS = {"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", '"': "\u0308", "c": "\u0327", "v": "\u030c"}
_ACCENTS |= {"=": "\u0304", ".": "\u0307", "u": "\u0306", "r": "\u030a", "H": "\u030b", "k": "\u0328"}
_LETTERS = {"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø", "l": "ł"}
_SPECIAL = (
    r"""\\(?:[`'^~"=.]|[cvurHk](?![A-Za-z]) ?)(?:\{\\?[A-Za-z]\}|\\i\b ?|[A-Za-z])"""
    rf"|\\(?:{'|'.join(_LETTERS)})(?![A-Za-z])(?:\{{\}}| )?|\\-"
)
_SPECIAL_LETTER = re.compile(_SPECIAL)
_SPECIAL_WORD = re.compile(rf"(?<![\\\w]){LETTER}*+(?:(?:\{{(?:{_SPECIAL})\}}|{_SPECIAL}){LETTER}*+)++")


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a comment or an environment of code or maths, written as the markup that opens it."""
    if _SPECIAL_LETTER.search(piece):
        piece = rules.respell(_SPECIAL_WORD, _spelling, piece)
    text = opened + piece
    parts, at, left_open = [], 0, ""
    heading_ends = set()
    while token := _TOKEN.search(text, at):
        end, mark = token.end(), GAP if token["gap"] else BREAK if token["boundary"] else SKIP
        if token["command"]:
            end, mark = _command(text, token["command"], end)
            if mark == BREAK and text.startswith("{", end):
                heading_ends.add(_group_end(text, end))
        elif token["environment"] is not None:
            end, is_open = _environment(text, token["environment"], end)
            mark, left_open = BREAK, token[0] if is_open else ""
        elif token["comment"] and end == len(text):
            left_open = "%"
        elif end in heading_ends:
            mark = BREAK
        parts += [text[at : token.start()], mark * (end - token.start())]
        at = end
    return ("".join(parts) + text[at:])[len(opened) :], left_open


def _command(text: str, name: str, at: int) -> tuple[int, str]:
    """Where a command's name and hidden arguments end, and their mark."""
    if _HEADING.fullmatch(name):
        option = _OPTION.match(text, at)
        return option.end() if option else at, BREAK
    if _STYLE.fullmatch(name):
        return at, SKIP
    if _INVISIBLE.fullmatch(name):
        return _arguments_end(text, at), SKIP
    if _DEFINITION.fullmatch(name):
        defined = _MACRO_NAME.match(text, at) if name.endswith(("def", "command")) else None
        return _arguments_end(text, defined.end() if defined else at), BREAK
    if _REFERENCE.fullmatch(name):
        return _arguments_end(text, at), GAP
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
    return len(text), bool(is_code) or not rules.ends_paragraph(text)  # TeX allows no blank line in maths.


def _arguments_end(text: str, at: int, until_prose: bool = False) -> int:
    """The end of the arguments at `at`. One of several words and no `=` is taken for prose."""
    while True:
        if option := _OPTION.match(text, at):
            at = option.end()
        elif not text.startswith("{", at):
            return at
        elif (end := _group_end(text, at)) is None:  # Half typed: only the word that the brace touches is hidden.
            word_end = _WORD_END.search(text, at)
            return word_end.start() if word_end else at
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
        if depth > 20:  # Keeps a run of opening braces from costing quadratic time.
            break
    return None


def _spelling(word: str) -> str:
    return _SPECIAL_LETTER.sub(_letter, word).replace("{", "").replace("}", "")


def _letter(special: re.Match[str]) -> str:
    name = special[0][1:].rstrip("{} ")
    if name == "-":
        return ""
    return _LETTERS.get(name) or unicodedata.normalize("NFC", name[-1] + _ACCENTS[name[0]])
