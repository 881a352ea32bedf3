"""The method `markov`: a second-order model of each genre's characters."""

from collections.abc import Sequence

import numpy as np

from wordhint.classify.genres.script import CODE_POINT_BITS, Matrix, Script
from wordhint.ngrams.counts import Integers


class MarkovModels:
    """P(c | ab) = (count(abc) + 1/N) / (count(ab) + 1) in each genre, for N symbols. Genres are numbered from 0."""

    def __init__(self, scripts: Sequence[Script], genres: Integers) -> None:
        self._members = list(zip(scripts, genres, strict=True))
        self._symbols = len(frozenset(" ").union(*(script.alphabet for script in scripts)))
        keys = np.concatenate([script.trigrams.keys for script in scripts])
        counts = np.concatenate([script.trigrams.counts for script in scripts])
        owners = np.repeat(genres, [len(script.trigrams.keys) for script in scripts])
        self._trigrams = _Table(keys, owners, counts, genres.max() + 1)
        self._contexts = _Table(keys >> CODE_POINT_BITS, owners, counts, genres.max() + 1)

    def scores(self, script: Script, member_of: int | None = None) -> Matrix:
        """The script's log₂ probability in each genre. A member is first subtracted from its genre's counts."""
        keys, counts = script.trigrams.keys, script.trigrams.counts
        trigrams, contexts = self._trigrams.counts(keys), self._contexts.counts(keys >> CODE_POINT_BITS)
        if member_of is not None:
            _, context = np.unique(keys >> CODE_POINT_BITS, return_inverse=True)
            trigrams[:, member_of] -= counts
            contexts[:, member_of] -= np.bincount(context, counts)[context]
        scores: Matrix = np.log2((trigrams + 1 / self._symbols) / (contexts + 1)).T @ counts
        return scores

    def left_out_scores(self) -> Matrix:
        return np.array([self.scores(script, genre) for script, genre in self._members])


class _Table:
    """Each key's count in each genre."""

    def __init__(self, keys: Integers, genres: Integers, counts: Integers, width: int) -> None:
        distinct, rows = np.unique(keys, return_inverse=True)
        self._keys = np.append(distinct, np.iinfo(np.int64).max)  # So that every search lands on a row.
        self._counts = np.zeros((len(self._keys), width))
        np.add.at(self._counts, (rows, genres), counts)

    def counts(self, keys: Integers) -> Matrix:
        rows = self._keys.searchsorted(keys)
        found: Matrix = self._counts[rows] * (self._keys[rows] == keys)[:, None]
        return found
