"""Whole words that may be offered at a cursor: with their elided article, or made up as a compound."""

from wordhint.languages.offensive import is_offensive
from wordhint.languages.rules import Rules
from wordhint.suggest.cursor import Ahead, Cursor
from wordhint.suggest.ranking import Choice, choices, compounds
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.text.tokens import split_elision
from wordhint.text.words import is_unspaced, normalise

UNEXPLAINED = 0.3
"""Compounds are made up when the known words leave more than this of the probability."""

SPARE = 5
"""More words are ranked than asked for, since some drop out and the order may change."""


def offers(cursor: Cursor, ahead: Ahead, typed: str, top: int) -> list[Choice]:
    """About `top` or more words that begin as typed, in no order. An elided word comes with the next."""
    rules = cursor.lexicon.predictor.rules
    elided, rest = split_elision(typed, rules)
    if elided:
        return _after_elision(cursor, (*ahead, cursor.lexicon.symbol(normalise(elided))), elided, 1, rest, top)
    found = _tokens(cursor, ahead, typed, top)
    words = [choice for choice in found if not rules.is_elided(choice.word)]
    for choice in (choice for choice in found if rules.is_elided(choice.word)):
        rivals = sum(word.probability > choice.probability * 0.8 for word in words)
        if rivals < min(top, 3):  # Or no word after it could reach the top, and a forecast is spared.
            words += _after_elision(cursor, (*ahead, choice.symbol), choice.word, choice.probability, "", top)
    return words


def _after_elision(cursor: Cursor, ahead: Ahead, elided: str, probability: float, typed: str, top: int) -> list[Choice]:
    return [
        choice._replace(word=elided + choice.word, probability=probability * choice.probability)
        for choice in _tokens(cursor, ahead, typed, top)
        if split_elision(elided + choice.word, cursor.lexicon.predictor.rules)[0] and not choice.word.endswith("'")
    ]


def _tokens(cursor: Cursor, ahead: Ahead, typed: str, top: int) -> list[Choice]:
    lexicon, forecast = cursor.lexicon, cursor.forecast(ahead)
    predictor = lexicon.predictor
    found = list(choices(forecast, typed, top + SPARE))
    unexplained = 1 - sum(choice.probability for choice in found)
    if predictor.rules.compounds and predictor.rules.capital_nouns and typed.istitle() and unexplained > UNEXPLAINED:
        for compound in compounds(forecast, typed, unexplained, top):
            word = normalise(compound.word)  # Harmless parts can make a slur.
            if word not in predictor.forgotten and not is_offensive(word, predictor.language):
                found.append(compound)
    words = (lexicon.word(choice.symbol) for choice in found)
    return [
        choice
        for choice, word in zip(found, words, strict=True)
        if not is_forgotten(word, predictor.forgotten)
        and not is_unspaced(word)
        and not _is_glued(word, predictor.rules)
    ]


def _is_glued(word: str, rules: Rules) -> bool:
    """What follows a truncated word without a space is a slip."""
    return word not in rules.truncated and word.startswith(tuple(rules.truncated))
