"""A gettext catalogue. The translations are prose; the ids, comments and the header are not."""

import re
from collections.abc import Iterator

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.places import Place, value_place
from wordhint.text.formats.strings import read_strings
from wordhint.text.marks import BREAK, SKIP

# After a cut within a line, a piece starts inside a string.
_LINE = re.compile(
    r'^[ \t]*+(?:(?P<comment>#)|(?P<keyword>msg\w*+)(?:\[\d*+\]?)?)?[ \t]*+"?(?P<text>(?>(?:[^"\\\n]|\\.)*)).*', re.M
)
_LANGUAGE = re.compile(r'^"Language:[ \t]*+([\w-]*+)', re.MULTILINE)
_UNTRANSLATED = re.compile(
    r'^msgid[ \t]++(?:""\s++)?"(?P<original>(?>(?:[^"\\\n]|\\.|"\s++")+))"\s++(?:msgid_plural\s++(?>(?:".*+\s++)+))?'
    r'msgstr(?:\[0\])?[ \t]++""(?!\s*+")',
    re.MULTILINE,
)
_EMPTY_ID, _ID, _TRANSLATION = "empty", "id", "translation"


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is the part of an entry. The header is the translation of the empty id."""
    strings: list[list[tuple[int, int]]] = [[]]
    for line in _LINE.finditer(piece):
        keyword = line["keyword"]
        if line["comment"] or not line[0].strip():
            continue
        if keyword:
            strings.append([])
            is_translation = keyword == "msgstr" and opened in (_ID, _TRANSLATION)
            opened = (
                _TRANSLATION if is_translation else _EMPTY_ID if keyword == "msgid" else _ID * (keyword != "msgstr")
            )
        if opened == _EMPTY_ID and line["text"]:
            opened = _ID
        if opened == _TRANSLATION and (not keyword or '"' in line[0]):
            strings[-1].append(line.span("text"))
    prose = ""
    for ranges in filter(None, strings):
        start = ranges[0][0]
        quote = SKIP * (start > len(prose))  # So that a word may be begun just inside it.
        prose = prose.ljust(start - len(quote), BREAK) + quote + read_strings(piece, ranges)
    is_cut = strings[-1] and not overwriting.ends_paragraph(piece) and piece.endswith("\n")
    return prose.ljust(len(piece), SKIP if is_cut else BREAK), opened


def empty_entries(text: str) -> Iterator[tuple[int, int]]:
    """The range of each id that has words and no translation."""
    entries = _UNTRANSLATED.finditer(overwriting.line_feeds(text))
    ranges = (entry.span("original") for entry in entries)
    return (span for span in ranges if re.search(overwriting.LETTER, read_strings(text, [span])))


def _places(head: str) -> Iterator[Place]:
    return map(value_place, _LANGUAGE.finditer(head))


FORMAT = Format(
    "gettext", read, comment="# {}", comment_delimiters=((r"^#", "$"),), examples=r'(?m)^(?:msg|").*', places=_places
)
