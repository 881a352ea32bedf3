"""The best few words that fit what has been typed of the next one."""

from collections.abc import Iterator
from typing import NamedTuple

from wordhint.suggest.casing import case_likelihood, fits_inner_capitals, spell
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.suggestion import Suggestion
from wordhint.text.tokens import MARKS, starts_sentence
from wordhint.text.words import normalise

MISSING_ACCENT = 0.02
"""How likely a writer is to leave out an accent."""

INNER_CAPITALS = 5
"""How much likelier `NAS` is to begin `NASA` than a word in capitals."""

UNKNOWN_WORDS = 0.03
LETTER_ODDS = 0.09
"""The share of words that no layer knows, and how much of it each typed letter keeps."""
LETTER_ODDS_WITHOUT_STARTER = 0.3
"""A small vocabulary lacks even the other forms of its own words, which begin alike."""

SHORTEST_PART = 4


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
    lexicon, typed = forecast.lexicon, normalise(begun, forecast.lexicon.predictor.rules)
    is_first = starts_sentence(forecast.history)
    if typed:
        symbols, exact = lexicon.starting_with(typed)
        fitting = forecast.probabilities(symbols)
        fitting[~exact] *= MISSING_ACCENT
        capitals = lexicon.predictor.capitals.take(symbols, mode="clip")
        scores = fitting * case_likelihood(capitals, begun, is_first)
        total = float(scores.sum()) + _unknown_words(forecast, len(typed))
    else:
        symbols, total = forecast.likely(limit), 1 + _unknown_words(forecast, 0)
        scores = fitting = forecast.probabilities(symbols)
    best = scores.argpartition(-limit)[-limit:] if len(scores) > limit else slice(None)
    for symbol, probability in zip(symbols[best].tolist(), fitting[best].tolist(), strict=True):
        word = lexicon.word(symbol)
        if probability and _has_accents_of(typed, word):
            capital = lexicon.spellings.capital(word, symbol)
            capitalised = lexicon.spellings.capitalised(word, capital)
            spelled = spell(word, capitalised, capital, begun, is_first, lexicon.predictor.rules)
            probability *= case_likelihood(capital, begun, is_first) / total
            if fits_inner_capitals(capitalised, begun):
                probability *= INNER_CAPITALS
            yield Choice(min(1.0, probability), spelled, symbol, forecast)


def compounds(forecast: Forecast, begun: str, unexplained: float, limit: int) -> Iterator[Choice]:
    """Nouns that no layer knows, made of a known word and a noun: `Gartenzaunf` gives `Gartenzaunfarbe`.

    The last noun decides the gender, so it is predicted in the compound's own context.
    """
    predictor = forecast.lexicon.predictor
    for cut in range(len(begun) - 1, SHORTEST_PART - 1, -1):
        first = normalise(begun[:cut])
        if max(predictor.symbol(first), predictor.symbol(first.removesuffix("s"))) > 0:
            unexplained /= 2
            for last in choices(forecast, begun[cut:].capitalize(), limit):
                if len(last.word) >= SHORTEST_PART and forecast.lexicon.capital(last.symbol) > 0.5:
                    yield last._replace(
                        word=begun[:cut] + last.word.lower(), probability=last.probability * unexplained
                    )
            if unexplained < 0.2:
                return


def _unknown_words(forecast: Forecast, letters: int) -> float:
    """The probability of the words that no layer knows, and that begin with so many given letters.

    Without a starter, the odds of a new word are those of the text so far: new words to repeated ones.
    """
    predictor = forecast.lexicon.predictor
    if predictor.starter.models:
        return UNKNOWN_WORDS * LETTER_ODDS**letters if letters else 0
    tokens = len(forecast.memory.stream) + sum(layer.tokens for layer in predictor.layers.values())
    words = len(forecast.lexicon) - len(MARKS)
    return words / max(1, tokens - words) * LETTER_ODDS_WITHOUT_STARTER**letters


def _has_accents_of(typed: str, word: str) -> bool:
    return typed.isascii() or all(mine == its or mine.isascii() for mine, its in zip(typed, word, strict=False))
