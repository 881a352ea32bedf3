"""Step 2: the words that are worth a closer look, found in bulk."""

from functools import cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.slips import MISSING_ACCENT, WRONG_ACCENT, Beginnings
from wordhint.suggest.word_index import KEY_LETTERS, KeyRanges, accent_bits
from wordhint.text.words import fold


class Candidates(NamedTuple):
    symbols: Integers
    """A word may come more than once."""
    bounds: Floats
    """At most how likely each is to be typed so, as far as the index can tell."""


def fitting(lexicon: Lexicon, typed: str, accents_typed: bool) -> Candidates:
    """The words that begin with these normalised letters, accents aside."""
    folded = fold(typed)
    symbols, accents = [], []
    for index in lexicon.indexes():
        found = index.span(folded)
        symbols.append(index.symbols[found])
        accents.append(index.accents[found])
    letters = min(KEY_LETTERS, len(folded)) if accents_typed else 0
    bounds = _accent_bounds(accent_bits(typed), letters)
    return Candidates(np.concatenate(symbols), bounds.take(np.concatenate(accents)))


def near(lexicon: Lexicon, beginnings: Beginnings) -> Candidates:
    """The words that begin in any of these ways."""
    keyed = beginnings.probabilities
    if len(fold(beginnings.typed)) >= KEY_LETTERS:  # The slips past the key all find the same words.
        keyed = {letters[:KEY_LETTERS]: weight for letters, weight in sorted(keyed.items(), key=itemgetter(1))}
    keys, weights = KeyRanges.beginning(keyed), np.fromiter(keyed.values(), np.float32, len(keyed))
    symbols, bounds = [], []
    for index in lexicon.indexes():
        starts, ends = index.spans(keys)
        symbols.append(index.within(starts, ends))
        bounds.append(weights.repeat(ends - starts))
    return Candidates(np.concatenate(symbols), np.concatenate(bounds))


@cache
def _accent_bounds(typed: int, letters: int) -> Floats:
    """For each set of accent bits that a word may have."""
    bits = np.arange(1 << KEY_LETTERS)
    missing = np.where(bits & ~typed & ((1 << letters) - 1), MISSING_ACCENT, 1)
    return np.where(typed & ~bits, WRONG_ACCENT, missing).astype(np.float32)
