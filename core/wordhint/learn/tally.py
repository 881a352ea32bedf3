"""Counting a stream of any length, a section at a time.

A section is all the n-grams that start with a word from one range of the vocabulary. So it holds their whole counts,
can be pruned and written by itself, and is small enough to be sorted in the processor's cache.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordhint.learn.spill import Spill
from wordhint.ngrams.counts import Integers, Occurrences, find_ngrams
from wordhint.sources.pipeline import one_ahead
from wordhint.suggest.word_counts import ORDER

SECTION = 1 << 17
"""Tokens. A stream of more than a thousand sections has larger ones."""
BLOCK = 1 << 20
"""The most tokens to work on at once."""


class ByPart(NamedTuple):
    """How often each part holds each of some rows, by part and then by row."""

    parts: Integers
    rows: Integers
    counts: Integers

    @classmethod
    def from_occurrences(cls, parts: Integers, rows: Integers) -> "ByPart":
        bits = int(rows.max(initial=0)).bit_length()
        keys = parts.astype(np.int64) << bits | rows
        keys.sort()
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys = keys.take(starts)
        return cls(keys >> bits, keys & (1 << bits) - 1, np.diff(starts, append=len(rows)))


class Rows(NamedTuple):
    """N-grams of one length, as text and as the rows of a matrix of symbols, with their counts over all parts."""

    texts: NDArray[np.object_]
    symbols: Integers
    counts: Integers
    by_part: ByPart | None
    """None if there is only one part."""


class _Kept(NamedTuple):
    """The n-grams of one length that are stored, which alone can be the contexts of longer ones."""

    texts: NDArray[np.object_]
    symbols: Integers
    places: Integers
    """For each n-gram that was found, its place in `texts`, or -1."""


_EMPTY_CONTEXT = _Kept(np.array([""], object), np.zeros((1, 0), np.int32), np.zeros(1, np.int64))


class Tally:
    """Counts the n-grams of `allowed` words whose count over all parts reaches the minimum for their length."""

    def __init__(
        self,
        stream: Integers,
        part_starts: Integers,
        words: list[str],
        allowed: NDArray[np.bool_],
        min_counts: Sequence[int],
    ) -> None:
        self._stream, self._part_starts, self._allowed, self._min_counts = stream, part_starts, allowed, min_counts
        self._words = np.array(words, object)
        self._spaced = " " + self._words
        self.dropped: Counter[tuple[int, int]] = Counter()
        """How many n-grams of each length and count have been dropped so far."""

    def sections(self, totals: Integers) -> Iterator[tuple[int, list[Rows]]]:
        """Each section's number of tokens, and its rows. `totals` is each word's count."""
        return one_ahead(self._count(totals))

    def _count(self, totals: Integers) -> Iterator[tuple[int, list[Rows]]]:
        stream = self._stream
        section_of = ((totals.cumsum() - totals) // max(SECTION, len(stream) >> 10)).astype(np.uint16)
        for starts in _starts_by_section(stream, section_of):
            firsts = stream.take(starts)
            first, last = int(firsts.min()), int(firsts.max())
            rows: list[Rows] = []
            unigrams = Occurrences(np.arange(first, last + 1), firsts - np.int64(first), starts)
            words = self._keep(1, unigrams, _EMPTY_CONTEXT, rows)
            for some in _by_second_word(stream, section_of, starts):
                kept, ranks, positions = words, unigrams.ranks[some], starts[some]
                for n, found in enumerate(find_ngrams(stream, len(totals), ORDER, ranks, positions), start=2):
                    kept = self._keep(n, found, kept, rows)
                yield len(positions), rows
                rows = []

    def _keep(self, n: int, found: Occurrences, shorter: _Kept, rows: list[Rows]) -> _Kept:
        """Prune the n-grams that were found, and add the rest to `rows`."""
        counts = np.bincount(found.ranks)
        rare = counts < self._min_counts[n - 1]
        lost = enumerate(np.bincount(counts.compress(rare)).tolist())
        self.dropped.update({(n, seen): ngrams for seen, ngrams in lost if seen and ngrams})
        chosen = np.flatnonzero(~rare)
        contexts, symbols = np.divmod(found.keys.take(chosen), len(self._words))
        contexts = shorter.places.take(contexts)
        fit = self._allowed.take(symbols) & (contexts >= 0)
        chosen = chosen[fit]
        contexts, symbols = contexts[fit], symbols[fit]
        texts = shorter.texts.take(contexts) + (self._words if n == 1 else self._spaced).take(symbols)
        matrix = np.column_stack([shorter.symbols.take(contexts, axis=0), symbols.astype(np.int32)])
        places = np.full(len(counts), -1)
        places[chosen] = np.arange(len(chosen))
        by_part = self._by_part(places.take(found.ranks), found.ends - (n - 1)) if len(self._part_starts) > 1 else None
        rows.append(Rows(texts, matrix, counts.take(chosen), by_part))
        return _Kept(texts, matrix, places)

    def _by_part(self, places: Integers, starts: Integers) -> ByPart:
        """The occurrences come in the order of the stream, so each part's follow each other."""
        sizes = np.diff(starts.searchsorted(self._part_starts), append=len(starts))
        kept = np.flatnonzero(places >= 0)
        return ByPart.from_occurrences(np.arange(len(sizes)).repeat(sizes).take(kept), places.take(kept))


def _starts_by_section(stream: Integers, section_of: NDArray[np.uint16]) -> Iterator[Integers]:
    """The positions of each section's first words, in order. The last boundary starts nothing."""
    number, cuts = int(section_of[-1]) + 1, {}
    with closing(Spill()) as offsets:
        for block in range(0, len(stream) - 1, BLOCK):
            sections = section_of.take(stream[:-1][block : block + BLOCK])
            offsets.extend(sections.argsort(kind="stable"))
            cuts[block] = (block + np.append(0, np.bincount(sections, minlength=number).cumsum())).tolist()
        for section in range(number):
            pieces = [offsets.read(cut[section], cut[section + 1]) + np.int64(block) for block, cut in cuts.items()]
            if len(starts := np.concatenate(pieces)):
                yield starts


def _by_second_word(stream: Integers, section_of: NDArray[np.uint16], starts: Integers) -> Iterator[Integers | slice]:
    """Places in `starts`. In a huge text, one word such as `the` overfills its section, which is then cut further."""
    groups = -(-len(starts) // BLOCK)
    if groups == 1:
        yield slice(None)
        return
    group_of = (section_of.astype(np.int64) * groups // (int(section_of[-1]) + 1)).astype(np.uint16)
    chosen = group_of[stream[1:][starts]]
    yield from filter(len, (np.flatnonzero(chosen == group) for group in range(groups)))
