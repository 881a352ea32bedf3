"""How much each model counts: a softmax over a few features of its evidence, which adapts to the text."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp
from typing import NamedTuple

ADAPTATION_RATE = 0.08
MOST_TRUST = 4

COEFFICIENTS: dict[str, tuple[float, ...]] = {
    "starter general": (-0.28, 0.29, -0.29, 0.0, 0.0),
    "starter technical": (-1.91, 0.71, -0.13, 0.0, 0.0),
    "starter classes": (1.24, 0.0, 0.0, 0.0, 0.0),
    "learned": (-0.22, 0.47, -1.1, 0.04, 0.58),
    "learned classes": (1.73, 0.0, 0.0, 0.56, 0.0),
    "document classes": (-1.49, 0.0, 0.0, 0.34, 0.0),
    "document recent": (0.19, 0.0, 0.0, 0.9, 0.0),
    "document 2-grams": (-1.17, 0.0, -2.83, 0.3, 0.44),
    "document 3-grams": (-0.21, 0.0, -2.38, 0.31, 0.74),
    "document 4-grams": (2.12, 0.0, -0.87, 0.9, 0.15),
}
"""A constant, then a factor for each field of `Evidence`. `python -m starter.weights` fits them."""


class Evidence(NamedTuple):
    """What a model has to go on at one place."""

    context: float = 0
    """The length of the longest context that it knows."""
    spread: float = 0
    """From 0 down, as a logarithm: how little it leaves for words that it never saw there."""
    size: float = 0
    """How much text it rests on, as a logarithm."""
    lead: float = 0
    """By how many words its context is longer than the starter's."""


def layer_of(model: str) -> str:
    return model.partition(" ")[0]


def kind_of(model: str) -> str:
    """The personal and the workspace layer share their coefficients."""
    return model.replace("personal", "learned").replace("workspace", "learned")


class Gate:
    def __init__(self, rate: float = ADAPTATION_RATE) -> None:
        self._rate = rate
        self._trust: defaultdict[str, float] = defaultdict(float)

    def weights(self, evidence: Mapping[str, Evidence]) -> dict[str, float]:
        """A weight for each model. They sum to 1."""
        odds = {}
        for model, (context, spread, size, lead) in evidence.items():
            constant, a, b, c, d = COEFFICIENTS[kind_of(model)]
            odds[model] = exp(constant + a * context + b * spread + c * size + d * lead + self._trust[model])
        total = sum(odds.values())
        return {model: value / total for model, value in odds.items()}

    def adapt(self, weights: Mapping[str, float], contributions: Mapping[str, float]) -> None:
        """One step up the gradient of log P(word), given what each model added to the word that was written."""
        if total := sum(contributions.values()):
            for model, weight in weights.items():
                trust = self._trust[model] + self._rate * (contributions[model] / total - weight)
                self._trust[model] = max(-MOST_TRUST, min(MOST_TRUST, trust))
