"""The numbers that are fitted on held-out text, by `python -m starter.fitting`. Each pack carries its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

UNKNOWN_WORDS = 0.03
"""The share of words that no layer knows. Our held-out text has lost its odd names, so this cannot be fitted on it."""
LETTER_ODDS = 0.09
"""The probability of each letter of such a word: a letter model needs about 3.5 bits for one."""


@dataclass(frozen=True)
class Weights:
    gate: Mapping[str, Sequence[float]]
    """For each kind of model, a constant and then a factor for each field of its `Evidence`."""
    gains: Sequence[float]
    """By the letters left to type, the keys that offering a word now saves over offering it later or never."""


WITHOUT_STARTER = Weights(
    gate={
        "general": (-0.28, 0.29, -0.29, 0.0, 0.0, 0.0),
        "technical": (-1.91, 0.71, -0.13, 0.0, 0.0, 0.0),
        "letters": (-1.0, 0.5, -0.5, 0.0, 0.0, 0.0),
        "greetings": (-1.0, 0.0, 0.0, 0.0, 1.0, 0.0),
        "closings": (-2.0, 0.0, 0.0, 0.0, 1.0, 0.0),
        "classes": (1.24, 0.0, 0.0, 0.0, 0.0, 0.0),
        "learned n-grams": (-0.22, 0.47, -1.1, 0.04, 0.58, 0.0),
        "learned classes": (1.73, 0.0, 0.0, 0.56, 0.0, 0.0),
        "document classes": (-1.49, 0.0, 0.0, 0.34, 0.0, 0.0),
        "recent words": (0.19, 0.0, 0.0, 0.9, 0.0, 0.0),
        "document 2-grams": (-1.17, 0.0, -2.83, 0.3, 0.44, 0.0),
        "document 3-grams": (-0.21, 0.0, -2.38, 0.31, 0.74, 0.0),
        "document 4-grams": (2.12, 0.0, -0.87, 0.9, 0.15, 0.0),
    },
    gains=(0.05, 0.05, 1.05, 1.24, 1.37, 1.46, 1.55, 1.62),
)
