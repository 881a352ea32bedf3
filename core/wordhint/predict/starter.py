"""What wordhint knows of a language before it has learned anything."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers, NgramCounts, count_ngrams
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.predict.counts import WordCounts
from wordhint.text.tokens import MARKS

LONGEST_ENDING = 3


def endings_of(word: str, capital: bool) -> list[str]:
    """What tells the class of a rare word, best first: its last letters, and whether it takes a capital."""
    shape = "A" if capital else "a"
    return [f"{shape}-{word[len(word) - length :]}" for length in range(min(LONGEST_ENDING, len(word)), -1, -1)]


@dataclass(frozen=True)
class Starter:
    words: list[str]
    """A vocabulary of the common words, which n-grams are made of, and then the rare words in order."""
    common: int
    frequencies: Floats
    capitals: Floats
    spellings: Mapping[str, str]
    classes: Integers
    """Words of one class occur in like contexts. Each mark is a class of its own."""
    ending_classes: Mapping[str, int]
    class_counts: NgramCounts
    corpora: Mapping[str, NgramCounts] = field(default_factory=dict)
    """Word n-grams for each kind of text."""

    @classmethod
    def blank(cls) -> Self:
        """For a language without starter counts: no words, and a single class for all that are learned."""
        marks = len(MARKS)
        zeros = np.zeros(marks, np.float32)
        no_counts = count_ngrams(np.zeros(1, np.int32), marks + 1, 1)
        return cls(list(MARKS), marks, zeros, zeros, {}, np.arange(marks), {"a-": marks, "A-": marks}, no_counts)

    @cached_property
    def symbols(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def models(self) -> dict[str, BackoffModel]:
        base = self.frequencies[: self.common]
        return {kind: kneser_ney(counts, base) for kind, counts in self.corpora.items()}

    @cached_property
    def class_model(self) -> BackoffModel:
        return kneser_ney(self.class_counts)

    @cached_property
    def class_shares(self) -> Floats:
        """How frequent each class is, whatever the context."""
        counts = self.class_counts.levels[0].counts + 1
        shares: Floats = (counts / counts.sum()).astype(np.float32)
        return shares

    def word_counts(self) -> WordCounts:
        """The n-grams of general text, for a model that mixes nothing."""
        ngrams = self.corpora.get("general") or count_ngrams(np.zeros(1, np.int32), self.common, 1)
        return WordCounts(self.words[: self.common], ngrams, self.capitals[: self.common], self.spellings)

    def guess_class(self, word: str, capital: bool) -> int:
        return next(self.ending_classes[key] for key in endings_of(word, capital) if key in self.ending_classes)
