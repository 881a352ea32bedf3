"""All that may be offered for what was typed, as whole words with their probability given those letters."""

from wordhint.suggest import slips
from wordhint.suggest.agreement import agreeing
from wordhint.suggest.choice import Choice
from wordhint.suggest.compounds import compounds
from wordhint.suggest.cursor import Ahead, Cursor
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.joining import after_elision, whole_words, without_apostrophe, without_hyphen
from wordhint.suggest.ranking import SEEN
from wordhint.suggest.scoring import Scored, corrected_tokens, fitting_tokens
from wordhint.suggest.term_choices import term_choices
from wordhint.suggest.weights import LETTER_ODDS, UNKNOWN_WORDS
from wordhint.text.tokens import MARKS, split_elision
from wordhint.text.words import fold, normalise

SPARE = 3
"""More words are scored than are seen at a glance, since ranking may change their order."""

BEYOND_DOUBT = 2e-5
"""Letters that are this likely as they stand are not searched for a slip, which could hardly explain them better."""
SHORTEST_TWICE_SLIPPED = 5

LETTER_ODDS_WITHOUT_STARTER = 0.3
"""A small vocabulary lacks even the other forms of its own words, which begin alike."""


def offers(cursor: Cursor, ahead: Ahead, typed: str, top: int) -> list[Choice]:
    """About `top` or more, in no order."""
    rules = cursor.lexicon.predictor.rules
    elided, rest = split_elision(typed, rules)
    if elided:
        symbol = cursor.lexicon.symbol(normalise(elided, rules))
        following = offers(cursor, (*ahead, symbol), rest, top)
        return after_elision(Choice(1, elided, (symbol,), cursor.forecast(ahead)), following, rules)
    known = known_words(cursor, ahead, typed, top)
    total = known.total + _unknown_words(cursor.forecast(ahead), len(fold(typed)))
    found = whole_words(cursor, ahead, known.choices, min(top, SEEN))
    return [Choice(choice.probability / total, *choice[1:]) for choice in found]


def known_words(cursor: Cursor, ahead: Ahead, typed: str, top: int) -> Scored:
    """All the ways to read the letters of one token, with or without a slip."""
    forecast, rules = cursor.forecast(ahead), cursor.lexicon.predictor.rules
    limit = max(top, min(top, SEEN) + SPARE)
    tokens = fitting_tokens(forecast, typed, limit)
    parts = [Scored(agreeing(forecast, typed, tokens.choices), tokens.total), term_choices(cursor, typed, limit)]
    fits = [choice for part in parts for choice in part.choices if not choice.is_correction]
    if rules.compounds and len(fits) < SEEN:
        parts.append(compounds(forecast, typed, top))
    if len(fold(typed)) >= slips.SHORTEST_SLIPPED and parts[0].total < BEYOND_DOUBT:
        parts += [_corrections(forecast, typed, top, thorough=not fits), without_apostrophe(cursor, ahead, typed, top)]
        if len(fits) < SEEN:
            parts.append(without_hyphen(cursor, ahead, typed))
    return Scored([choice for part in parts for choice in part.choices], sum(part.total for part in parts))


def _corrections(forecast: Forecast, typed: str, limit: int, thorough: bool) -> Scored:
    rules, alphabet = forecast.lexicon.predictor.rules, forecast.lexicon.predictor.starter.alphabet
    letters = normalise(typed, rules)
    found = corrected_tokens(forecast, typed, slips.with_one_slip(letters, rules, alphabet), limit)
    if thorough and not found.choices and len(letters) >= SHORTEST_TWICE_SLIPPED:
        return corrected_tokens(forecast, typed, slips.with_two_slips(letters, rules), limit)
    return found


def _unknown_words(forecast: Forecast, letters: int) -> float:
    """The probability of the words that no layer knows, and that begin with so many given letters.

    Without a starter, the odds of a new word are those of the text so far: new words to repeated ones.
    """
    predictor = forecast.lexicon.predictor
    if predictor.starter.models:
        return UNKNOWN_WORDS * LETTER_ODDS**letters
    tokens = len(forecast.memory.stream) + sum(layer.tokens for layer in predictor.layers.values())
    words = len(forecast.lexicon) - len(MARKS)
    return max(1, words) / max(1, tokens - words) * LETTER_ODDS_WITHOUT_STARTER**letters
