r"""Letters that LaTeX spells with commands, such as `sch\"on`, or with babel's German shorthands: `sch"on`."""

import re
import unicodedata

from wordhint.text.formats import overwriting
from wordhint.text.formats.overwriting import LETTER, WORD_PART

_ACCENTS = {"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", '"': "\u0308", "c": "\u0327", "v": "\u030c"}
_ACCENTS |= {"=": "\u0304", ".": "\u0307", "u": "\u0306", "r": "\u030a", "H": "\u030b", "k": "\u0328"}
_LETTERS = {"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø", "l": "ł"}
_SHORTHANDS = {'"a': "ä", '"o': "ö", '"u': "ü", '"s': "ß", '"=': "-", '"-': "", "\\-": ""}
# At the start of a word, `"a` is more often a quotation mark and a letter.
_SPECIAL = (
    r"""\\(?:[`'^~"=.]|[cvurHk](?![A-Za-z]) ?)(?:\{\\?[A-Za-z]\}|\\i\b ?|[A-Za-z])"""
    rf"""|\\(?:{"|".join(_LETTERS)})(?![A-Za-z])(?:\{{\}}| )?|\\-|"(?<={LETTER}")(?:[aous]|[=-](?={LETTER}))"""
)
_SPECIAL_LETTER = re.compile(_SPECIAL)
_SPECIAL_WORD = re.compile(rf"(?<![\\\w]){LETTER}*+(?>(?:(?:\{{(?:{_SPECIAL})\}}|{_SPECIAL}){WORD_PART})+)")


def spell_letters(text: str) -> str:
    """`text` with such words written as they read."""
    return overwriting.respell(_SPECIAL_WORD, _spelling, text) if _SPECIAL_LETTER.search(text) else text


def _spelling(word: str) -> str:
    return _SPECIAL_LETTER.sub(_letter, word).replace("{", "").replace("}", "")


def _letter(special: re.Match[str]) -> str:
    if special[0] in _SHORTHANDS:
        return _SHORTHANDS[special[0]]
    name = special[0][1:].rstrip("{} ")
    return _LETTERS.get(name) or unicodedata.normalize("NFC", name[-1] + _ACCENTS[name[0]])
