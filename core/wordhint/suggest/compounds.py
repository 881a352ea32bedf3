"""Compounds that no layer knows, made of a known word and a noun: `Gartenzaunf` gives `Gartenzaunfarbe`.

    P(first + last | h) = NEW_COMPOUND * P(first) * P(last | h)

The last part decides gender and case, so it is predicted in the compound's own context.
"""

from wordhint.languages.offensive import is_offensive
from wordhint.suggest.choice import Choice
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.scoring import Scored, fitting_tokens
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.text.words import normalise

NEW_COMPOUND = 0.1
"""About one noun in ten is a compound that no word list holds."""
SHORTEST_PART = 4
FUNCTION_WORD = 3e-4
"""A word that is more frequent is part of the grammar, and of no compound. Where nouns have capitals, those tell."""


def compounds(forecast: Forecast, typed: str, limit: int) -> Scored:
    """Those with the longest known first part."""
    predictor, rules = forecast.lexicon.predictor, forecast.lexicon.predictor.rules
    letters = normalise(typed, rules)
    firsts = [
        (cut, letters[:cut].removesuffix(link))
        for cut in range(len(letters) - 1, SHORTEST_PART - 1, -1)
        for link in ("", *rules.links)
        if letters.endswith(link, SHORTEST_PART, cut)
    ]
    if not firsts or (rules.capital_nouns and not typed.istitle()):
        return Scored([], 0)
    for (cut, first), symbol in zip(firsts, predictor.words.symbols([first for _, first in firsts]), strict=True):
        if symbol < 0 or not _may_be_part(forecast, first, symbol) or is_forgotten(first, predictor.forgotten):
            continue
        rest = rules.capitalise(typed[cut:]) if rules.capital_nouns else typed[cut:]
        weight = NEW_COMPOUND * predictor.topic.words.item(symbol)
        lasts = fitting_tokens(forecast, rest, 3 * limit)
        found = [
            last._replace(word=typed[:cut] + rules.lower(last.word), probability=last.probability * weight)
            for last in lasts.choices
            if not last.is_correction and _may_be_part(forecast, rules.lower(last.word), last.symbols[0])
        ]
        if weight and (found := [each for each in found if _may_offer(forecast, each)]):
            return Scored(found, lasts.total * weight)
    return Scored([], 0)


def _may_be_part(forecast: Forecast, word: str, symbol: int) -> bool:
    predictor = forecast.lexicon.predictor
    is_noun_or_name = forecast.lexicon.capitals.probability(word, symbol) > 0.5
    if len(word) < SHORTEST_PART or is_noun_or_name != predictor.rules.capital_nouns:
        return False
    return is_noun_or_name or predictor.topic.words.item(min(symbol, len(predictor.words))) < FUNCTION_WORD


def _may_offer(forecast: Forecast, compound: Choice) -> bool:
    """Harmless parts can make a slur."""
    predictor = forecast.lexicon.predictor
    word = normalise(compound.word, predictor.rules)
    return not is_forgotten(word, predictor.forgotten) and not is_offensive(word, predictor.language)
