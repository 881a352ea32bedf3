"""From sentences to runs in one language: the cheapest path, where each change of language has a cost."""

import numpy as np

from wordhint.detect.arrays import Flags, Floats, Indices
from wordhint.detect.stretches import Stretches, changes

HORIZON = 12
"""How many unsure sentences in a row pass their evidence on."""

PASSAGE_SIZE, PASSAGE_WORDS = 18, 9
"""A run with fewer letters and fewer words is a name or a quotation, and joins its neighbour."""


def label(sentences: Stretches, priors: Floats) -> Indices:
    """Each sentence's column on the cheapest path, as Viterbi's algorithm would find it.

    A sentence whose best column leads by more than the switches on its two sides cannot be swayed, and what lies
    beyond it cannot matter. So costs are passed only along the chains of other sentences, along all at once.
    """
    costs = sentences.costs + priors
    labels: Indices = costs.argmin(axis=1)
    if not np.count_nonzero(labels[1:] != labels[:-1]):
        return labels
    every = np.arange(len(costs))
    best = costs[every, labels]
    costs -= best[:, np.newaxis]
    before, after = sentences.switches.copy(), np.zeros(len(costs), np.float32)
    before[0], after[:-1] = 0, before[1:]
    costs[every, labels] = np.inf
    unsure = np.flatnonzero(costs[every, costs.argmin(axis=1)] < before + after)
    costs[every, labels] = 0
    if len(unsure):
        # Both directions go through one loop: the sentences in order, then in reverse.
        chain = np.concatenate([unsure, unsure[::-1]])
        limits = np.concatenate([before[unsure], after[unsure[::-1]]])
        leans = _leans(costs, chain, np.concatenate([unsure - 1, unsure[::-1] + 1]), limits)
        labels[unsure] = (costs[unsure] + leans[: len(unsure)] + leans[: len(unsure) - 1 : -1]).argmin(axis=1)
    return labels


def _leans(costs: Floats, chain: Indices, neighbours: Indices, switches: Floats) -> Floats:
    """What a sentence's neighbour, and the unsure ones beyond it, add to its costs."""
    limits, places = switches[:, np.newaxis], np.arange(len(chain))
    leans = costs.take(neighbours, 0, mode="clip")
    goes_on = np.append(False, neighbours[1:] == chain[:-1]) & (switches > 0)
    depths = (places - np.maximum.accumulate(places * ~goes_on)) % HORIZON
    np.minimum(leans, np.where(depths[:, np.newaxis], np.float32(np.inf), limits), out=leans)
    for depth in range(1, depths.max() + 1):
        here = (depths == depth).nonzero()[0]
        passed = leans.take(here, 0) + leans.take(here - 1, 0)
        passed -= np.minimum.reduce(passed, 1, keepdims=True)
        leans[here] = np.minimum(passed, limits.take(here, 0))
    return leans


def runs_of(sentences: Stretches, labels: Indices, priors: Floats) -> Stretches:
    """The passages. Each is in the language that its own costs favour."""
    runs = sentences.merged(changes(labels) | (sentences.switches == 0))
    if len(runs.starts) == 1:
        return runs
    begins_text = runs.switches == 0
    begins_text[0] = True
    is_short: Flags = (runs.sizes < PASSAGE_SIZE) & (runs.words < PASSAGE_WORDS)
    begins = ~is_short
    begins[1:] &= ~(is_short & begins_text)[:-1]
    joined = runs.merged(begins | begins_text)
    if joined is runs:
        return runs
    return joined.merged(changes((joined.costs + priors).argmin(axis=1)) | (joined.switches == 0))


def pooled(runs: Stretches, groups: Indices) -> tuple[Stretches, Indices]:
    """One stretch for each group of runs, and the groups in that order."""
    order = groups.argsort(kind="stable")
    begins = changes(groups[order])
    return runs.select(order).merged(begins), groups[order][begins]
