"""How surprised a model is by what it was asked to predict."""

from collections.abc import Sequence
from math import log2


def cross_entropy(probabilities: Sequence[float]) -> float:
    """H = -(1/m) Σ log₂ p. The perplexity is 2^H."""
    return -sum(map(log2, probabilities)) / len(probabilities)
