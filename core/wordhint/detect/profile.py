"""What the user's own text, learned under a stated language, adds to detection."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

MOST_WORDS = 30_000


@dataclass(frozen=True)
class Profile:
    """A language's commonest words, commonest first."""

    words: tuple[str, ...]
    counts: tuple[int, ...]

    @classmethod
    def from_words(cls, word_counts: Mapping[str, int]) -> Self:
        words = heapq.nlargest(MOST_WORDS, sorted(word_counts), key=word_counts.__getitem__)
        return cls(tuple(words), tuple(word_counts[word] for word in words))
