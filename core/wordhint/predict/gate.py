"""How much each model counts: a softmax over a few features of its evidence, which adapts to the text."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp

Features = tuple[float, float, float]

ADAPTATION_RATE = 0.08
MOST_TRUST = 4

COEFFICIENTS: dict[str, tuple[float, float, float, float]] = {
    "starter everyday": (0, 0, 0, 0),
    "starter general": (0, 0, 0, 0),
    "starter technical": (-1.5, 0, 0, 0),
    "starter classes": (0, 0, 0, 0),
    "learned": (0, 0, 0, 0),
    "learned classes": (-1, 0, 0, 0),
    "document classes": (-2, 0, 0, 0),
    "document recent": (-2, 0, 0, 0),
    "document 2": (-2, 0, 0, 0),
    "document 3": (-2, 0, 0, 0),
    "document 4": (-2, 0, 0, 0),
}
"""A constant, then a factor for each feature. `python -m starter.weights` fits them."""


def layer_of(model: str) -> str:
    return model.partition(" ")[0]


def kind_of(model: str) -> str:
    """The personal and the workspace layer share their coefficients."""
    return model.replace("personal", "learned").replace("workspace", "learned")


class Gate:
    def __init__(self) -> None:
        self._trust: defaultdict[str, float] = defaultdict(float)

    def weights(self, evidence: Mapping[str, Features]) -> dict[str, float]:
        """A weight for each model. They sum to 1."""
        odds = {}
        for model, (x, y, z) in evidence.items():
            constant, a, b, c = COEFFICIENTS[kind_of(model)]
            odds[model] = exp(constant + a * x + b * y + c * z + self._trust[model])
        total = sum(odds.values())
        return {model: value / total for model, value in odds.items()}

    def adapt(self, weights: Mapping[str, float], contributions: Mapping[str, float]) -> None:
        """One step up the gradient of log P(word), given what each model added to the word that was written."""
        if total := sum(contributions.values()):
            for model, weight in weights.items():
                trust = self._trust[model] + ADAPTATION_RATE * (contributions[model] / total - weight)
                self._trust[model] = max(-MOST_TRUST, min(MOST_TRUST, trust))
