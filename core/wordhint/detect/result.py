"""What detection returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Candidate(NamedTuple):
    language: str
    probability: float


class Span(NamedTuple):
    """A range of code points, from a sentence's first word to a sentence's end. Its language may be `und`."""

    start: int
    end: int
    language: str


@dataclass(frozen=True)
class Identification:
    """The language of a text. For mixed text, the first three fields describe its largest part."""

    language: str
    """`und` when the best guess is not likely enough."""
    confidence: float
    """The probability that the best guess is right."""
    candidates: tuple[Candidate, ...] = ()
    """Best first, and empty only for a text without words. What is missing from 1 goes to other languages."""
    spans: tuple[Span, ...] = ()
    """In order. Neighbours differ in language."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """Each span language's share of the letters, largest first."""
    is_too_short: bool = False
    """Whether the language is `und` merely for want of text, and not because the text is unclear."""
