"""The one definition of a word, shared by learning, detection and completion."""

import unicodedata

import regex

from wordhint.languages.rules import Rules
from wordhint.text.hangul import keys_of

APOSTROPHES = "'’"
JOINERS = APOSTROPHES + "\u00ad\u200c\u200d·׳״"
"""What may stand between the letters of one word: apostrophes, the soft hyphen, the zero-width joiners, the dot of
`l·l`, and the Hebrew geresh and gershayim."""

LETTER = r"[\p{L}\p{M}]"
WORD = regex.compile(rf"\p{{L}}{LETTER}*+(?:[{JOINERS}]\p{{L}}{LETTER}*+)*+")

LONGEST_WORD = 48
"""A longer run of letters is neither learned nor completed."""

_BEGUN_WORD = regex.compile(rf"(?r)\p{{L}}(?:{LETTER}|(?<={LETTER})[{JOINERS}])*")
_IN_TOKEN = regex.compile(r"(?r)\p{N}|[\p{L}\p{N}][_@.]|[#@]")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Tibetan}\p{Line_Break=Complex_Context}]")
_OPTIONAL = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u093c\u09bc\u0640\u200c\u200d·]")
"""Accents, Hebrew and Arabic vowel marks and hamzas, the Indic nukta, and what only shapes the letters around it."""
_PLAIN_LETTERS = {"œ": "oe", "æ": "ae", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
_PLAIN_LETTERS |= dict(zip("ךםןףץ", "כמנפצ", strict=True))


def standardise(word: str, rules: Rules | None = None) -> str:
    """The word with composed accents, a straight apostrophe and the language's standard letters, in its own case."""
    if word.isascii():
        return word
    word = unicodedata.normalize("NFC", word).replace("’", "'").replace("\u00ad", "")
    return word.translate(rules.letters) if rules and rules.letters else word


def normalise(word: str, rules: Rules | None = None) -> str:
    """The form under which a word is counted.

    Forgotten words are kept as hashes of the form without rules, so that form must never change.
    """
    word = standardise(word, rules)
    return rules.lower(word) if rules else word.replace("İ", "i").lower()


def fold(word: str) -> str:
    """A normalised word as the plain keys that type it: `école` gives `ecole`. A word's beginning folds to a prefix."""
    return word if word.isascii() else word.translate(_FOLDED)


class _Folded(dict[int, str]):
    """Each character's folded form, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        parts = _OPTIONAL.sub("", unicodedata.normalize("NFD", chr(code)))
        self[code] = "".join(_PLAIN_LETTERS.get(part) or keys_of(part) for part in parts)
        return self[code]


_FOLDED = _Folded()


def sort_key(word: str) -> tuple[str, str]:
    """Alphabetical order, in which an accented letter sorts with its base letter."""
    return fold(word), word


def begun_word(before: str) -> str:
    """The part of a word that stands directly before the cursor, which may end in an apostrophe."""
    found = _BEGUN_WORD.match(before[-2 * LONGEST_WORD :])
    return found[0] if found else ""


def is_unspaced(text: str) -> bool:
    """Whether it holds a script that is written without spaces, in which a run of letters is not a word."""
    return not text.isascii() and _UNSPACED.search(text) is not None


def may_complete(before: str) -> bool:
    """Whether a word may be offered here, and not within `3rd`, `Tr0ub4dor`, `notes.txt` or an unspaced script."""
    begun = begun_word(before)
    start = len(before) - len(begun)
    glued = _IN_TOKEN.match(before[max(0, start - 2) : start])
    if glued and (begun or not glued[0].endswith(".")):
        return False
    return len(begun) <= LONGEST_WORD and not is_unspaced(begun)


def accented_letters(word: str) -> list[tuple[int, str]]:
    """The letters that `fold` makes plain, each with its place in the folded word. Hangul loses nothing by it."""
    found, place = [], 0
    for letter in word:
        plain = fold(letter)
        if plain != letter and unicodedata.east_asian_width(letter) != "W":
            found.append((place, letter))
        place += len(plain)
    return found
