"""What wordhint knows of a language before it has learned anything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers, NgramCounts, count_ngrams
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.suggest.counts import WordCounts
from wordhint.text.tokens import MARKS

CLASSES = "classes"
LONGEST_ENDING = 3


def endings_of(word: str, capital: bool) -> list[str]:
    """What tells the class of a rare word, best first: its last letters, and whether it takes a capital."""
    shape = "A" if capital else "a"
    return [f"{shape}-{word[len(word) - length :]}" for length in range(min(LONGEST_ENDING, len(word)), -1, -1)]


@dataclass(frozen=True)
class StarterCounts:
    words: list[str]
    """A vocabulary of the `common` words, which n-grams are made of, and then the rare words in order."""
    common: int
    frequencies: Floats
    capitals: Floats
    spellings: Mapping[str, str]
    classes: Integers
    """Words of one class occur in like contexts. Each mark is a class of its own."""
    ending_classes: Mapping[str, int]
    corpora: Sequence[str]
    """The kinds of text that have word n-grams."""
    ngrams: Callable[[str], NgramCounts]
    """Of a kind of text, or of `CLASSES`. They are unpacked one at a time, to save memory."""
    variants: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a regional variant such as en-GB, the words that only other variants use."""
    capital_pairs: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """For a previous word and a word of either case, how often the second has a capital there."""
    class_capitals: Floats = field(default_factory=lambda: np.zeros(0, np.float32))
    """For each class, the log-odds by which a word of either case is likelier to have a capital after it."""

    @classmethod
    def blank(cls) -> Self:
        """For a language without starter counts: no words, and a single class for all that are learned."""
        marks = len(MARKS)
        zeros, endings = np.zeros(marks, np.float32), {"a-": marks, "A-": marks}
        return cls(list(MARKS), marks, zeros, zeros, {}, np.arange(marks), endings, [], lambda _: no_ngrams(marks + 1))

    def general(self) -> WordCounts:
        """The counts of general text, for a model that mixes nothing."""
        ngrams = self.ngrams("general") if self.corpora else no_ngrams(self.common)
        return WordCounts(self.words[: self.common], ngrams, self.capitals[: self.common], self.spellings)


class Starter:
    """Smoothed, and without the n-gram counts, which would double its memory."""

    def __init__(self, counts: StarterCounts) -> None:
        self.words, self.common, self.frequencies = counts.words, counts.common, counts.frequencies
        self.capitals, self.spellings = counts.capitals, counts.spellings
        self.classes, self._ending_classes = counts.classes, counts.ending_classes
        base = counts.frequencies[: counts.common]
        self.models = {kind: kneser_ney(counts.ngrams(kind), base) for kind in counts.corpora}
        self.class_model, self.class_shares = _class_model(counts.ngrams(CLASSES))
        self.symbols = dict(zip(counts.words, range(len(counts.words)), strict=True))

    def guess_class(self, word: str, capital: bool) -> int:
        return next(self._ending_classes[key] for key in endings_of(word, capital) if key in self._ending_classes)


def _class_model(ngrams: NgramCounts) -> tuple[BackoffModel, Floats]:
    """The model, and how frequent each class is whatever the context."""
    totals = ngrams.levels[0].counts + 1
    return kneser_ney(ngrams), (totals / totals.sum()).astype(np.float32)


def no_ngrams(size: int) -> NgramCounts:
    return count_ngrams(np.zeros(1, np.int32), size, 1)
