"""The table that gives each code point its kind and value; see `wordhint.detect.scan`."""

import hashlib
import unicodedata

import numpy as np
import regex

from wordhint.detect import scan
from wordhint.detect.arrays import Keys
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.words import APOSTROPHES, JOINERS, LETTER

SIZE = 0x20001
"""All later code points share the last entry, which is empty."""

_SILENT = regex.compile(
    rf"[{JOINERS.lstrip(APOSTROPHES)}\u0640\ufeff\u2060\p{{Variation_Selector}}]"
    r"|(?=\p{Mn})[\p{Block=Arabic}\p{Block=Hebrew}]"  # Vowel points, which most writers and the word lists leave out.
)
_KINDS = [
    (regex.compile(pattern), kind)
    for pattern, kind in [
        (r"[^\p{ccc=0}\p{ccc=9}]|[\u1160-\u11ff]", scan.MARK),  # A virama stays a letter, and Hangul's jamo compose.
        (r"[ʼʻ]", scan.OTHER),
        (rf"(?={LETTER})[\p{{scx=Han}}\p{{scx=Hiragana}}\p{{scx=Katakana}}\p{{Hangul}}\p{{Line_Break=SA}}]", scan.SOLO),
        (r"[\p{Lu}\p{Lt}]", scan.UPPER),
        (r"\p{Ll}", scan.LOWER),
        (LETTER, scan.CASELESS),
        (rf"[\n\r\f\u2028\u2029{BREAK}。！？।؟۔]", scan.LINE_END),
        (rf"[\s{SKIP}]", scan.SPACE),
        (r"\.", scan.DOT),
        (r"[!?…]", scan.STOP),
        (r"""["'\p{Pe}\p{Pf}\p{Pi}]""", scan.CLOSER),
        (r"[0-9]", scan.DIGIT),
        (r"[@/\\_]", scan.SIGN),
    ]
]
# Letters that writers use for one another: final sigma, Turkish i, Romanian comma and cedilla, Arabic and Persian.
_SAME = str.maketrans({"ς": "σ", "İ": "i", "\u0326": "\u0327"})


def build_alphabet() -> Keys:
    alphabet = np.zeros(SIZE, np.uint32)
    for code in range(SIZE - 1):
        character = chr(code)
        if _SILENT.match(character):
            alphabet[code] = scan.MARK
            continue
        kind = next((kind for pattern, kind in _KINDS if pattern.match(character)), scan.OTHER)
        alphabet[code] = kind | (_value(character) << 8 if kind >= scan.MARK else 0)
    return alphabet


def _value(character: str) -> int:
    parts = unicodedata.normalize("NFKD", character.translate(_SAME)).lower().translate(_SAME)
    digests = (hashlib.sha256(part.encode()).digest() for part in parts if not _SILENT.match(part))
    return sum(int.from_bytes(digest[:3]) for digest in digests) % (1 << 24)
