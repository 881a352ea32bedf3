"""The counts that the recipe makes for a language, and that its pack holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers, NgramCounts, count_ngrams
from wordhint.suggest.class_network import ClassNetwork
from wordhint.suggest.weights import WITHOUT_STARTER, Weights
from wordhint.suggest.word_counts import WordCounts
from wordhint.text.tokens import MARKS

GENERAL, CLASSES = "general", "classes"
GREETINGS, CLOSINGS = "greetings", "closings"
"""The corpora of a letter's first and last lines. Their history is the line alone."""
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
    variants: Mapping[str, Sequence[str]]
    """For a regional variant such as en-GB, the words that only other variants use."""
    capital_pairs: Mapping[tuple[str, str], float]
    """For a previous word and a word of either case, how often the second has a capital there."""
    class_capitals: Floats
    """For each class, the log-odds by which a word of either case is likelier to have a capital after it."""
    network: ClassNetwork
    weights: Weights

    @classmethod
    def blank(cls) -> Self:
        """For a language without starter counts: no words, and a single class for all that are learned."""
        marks = len(MARKS)
        zeros, endings = np.zeros(marks, np.float32), {"a-": marks, "A-": marks}
        return cls(
            words=list(MARKS),
            common=marks,
            frequencies=zeros,
            capitals=zeros,
            spellings={},
            classes=np.arange(marks),
            ending_classes=endings,
            corpora=[],
            ngrams=lambda _: no_ngrams(marks + 1),
            variants={},
            capital_pairs={},
            class_capitals=np.zeros(marks + 1, np.float32),
            network=ClassNetwork.blank(marks + 1),
            weights=WITHOUT_STARTER,
        )

    def general(self) -> WordCounts:
        """The counts of general text, for a model that mixes nothing."""
        ngrams = self.ngrams(GENERAL) if self.corpora else no_ngrams(self.common)
        return WordCounts(self.words[: self.common], ngrams, self.capitals[: self.common], self.spellings)


def no_ngrams(size: int) -> NgramCounts:
    return count_ngrams(np.zeros(1, np.int32), size, 1)
