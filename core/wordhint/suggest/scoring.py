"""The likeliest tokens for what was typed: the candidates, weighed by P(word | history) * P(typed | word)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.suggest import candidates, slips
from wordhint.suggest.choice import Choice
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.spelling import fits_inner_capitals, in_capitals, spell
from wordhint.suggest.withholding import is_withheld
from wordhint.text.words import normalise

INNER_CAPITALS = 5
"""How much likelier `NAS` is to begin `NASA` than a word in capitals."""


class Scored(NamedTuple):
    """Each probability is that of the word and the typed letters together."""

    choices: list[Choice]
    total: float
    """Over all words, not only those that were chosen."""


def fitting_tokens(forecast: Forecast, typed: str, limit: int) -> Scored:
    """About the `limit` likeliest that begin as typed, accents and case aside."""
    letters = normalise(typed, forecast.lexicon.predictor.rules)
    if letters:
        found = candidates.fitting(forecast.lexicon, letters, _has_accents(forecast, typed))
        return _best(forecast, typed, slips.as_typed(letters), found, limit)
    symbols = forecast.likely(limit)
    found = candidates.Candidates(symbols, np.ones(len(symbols), np.float32))
    return Scored(_best(forecast, typed, slips.as_typed(""), found, limit).choices, 1)


def corrected_tokens(forecast: Forecast, typed: str, beginnings: slips.Beginnings, limit: int) -> Scored:
    """Likewise, those that begin otherwise."""
    return _best(forecast, typed, beginnings, candidates.near(forecast.lexicon, beginnings), limit)


def _best(
    forecast: Forecast, typed: str, beginnings: slips.Beginnings, found: candidates.Candidates, limit: int
) -> Scored:
    """Candidates are looked at in the order of their bounds, until enough have turned out to be about as good."""
    lexicon, rules = forecast.lexicon, forecast.lexicon.predictor.rules
    priors = forecast.probabilities(found.symbols)
    bounds = priors * found.bounds
    if typed:
        capitals = lexicon.predictor.capitals.take(found.symbols, mode="clip")
        bounds *= slips.case_likelihood(capitals, typed, forecast.starts_sentence)
    total, has_accents = float(bounds.sum(dtype=np.float64)), _has_accents(forecast, typed)
    choices: list[Choice] = []
    seen, sure = set(), 0
    for at in _descending(bounds, limit):
        symbol, bound = found.symbols.item(at), bounds.item(at)
        if sure >= limit or not bound:
            break
        total -= bound
        if symbol in seen:
            continue
        seen.add(symbol)
        word = lexicon.word(symbol)
        likelihood = beginnings.likelihood(word, has_accents)
        if not likelihood or is_withheld(forecast, symbol, word, beginnings.typed):
            continue
        capital = forecast.capital(word, symbol)
        capitalised = lexicon.capitals.capitalised(word, symbol, capital)
        case = slips.case_likelihood(capital, typed, forecast.starts_sentence)
        if capitalised[1:] != word[1:] and not capitalised.isupper():
            case = max(case, slips.UNKNOWN_CAPITALS)
        probability = priors.item(at) * likelihood * case
        if fits_inner_capitals(capitalised, typed):
            probability *= INNER_CAPITALS
        spelled = spell(word, capitalised, capital, typed, forecast.starts_sentence, rules)
        is_correction = not beginnings.is_as_typed or likelihood <= slips.WRONG_ACCENT
        choices.append(Choice(probability, spelled, (symbol,), forecast, is_correction))
        sure += 2 * likelihood > found.bounds.item(at)
    return Scored(choices, max(0.0, total) + sum(choice.probability for choice in choices))


def _descending(values: Floats, first: int) -> Iterator[int]:
    """The indices, from the greatest value. Seldom are more than the first few needed, so only those are sorted."""
    given = np.zeros(0, np.intp)
    while len(given) < len(values):
        first *= 4
        best = values.argpartition(-first)[-first:] if first < len(values) else np.arange(len(values))
        new = np.setdiff1d(best, given, assume_unique=True) if len(given) else best
        yield from new[values[new].argsort()[::-1]].tolist()
        given = np.append(given, new)


def _has_accents(forecast: Forecast, typed: str) -> bool:
    """Whether accents would be written here at all."""
    return not (forecast.lexicon.predictor.rules.bare_capitals and in_capitals(typed))
