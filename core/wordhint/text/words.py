"""The one definition of a word, shared by learning, detection and completion."""

import unicodedata

import regex

APOSTROPHES = "'’"
JOINERS = APOSTROPHES + "\u00ad\u200c\u200d"
"""What may stand between the letters of one word: apostrophes, the soft hyphen and the zero-width joiners."""

LETTER = r"[\p{L}\p{M}]"
WORD = regex.compile(rf"\p{{L}}{LETTER}*+(?:[{JOINERS}]\p{{L}}{LETTER}*+)*+")

LONGEST_WORD = 48
"""A longer run of letters is neither learned nor completed."""

_BEGUN_WORD = regex.compile(rf"(?r)\p{{L}}(?:{LETTER}|(?<={LETTER})[{JOINERS}])*")
_IN_TOKEN = regex.compile(r"(?r)\p{N}|[\p{L}\p{N}][_@.]|[#@]")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Tibetan}\p{Line_Break=Complex_Context}]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"})


def standardise(word: str) -> str:
    """The word with composed accents, a straight apostrophe and no soft hyphen, in its own case."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", word).replace("’", "'").replace("\u00ad", "")


def normalise(word: str) -> str:
    """The form under which a word is counted."""
    return standardise(word).replace("İ", "i").lower()


def fold(word: str) -> str:
    """A normalised word as it is typed without accents: `école` gives `ecole`."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFD", word).translate(_ACCENTS).translate(_LIGATURES)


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
