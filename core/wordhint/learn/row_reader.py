"""From rows back to counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Self

import numpy as np

from wordhint.languages.rules import rules_of
from wordhint.ngrams.counts import Integers, NgramCounts
from wordhint.suggest.vocabulary import vocabulary
from wordhint.suggest.word_counts import ORDER, WordCounts
from wordhint.text.chunks import stretches
from wordhint_store import rows
from wordhint_store.database import Transaction, damaged
from wordhint_store.parts import Holder

_SPELLINGS = 0
"""Spellings are kept beside the n-grams, as if of length 0."""

_Table = tuple[Integers, Integers]
"""The words of some rows one after the other, as numbers, and the rows' counts."""


@dataclass(frozen=True)
class HeldRows:
    """A holder's rows by their length, with `texts` for the numbers in them."""

    texts: list[str]
    tables: list[_Table]

    @classmethod
    def from_pieces(cls, texts: list[str], pieces: Iterable[Iterable[_Table]]) -> Self:
        return cls(texts, list(map(_joined, pieces)))


class RowReader:
    """Remembers the holders that it read last, so that after a save only the saved file's rows are read."""

    def __init__(self) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self._holders: dict[Holder, dict[int, _Table]] = {}

    def counts(self, store: Transaction, holders: Sequence[Holder], at_hand: Mapping[int, HeldRows] = {}) -> WordCounts:
        """The counts of some holders of one language, added together. Rows that are `at_hand` are not read."""
        known = self._holders | {each: self._adopt(at_hand[each.id]) for each in holders if each.id in at_hand}
        known |= self._read(store, [holder for holder in holders if holder not in known])
        self._holders = {holder: known[holder] for holder in holders}
        words = vocabulary(self._totals(1))
        symbols = np.full(len(self._numbers) + len(words), -1, np.int32)
        symbols[[self._numbers[word] for word in words]] = np.arange(len(words))
        matrices = []
        for n in range(1, ORDER + 1):
            numbers, counts = self._table(n)
            if len(numbers) != n * len(counts) or (grams := symbols.take(numbers)).min(initial=0) < 0:
                raise damaged()
            matrices.append((grams.reshape(-1, n), counts))
        dropped = [rows.read_dropped(store, [holder.id for holder in holders], n) for n in range(1, ORDER + 1)]
        ngrams = NgramCounts.from_rows(len(words), matrices, dropped)
        rules = rules_of(holders[0].language if holders else "")
        return WordCounts.from_spelled(words, ngrams, self._totals(_SPELLINGS), rules)

    def _read(self, store: Transaction, holders: list[Holder]) -> dict[Holder, dict[int, _Table]]:
        found: dict[int, dict[int, _Table]] = {holder.id: {} for holder in holders}
        for n in range(ORDER + 1):
            joined = rows.read_spellings(store, found) if n == _SPELLINGS else rows.read_word_ngrams(store, found, n)
            for holder_id, text, counts in joined:
                words = chain.from_iterable(map(str.split, stretches(text)))  # Never millions in memory at once.
                found[holder_id][n] = self._numbered(words), counts
        return {holder: found[holder.id] for holder in holders}

    def _adopt(self, held: HeldRows) -> dict[int, _Table]:
        numbers = self._numbered(held.texts)
        return {n: (numbers.take(own), counts) for n, (own, counts) in enumerate(held.tables)}

    def _numbered(self, texts: Iterable[str]) -> Integers:
        return np.fromiter(map(self._numbers.__getitem__, texts), np.int32)

    def _table(self, n: int) -> _Table:
        return _joined(tables[n] for tables in self._holders.values() if n in tables)

    def _totals(self, n: int) -> dict[str, int]:
        totals = np.bincount(*self._table(n)).astype(np.int64).tolist()
        return {word: total for word, total in zip(self._numbers, totals, strict=False) if total}


def _joined(tables: Iterable[_Table]) -> _Table:
    nothing = np.empty(0, np.int32)
    numbers, counts = zip((nothing, nothing), *tables, strict=True)
    return np.concatenate(numbers, axis=None), np.concatenate(counts)
