"""The starter and the learned layers of one language, joined for all the documents in it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from wordhint.languages.rules import rules_of
from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.layer import Layer
from wordhint.suggest.numbering import Numbering, join
from wordhint.suggest.starter import Starter
from wordhint.suggest.terms import OwnWords

STARTER_VOTES = 2
"""How many occurrences in the writer's text weigh as much as the starter's opinion on a word's capital."""
NEW_WORD_CAPITAL, NEW_WORD_VOTES = 0.6, 0.01
"""A new word that has only ever begun a sentence is taken for a name, until a single occurrence says otherwise."""

_numbering_of = cache(Numbering.of)


class Topic(NamedTuple):
    """How frequent each word and each class is in some text."""

    words: Floats
    classes: Floats


@dataclass(frozen=True)
class JoinedLayer:
    model: BackoffModel
    symbols: Integers
    """The predictor's symbol for each of the layer's own."""
    own_symbols: Integers
    """The reverse, with -1 for a word that the layer lacks."""
    topic: Topic
    tokens: int

    def own_symbol(self, symbol: int) -> int:
        return self.own_symbols.item(symbol) if symbol < len(self.own_symbols) else -1


class Predictor:
    """The last entry of each array stands for any word beyond them, such as a document's own."""

    def __init__(
        self,
        language: str,
        starter: Starter,
        layers: Mapping[str, Layer],
        forgotten: Container[str] = (),
        own_words: OwnWords | None = None,
    ) -> None:
        """The layers that change least should come first."""
        self.language, self.rules, self.starter = language, rules_of(language), starter
        self.forgotten, self.own_words = forgotten, own_words or OwnWords()
        self.words, symbols = _numbering_of(starter), {}
        for name, layer in layers.items():
            _, self.words, symbols[name] = join(self.words, layer)
        self._spellings = [layer.spellings for layer in reversed(list(layers.values()))]

        self.classes = np.append(self.words.classes, starter.guess_class("", True))
        self.topic = Topic(self._padded(starter.frequencies, 0), starter.class_frequencies)
        self.layers = {name: self._joined(layer, symbols[name]) for name, layer in layers.items()}
        self.capitals = self._padded(starter.capitals, NEW_WORD_CAPITAL)
        self.occurrences = np.zeros(len(self.classes), np.float32)
        """How often each word occurs in all that was learned."""
        self.variant_uses = np.zeros(1 << len(self.rules.variants))
        """The same, summed by the words' bits of `Starter.foreign`."""
        for name, layer in layers.items():
            self._count(layer, symbols[name])

    def capitalised(self, word: str, symbol: int) -> str:
        """The word's usual spelling with a capital."""
        for spellings in self._spellings:
            if word in spellings:
                return spellings[word]
        return (symbol < len(self.starter.classes) and self.starter.capitalised[symbol]) or self.rules.capitalise(word)

    def _padded(self, values: Floats, filler: float) -> Floats:
        return np.append(values, np.full(len(self.classes) - len(values), filler, np.float32))

    def _joined(self, layer: Layer, symbols: Integers) -> JoinedLayer:
        tokens = max(1, int(layer.occurrences.sum()))
        frequencies, own_symbols = np.zeros(len(self.classes), np.float32), np.full(len(self.words), -1, np.int32)
        frequencies[symbols], own_symbols[symbols] = layer.occurrences / tokens, np.arange(len(symbols))
        shares = np.bincount(self.classes[symbols], frequencies[symbols], len(self.starter.class_shares))
        return JoinedLayer(layer.model, symbols, own_symbols, Topic(frequencies, shares.astype(np.float32)), tokens)

    def _count(self, layer: Layer, symbols: Integers) -> None:
        self.occurrences[symbols] += layer.occurrences
        self.variant_uses += np.bincount(self.words.foreign[symbols], layer.occurrences, len(self.variant_uses))
        known = ~np.isnan(layer.capitals)
        at = symbols[known]
        votes = self.occurrences[at] + np.where(at < len(self.starter.classes), STARTER_VOTES, NEW_WORD_VOTES)
        self.capitals[at] += (layer.capitals[known] - self.capitals[at]) * layer.occurrences[known] / votes
