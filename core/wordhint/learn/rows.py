"""From the rows of some parts back to counts."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count

import numpy as np

from wordhint.languages.rules import rules_of
from wordhint.ngrams.counts import Integers, NgramCounts
from wordhint.suggest.counts import ORDER, WordCounts
from wordhint.suggest.vocabulary import vocabulary
from wordhint.text.chunks import stretches
from wordhint_store import counts as rows
from wordhint_store.database import Transaction, damaged
from wordhint_store.sources import Part

_SPELLINGS = 0
"""A part's spellings are kept beside its n-grams, as if of length 0."""


class PartReader:
    """Remembers the parts that it read last, so that after a save only the saved file's rows are read."""

    def __init__(self) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self._parts: dict[Part, dict[int, tuple[Integers, Integers]]] = {}

    def counts(self, store: Transaction, parts: Sequence[Part]) -> WordCounts:
        """The parts' counts added together."""
        new = self._read(store, [part for part in parts if part not in self._parts])
        self._parts = {part: new[part] if part in new else self._parts[part] for part in parts}
        words = vocabulary(self._totals(1))
        symbols = np.full(len(self._numbers) + len(words), -1, np.int32)
        symbols[[self._numbers[word] for word in words]] = np.arange(len(words))
        matrices = []
        for n in range(1, ORDER + 1):
            numbers, counts = self._joined(n)
            if len(numbers) != n * len(counts) or (grams := symbols[numbers]).min(initial=0) < 0:
                raise damaged()
            matrices.append((grams.reshape(-1, n), counts))
        dropped = [rows.read_dropped(store, [part.id for part in parts], n) for n in range(1, ORDER + 1)]
        ngrams = NgramCounts.from_rows(len(words), matrices, dropped)
        return WordCounts.from_spelled(
            words, ngrams, self._totals(_SPELLINGS), rules_of(parts[0].language if parts else "")
        )

    def _read(self, store: Transaction, parts: list[Part]) -> dict[Part, dict[int, tuple[Integers, Integers]]]:
        found: dict[int, dict[int, tuple[Integers, Integers]]] = {part.id: {} for part in parts}
        for n in range(ORDER + 1):
            joined = rows.read_spellings(store, found) if n == _SPELLINGS else rows.read_word_ngrams(store, found, n)
            for part_id, text, counts in joined:
                words = chain.from_iterable(map(str.split, stretches(text)))  # Never millions in memory at once.
                found[part_id][n] = np.fromiter(map(self._numbers.__getitem__, words), np.int32), counts
        return {part: found[part.id] for part in parts}

    def _joined(self, n: int) -> tuple[Integers, Integers]:
        nothing = np.empty(0, np.int32)
        numbers, counts = zip((nothing, nothing), *(part[n] for part in self._parts.values() if n in part), strict=True)
        return np.concatenate(numbers), np.concatenate(counts)

    def _totals(self, n: int) -> dict[str, int]:
        totals = np.bincount(*self._joined(n)).astype(np.int64).tolist()
        return {word: total for word, total in zip(self._numbers, totals, strict=False) if total}
