"""Counting a stream of any length, a share at a time.

A share is all the n-grams that start with a word from one range of the vocabulary. So it holds their whole counts,
can be pruned and written by itself, and is small enough to be sorted in the processor's cache.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordhint.learn.spill import Spill
from wordhint.ngrams.counts import Integers, Occurrences, find_ngrams
from wordhint.suggest.counts import ORDER

SHARE = 1 << 17
"""Tokens. A stream of more than a thousand shares has larger ones."""
BLOCK = 1 << 20
"""The most tokens to work on at once."""


class Rows(NamedTuple):
    """N-grams of one length, with their counts in the parts where they occur."""

    n: int
    parts: Integers
    ngrams: list[str]
    counts: list[int]


class _Kept(NamedTuple):
    """The n-grams of one length that are stored, which alone can be the contexts of longer ones."""

    texts: NDArray[np.object_]
    places: Integers
    """For each n-gram from the `first` on, its place in `texts`, or -1."""
    first: int = 0


_EMPTY_CONTEXT = _Kept(np.array([""], object), np.zeros(1, np.int64))


class Tally:
    """Counts by part, of the n-grams of `allowed` words whose count over all parts reaches `min_count`."""

    def __init__(
        self, stream: Integers, part_starts: Integers, words: list[str], allowed: NDArray[np.bool_], min_count: int
    ) -> None:
        self._stream, self._part_starts, self._allowed, self._min_count = stream, part_starts, allowed, min_count
        self._words = np.array(words, object)
        self._spaced = " " + self._words
        self.dropped: Counter[tuple[int, int]] = Counter()
        """How many n-grams of each length and count have been dropped so far."""

    def shares(self, totals: Integers) -> Iterator[tuple[int, list[Rows]]]:
        """Each share's number of tokens, and its rows. `totals` is each word's count."""
        counted = self._count(totals)
        # NumPy and SQLite both let other threads run, so the next share is counted while this one is written.
        with ThreadPoolExecutor(1) as thread:
            coming = thread.submit(next, counted, None)
            while share := coming.result():
                coming = thread.submit(next, counted, None)
                yield share

    def _count(self, totals: Integers) -> Iterator[tuple[int, list[Rows]]]:
        stream = self._stream
        share_of = ((totals.cumsum() - totals) // max(SHARE, len(stream) >> 10)).astype(np.uint16)
        for starts in _starts_by_share(stream, share_of):
            firsts = stream.take(starts)
            first, last = int(firsts.min()), int(firsts.max())
            rows: list[Rows] = []
            unigrams = Occurrences(np.arange(first, last + 1), firsts - first, starts)
            words = self._keep(1, unigrams, _EMPTY_CONTEXT, rows)._replace(first=first)
            for some in _by_second_word(stream, share_of, starts):
                kept = words
                for n, found in enumerate(find_ngrams(stream, len(totals), ORDER, some), start=2):
                    kept = self._keep(n, found, kept, rows)
                yield len(some), rows
                rows = []

    def _keep(self, n: int, found: Occurrences, shorter: _Kept, rows: list[Rows]) -> _Kept:
        """Prune the n-grams that were found, and add the rest to `rows`."""
        counts = np.bincount(found.ranks)
        rare = counts < self._min_count
        lost = enumerate(np.bincount(counts[rare]).tolist())
        self.dropped.update({(n, seen): ngrams for seen, ngrams in lost if seen and ngrams})
        chosen = np.flatnonzero(~rare)
        contexts, symbols = np.divmod(found.keys.take(chosen), len(self._words))
        contexts = shorter.places.take(contexts - shorter.first)
        fit = self._allowed.take(symbols) & (contexts >= 0)
        chosen = chosen[fit]
        texts = shorter.texts.take(contexts[fit]) + (self._words if n == 1 else self._spaced).take(symbols[fit])
        places = np.full(len(counts), -1)
        places[chosen] = np.arange(len(chosen))
        if len(self._part_starts) == 1:
            rows.append(Rows(n, np.zeros(len(chosen), np.int64), texts.tolist(), counts.take(chosen).tolist()))
        else:
            rows.append(self._by_part(n, texts, places.take(found.ranks), found.ends - (n - 1)))
        return _Kept(texts, places)

    def _by_part(self, n: int, texts: NDArray[np.object_], places: Integers, starts: Integers) -> Rows:
        kept = places >= 0
        parts = self._part_starts.searchsorted(starts[kept], "right") - 1
        pairs, counts = np.unique(parts * len(texts) + places[kept], return_counts=True)
        parts, places = np.divmod(pairs, len(texts))
        return Rows(n, parts, texts.take(places).tolist(), counts.tolist())


def _starts_by_share(stream: Integers, share_of: NDArray[np.uint16]) -> Iterator[Integers]:
    """The positions of each share's first words, in order. The last boundary starts nothing."""
    number, cuts = int(share_of[-1]) + 1, {}
    with closing(Spill()) as offsets:
        for block in range(0, len(stream) - 1, BLOCK):
            shares = share_of.take(stream[:-1][block : block + BLOCK])
            offsets.extend(shares.argsort(kind="stable"))
            cuts[block] = (block + np.append(0, np.bincount(shares, minlength=number).cumsum())).tolist()
        for share in range(number):
            pieces = [offsets.read(cut[share], cut[share + 1]) + np.int64(block) for block, cut in cuts.items()]
            if len(starts := np.concatenate(pieces)):
                yield starts


def _by_second_word(stream: Integers, share_of: NDArray[np.uint16], starts: Integers) -> Iterator[Integers]:
    """In a huge text, one word such as `the` overfills its share, which is then cut further."""
    groups = -(-len(starts) // BLOCK)
    if groups == 1:
        yield starts
        return
    group_of = (share_of.astype(np.int64) * groups // (int(share_of[-1]) + 1)).astype(np.uint16)
    chosen = group_of[stream[1:][starts]]
    yield from filter(len, (starts[chosen == group] for group in range(groups)))
