"""What a prediction returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    word: str
    """As the writer would type it. It replaces the begun word, if there is one."""
    probability: float
    order: int
    """The length of the longest n-gram that matched."""
