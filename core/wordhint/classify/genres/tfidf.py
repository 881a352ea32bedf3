"""Cosines between scripts under tf-idf weights."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordhint.classify.genres.script import Matrix, Tally
from wordhint.ngrams.counts import Integers

_COLUMNS_AT_ONCE = 2048


class TfIdf:
    """A term weighs (1 + ln count) × (1 + ln((1 + scripts) / (1 + scripts that hold it))).

    A term of only one known script, such as a character's name, links it to no other and would dilute the
    rest, so it is dropped.
    """

    def __init__(self, known: Sequence[Tally]) -> None:
        keys, holders = np.unique(np.concatenate([tally.keys for tally in known]), return_counts=True)
        self._keys = keys[holders > 1]
        self._idf = 1 + np.log((1 + len(known)) / (1 + holders[holders > 1]))
        weighted = [self._weights(tally) for tally in known]
        self._size = len(known)
        self._rows = np.repeat(np.arange(len(known)), [len(columns) for columns, _ in weighted])
        self._columns, self._values = map(np.concatenate, zip(*weighted, strict=True))

    def mutual_cosines(self) -> Matrix:
        return sum((block @ block.T for block in self._blocks()), np.zeros((self._size, self._size)))

    def cosines(self, new: Tally) -> Matrix:
        """With each known script."""
        columns, values = self._weights(new)
        dense = np.bincount(columns, values, len(self._keys))
        return np.bincount(self._rows, self._values * dense[self._columns], self._size).astype(np.float64)

    def _weights(self, tally: Tally) -> tuple[Integers, Matrix]:
        columns = self._keys.searchsorted(tally.keys)
        kept = columns < self._keys.searchsorted(tally.keys, side="right")
        values = (1 + np.log(tally.counts[kept])) * self._idf[columns[kept]]
        return columns[kept], values / np.linalg.norm(values)

    def _blocks(self) -> Iterator[Matrix]:
        """The known scripts' weights, a few columns at a time to keep the memory small."""
        numbers, columns = np.divmod(self._columns, _COLUMNS_AT_ONCE)
        order = numbers.argsort(kind="stable")
        for cells in np.split(order, np.bincount(numbers).cumsum()[:-1]):
            block = np.zeros((self._size, _COLUMNS_AT_ONCE))
            block[self._rows[cells], columns[cells]] = self._values[cells]
            yield block
