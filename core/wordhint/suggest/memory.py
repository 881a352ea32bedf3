"""The document layer: the document's own symbols, searched afresh at each word.

No counts are kept up to date, so a word that is corrected or deleted is gone at once.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.word_counts import ORDER


@dataclass(frozen=True)
class Surroundings:
    """The part of a document that stays the same while a paragraph is typed."""

    stream: Integers

    @cached_property
    def tally(self) -> tuple[Integers, Floats]:
        symbols, counts = np.unique(self.stream, return_counts=True)
        return symbols, counts.astype(np.float32)


class Line(NamedTuple):
    """A line so short that it may be a letter's greeting or closing."""

    tokens: int
    is_first: bool


@dataclass(frozen=True)
class Memory:
    surroundings: Surroundings
    stream: Integers
    """The surroundings, then the paragraph up to the cursor."""
    line: Line | None = None

    def tally(self) -> tuple[Integers, Floats]:
        """Symbols, which may repeat, and how often each occurs. The words just written are not likely next."""
        symbols, counts = self.surroundings.tally
        near = self.stream[len(self.surroundings.stream) : 1 - ORDER]
        return np.concatenate((symbols, near)), np.concatenate((counts, np.ones(len(near), np.float32)))

    def repeats(self) -> Iterator[Integers]:
        """Where the last symbol, the last two and so on stood before: the positions of what followed them."""
        stream = self.stream
        positions = (stream[:-1] == stream[-1]).nonzero()[0] + 1
        for length in range(1, ORDER):
            if not len(positions):
                return
            yield positions
            if stream[-length] == 0:
                return
            positions = positions[stream.take(positions - length - 1) == stream[-length - 1]]
