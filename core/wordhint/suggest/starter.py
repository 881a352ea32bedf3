"""What wordhint knows of a language before it has learned anything: smoothed, and ready to be mapped into memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.class_network import ClassNetwork
from wordhint.suggest.packed_words import PackedWords
from wordhint.suggest.starter_counts import endings_of
from wordhint.suggest.weights import Weights
from wordhint.suggest.word_index import KeyRanges, WordIndex
from wordhint.text.tokens import MARKS
from wordhint.text.words import fold

_SEARCH_COST = 30
"""Searching the index for one word takes about as long as decoding so many."""


@dataclass(frozen=True, eq=False)
class Starter:
    """`StarterCounts` describes the fields that it has too."""

    words: PackedWords
    capitalised: PackedWords
    """Each word's spelling with a capital, or nothing where that is just its first letter."""
    index: WordIndex
    common: int
    frequencies: Floats
    capitals: Floats
    classes: Integers
    ending_classes: Mapping[str, int]
    models: Mapping[str, BackoffModel]
    class_model: BackoffModel
    network: ClassNetwork
    class_shares: Floats
    """How frequent each class is, whatever the context."""
    class_frequencies: Floats
    """The sum of `frequencies` in each class."""
    capital_pairs: Integers
    """`previous symbol * len(words) + symbol`, in order."""
    pair_capitals: Floats
    class_capitals: Floats
    hyphens: Floats
    """For each common word, how often a hyphen follows it, in the kind of text where one most often does."""
    foreign: NDArray[np.uint8]
    """Bit k says that the language's variant k does not write the word so."""
    respelled: Mapping[str, int]
    """Those bits for common words as only some variant spells them, by a rule of its own: `strasse`."""
    alphabet: str
    """The folded letters that its words are made of."""
    weights: Weights

    def symbols(self, words: Sequence[str]) -> list[int]:
        """The symbol of each normalised word or mark, or -1."""
        if len(words) * _SEARCH_COST > len(self.words):
            wanted = set(words)
            known = {word: symbol for symbol, word in enumerate(self.words) if word in wanted}
            return [known.get(word, -1) for word in words]
        starts, ends = self.index.spans(KeyRanges.whole(list(map(fold, words))))
        return list(map(self._among, words, starts.tolist(), ends.tolist()))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.symbols([word])[0] >= 0

    def guess_class(self, word: str, capital: bool) -> int:
        return next(self.ending_classes[key] for key in endings_of(word, capital) if key in self.ending_classes)

    def _among(self, word: str, start: int, end: int) -> int:
        for symbol in self.index.symbols[start:end].tolist():
            if self.words[symbol] == word:
                return int(symbol)
        return MARKS.index(word) if word in MARKS else -1
