"""Which words take a capital, and after what."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from starter.words.dictionaries import ABSENT, LONGEST_ACRONYM, Case, Verdicts
from starter.words.usage import Usage
from wordhint.languages.rules import Rules
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.text.words import normalise

UNSURE = 0.45
"""The share of a word that may be either: it then follows the letter typed."""
AMBIGUOUS = 0.03
"""A word takes either case if the rarer has this share."""
PAIR_FROM, PAIR_PRIOR, PAIR_DIFFERS = 2, 1.0, 0.2
"""A pair is kept if seen so often and if its share, with so many votes for what is expected, differs by so much."""
CLASS_PRIOR = 2.0
"""The precision of a Gaussian prior on each class's log-odds."""


def capitals_of(
    words: Sequence[str], cases: Verdicts, irregular: Mapping[str, str], usage: Usage, rules: Rules
) -> tuple[Floats, dict[str, str]]:
    """How often each word has a capital inside a sentence, and the spellings such as `iPhone`.

    The dictionary settles a word that it has only with a capital. For the rest it has a few votes beside the text's.
    """
    written, technical = _by_word(usage.forms, rules), _by_word(usage.technical_forms, rules)
    shares, spellings = np.zeros(len(words), np.float32), {}
    for symbol, word in enumerate(words):
        case = cases.get(word, ABSENT)
        if word not in cases or rules.upper(word) == word:
            continue
        forms = written.get(word) or (
            {} if Case.LOWER in case and Case.CAPITAL not in case else technical.get(word, {})
        )
        expected, votes = _prior(case)
        capitalised = {form: count for form, count in forms.items() if form != word}
        shares[symbol] = (sum(capitalised.values()) + expected * votes) / (sum(forms.values()) + votes)
        if case and Case.LOWER not in case and (shares[symbol] > UNSURE or rules.capital_nouns):
            shares[symbol] = 1
        form = max(capitalised, key=capitalised.__getitem__, default=None)
        if word in irregular and Case.LOWER not in case and (Case.CAPITAL not in case or form == irregular[word]):
            form, shares[symbol] = irregular[word], max(shares[symbol], 1 - UNSURE)
        elif case == Case.IRREGULAR and form is None and len(word) <= LONGEST_ACRONYM:
            form = rules.upper(word)
        elif form and form.isupper() and case & ~Case.IRREGULAR and capitalised[form] < 5 * PAIR_FROM:
            form = None  # Shouted.
        if form and form != rules.capitalise(word) and shares[symbol] > 0.2:
            spellings[word] = form
    return shares, spellings


def _prior(case: Case) -> tuple[float, float]:
    """The share of capitals that the dictionary leads one to expect, and how many occurrences it weighs."""
    if not case:
        return UNSURE, 0.5
    if Case.LOWER not in case:
        return 1, 6
    return (UNSURE, 1) if Case.CAPITAL in case else (0, 3)


def _by_word(forms: Mapping[str, int], rules: Rules) -> dict[str, dict[str, int]]:
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for form, count in forms.items():
        found[normalise(form, rules)][form] = count
    return found


def capitals_in_context(
    previous: Integers, symbols: Integers, is_capital: NDArray[np.bool_], shares: Floats, classes: Integers
) -> tuple[dict[tuple[int, int], float], Floats]:
    """For words of either case: the share of capitals after particular words, and log-odds after each class.

    The first three arrays hold each occurrence whose case is its own. The log-odds are a logistic regression,
    logit P(capital) = logit share(word) + odds(class of the previous word), and a pair is kept where that misleads.
    """
    either = (shares[symbols] > AMBIGUOUS) & (shares[symbols] < 1 - AMBIGUOUS)
    previous, symbols, is_capital = previous[either], symbols[either], is_capital[either]
    usual, after = shares[symbols].astype(np.float64), classes[previous]
    odds = np.zeros(classes.max() + 1)
    for _ in range(12):
        expected = 1 / (1 + (1 / usual - 1) * np.exp(-odds[after]))
        slope = np.bincount(after, is_capital - expected, len(odds)) - CLASS_PRIOR * odds
        odds += np.clip(slope / (np.bincount(after, expected * (1 - expected), len(odds)) + CLASS_PRIOR), -1, 1)

    keys, first, pair, counts = np.unique(
        previous.astype(np.int64) * len(shares) + symbols, return_index=True, return_inverse=True, return_counts=True
    )
    found = (np.bincount(pair, is_capital, len(keys)) + PAIR_PRIOR * expected[first]) / (counts + PAIR_PRIOR)
    kept = (counts >= PAIR_FROM) & (np.abs(found - expected[first]) > PAIR_DIFFERS)
    pairs = {
        divmod(key, len(shares)): share for key, share in zip(keys[kept].tolist(), found[kept].tolist(), strict=True)
    }
    return pairs, odds.astype(np.float32)
