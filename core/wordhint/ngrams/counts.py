"""Counts of the n-grams in a stream of symbols, which may stand for letters, words or attributes.

Symbol 0 is the boundary between sequences. An n-gram may start or end with it, but never spans it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.signedinteger[Any]]


@dataclass(frozen=True)
class Level:
    """The n-grams of one length, in order of their symbols."""

    keys: Integers
    """`context * size + last symbol`, where `context` indexes the other symbols in the level below."""
    counts: Integers


@dataclass(frozen=True)
class NgramCounts:
    """A tree of counts. Level 0 has an entry for every symbol, seen or not; level k holds the (k+1)-grams.

    Whenever an n-gram is present, so are the two shorter ones inside it.
    """

    levels: tuple[Level, ...]
    dropped: tuple[Mapping[int, int], ...]
    """For each level, how many n-grams were dropped with each count. Smoothing needs them."""

    @property
    def size(self) -> int:
        """The number of symbols."""
        return len(self.levels[0].keys)

    @classmethod
    def from_rows(
        cls, size: int, rows: Sequence[tuple[Integers, Integers]], dropped: Sequence[Mapping[int, int]] = ()
    ) -> Self:
        """From a matrix of n-grams and their counts for each length, in any order. Repeated rows add up."""
        unigrams, unigram_counts = rows[0]
        levels = [Level(np.arange(size), _totals(unigrams[:, 0], unigram_counts, size))]
        for grams, counts in rows[1:]:
            contexts = grams[:, 0].astype(np.int64)
            for column, level in enumerate(levels[1:], start=1):
                contexts = np.searchsorted(level.keys, contexts * size + grams[:, column])
            keys, ranks = _distinct(contexts * size + grams[:, -1])
            levels.append(Level(keys, _totals(ranks, counts, len(keys))))
        return cls(tuple(levels), tuple(dropped) or ({},) * len(levels))

    def rows(self, length: int) -> tuple[Integers, Integers]:
        """The n-grams of one length as the rows of a matrix, and their counts."""
        counts = self.levels[length - 1].counts
        seen = indices = np.flatnonzero(counts)
        grams = np.empty((len(seen), length), np.int32)
        for column in reversed(range(length)):
            indices, grams[:, column] = np.divmod(self.levels[column].keys[indices], self.size)
        return grams, counts[seen]

    def suffixes(self) -> list[Integers]:
        """For each level, the index in the level below of each n-gram without its first symbol."""
        found: list[Integers] = [np.zeros(self.size, np.int64)]
        for below, level in zip(self.levels, self.levels[1:], strict=False):
            contexts, symbols = np.divmod(level.keys, self.size)
            found.append(
                symbols if len(found) == 1 else below.keys.searchsorted(found[-1][contexts] * self.size + symbols)
            )
        return found

    def pruned(self, min_counts: Sequence[int]) -> Self:
        """Without the n-grams seen fewer times than their level's minimum. The minimums must not fall."""
        levels: list[Level] = []
        dropped: list[Mapping[int, int]] = []
        new_index = np.arange(self.size)
        for level, earlier, least in zip(self.levels, self.dropped, min_counts, strict=True):
            kept = level.counts >= least
            tally = np.bincount(level.counts[~kept], minlength=least)
            lost = {count: earlier.get(count, 0) + int(tally[count]) for count in range(1, least) if tally[count]}
            dropped.append({**earlier, **lost})
            if levels:
                contexts, symbols = np.divmod(level.keys[kept], self.size)
                levels.append(Level(new_index[contexts] * self.size + symbols, level.counts[kept]))
                new_index = np.cumsum(kept) - 1
            else:
                levels.append(Level(level.keys, level.counts * kept))
        return type(self)(tuple(levels), tuple(dropped))


def count_ngrams(stream: Integers, size: int, order: int, weights: Integers | None = None) -> NgramCounts:
    """Count 1- to `order`-grams in a stream of symbols below `size` that starts and ends with the boundary.

    `weights` says how many times the n-grams that end at each position count; once by default.
    """
    levels = [Level(np.arange(size), _totals(stream[1:], None if weights is None else weights[1:], size))]
    for keys, ranks, ends in find_ngrams(stream, size, order, stream[:-1], np.arange(len(stream) - 1)):
        levels.append(Level(keys, _totals(ranks, None if weights is None else weights[ends], len(keys))))
    return NgramCounts(tuple(levels), ({},) * order)


class Occurrences(NamedTuple):
    """Where the n-grams of one length occur."""

    keys: Integers
    """The distinct n-grams, as in `Level`."""
    ranks: Integers
    """For each occurrence, its index in `keys`."""
    ends: Integers
    """For each occurrence, the position of its last symbol."""


def find_ngrams(stream: Integers, size: int, order: int, firsts: Integers, starts: Integers) -> Iterator[Occurrences]:
    """The 2- to `order`-grams that start at the given positions, which lets a long stream be counted in shares.

    `firsts` numbers the symbol at each of these, and is the context in the keys of the bigrams.
    """
    contexts, ends = firsts.astype(np.int64, copy=False), starts + 1
    for _ in range(1, order):
        symbols = stream.take(ends)
        keys, ranks = _distinct(contexts * size + symbols)
        yield Occurrences(keys, ranks, ends)
        goes_on = np.flatnonzero(symbols > 0)  # Several times faster for flags than for numbers.
        contexts, ends = ranks.take(goes_on), ends.take(goes_on) + 1


def _distinct(keys: Integers) -> tuple[Integers, Integers]:
    """The distinct keys in order, and each key's index among them."""
    bits = len(keys).bit_length()
    if not len(keys) or (most := int(keys.max())).bit_length() + bits > 63:
        return np.unique(keys, return_inverse=True)
    if most < len(keys):  # Few can occur, as with pairs of letters, so a table needs no sorting.
        is_seen = np.bincount(keys) > 0
        return np.flatnonzero(is_seen), (is_seen.cumsum() - 1).take(keys)
    # Sorting keys that carry their position in their low bits is several times faster than an argsort.
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    ordered = packed >> bits
    is_new = np.append(True, ordered[1:] != ordered[:-1])
    ranks = np.empty(len(keys), np.int64)
    ranks[packed & ((1 << bits) - 1)] = is_new.cumsum() - 1
    return ordered.compress(is_new), ranks


def _totals(indices: Integers, counts: Integers | None, size: int) -> Integers:
    return np.bincount(indices, counts, size).astype(np.int64)
