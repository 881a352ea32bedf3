"""Finding the words that begin in any of many ways, by one binary search.

A word's key is the low byte of each of its first eight folded letters. Within a script that tells nearly all letters
apart, so a search finds all the words that it asks for and a few more.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers
from wordhint.text.words import accented_letters, fold

KEY_LETTERS = 8

Keys = NDArray[np.uint64]

_UNTYPED = np.array([(1 << 8 * (KEY_LETTERS - typed)) - 1 for typed in range(KEY_LETTERS + 1)], np.uint64)


class KeyRanges(NamedTuple):
    lowest: Keys
    highest: Keys

    @classmethod
    def beginning(cls, beginnings: Collection[str]) -> Self:
        """The keys of all words that begin with each of these folded letters."""
        letters = np.array(list(beginnings), f"U{KEY_LETTERS}")
        lowest = _keys(letters)
        return cls(lowest, lowest | _UNTYPED.take(np.strings.str_len(letters)))

    @classmethod
    def whole(cls, words: Collection[str]) -> Self:
        """The keys of just these folded words."""
        keys = _keys(np.array(list(words), f"U{KEY_LETTERS}"))
        return cls(keys, keys)


@dataclass(frozen=True)
class WordIndex:
    keys: Keys
    """In order. The other arrays follow it."""
    symbols: Integers
    accents: NDArray[np.uint8]
    """See `accent_bits`."""

    @classmethod
    def of(cls, words: Sequence[str], first: int) -> Self:
        """For normalised words whose symbols run on from `first`."""
        keys = _keys(np.array(list(map(fold, words)), f"U{KEY_LETTERS}"))
        accents = np.fromiter(map(accent_bits, words), np.uint8, len(words))
        return cls._sorted(keys, np.arange(first, first + len(words), dtype=np.int32), accents)

    def __add__(self, other: Self) -> Self:
        return self._sorted(
            np.append(self.keys, other.keys),
            np.append(self.symbols, other.symbols),
            np.append(self.accents, other.accents),
        )

    def span(self, beginning: str) -> slice:
        """`spans` for one beginning, which is not worth making arrays for."""
        letters, keys = beginning[:KEY_LETTERS].encode("utf-32-le")[::4], self.keys.data
        start = bisect_left(keys, int.from_bytes(letters.ljust(KEY_LETTERS, b"\0")))
        return slice(start, bisect_right(keys, int.from_bytes(letters.ljust(KEY_LETTERS, b"\xff")), start))

    def spans(self, ranges: KeyRanges) -> tuple[Integers, Integers]:
        """Where each range of keys starts and ends."""
        return self.keys.searchsorted(ranges.lowest), self.keys.searchsorted(ranges.highest, "right")

    def within(self, starts: Integers, ends: Integers) -> Integers:
        """The symbols in these spans, one span after the other."""
        sizes = ends - starts
        places = np.repeat(ends - sizes.cumsum(), sizes)
        found: Integers = self.symbols.take(places + np.arange(len(places)))
        return found

    @classmethod
    def _sorted(cls, keys: Keys, symbols: Integers, accents: NDArray[np.uint8]) -> Self:
        order = keys.argsort(kind="stable")
        return cls(keys[order], symbols[order], accents[order])


def accent_bits(word: str) -> int:
    """Bit k says that letter k of the key has an accent."""
    if word.isascii():
        return 0
    return sum({1 << place for place, _ in accented_letters(word) if place < KEY_LETTERS})


def _keys(letters: NDArray[np.str_]) -> Keys:
    return letters.view(np.uint32).astype(np.uint8).view(">u8").astype(np.uint64)
