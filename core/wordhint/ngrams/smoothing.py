"""From counts to a back-off model, by Katz's method or by modified Kneser-Ney.

Pruned n-grams still count in their context's total and in the counts of counts, so their share goes to the
order below. At the lowest order, the freed share is split between the unseen symbols and the unknown one.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.backoff import BackoffModel, Floats, Successors
from wordhint.ngrams.counts import Integers, NgramCounts

Reals = NDArray[np.float64]

KATZ_TRUSTS_ABOVE = 5
"""Katz's k: a higher count is not discounted."""


def katz(counts: NgramCounts) -> BackoffModel:
    """Good-Turing discounts, with the freed share given to unseen symbols alone (Katz 1987)."""
    discounted = [
        _discount(level.counts, good_turing_discounts(_counts_of_counts(level.counts, dropped)))
        for level, dropped in zip(counts.levels, counts.dropped, strict=True)
    ]
    unigrams, unknown = _unigrams(discounted[0], counts.levels[0].counts.sum() + _occurrences(counts.dropped[0]))
    levels, lower = [], unigrams
    for depth, suffixes in enumerate(counts.suffixes()[1:], start=1):
        contexts, symbols = _split(counts.levels[depth].keys, counts.size)
        totals = counts.levels[depth - 1].counts
        kept = np.bincount(contexts, discounted[depth], len(totals))
        totals = np.where(kept < totals, totals, kept + 1)  # A context of trusted counts must still free something.
        covered = np.bincount(contexts, lower[suffixes], len(totals))
        lower = discounted[depth] / totals[contexts]
        levels.append(_successors(contexts, symbols, lower, (1 - kept / totals) / (1 - covered)))
    return BackoffModel(unigrams.astype(np.float32), unknown, tuple(levels))


def kneser_ney(counts: NgramCounts, base: Floats | None = None) -> BackoffModel:
    """Interpolated modified Kneser-Ney (Chen and Goodman 1998). `base` replaces the unigram distribution.

    Below the top order, an n-gram counts once for each symbol that it followed. Each occurrence in a pruned
    n-gram is taken to have followed a new symbol, which is exact when only singletons are pruned.
    """
    suffixes = counts.suffixes()
    if base is None:
        adjusted, discounted = _continuations(counts, suffixes, 0)
        lower, unknown = _unigrams(discounted, adjusted.sum() + _occurrences(counts.dropped[0]))
        unigrams = lower.astype(np.float32)
    else:
        unigrams, unknown = base, max(0.0, 1 - float(base.sum(dtype=np.float64)))
    levels: list[Successors] = []
    for depth in range(1, len(counts.levels)):
        levels.append(_interpolate(counts, suffixes, depth, levels[-1].probabilities if levels else unigrams))
    return BackoffModel(unigrams, unknown, tuple(levels))


def _continuations(counts: NgramCounts, suffixes: list[Integers], depth: int) -> tuple[Integers, Reals]:
    """A level's Kneser-Ney counts, before and after their discount."""
    adjusted = counts.levels[depth].counts.copy()
    if depth + 1 < len(counts.levels):
        np.subtract.at(adjusted, suffixes[depth + 1], counts.levels[depth + 1].counts - 1)
    return adjusted, _discount(adjusted, kneser_ney_discounts(_counts_of_counts(adjusted, counts.dropped[depth])))


def _interpolate(counts: NgramCounts, suffixes: list[Integers], depth: int, lower: Floats) -> Successors:
    """P(w | h) = discounted(h w) / total(h) + backoff_weight(h) * P(w | h[1:])"""
    level, totals = counts.levels[depth], counts.levels[depth - 1].counts.copy()
    contexts, symbols = _split(level.keys, counts.size)
    adjusted, probabilities = _continuations(counts, suffixes, depth)
    np.subtract.at(totals, contexts, np.subtract(level.counts, adjusted, out=adjusted))
    del adjusted
    probabilities /= totals.take(contexts)
    backoff_weights = (1 - np.bincount(contexts, probabilities, len(totals))).astype(np.float32)
    probabilities += lower[suffixes[depth]] * backoff_weights.take(contexts)
    return _successors(contexts, symbols, probabilities, backoff_weights)


def good_turing_discounts(n: Reals) -> Reals:
    """What each count r gives up, from n[r], the number of n-grams seen r times. The last holds for all above.

    r keeps (r* - A r) / (1 - A), where r* = (r + 1) n[r + 1] / n[r] and A = (k + 1) n[k + 1] / n[1]. On little
    text that can leave the range (0, r), so k is lowered, and at last one absolute discount takes over.
    """
    for k in range(KATZ_TRUSTS_ABOVE, 1, -1):
        r = np.arange(1, k + 1)
        if n[1 : k + 2].all() and (common := (k + 1) * n[k + 1] / n[1]) < 1:
            kept = ((r + 1) * n[r + 1] / n[r] - common * r) / (1 - common)
            if ((kept > 0) & (kept < r)).all():
                return np.concatenate([[0], r - kept, [0]])
    return np.array([0, _absolute_discount(n)])


def kneser_ney_discounts(n: Reals) -> Reals:
    """D[r] = r - (r + 1) Y n[r + 1] / n[r] for r = 1, 2 and 3 or more, or Y for all where text is too scarce."""
    y, r = _absolute_discount(n), np.arange(1, 4)
    if n[1:5].all():
        discounts = r - (r + 1) * y * n[r + 1] / n[r]
        if (discounts > 0).all():
            return np.concatenate([[0], discounts])
    return np.array([0, y])


def _absolute_discount(n: Reals) -> float:
    """Y = n[1] / (n[1] + 2 n[2]) (Ney, Essen and Kneser 1994)."""
    return float(n[1] / (n[1] + 2 * n[2])) if n[1] and n[2] else 0.5


def _counts_of_counts(counts: Integers, dropped: Mapping[int, int]) -> Reals:
    size = KATZ_TRUSTS_ABOVE + 2
    kept = np.bincount(np.minimum(counts, size), minlength=size)[:size].astype(np.float64)
    return kept + np.array([dropped.get(count, 0) for count in range(size)], np.float64)


def _split(keys: Integers, size: int) -> tuple[Integers, Integers]:
    contexts = keys // size  # Several times faster than `np.divmod`.
    symbols = contexts * -size
    symbols += keys
    return contexts, symbols.astype(np.min_scalar_type(size))


def _occurrences(dropped: Mapping[int, int]) -> int:
    return sum(count * ngrams for count, ngrams in dropped.items())


def _discount(counts: Integers, discounts: Reals) -> Reals:
    discounted = discounts.take(counts, mode="clip")
    return np.subtract(counts, discounted, out=discounted)


def _unigrams(discounted: Reals, total: float) -> tuple[Reals, float]:
    kept = float(discounted.sum())
    total = total if kept < total else kept + 1
    unseen = discounted == 0
    unknown = float((1 - kept / total) / (unseen.sum() + 1))
    return np.where(unseen, unknown, discounted / total), unknown


def _successors(
    contexts: Integers, symbols: Integers, probabilities: Reals, backoff_weights: Reals | Floats
) -> Successors:
    return Successors(
        np.cumulative_sum(np.bincount(contexts, minlength=len(backoff_weights)), dtype=np.int32, include_initial=True),
        backoff_weights.astype(np.float32, copy=False),
        symbols,
        probabilities.astype(np.float32),
    )
