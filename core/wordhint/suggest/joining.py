"""Words of several tokens: an elided word with the next, as in `l'école`, and those with a hyphen, as `peut-être`."""

from collections.abc import Iterator
from operator import attrgetter

import numpy as np

from wordhint.languages.rules import Rules
from wordhint.suggest.choice import Choice
from wordhint.suggest.cursor import Ahead, Cursor
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.scoring import Scored, fitting_tokens
from wordhint.suggest.slips import MISSING_JOINER
from wordhint.suggest.spelling import spell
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


def run_together(cursor: Cursor, ahead: Ahead, typed: str, limit: int, hyphens: bool) -> Scored:
    """The words whose apostrophe or, with `hyphens`, whose hyphen was left out: `jai`, `peutet`."""
    if not hyphens and not cursor.lexicon.predictor.rules.elisions:
        return Scored([], 0)
    found = list(_run_together(cursor, ahead, typed, limit, hyphens))
    return Scored(found, sum(map(_PROBABILITY, found)))


def _run_together(cursor: Cursor, ahead: Ahead, typed: str, limit: int, hyphens: bool) -> Iterator[Choice]:
    forecast, predictor = cursor.forecast(ahead), cursor.lexicon.predictor
    rules, letters = predictor.rules, normalise(typed, predictor.rules)
    heads = [
        split_elision(f"{letters[:cut]}'{letters[cut:]}", rules)[0] or letters[:cut] for cut in range(1, len(letters))
    ]
    for head, symbol in zip(heads, predictor.starter.symbols(heads), strict=True):
        if symbol < 0:
            continue
        hyphen = 0 if rules.is_elided(head) or not hyphens else _hyphen_share(forecast, symbol)
        if rules.is_elided(head) or hyphen > OFTEN_HYPHENATED:
            cut = len(head.removesuffix("'"))
            probability = forecast.probabilities(np.array([symbol])).item() * (hyphen or 1) * MISSING_JOINER
            capital, capitalised = predictor.capitals.item(symbol), predictor.capitalised(head, symbol)
            spelled = spell(head, capitalised, capital, typed[:cut], forecast.starts_sentence, rules)
            first = Choice(probability, spelled, (symbol,), forecast, is_correction=True)
            if hyphen:
                yield from _after_hyphen(cursor, ahead, first, typed[cut:], 1)
            else:
                following = fitting_tokens(cursor.forecast((*ahead, symbol)), typed[cut:], limit)
                yield from after_elision(first, following.choices, rules)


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
