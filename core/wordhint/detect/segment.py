"""From sentences to runs in one language, and from those to the passages that are worth naming."""

import numpy as np

from wordhint.detect.arrays import NAT, Costs, Flags, Indices, best_two
from wordhint.detect.stretches import Stretches, changes
from wordhint.detect.viterbi import cheapest_path

PASSAGE_BULK = 18
"""A run with less is a name or a quotation, and joins its neighbour. Bulk is letters, but at least two a word."""

FRAGMENT_WORDS, FRAGMENT_LETTERS, FRAGMENT_DISCOUNT = 2, 5, 4
"""A sentence of no more words or letters is an item of a list or a cell, whose bulk is divided by the last."""

FRAGMENT_FIT = 2 * NAT
"""A fragment that fits another language better by more has no bulk: a row of language names is in no language."""


def label(stretches: Stretches, priors: Costs) -> Indices:
    """Each one's column on the cheapest path.

    What lies beyond an anchor, whose column is certain, cannot matter. So the path is sought only along the chains
    between anchors, and only where best columns differ.
    """
    costs = stretches.costs + priors
    before = stretches.switches.copy()
    before[:1] = 0
    labels, best, second = best_two(costs)
    is_disputed = changes(labels) & (before > 0)
    if not np.count_nonzero(is_disputed):
        return labels
    is_anchor = _anchors(labels, second - best, before)
    # The step into each stretch belongs to one chain. A new one begins after an anchor, and with a new text.
    chains = (np.append(True, is_anchor[:-1]) | (before == 0)).cumsum()
    is_disputed[1:] &= ~(is_anchor[1:] & is_anchor[:-1])
    is_sought = np.bincount(chains, is_disputed).astype(bool)[chains] & (before > 0)
    places = np.flatnonzero(is_sought | np.append(is_sought[1:], False))
    if len(places):
        pinned = costs[places].astype(np.int64)
        pinned[np.arange(len(places)), labels[places]] -= is_anchor[places] * (2 * before.max() + 1)
        labels[places] = cheapest_path(pinned, (before * is_sought)[places].tolist())
    return labels


def _anchors(labels: Indices, leads: Costs, before: Indices) -> Flags:
    """A stretch cannot be swayed if its best column leads by more than the switches on its two sides.

    Nor can a row of them with the same best column, if their leads together do and no switch within it is cheaper.
    """
    after, begins = np.append(before[1:], 0), changes(labels)
    firsts = begins.nonzero()[0]
    entries, exits = before[firsts], np.append(before[firsts[1:]], 0)
    within = np.minimum.reduceat(np.where(begins, np.inf, before), firsts)
    holds = (np.add.reduceat(leads, firsts, dtype=np.intp) > entries + exits) & (np.maximum(entries, exits) <= within)
    is_anchor: Flags = (leads > before + after) | holds[begins.cumsum() - 1]
    return is_anchor


def runs_of(sentences: Stretches, labels: Indices) -> Stretches:
    """Neighbours with the same label, added up."""
    bulks = np.maximum(sentences.sizes, 2 * sentences.words)
    fragments = np.flatnonzero((sentences.words <= FRAGMENT_WORDS) | (sentences.sizes <= FRAGMENT_LETTERS))
    costs = sentences.costs[fragments]
    fits = sentences.costs[fragments, labels[fragments]] <= costs.min(axis=1) + FRAGMENT_FIT
    bulks[fragments] = bulks[fragments] * fits // FRAGMENT_DISCOUNT
    return _by_label(sentences._replace(bulks=bulks), labels)


def rejoined(runs: Stretches, priors: Costs) -> Stretches:
    """Runs that were found in separate parts of a text, with those joined that belong together."""
    return _by_label(runs, label(runs, priors))


def passages_of(runs: Stretches, priors: Costs) -> Stretches:
    """Each slight run becomes part of the passage before it, or else after it, but has no say in its language."""
    is_slight = runs.bulks < PASSAGE_BULK
    if len(is_slight) == 1 or not np.count_nonzero(is_slight):
        return runs
    begins_text = runs.switches == 0
    begins_text[0] = True
    texts, passages = begins_text.cumsum() - 1, (~is_slight).cumsum(dtype=np.intp)
    passages -= (passages - ~is_slight)[begins_text][texts]  # How many of its text have begun at each run.
    has_say = ~is_slight | (np.bincount(texts, ~is_slight) == 0)[texts]
    runs = runs._replace(costs=runs.costs * has_say[:, np.newaxis], words=runs.words * has_say)
    joined = runs.merged(begins_text | (~is_slight & (passages > 1)))
    return _by_label(joined, (joined.costs + priors).argmin(axis=1))


def pooled(runs: Stretches, groups: Indices) -> tuple[Stretches, Indices]:
    """One stretch for each group of runs, and the groups in that order."""
    order = groups.argsort(kind="stable")
    begins = changes(groups[order])
    return runs.select(order).merged(begins), groups[order][begins]


def _by_label(stretches: Stretches, labels: Indices) -> Stretches:
    return stretches.merged(changes(labels) | (stretches.switches == 0))
