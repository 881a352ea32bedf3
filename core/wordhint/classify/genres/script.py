"""A script, reduced to the counts of its words and of its character trigrams."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from wordhint.errors import WordhintError
from wordhint.ngrams.counts import Integers, count_ngrams
from wordhint.text.words import APOSTROPHES, LETTER, WORD, normalise

Matrix = NDArray[np.floating[Any]]

CODE_POINT_BITS = 21

_LETTERS = regex.compile(f"{LETTER}+")
_APOSTROPHE = regex.compile(f"[{APOSTROPHES}]")


@dataclass(frozen=True)
class Tally:
    """Distinct things, each known by a number, and their counts."""

    keys: Integers
    counts: Integers


@dataclass(frozen=True)
class Script:
    name: str
    genre: str
    words: Mapping[str, int]
    alphabet: frozenset[str]
    trigrams: Tally
    """A key is three code points, packed."""


def count_script(name: str, genre: str, text: str) -> Script:
    if not (words := count_words(text)):
        raise WordhintError(f"{name} has no words. Put the script's text in it, or remove it.")
    points = np.frombuffer(f"\0{clean(text)}\0".encode("utf-32-le"), "<u4")
    present = np.bincount(points) > 0
    alphabet = np.flatnonzero(present)
    grams, counts = count_ngrams((present.cumsum() - 1)[points], len(alphabet), order=3).rows(3)
    inside = grams.all(axis=1)
    first, second, third = alphabet[grams[inside]].T
    keys = (first << CODE_POINT_BITS | second) << CODE_POINT_BITS | third
    return Script(name, genre, words, frozenset(map(chr, alphabet[1:])), Tally(keys, counts[inside]))


def count_words(text: str) -> Counter[str]:
    words: Counter[str] = Counter()
    for word, count in Counter(WORD.findall(text)).items():
        words[normalise(word)] += count
    return words


def clean(text: str) -> str:
    """The characters that trigrams are taken from: `Don't panic, Mr. Dent!` gives `dont panic mr dent`."""
    return " ".join(_LETTERS.findall(_APOSTROPHE.sub("", normalise(text))))
