"""Letter n-gram models of many languages in one table, for words that no list holds.

Each n-gram has a row with its cost in every language. Back-off weights are folded into these costs (Heafield,
Koehn and Lavie 2012), so a word's cost is the plain sum, over its letters, of the longest n-gram that ends there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Costs, Floats, Indices, Keys
from wordhint.detect.patched_rows import PatchedRows
from wordhint.detect.perfect_hash import PerfectHash
from wordhint.detect.row_sums import sum_groups
from wordhint.detect.scan import BOUNDARY, RADIX
from wordhint.ngrams.counts import count_ngrams
from wordhint.ngrams.smoothing import kneser_ney

ORDER = 4

FOREIGN_LETTER = 13.0
"""In nats, the cost of a letter that a language was never seen to use."""

_BIAS = 8 * NAT  # A folded cost may be negative.
_STEP = 2  # Coarser costs compress better.
_RADIX = np.array(RADIX, np.uint32)


class Grams(NamedTuple):
    """One language's n-grams of one length."""

    keys: Keys
    suffixes: Keys
    """The key of each without its first letter."""
    costs: Floats
    """In nats."""


def letter_model(letters: Keys, min_counts: Sequence[int]) -> list[Grams]:
    """A Kneser-Ney model of words as `Scan.letters` gives them, with one least count for each order."""
    alphabet = np.append(np.uint32(BOUNDARY), np.setdiff1d(letters, [BOUNDARY]))
    symbols = np.where(letters == BOUNDARY, 0, alphabet[1:].searchsorted(letters) + 1)
    counts = count_ngrams(np.append(0, symbols), len(alphabet), len(min_counts)).pruned(min_counts)
    model = kneser_ney(counts)
    # What the next letter will pay if it backs off all the way is paid here, and refunded as far as it does not.
    weights = [np.log(level.backoff_weights) for level in model.levels] + [np.float32(0)]
    advances = np.where(alphabet == BOUNDARY, 0, weights[0])
    costs = np.where(counts.levels[0].counts, -np.log(model.unigrams) - advances, FOREIGN_LETTER)
    levels = [Grams(alphabet, np.zeros_like(alphabet), costs)]
    for depth, suffixes in enumerate(counts.suffixes()[1:], start=1):
        contexts, last = np.divmod(counts.levels[depth].keys, counts.size)
        refunds, advances = advances[contexts], np.where(last, weights[depth] + advances[suffixes], 0)
        costs = refunds - advances - np.log(model.levels[depth - 1].probabilities)
        shorter = levels[-1].keys
        levels.append(Grams(shorter[contexts] * _RADIX + alphabet[last], shorter[suffixes], costs))
    return levels


@dataclass(frozen=True)
class LetterCosts:
    numbers: PerfectHash
    """Longer n-grams have higher numbers."""
    rows: PatchedRows

    @classmethod
    def build(cls, models: Sequence[Sequence[Grams]], foreign_letter: Floats) -> Self:
        """One column for each model, which pays its own `foreign_letter` for letters that it lacks."""
        rows, keys, parents = [_bytes(foreign_letter)[np.newaxis]], [np.zeros(1, np.uint32)], [np.zeros(1, np.intp)]
        for depth in range(max(map(len, models))):
            levels = {column: model[depth] for column, model in enumerate(models) if depth < len(model)}
            union, firsts = np.unique(np.concatenate([level.keys for level in levels.values()]), return_index=True)
            suffixes = np.concatenate([level.suffixes for level in levels.values()])[firsts]
            # Those with the same suffix lie together, where they compress well and share pages.
            places = keys[-1].argsort()
            places = places[keys[-1].searchsorted(suffixes, sorter=places)]
            costs = rows[-1][places]
            for column, level in levels.items():
                costs[union.searchsorted(level.keys), column] = _bytes(level.costs)
            order = places.argsort(kind="stable")
            parents.append(places[order] + sum(map(len, keys[:-1])))
            rows.append(costs[order])
            keys.append(union[order])
        distinct, numbers = np.unique(np.concatenate(keys[1:]), return_index=True)
        patched = PatchedRows.build(np.concatenate(rows), np.concatenate(parents))
        return cls(PerfectHash.build(distinct, numbers + 1), patched)

    @classmethod
    def unpack(cls, name: str, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(PerfectHash.unpack(name, arrays), PatchedRows.unpack(name, arrays))

    def pack(self, name: str) -> dict[str, NDArray[Any]]:
        return self.numbers.pack(name) | self.rows.pack(name)

    def of(self, letters: Keys, firsts: Indices) -> Costs:
        """The cost in each column of words as `Scan.letters` gives them."""
        grams = np.empty((ORDER, len(letters) + 1), np.uint32)
        grams[:, 0] = BOUNDARY
        grams[0, 1:] = letters
        for shorter, longer in zip(grams[:-1, :-1], grams[1:, 1:], strict=True):
            np.add(shorter * _RADIX, letters, out=longer)
        longest: Keys = np.maximum.reduce(self.numbers.find(grams[:, 1:]))
        lengths = np.concatenate([firsts[1:], [len(letters)]]) - firsts
        costs = sum_groups(self.rows.take(longest), 255, firsts, lengths)
        costs -= (lengths * _BIAS).astype(np.int16)[:, np.newaxis]
        return costs


def _bytes(nats: Floats) -> NDArray[np.uint8]:
    packed: NDArray[np.uint8] = (np.rint(nats * (NAT / _STEP)) * _STEP + _BIAS).clip(0, 255).astype(np.uint8)
    return packed
