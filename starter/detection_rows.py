"""Lets words with similar costs share a row, so that millions of words need only some 200,000 rows."""

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Bytes, Floats, Indices
from wordhint.detect.lexicon import CAP, LEVEL

ROW_FREQUENCY = 1.5e-5
"""A group of words gets a row if they are this frequent together. The others try again by a looser likeness."""

LIKENESSES = [(2, 42, 21), (8, 6, 1), (8, 4, 1), (8, 3, 1), (8, 3, 0), (8, 2, 0), (16, 2, 0)]
"""Words are alike if, rounded to this step, they agree in their best so many languages and background columns."""

FARTHEST = 7 * NAT
"""In a loose likeness, a column that is further behind does not count as one of the best."""

_MIX = np.uint64(0x9E3779B97F4A7C15)


def share_rows(rows: Bytes, frequencies: Floats, languages: int, favoured: list[int]) -> tuple[Indices, Bytes]:
    """Each word's group, and each group's mean row.

    The first `languages` columns are not background. A group always agrees on the best of the `favoured` ones.
    """
    ranked = [_ranked(rows[:, :languages]), _ranked(rows[:, languages:LEVEL])]
    leaders = rows[:, favoured].argmin(axis=1).astype(np.uint64)
    groups, waiting, count = np.zeros(len(rows), np.intp), np.arange(len(rows)), 0
    for likeness in LIKENESSES:
        step, *widths = likeness
        digests = rows[waiting, LEVEL].astype(np.uint64) // max(1, step // 2)
        digests = digests * _MIX + leaders[waiting]
        for order, width in zip(ranked, widths, strict=True):
            for place in order[waiting, :width].T:
                costs = place >> 8
                is_far = costs > (FARTHEST if step > 2 else CAP)
                digests = digests * _MIX + np.where(is_far, 0, ((costs + step // 2) // step + 1) << 8 | place & 255)
        _, found = np.unique(digests, return_inverse=True)
        is_accepted = (np.bincount(found, frequencies[waiting]) >= ROW_FREQUENCY) | (likeness == LIKENESSES[-1])
        groups[waiting] = count + is_accepted.cumsum()[found] - 1
        waiting, count = waiting[~is_accepted[found]], count + is_accepted.sum()
    weights = np.sqrt(frequencies)
    totals = np.bincount(groups, weights)
    means = np.array([np.bincount(groups, column * weights) / totals for column in np.ascontiguousarray(rows.T)]).T
    return groups, _rounded(means, languages)


def _ranked(costs: Bytes) -> NDArray[np.uint16]:
    """For each word, `cost << 8 | column` from the cheapest column on."""
    ranked = costs.astype(np.uint16)
    ranked <<= 8
    ranked |= np.arange(costs.shape[1], dtype=np.uint16)
    ranked.sort(axis=1, kind="stable")
    return ranked


def _rounded(means: NDArray[np.float64], languages: int) -> Bytes:
    """High costs are rounded more, which compresses better. No runner-up comes to tie with the best language."""
    rows = np.where(means < 4 * NAT, np.rint(means / 2) * 2, np.rint(means / 6) * 6)
    every, best = np.arange(len(rows)), means[:, :languages].argmin(axis=1)
    rows[:, :languages] += rows[:, :languages] == rows[every, best, np.newaxis]
    rows[every, best] -= 1
    rows = rows.clip(max=CAP)
    rows[:, LEVEL] = np.rint(means[:, LEVEL])
    return rows.astype(np.uint8)
