"""Counting a stream of any length, a share at a time.

A share is all the n-grams that start with a word from one range of the vocabulary. So it holds their whole counts,
can be pruned and written by itself, and is small enough to be sorted in the processor's cache.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordhint.learn.spill import Spill
from wordhint.ngrams.counts import Integers, Occurrences, find_ngrams
from wordhint.predict.counts import ORDER

SHARE = 1 << 17
_BLOCK = 1 << 20


class Rows(NamedTuple):
    """N-grams of one length, with their counts in the parts where they occur."""

    n: int
    parts: Integers
    ngrams: list[str]
    counts: list[int]


@dataclass(frozen=True)
class Tally:
    """Counts by part, of the n-grams whose count over all parts reaches `min_count`."""

    stream: Integers
    part_starts: Integers
    words: list[str]
    allowed: NDArray[np.bool_]
    """Whether each word may be stored."""
    min_count: int
    dropped: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many n-grams of each length and count have been dropped so far."""

    def shares(self, totals: Integers) -> Iterator[tuple[int, list[Rows]]]:
        """Each share's number of tokens, and its rows. `totals` is each word's count."""
        words = np.array(self.words, object)
        spaced = " " + words
        counted = (
            (len(starts), list(self._count(starts, words, spaced))) for starts in _starts_by_share(self.stream, totals)
        )
        # NumPy and SQLite both let other threads run, so the next share is counted while this one is written.
        with ThreadPoolExecutor(1) as thread:
            coming = thread.submit(next, counted, None)
            while share := coming.result():
                coming = thread.submit(next, counted, None)
                yield share

    def _count(self, starts: Integers, words: NDArray[np.object_], spaced: NDArray[np.object_]) -> Iterator[Rows]:
        size = len(words)
        firsts = self.stream.take(starts)
        lowest = firsts.min()
        unigrams = Occurrences(np.arange(lowest, firsts.max() + 1), firsts - lowest, starts)
        # The text of each n-gram that is kept, and where in `texts` to find it. A unigram's context is empty.
        texts, places = np.array([""], object), np.zeros(1, np.int64)
        for n, found in enumerate([unigrams, *find_ngrams(self.stream, size, ORDER, starts)], start=1):
            counts = np.bincount(found.ranks)
            rare = counts < self.min_count
            lost = enumerate(np.bincount(counts[rare]).tolist())
            self.dropped.update({(n, seen): ngrams for seen, ngrams in lost if seen and ngrams})
            kept = np.flatnonzero(~rare)
            contexts, symbols = np.divmod(found.keys.take(kept), size)
            if n == 2:
                contexts -= lowest
            fit = self.allowed.take(symbols) & (places.take(contexts) >= 0)
            kept = kept[fit]
            texts = texts.take(places.take(contexts[fit])) + (words if n == 1 else spaced).take(symbols[fit])
            places = np.full(len(counts), -1)
            places[kept] = np.arange(len(kept))
            if len(self.part_starts) == 1:
                yield Rows(n, np.zeros(len(kept), np.int64), texts.tolist(), counts.take(kept).tolist())
            else:
                yield self._by_part(n, texts, places.take(found.ranks), found.ends - (n - 1))

    def _by_part(self, n: int, texts: NDArray[np.object_], places: Integers, starts: Integers) -> Rows:
        kept = places >= 0
        parts = self.part_starts.searchsorted(starts[kept], "right") - 1
        pairs, counts = np.unique(parts * len(texts) + places[kept], return_counts=True)
        parts, places = np.divmod(pairs, len(texts))
        return Rows(n, parts, texts.take(places).tolist(), counts.tolist())


def _starts_by_share(stream: Integers, totals: Integers) -> Iterator[Integers]:
    """The positions of each share's first words, in order. The last boundary starts nothing."""
    _, share_of = np.unique((totals.cumsum() - totals) // max(SHARE, len(stream) >> 10), return_inverse=True)
    number, share_of = int(share_of[-1]) + 1, share_of.astype(np.uint16)
    spill, cuts = Spill(), {}
    for block in range(0, len(stream) - 1, _BLOCK):
        shares = share_of.take(stream[:-1][block : block + _BLOCK])
        spill.extend(shares.argsort(kind="stable"))
        cuts[block] = block + np.append(0, np.bincount(shares, minlength=number).cumsum())
    offsets = spill.finish()
    for share in range(number):
        starts = np.concatenate([offsets[cut[share] : cut[share + 1]] + np.int64(block) for block, cut in cuts.items()])
        if len(starts):
            yield starts
