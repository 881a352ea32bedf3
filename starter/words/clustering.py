"""Word classes by the exchange algorithm (Kneser and Ney 1993).

Each word in turn moves to the class under which a class bigram model gives the text the highest likelihood,
Σ N(c, d) log N(c, d) - 2 Σ N(c) log N(c).
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers, count_ngrams

PASSES = 5


def cluster(stream: Integers, size: int, fixed: int, classes: int) -> Integers:
    """A class for each of `size` symbols. The first `fixed` symbols keep a class to themselves."""
    counts = count_ngrams(stream, size, 2)
    totals = counts.levels[0].counts
    pairs, weights = counts.rows(2)
    apart = pairs[:, 0] != pairs[:, 1]
    pairs, weights = pairs[apart], weights[apart]
    movable = np.argsort(-totals[fixed:], kind="stable") + fixed
    assigned = np.arange(size)
    assigned[movable] = np.minimum(np.arange(len(movable)) + fixed, classes - 1)

    between = np.zeros((classes, classes))
    np.add.at(between, (assigned[pairs[:, 0]], assigned[pairs[:, 1]]), weights)
    within = np.bincount(assigned, totals, classes)
    successors, predecessors = _neighbours(pairs, weights, size), _neighbours(pairs[:, ::-1], weights, size)
    for word in np.tile(movable, PASSES):
        right, left = (
            np.bincount(assigned[side[word][0]], side[word][1], classes) for side in (successors, predecessors)
        )
        old = assigned[word]
        between[old] -= right
        between[:, old] -= left
        within[old] -= totals[word]
        after, before, own = right.nonzero()[0], left.nonzero()[0], between.diagonal()
        gains = _gain(between[:, after], right[after]).sum(axis=1) + _gain(between[before].T, left[before]).sum(axis=1)
        gains += _gain(own, right + left) - _gain(own, right) - _gain(own, left) - 2 * _gain(within, totals[word])
        new = assigned[word] = fixed + gains[fixed:].argmax()
        between[new] += right
        between[:, new] += left
        within[new] += totals[word]
    return assigned


def _neighbours(pairs: Integers, weights: Integers, size: int) -> list[tuple[Integers, Integers]]:
    """For each first symbol, the second symbols and their counts."""
    order = np.argsort(pairs[:, 0], kind="stable")
    cuts = np.bincount(pairs[:, 0], minlength=size).cumsum()[:-1]
    return list(zip(np.split(pairs[order, 1], cuts), np.split(weights[order], cuts), strict=True))


def _gain(counts: NDArray[Any], added: NDArray[Any]) -> NDArray[np.float64]:
    """How much N log N grows."""
    grown = counts + added
    gain: NDArray[np.float64] = grown * np.log(grown + 1e-9) - counts * np.log(counts + 1e-9)
    return gain
