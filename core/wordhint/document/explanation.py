"""Why a word is suggested."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordhint.document.completion import choose, language_at_end
from wordhint.models.loading import Models
from wordhint.suggest.classic import history_of
from wordhint.suggest.gate import layer_of
from wordhint.suggest.ranking import Choice
from wordhint.text.tokens import split_elision
from wordhint.text.words import begun_word, normalise


@dataclass(frozen=True)
class Explanation:
    word: str
    probability: float
    order: int
    ngram: list[str]
    """The longest n-gram that matched: normalised words, and marks such as `<s>`."""
    backoff_weight: float
    """The factor paid for the longer contexts that this word never followed: 1 if there were none."""
    shares: Mapping[str, float]
    """How much of the probability each layer gave."""


def explain(
    models: Models, text: str, language: str | None = None, model: str = "default", top: int = 3
) -> list[Explanation]:
    """The suggestions for the end of `text`, each with its reasons."""
    if model != "katz":
        return list(map(explain_choice, choose(models, text, language, top)))
    language = language_at_end(models, text, language)
    katz, stem = models.katz(language), text.removesuffix(begun_word(text))
    layer = "personal" if language in models.learned.personal else "starter"
    explanations = []
    for suggestion in katz.suggest(text, top):
        elided, word = split_elision(normalise(suggestion.word, katz.rules), katz.rules)
        history = [normalise(token, katz.rules) for token in history_of(stem + elided, katz.rules)]
        _, order, weight = katz.distribution(history).match(katz.symbol(word))
        ngram = [*history, word][-order:]
        explanations.append(Explanation(suggestion.word, suggestion.probability, order, ngram, weight, {layer: 1}))
    return explanations


def explain_choice(choice: Choice) -> Explanation:
    forecast = choice.forecast
    _, order, weight = forecast.longest_match(choice.symbol)
    ngram = [forecast.lexicon.word(symbol) for symbol in [*forecast.history, choice.symbol][-order:]]
    contributions = forecast.contributions(choice.symbol)
    total, shares = sum(contributions.values()), dict[str, float]()
    for model, contribution in contributions.items():
        shares[layer_of(model)] = shares.get(layer_of(model), 0) + contribution / total
    return Explanation(choice.word, choice.probability, order, ngram, weight, shares)
