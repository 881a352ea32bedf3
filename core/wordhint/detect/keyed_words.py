"""A weighted list of words, split and hashed as the words of a text are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordhint.detect.arrays import Flags, Indices, Keys
from wordhint.detect.scan import Scan, scan


@dataclass(frozen=True)
class KeyedWords:
    keys: Keys
    """Distinct, and in order."""
    weights: NDArray[np.float64]
    text: Scan
    words: Indices
    """For each key, a word of `text` that spells it."""

    @classmethod
    def from_words(cls, words: Sequence[str], weights: ArrayLike) -> Self:
        text = scan(" ".join(words))
        ends = np.cumsum(np.fromiter(map(len, words), np.intp, len(words)) + 1)
        entries = ends.searchsorted(text.offsets(text.starts), "right")
        keys, firsts, ranks = np.unique(text.keys, return_index=True, return_inverse=True)
        totals = np.bincount(ranks, np.asarray(weights, np.float64)[entries])
        return cls(keys, totals.astype(np.float64), text, firsts)

    def commonest(self, count: int) -> Indices:
        """The places of the words with the most weight."""
        return np.argsort(-self.weights, kind="stable")[:count]


def find_keys(known: Keys, keys: Keys) -> tuple[Flags, Indices]:
    """Which keys are among the ordered `known` ones, and the places there of those that are."""
    places = known.searchsorted(keys)
    is_known = known.take(places, mode="clip") == keys
    return is_known, places[is_known]
