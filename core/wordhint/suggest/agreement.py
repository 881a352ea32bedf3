"""Agreement with the subject across a verb: `Les filles sont très` asks for `contentes`, and not for `contents`.

Classes seldom tell genders apart, and the subject lies beyond the n-grams. So where the sentence so far is a subject
and a copula, the other forms of a word give most of their probability to the one that agrees.
"""

from collections.abc import Iterator

from wordhint.languages.rules import Agreement
from wordhint.suggest.choice import Choice
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.starter_counts import GENERAL
from wordhint.suggest.withholding import is_withheld
from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, normalise

MOVED = 0.9
"""The rest allows for a noun that only looks like such a form, as in `elle est médecin`."""
REACH = 8
"""Tokens: enough for a conjunction, an article, a noun, and a negated verb with its adverbs."""
MASCULINE, FEMININE, PLURAL = 0, 1, 2
"""A form's number is its gender, plus `PLURAL` if it is one."""


def agreeing(forecast: Forecast, typed: str, choices: list[Choice]) -> list[Choice]:
    """The choices, and with them the agreeing forms that begin as typed."""
    rules = forecast.lexicon.predictor.rules
    if not rules.agreement or (form := subject_form(forecast, rules.agreement)) is None:
        return choices
    letters, found = normalise(typed, rules), dict[str, Choice]()
    for choice in choices:
        shares = [choice]
        word, symbol = next(_in_form(forecast, rules.agreement, choice.word, form), (choice.word, 0))
        if (
            word != choice.word
            and fold(word).startswith(fold(letters))
            and not is_withheld(forecast, symbol, word, letters)
        ):
            moved = choice._replace(probability=choice.probability * MOVED, word=word, symbols=(symbol,))
            shares = [choice._replace(probability=choice.probability - moved.probability), moved]
        for share in shares:
            earlier = found[share.word].probability if share.word in found else 0
            found[share.word] = share._replace(probability=share.probability + earlier)
    return list(found.values())


def subject_form(forecast: Forecast, agreement: Agreement) -> int | None:
    """The subject's gender and number, if only a copula and adverbs stand between it and the cursor."""
    words = [MARKS[0], *map(forecast.lexicon.word, forecast.memory.stream[-REACH:].tolist())]
    between = set()
    while words[-1] in agreement.copulas or words[-1] in agreement.fillers:
        between.add(words.pop())
    if between.isdisjoint(agreement.copulas):
        return None
    opener, article, last = [MARKS[0], MARKS[0], *words][-3:]
    if last in agreement.pronouns:
        return agreement.pronouns[last]
    forms = [form for form, articles in enumerate(agreement.articles) if article in articles]
    if not forms or not (opener in MARKS or opener in agreement.openers):
        return None  # After a preposition, the noun is not the subject.
    if len(forms) == 1:
        return forms[0]
    gender = _gender(forecast, agreement, last.removesuffix(agreement.plural) if forms[0] >= PLURAL else last)
    return next((form for form in forms if form % PLURAL == gender), None)


def _gender(forecast: Forecast, agreement: Agreement, noun: str) -> int | None:
    """Of a singular noun, by the articles that general text has before it."""
    starter = forecast.lexicon.predictor.starter
    (symbol,) = starter.symbols([noun])
    if not 0 <= symbol < starter.common:
        return None
    seen = []
    for gender in MASCULINE, FEMININE:
        articles = starter.symbols(sorted(agreement.articles[gender] - agreement.articles[1 - gender]))
        matches = [starter.models[GENERAL].after([each]).match(symbol) for each in articles if each < starter.common]
        seen.append(sum(match.probability for match in matches if match.order > 1))
    return None if seen[MASCULINE] == seen[FEMININE] else seen.index(max(seen))


def _in_form(forecast: Forecast, agreement: Agreement, word: str, form: int) -> Iterator[tuple[str, int]]:
    """The form and its symbol, by each pattern of which the starter has all four, if its class suits the place."""
    if word in agreement.fillers or any(word in articles for articles in agreement.articles):
        return
    for endings in agreement.endings:
        for stem in dict.fromkeys(word.removesuffix(ending) for ending in endings if word.endswith(ending)):
            symbols = forecast.lexicon.predictor.starter.symbols([stem + ending for ending in endings])
            if min(symbols) >= 0 and forecast.suits(symbols[form]):
                yield stem + endings[form], symbols[form]
