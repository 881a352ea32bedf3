"""How much each model counts: a softmax over a few features of its evidence, which adapts to the text."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

ADAPTATION_RATE = 0.08
"""Trust follows about the last dozen words that one model foresaw and the others did not."""
MOST_TRUST = 4
"""As log-odds. Within this bound, a model that was long wrong can still come back."""


class Model(NamedTuple):
    """The name of one of the models that are mixed."""

    layer: str
    kind: str
    """Models of one kind share their coefficients."""


class Evidence(NamedTuple):
    """What a model has to go on at one place."""

    context: float = 0
    """The length of the longest context that it knows."""
    spread: float = 0
    """From 0 down, as a logarithm: how little it leaves for words that it never saw there."""
    size: float = 0
    """How much text it rests on, as a logarithm."""
    lead: float = 0
    """By how many words its context is longer than the starter's or, for a greeting or a closing, the log-odds
    that the line so far is one.
    """


class Gate:
    def __init__(self, rate: float = ADAPTATION_RATE) -> None:
        self._rate = rate
        self._trust: defaultdict[Model, float] = defaultdict(float)

    def weights(
        self, coefficients: Mapping[str, Sequence[float]], evidence: Mapping[Model, Evidence], starts_sentence: bool
    ) -> dict[Model, float]:
        """A weight for each model. They sum to 1."""
        odds = {}
        for model, (context, spread, size, lead) in evidence.items():
            constant, a, b, c, d, e = coefficients[model.kind]
            score = constant + a * context + b * spread + c * size + d * lead + e * starts_sentence
            odds[model] = exp(score + self._trust[model])
        total = sum(odds.values())
        return {model: value / total for model, value in odds.items()}

    def adapt(self, weights: Mapping[Model, float], contributions: Mapping[Model, float]) -> None:
        """One step up the gradient of log P(word), given what each model added to the word that was written."""
        if total := sum(contributions.values()):
            for model, weight in weights.items():
                trust = self._trust[model] + self._rate * (contributions[model] / total - weight)
                self._trust[model] = max(-MOST_TRUST, min(MOST_TRUST, trust))
