"""The starter and the learned layers of one language, joined under one numbering of their words."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count, pairwise, repeat, starmap
from typing import NamedTuple

import numpy as np

from wordhint.languages.rules import rules_of
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.layer import Layer
from wordhint.suggest.starter import Starter
from wordhint.suggest.vocabulary import starting_with
from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, sort_key

STARTER_SPELLING_VOTES = 2
"""How many occurrences in learned text weigh as much as the starter's opinion on a word's capital."""


class Topic(NamedTuple):
    """How frequent each word and each class is in some text."""

    words: Floats
    classes: Floats


@dataclass(frozen=True)
class JoinedLayer:
    layer: Layer
    symbols: Integers
    """The predictor's symbol for each of the layer's own."""
    own_symbols: Mapping[int, int]
    topic: Topic
    tokens: int


class Predictor:
    """Shared by all documents in its language. The last entry of each array stands for any word beyond them."""

    def __init__(
        self, language: str, starter: Starter, layers: Mapping[str, Layer], forgotten: Container[str] = ()
    ) -> None:
        self.language, self.starter, self.forgotten = language, starter, forgotten
        self.rules = rules_of(language)
        new = {word for layer in layers.values() for word in layer.words if word not in starter.symbols}
        self._learned = dict(zip(sorted(new, key=sort_key), count(len(starter.words))))
        self.words = [*starter.words, *self._learned] if new else starter.words
        sections = list(starmap(range, pairwise([len(MARKS), starter.common, len(starter.words), len(self.words)])))
        symbols = {name: np.array(list(map(self.symbol, layer.words))) for name, layer in layers.items()}

        self.spellings = dict(starter.spellings)
        self.capitals = self._padded(starter.capitals, 0.6)
        votes = self._padded(np.full(len(starter.words), STARTER_SPELLING_VOTES, np.float32), 0.01)
        for name, layer in layers.items():
            self.spellings.update(layer.spellings)
            known = ~np.isnan(layer.capitals)
            at, more = symbols[name][known], layer.occurrences[known]
            votes[at] += more
            self.capitals[at] += (layer.capitals[known] - self.capitals[at]) * more / votes[at]

        guessed = [starter.guess_class(word, self.capitals[symbol] > 0.5) for word, symbol in self._learned.items()]
        self.classes = np.append(starter.classes, [*guessed, starter.guess_class("", True)])
        self.topic = self._topic(self._padded(starter.frequencies, 0))
        self.layers = {name: self._join(layer, symbols[name]) for name, layer in layers.items()}
        # A cached method would form a cycle, and keep each outdated predictor until a full garbage collection.
        self.starting_with = lru_cache(maxsize=1024)(partial(_starting_with, self.words, sections))

    def symbol(self, word: str) -> int:
        """The symbol of a normalised word or a mark, or -1."""
        return self.starter.symbols.get(word, self._learned.get(word, -1))

    def _padded(self, values: Floats, filler: float) -> Floats:
        return np.pad(values, (0, len(self.words) + 1 - len(values)), constant_values=filler)

    def _topic(self, frequencies: Floats) -> Topic:
        shares = np.bincount(self.classes, frequencies, len(self.starter.class_shares))
        return Topic(frequencies, shares.astype(np.float32))

    def _join(self, layer: Layer, symbols: Integers) -> JoinedLayer:
        tokens = max(1, int(layer.occurrences.sum()))
        frequencies = np.zeros(len(self.words) + 1, np.float32)
        frequencies[symbols] = layer.occurrences / tokens
        return JoinedLayer(layer, symbols, dict(zip(symbols.tolist(), count())), self._topic(frequencies), tokens)


def _starting_with(words: list[str], sections: list[range], begun: str) -> tuple[Integers, Integers]:
    """The words that begin so, accents aside, and for each whether its accents match too."""
    symbols, exact = [], []
    for section in sections:
        found = starting_with(words, fold(begun), section)
        symbols.append(np.arange(found.start, found.stop))
        exact.append(np.fromiter(map(str.startswith, words[found.start : found.stop], repeat(begun)), bool))
    return np.concatenate(symbols), np.concatenate(exact)
