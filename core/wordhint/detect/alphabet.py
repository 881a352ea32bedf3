"""What each character is to the scanner, worked out from the definition of a word when it is first met.

An entry has the character's kind in its low byte, and above that a random value that ignores case and is 0 for all
but letters and marks. An accented letter's value is the sum of its parts', so adding each combining mark to its base
composes the text. The pack's keys are made of these values, so they must not change without it.
"""

import sys
import unicodedata
from functools import cache

import numpy as np
import regex

from wordhint.detect.arrays import Keys
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.words import APOSTROPHES, JOINERS, LETTER, is_unspaced

UNMET, OTHER, SPACE, LINE_END, DOT, STOP, CLOSER, DIGIT, SIGN = range(9)
MARK, LOWER, UPPER, ASCII_UPPER, CASELESS, SOLO = range(9, 15)
"""SIGN joins the parts of an address. A SOLO letter, of Korean or of a script without spaces, is scored by itself."""

KIND_BITS, VALUE_BITS = 8, 24

ENTRIES: Keys = np.zeros(sys.maxunicode + 1, np.uint32)
"""By code point. Only the pages that are written take memory."""

_CELL_ENDS = "|｜•"
_LETTER = regex.compile(LETTER)
_SILENT = regex.compile(
    rf"(?![{APOSTROPHES}])[{JOINERS}\u0640\ufeff\u2060\p{{Variation_Selector}}]"
    r"|(?=\p{Mn})[\p{Block=Arabic}\p{Block=Hebrew}]"  # Vowel points, which most writers and the word lists leave out.
)
_KINDS = {
    MARK: r"[^\p{ccc=0}\p{ccc=9}]|[\u1160-\u11ff]",  # A virama stays a letter, and Hangul's jamo compose.
    OTHER: "[ʼʻ]",  # Letters to Unicode, but writers use apostrophes in their place.
    SOLO: rf"(?={LETTER})[\p{{scx=Han}}\p{{scx=Katakana}}\p{{Hangul}}]",
    ASCII_UPPER: "[A-Z]",
    UPPER: r"[\p{Lu}\p{Lt}]",
    LOWER: r"\p{Ll}",
    CASELESS: LETTER,
    DOT: r"\.",
    STOP: "[!?…]",
    LINE_END: rf"[\n\r\f\u2028\u2029{BREAK}{_CELL_ENDS}%s]",  # The other sentence ends need no space after them.
    SPACE: rf"[\s{SKIP}]",
    CLOSER: r"""["'\p{Pe}\p{Pf}\p{Pi}]""",
    DIGIT: "[0-9]",
    SIGN: r"[@/\\_]",
}
# Letters that writers use for one another: final sigma, Turkish i, and the Romanian comma and cedilla.
_SAME = str.maketrans({"ς": "σ", "İ": "i", "\u0326": "\u0327"})
_MIXERS = (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
"""Those of SplitMix64 (Steele, Lea and Flood 2014)."""


def meet(codes: Keys) -> None:
    """Fill in the entries of these code points."""
    for code in set(codes.tolist()):
        character = chr(code)
        if _SILENT.match(character):
            ENTRIES[code] = MARK
        else:
            kind = _kind(character)
            ENTRIES[code] = kind | (_value(character) << KIND_BITS if kind >= MARK else 0)


def _kind(character: str) -> int:
    found = _kinds().match(character)
    kind = list(_KINDS)[found.lastindex - 1] if found and found.lastindex else OTHER
    return SOLO if kind == CASELESS and is_unspaced(character) else kind


@cache
def _kinds() -> regex.Pattern[str]:
    pattern = "|".join(f"({pattern})" for pattern in _KINDS.values())
    return regex.compile(pattern % regex.escape(rules_of(UNDETERMINED).sentence_ends))


def _value(character: str) -> int:
    parts = unicodedata.normalize("NFKD", character.translate(_SAME)).lower().translate(_SAME)
    return sum(_scrambled(ord(part)) for part in parts if not _SILENT.match(part)) % (1 << VALUE_BITS)


def _scrambled(number: int) -> int:
    for mixer in _MIXERS:
        number = number * mixer % (1 << 64)
        number ^= number >> 31
    return number
