"""Lets words with similar costs share a row, so that millions of words need few.

This is tree-structured vector quantisation (Gersho and Gray 1992). The groups with the largest squared error in one
column are split at that column's mean, again and again. The error is that of `closeness`, so a nat matters more
between the best columns than among those far behind.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wordhint.detect.arrays import NAT, Bytes, Floats, Indices
from wordhint.detect.word_costs import CAP, Rows

HALF_CLOSENESS = 3 * NAT
"""The cost over which a column's closeness halves."""

GROWTH = 0.08
"""The share of the groups that is split in each round."""

FINE_COSTS, FINE_STEP, COARSE_STEP = 4 * NAT, 2, 4
"""Higher costs are rounded more, which compresses better."""

TIE = 0.4
"""Columns that are this close stay level. Parting them would add up, word by word, against the later of two twins."""

_CLOSENESS = 0.5 ** (np.arange(CAP + 1, dtype=np.float32) / HALF_CLOSENESS)
_BATCH = 20_000
_LEAST_ERROR = 1e-5
"""A smaller variance is that of rounding."""


def share_rows(
    rows: Rows, weights: Floats, importance: Floats, circles: Sequence[Indices], most: int
) -> tuple[Indices, Rows]:
    """Each word's group, and the row of each of about `most` groups.

    Words have `weights` and columns `importance`. A group agrees on the best column of each of the growing `circles`.
    """
    leaders = [rows.costs.take(circle, 1).argmin(axis=1) for circle in circles]
    _, groups = np.unique(np.ravel_multi_index(leaders, list(map(len, circles))), return_inverse=True)
    count = groups.max() + 1
    moments = np.zeros((max(most, count), 3, rows.costs.shape[1]))
    moments[:count] = _moments(rows.costs, weights, np.arange(len(groups)), groups, count)
    errors, columns, means = (np.zeros(len(moments), dtype) for dtype in (float, np.intp, float))
    changed = np.arange(count)
    while True:
        errors[changed], columns[changed], means[changed] = _worst_columns(moments[changed], importance)
        split = np.argsort(-errors)[: min(int(GROWTH * count) + 1, max(0, most - count))]
        if not len(split := split[errors[split] > 0]):
            break
        children = np.full(count, -1)
        children[split] = np.arange(len(split))
        words = np.flatnonzero(children[groups] >= 0)
        words = words[_CLOSENESS[rows.costs[words, columns[groups[words]]]] > means[groups[words]]]
        moved = moments[count : count + len(split)] = _moments(
            rows.costs, weights, words, children[groups[words]], len(split)
        )
        moments[split] -= moved
        groups[words] = count + children[groups[words]]
        changed, count = np.append(split, np.arange(count, count + len(split))), count + len(split)
    used, groups = np.unique(groups, return_inverse=True)
    costs = -HALF_CLOSENESS * np.log2((moments[used, 1] / moments[used, 0]).clip(_CLOSENESS[-1], 1))
    levels = np.bincount(groups, weights * rows.levels) / np.bincount(groups, weights)
    return groups, Rows(_rounded(costs, circles), np.rint(levels).astype(np.uint8))


def _moments(costs: Bytes, weights: Floats, words: Indices, groups: Indices, count: int) -> NDArray[np.float64]:
    """For each group and column, the weighted sums of the closeness of these words to the powers 0, 1 and 2."""
    moments, order = np.zeros((count, 3, costs.shape[1])), groups.argsort(kind="stable")
    moments[:, 0] = np.bincount(groups, weights[words], count)[:, np.newaxis]
    for start in range(0, len(words), _BATCH):
        batch = order[start : start + _BATCH]
        first, last = groups[batch[0]], groups[batch[-1]]
        members = csr_array((weights[words[batch]].astype(float), (groups[batch] - first, np.arange(len(batch)))))
        closeness = _CLOSENESS.astype(float)[costs[words[batch]]]
        moments[first : last + 1, 1] += members @ closeness
        moments[first : last + 1, 2] += members @ np.square(closeness, out=closeness)
    return moments


def _worst_columns(moments: NDArray[np.float64], importance: Floats) -> tuple[Floats, Indices, Floats]:
    """For each group, the largest weighted squared error, its column, and that column's mean."""
    totals, every = moments[:, 0].clip(min=np.finfo(float).tiny), np.arange(len(moments))
    means = moments[:, 1] / totals
    variances = moments[:, 2] / totals - means**2
    errors = np.where(variances > _LEAST_ERROR, variances * totals * importance, 0)
    columns = errors.argmax(axis=1)
    return errors[every, columns], columns, means[every, columns]


def _rounded(means: NDArray[np.float64], circles: Sequence[Indices]) -> Bytes:
    """No runner-up comes to tie with the best column of a circle, unless it did before."""
    steps = np.where(means < FINE_COSTS, FINE_STEP, COARSE_STEP)
    rows, every = np.rint(means / steps) * steps, np.arange(len(means))
    for circle in reversed(circles):
        best = circle[means[:, circle].argmin(axis=1)]
        least = rows[every, best]
        is_behind = means[:, circle] > means[every, best, np.newaxis] + TIE
        rows[:, circle] += is_behind & (rows[:, circle] == least[:, np.newaxis])
    rounded: Bytes = rows.clip(max=CAP).astype(np.uint8)
    return rounded
