"""The models that are mixed. Each gives the probability of every word after one history."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wordhint.ngrams.backoff import Distribution, Floats, Match
from wordhint.ngrams.counts import Integers
from wordhint.suggest.predictor import JoinedLayer

NO_MATCH = Match(0, 0, 1)


class Expert(Protocol):
    def match(self, symbol: int) -> Match: ...

    def add_to(self, total: Floats, weight: float) -> None:
        """Add every word's weighted probability to its entry."""


@dataclass(slots=True)
class StarterNgrams:
    distribution: Distribution

    def match(self, symbol: int) -> Match:
        return self.distribution.match(symbol) if symbol < len(self.distribution.unigrams) else NO_MATCH

    def add_to(self, total: Floats, weight: float) -> None:
        size = len(self.distribution.unigrams)
        total[:size] += self.distribution.over(0, size, weight)


@dataclass(slots=True)
class LearnedNgrams:
    distribution: Distribution
    joined: JoinedLayer

    def match(self, symbol: int) -> Match:
        own = self.joined.own_symbol(symbol)
        return NO_MATCH if own < 0 else self.distribution.match(own)

    def add_to(self, total: Floats, weight: float) -> None:
        np.add.at(total, self.joined.symbols, self.distribution.over(0, len(self.joined.symbols), weight))


@dataclass(slots=True)
class Occurrences:
    """Words of the document that vote for themselves, each with a share."""

    symbols: Integers
    shares: Floats
    order: int

    def match(self, symbol: int) -> Match:
        probability = float(self.shares.dot(self.symbols == symbol))
        return Match(probability, self.order, 1) if probability else NO_MATCH

    def add_to(self, total: Floats, weight: float) -> None:
        np.add.at(total, self.symbols, self.shares * weight)
