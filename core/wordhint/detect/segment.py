"""From sentences to runs in one language: the cheapest path, where each change of language has a cost."""

import numpy as np

from wordhint.detect.arrays import Flags, Floats, Indices
from wordhint.detect.stretches import Stretches, changes

HORIZON = 24
"""How many unsure sentences in a row pass their evidence on."""

PASSAGE_SIZE, PASSAGE_WORDS = 22, 7
"""A run with fewer characters and fewer words is a name or a quotation, and joins its neighbour."""


def label(sentences: Stretches, priors: Floats) -> Indices:
    """Each sentence's column on the cheapest path, as Viterbi's algorithm would find it.

    A sentence whose best column leads by more than the switches on its two sides cannot be swayed, and what lies
    beyond it cannot matter. So costs are passed only along the chains of other sentences, along all at once.
    """
    costs = sentences.costs + priors
    labels = costs.argmin(axis=1)
    every = np.arange(len(costs))
    best = costs[every, labels]
    costs -= best[:, np.newaxis]
    before, after = sentences.switches.copy(), np.zeros(len(costs), np.float32)
    before[0], after[:-1] = 0, before[1:]
    costs[every, labels] = np.inf
    unsure = np.flatnonzero(costs[every, costs.argmin(axis=1)] < before + after)
    costs[every, labels] = 0
    if len(unsure):
        forward, backward = _lean(costs, before, unsure, -1), _lean(costs, after, unsure[::-1], 1)
        labels[unsure] = (costs[unsure] + forward + backward[::-1]).argmin(axis=1)
    return labels


def _lean(costs: Floats, switches: Floats, unsure: Indices, step: int) -> Floats:
    """What the sentences on one side add to each unsure one's costs. That side comes first in `unsure`."""
    limits = switches[unsure, np.newaxis]
    leans = np.minimum(costs.take(unsure + step, axis=0, mode="clip"), limits)
    places = np.arange(len(unsure))
    begins = changes(unsure + step * places) | (limits[:, 0] == 0)
    depths = (places - np.maximum.accumulate(places * begins)) % HORIZON
    for depth in range(1, depths.max() + 1):
        here = (depths == depth).nonzero()[0]
        passed = costs[unsure[here - 1]] + leans[here - 1]
        passed -= np.minimum.reduce(passed, axis=1, keepdims=True)
        leans[here] = np.minimum(passed, limits[here])
    return leans


def runs_of(sentences: Stretches, labels: Indices, priors: Floats) -> Stretches:
    """The passages. Each is in the language that its own costs favour."""
    runs = sentences.merged(changes(labels) | (sentences.switches == 0))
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
