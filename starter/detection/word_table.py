"""Works out the row of each listed word, and keeps the words for which spelling alone would lose most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starter.detection.row_sharing import share_rows
from wordhint.detect.arrays import NAT, Bytes, Costs, Floats, Indices, Keys
from wordhint.detect.keyed_words import KeyedWords, find_keys
from wordhint.detect.perfect_hash import PerfectHash
from wordhint.detect.priors import tiers
from wordhint.detect.word_costs import CAP, Rows, WordCosts, relative

SLOTS, STORED_WORDS, LEFT_OUT = 1 << 22, 3_280_000, 40_000
"""About as many words as so many slots take. If by chance they do not fit, this many of the least worth go."""

STORED_ROWS = 165_000

TIER_WEIGHTS, POOL_WEIGHT = (2.5, 2, 1, 1, 0.8), 0.05
"""When room is short, how much a word matters in each tier of the prior, and in a pool."""

BACKGROUND_IMPORTANCE = 0.15
"""How much the background's columns matter when words share a row. The languages' go by their tier."""

RAREST = 3e-8
"""A word whose weighted frequency is lower in every column is left to the letter models."""

FREQUENCY_POWER, ROW_POWER = 0.8, 0.65
"""A word's worth and its weight in a row grow more slowly than its frequency: a rare word more often decides alone."""

KNOWN_WORTH = 0.015
"""What storing a word is worth, in nats, even if its spelling gives the same verdict: it is found faster."""

MISTAKE = 5
"""What it costs, in nats, when a word's spelling names the wrong language."""

RARE_IN_POOL, POOL_LEAD = 11 * NAT, 4 * NAT
"""A word that costs more than the first favours a pool by at most the second, since their lists are noisy."""

UNKNOWN_WORD = 3 * NAT
"""What a word counts against every language until it has been spelled out."""

_UNLISTED, _BATCH = 255, 4000
_ODDS = np.exp(np.arange(CAP + 1, dtype=np.float32) / -NAT)


class Scored(NamedTuple):
    keys: Keys
    costs: Bytes
    levels: Bytes
    frequencies: Floats
    """The highest of each word's, weighted."""
    worth: Floats
    """What is lost if it has to be spelled out."""


def word_table(spelled: WordCosts, columns: Sequence[KeyedWords]) -> tuple[PerfectHash, Rows]:
    scored = Scored._make(map(np.concatenate, zip(*scored_words(spelled, columns), strict=True)))
    kept = np.argsort(-scored.worth, kind="stable")[:STORED_WORDS]
    scored = Scored._make(array[kept] for array in scored)
    ranks = np.array(tiers(spelled.languages))
    importance = np.append(np.take(TIER_WEIGHTS, ranks), [BACKGROUND_IMPORTANCE] * len(spelled.background))
    weights = scored.frequencies**ROW_POWER
    groups, rows = share_rows(Rows(scored.costs, scored.levels), weights, importance, circles(ranks), STORED_ROWS)
    # The rows of a language lie together, so that a text touches few pages, and similar ones compress well.
    order = np.lexsort([*rows.costs.T, rows.costs[:, : len(ranks)].argmin(axis=1)])
    costs = np.vstack([np.full(spelled.width, UNKNOWN_WORD, np.uint8), rows.costs[order]])
    keys, numbers = scored.keys, order.argsort()[groups] + 1
    while (table := PerfectHash.build(keys, numbers)).size > SLOTS:
        keys, numbers = keys[:-LEFT_OUT], numbers[:-LEFT_OUT]
    return table, Rows(costs, np.insert(rows.levels[order], 0, 0))


def circles(ranks: Indices) -> list[Indices]:
    """The columns among which people are apt to choose: the top two tiers, all but the last tier, and all languages."""
    return [np.flatnonzero(ranks <= most) for most in (1, len(TIER_WEIGHTS) - 2, len(TIER_WEIGHTS) - 1)]


def scored_words(spelled: WordCosts, columns: Sequence[KeyedWords]) -> Iterator[Scored]:
    ranks, named = np.array(tiers(spelled.languages)), len(spelled.languages)
    weights = np.append(np.take(TIER_WEIGHTS, ranks), [POOL_WEIGHT] * (len(columns) - named))
    frequent = [column.keys[column.weights * weight >= RAREST] for column, weight in zip(columns, weights, strict=True)]
    keys = np.unique(np.concatenate(frequent))
    listed, frequencies = np.full((len(keys), spelled.width), _UNLISTED, np.uint8), np.zeros(len(keys), np.float32)
    owners, words = np.zeros(len(keys), np.uint8), np.zeros(len(keys), np.intp)
    for place, column in enumerate(columns):
        is_kept, places = find_keys(keys, column.keys)
        listed[places, place] = costs_of(column.weights[is_kept].clip(max=1))
        frequencies[places] = np.maximum(frequencies[places], column.weights[is_kept] * weights[place])
        owners[places], words[places] = place, column.words[is_kept]
    for place, column in enumerate(columns):
        own = np.flatnonzero(owners == place)
        for batch in (own[start : start + _BATCH] for start in range(0, len(own), _BATCH)):
            by_letters = spelled.spelled(*column.text.letters(words[batch]))
            rows = relative(_with_listed(by_letters, listed[batch], named))
            loss = _loss(rows.costs, relative(by_letters).costs, listed[batch] < _UNLISTED, circles(ranks))
            worth = frequencies[batch] ** FREQUENCY_POWER * (loss + KNOWN_WORTH)
            yield Scored(keys[batch], *rows, frequencies[batch], worth)


def costs_of(probabilities: NDArray[np.float64]) -> Costs:
    costs: Costs = np.rint(-NAT * np.log(probabilities)).astype(np.int16)
    return costs


def _with_listed(by_letters: Costs, listed: Bytes, named: int) -> Costs:
    """The costs of the sums of both probabilities."""
    costs, cells = by_letters.copy(), np.nonzero(listed < _UNLISTED)
    costs[cells] = costs_of(np.exp(listed[cells] / -NAT) + np.exp(by_letters[cells] / -NAT))
    pools, least = costs[:, named:], costs[:, :named].min(axis=1, keepdims=True) - POOL_LEAD
    np.maximum(pools, least, out=pools, where=pools > RARE_IN_POOL)
    return costs


def _loss(right: Bytes, guessed: Bytes, is_listed: NDArray[np.bool_], circles: Sequence[Indices]) -> Floats:
    """That of guessing among all columns, and within each smaller circle that lists the word."""
    loss = _divergence_and_regret(right, guessed)
    for circle in circles[:-1]:
        inside = np.flatnonzero(is_listed.take(circle, 1).any(axis=1))
        loss[inside] += _divergence_and_regret(right[inside].take(circle, 1), guessed[inside].take(circle, 1))
    return loss


def _divergence_and_regret(right: Bytes, guessed: Bytes) -> Floats:
    """Kullback and Leibler's divergence, plus `MISTAKE` times the probability that the guess gives away."""
    p, q = _ODDS[right], _ODDS[guessed]
    p_total, q_total, every = p.sum(axis=1), q.sum(axis=1), np.arange(len(p))
    divergence = np.einsum("ij,ij->i", p, guessed.astype(np.float32) - right) / p_total / NAT + np.log(
        q_total / p_total
    )
    regret = (p[every, right.argmin(axis=1)] - p[every, guessed.argmin(axis=1)]) / p_total
    loss: Floats = divergence + MISTAKE * regret
    return loss
