"""Words of several tokens: an elided word with the next, as in `l'école`, and those with a hyphen, as `peut-être`."""

from operator import attrgetter

import numpy as np

from wordhint.languages.rules import Rules
from wordhint.suggest.choice import Choice
from wordhint.suggest.cursor import Ahead, Cursor
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.scoring import Scored, fitting_tokens
from wordhint.suggest.slips import MISSING_JOINER
from wordhint.suggest.spelling import spell
from wordhint.suggest.starter import Starter
from wordhint.text.tokens import HYPHEN, MARKS, split_elision
from wordhint.text.words import normalise

OFTEN_HYPHENATED = 0.1
"""Where the starter gives a hyphen less after a word, a forecast of what would follow it is not worth its time."""
ONE_WORD = 0.5
"""What follows the hyphen must be this sure for the two to count as one word."""
BEST_AFTER_ELISION = 0.8
"""About the most that any one word takes of what may follow an elided one."""

_HYPHEN = MARKS.index(HYPHEN)
_PROBABILITY = attrgetter("probability")


def whole_words(cursor: Cursor, ahead: Ahead, choices: list[Choice], top: int) -> list[Choice]:
    """The choices, with those that could reach the top carried on to the end of their word."""
    forecast, rules = cursor.forecast(ahead), cursor.lexicon.predictor.rules
    words = sorted((each for each in choices if not rules.is_elided(each.word)), key=_PROBABILITY, reverse=True)
    least = words[top - 1].probability if len(words) >= top else 0
    for at, choice in enumerate(words[:top]):
        if choice.source is forecast and _hyphen_share(forecast, choice.symbols[-1]) > OFTEN_HYPHENATED:
            hyphen = cursor.forecast((*ahead, *choice.symbols)).probabilities(np.array([_HYPHEN])).item()
            joined = _after_hyphen(cursor, ahead, choice._replace(probability=choice.probability * hyphen), "", 1)
            if joined and (best := max(joined, key=_PROBABILITY)).probability > ONE_WORD * hyphen * choice.probability:
                words[at] = choice._replace(probability=choice.probability * (1 - hyphen))
                words.append(best)
    for choice in choices:
        if rules.is_elided(choice.word) and choice.probability * BEST_AFTER_ELISION > least:
            following = fitting_tokens(cursor.forecast((*ahead, *choice.symbols)), "", 2 * top)
            words += after_elision(choice, following.choices, rules)
    return words


def after_elision(elided: Choice, following: list[Choice], rules: Rules) -> list[Choice]:
    return [
        _joined(elided, "", each)
        for each in following
        if split_elision(elided.word + each.word, rules)[0] and not rules.is_elided(each.word)
    ]


def without_apostrophe(cursor: Cursor, ahead: Ahead, typed: str, limit: int) -> Scored:
    """The words whose apostrophe was left out: `jai`."""
    predictor, found = cursor.lexicon.predictor, list[Choice]()
    if not (rules := predictor.rules).elisions:
        return Scored([], 0)
    letters = normalise(typed, rules)
    heads = [split_elision(f"{letters[:cut]}'{letters[cut:]}", rules)[0] for cut in range(1, len(letters))]
    for head, symbol in _known(predictor.starter, list(filter(None, heads))):
        cut = len(head) - 1
        following = fitting_tokens(cursor.forecast((*ahead, symbol)), typed[cut:], limit)
        found += after_elision(_head(cursor.forecast(ahead), head, symbol, typed[:cut], 1), following.choices, rules)
    return Scored(found, sum(map(_PROBABILITY, found)))


def without_hyphen(cursor: Cursor, ahead: Ahead, typed: str) -> Scored:
    """The words whose hyphen was left out: `peutet`."""
    forecast, predictor, found = cursor.forecast(ahead), cursor.lexicon.predictor, list[Choice]()
    letters = normalise(typed, predictor.rules)
    for head, symbol in _known(predictor.starter, [letters[:cut] for cut in range(1, len(letters))]):
        if (share := _hyphen_share(forecast, symbol)) > OFTEN_HYPHENATED:
            first = _head(forecast, head, symbol, typed[: len(head)], share)
            found += _after_hyphen(cursor, ahead, first, typed[len(head) :], 1)
    return Scored(found, sum(map(_PROBABILITY, found)))


def _known(starter: Starter, words: list[str]) -> list[tuple[str, int]]:
    return [(word, symbol) for word, symbol in zip(words, starter.symbols(words), strict=True) if symbol >= 0]


def _head(forecast: Forecast, word: str, symbol: int, typed: str, joiner_share: float) -> Choice:
    """The token before a joiner that was left out."""
    predictor = forecast.lexicon.predictor
    probability = forecast.probabilities(np.array([symbol])).item() * joiner_share * MISSING_JOINER
    capital, capitalised = predictor.capitals.item(symbol), predictor.capitalised(word, symbol)
    spelled = spell(word, capitalised, capital, typed, forecast.starts_sentence, predictor.rules)
    return Choice(probability, spelled, (symbol,), forecast, is_correction=True)


def _after_hyphen(cursor: Cursor, ahead: Ahead, first: Choice, typed: str, limit: int) -> list[Choice]:
    first = first._replace(symbols=(*first.symbols, _HYPHEN))
    following = fitting_tokens(cursor.forecast((*ahead, *first.symbols)), typed, limit).choices
    return [_joined(first, "-", each) for each in following if not each.word.endswith("'")]


def _hyphen_share(forecast: Forecast, symbol: int) -> float:
    starter = forecast.lexicon.predictor.starter
    return starter.hyphens.item(symbol) if symbol < len(starter.hyphens) else 0


def _joined(first: Choice, joiner: str, last: Choice) -> Choice:
    return Choice(
        first.probability * last.probability,
        first.word + joiner + last.word,
        first.symbols + last.symbols,
        last.source,
        first.is_correction or last.is_correction,
    )
