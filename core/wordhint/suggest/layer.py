"""The smoothed model of one body of text, such as a workspace."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.suggest.word_counts import WordCounts


@dataclass(frozen=True, eq=False)
class Layer:
    words: list[str]
    model: BackoffModel
    occurrences: Integers
    capitals: Floats
    spellings: Mapping[str, str]

    @classmethod
    def from_counts(cls, counts: WordCounts) -> Self:
        occurrences = counts.ngrams.levels[0].counts
        return cls(counts.words, kneser_ney(counts.ngrams), occurrences, counts.capitals, counts.spellings)
