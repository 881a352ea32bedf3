"""Which occurrences and which n-grams are worth their room."""

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers, NgramCounts
from wordhint.text.tokens import MARKS, UNKNOWN

GAP_SYMBOL = MARKS.index(UNKNOWN)
PET_FROM, PET_OVERUSE, GRAMMAR = 5, 8, 1e-3
"""A source's pet word is seen so often, so many times more than in the language, and is rarer than grammar."""
STORY_OVERUSE, TELLING_LETTERS = 2.5, 10_000
"""A word that so many tokens of correspondence lack is a story's if it is overused just so many times."""
DISCOUNT = 0.8
"""About what smoothing takes from each count."""


def without_pet_words(stream: Integers, frequencies: Floats) -> Integers:
    """A gap for every use of the words that belong to a source's world, such as a game's `lord` or a menu's `click`."""
    counts = np.bincount(stream, minlength=len(frequencies))
    is_pet = (counts >= PET_FROM) & (counts > PET_OVERUSE * frequencies * len(stream)) & (frequencies < GRAMMAR)
    is_pet[: len(MARKS)] = False
    return np.where(is_pet[stream], GAP_SYMBOL, stream)


def without_story_words(stream: Integers, frequencies: Floats, letters: Integers) -> Integers:
    """A gap for what stories overuse and correspondence does without, such as `fight`. It spares `you` and `let's`."""
    is_overused = np.bincount(stream, minlength=len(frequencies)) > PET_FROM + STORY_OVERUSE * frequencies * len(stream)
    is_overused[letters] = is_overused[: len(MARKS)] = False
    return np.where(is_overused[stream], GAP_SYMBOL, stream) if len(letters) >= TELLING_LETTERS else stream


def without_strays(stream: Integers, frequencies: Floats) -> Integers:
    """A gap for the words that a kind of text shuns, and so has only in examples: the `ciao` of `Ciao mondo`."""
    is_stray = np.bincount(stream, minlength=len(frequencies)) * PET_OVERUSE < frequencies * len(stream)
    is_stray[: len(MARKS)] = False
    return np.where(is_stray[stream], GAP_SYMBOL, stream)


def thinned(stream: Integers, frequencies: Floats, overuse: float) -> Integers:
    """Gaps at random, until no word is more than `overuse` times as frequent as in the language."""
    allowed = (1 + overuse * frequencies * len(stream)) / np.maximum(1, np.bincount(stream, minlength=len(frequencies)))
    allowed[: len(MARKS)] = 1
    return np.where(np.random.default_rng(0).random(len(stream)) < allowed[stream], stream, GAP_SYMBOL)


def most_telling(counts: NgramCounts, most: int) -> NgramCounts:
    """At most so many 2-grams and longer: those that add most to the likelihood of the text.

    An n-gram seen c times is worth (c - D) log(1 + p / q), where p is its discounted share of its context and q
    that of the n-gram without its first symbol (after Seymore and Rosenfeld 1996).
    """
    if sum(len(level.keys) for level in counts.levels[1:]) <= most:
        return counts
    worth = _worth(counts)
    least = np.sort(np.concatenate(worth))[-most - 1]
    rows, dropped = [counts.rows(1)], [counts.dropped[0]]
    for length, kept in enumerate((each > least for each in worth), start=2):
        grams, totals = counts.rows(length)
        rows.append((grams[kept], totals[kept]))
        lost = dict(counts.dropped[length - 1])
        for count, ngrams in zip(
            *(each.tolist() for each in np.unique(totals[~kept], return_counts=True)), strict=True
        ):
            lost[count] = lost.get(count, 0) + ngrams
        dropped.append(lost)
    return NgramCounts.from_rows(counts.size, rows, dropped)


def _worth(counts: NgramCounts) -> list[NDArray[np.float64]]:
    """For each level above the first. No n-gram is worth more than the two shorter ones inside it."""
    suffixes = counts.suffixes()
    shares = counts.levels[0].counts / counts.levels[0].counts.sum()
    worth = []
    for below, level, suffix in zip(counts.levels, counts.levels[1:], suffixes[1:], strict=False):
        lower, shares = shares[suffix], (level.counts - DISCOUNT) / below.counts[level.keys // counts.size]
        worth.append((level.counts - DISCOUNT) * np.log1p(shares / lower))
    for depth in reversed(range(1, len(worth))):
        for inner in counts.levels[depth + 1].keys // counts.size, suffixes[depth + 1]:
            np.maximum.at(worth[depth - 1], inner, worth[depth])
    return worth
