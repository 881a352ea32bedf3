"""The best few words that fit what has been typed of the next one."""

from collections.abc import Iterator
from typing import NamedTuple

from wordhint.predict.casing import case_likelihood, spell
from wordhint.predict.forecast import Forecast
from wordhint.predict.suggestion import Suggestion
from wordhint.text.words import normalise

MISSING_ACCENT = 0.02
"""How likely a writer is to leave out an accent."""

UNKNOWN_WORDS = 0.03
LETTER_ODDS = 0.09
"""The share of words that no layer knows, and how much of it each typed letter keeps."""


class Choice(NamedTuple):
    probability: float
    """Given the history and the typed letters."""
    word: str
    symbol: int
    forecast: Forecast

    def suggestion(self) -> Suggestion:
        return Suggestion(self.word, self.probability, self.forecast.longest_match(self.symbol).order)


def choices(forecast: Forecast, begun: str, limit: int) -> Iterator[Choice]:
    """About the `limit` likeliest words that begin so, in no order."""
    lexicon, typed = forecast.lexicon, normalise(begun)
    starts_sentence = forecast.history[-1] == 0
    if typed:
        symbols, exact = lexicon.starting_with(typed)
        fitting = forecast.probabilities(symbols)
        fitting[~exact] *= MISSING_ACCENT
        capitals = lexicon.predictor.capitals.take(symbols, mode="clip")
        scores = fitting * case_likelihood(capitals, begun, starts_sentence)
        total = float(scores.sum()) + UNKNOWN_WORDS * LETTER_ODDS ** len(typed)
    else:
        symbols, total = forecast.likely, 1.0
        scores = fitting = forecast.probabilities(symbols)
    best = scores.argpartition(-limit)[-limit:] if len(scores) > limit else slice(None)
    for symbol, probability in zip(symbols[best].tolist(), fitting[best].tolist(), strict=True):
        word = lexicon.word(symbol)
        if probability and _has_accents_of(typed, word):
            capital = lexicon.capital(symbol)
            spelled = spell(word, lexicon.capitalised(symbol), capital, begun, starts_sentence)
            probability *= case_likelihood(capital, begun, starts_sentence) / total
            yield Choice(min(1.0, probability), spelled, symbol, forecast)


def _has_accents_of(typed: str, word: str) -> bool:
    return typed.isascii() or all(mine == its or mine.isascii() for mine, its in zip(typed, word, strict=False))
