"""Look-up in a smoothed n-gram model.

    P(w | h) = p(h w)                            if the n-gram `h w` is in the model
             = backoff_weight(h) * P(w | h[1:])  otherwise

Katz's model has this form by definition, and an interpolated one is rewritten into it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Successors:
    """The n-grams of one length, grouped by context. They keep the order of their `Level` of counts."""

    starts: NDArray[np.int32]
    """Where each context's n-grams start, and at last where they all end."""
    backoff_weights: Floats
    """One for each context."""
    symbols: Integers
    probabilities: Floats


class Match(NamedTuple):
    """How a model reached a symbol's probability."""

    probability: float
    order: int
    """The length of the longest n-gram that matched."""
    backoff_weight: float
    """The factor paid for the longer contexts that were never followed by this symbol."""


@dataclass(frozen=True)
class Distribution:
    """The probabilities of all symbols after one history."""

    unigrams: Floats
    unknown: float
    contexts: list[tuple[Successors, int, int, float]]
    """Shortest first: the range of a context's successors, and the back-off weights of the longer ones."""
    backoff_weight: float
    """The factor for a symbol that followed none of the contexts."""

    def match(self, symbol: int) -> Match:
        """One symbol's probability. A negative symbol is unknown."""
        if symbol < 0:
            return Match(self.unknown * self.backoff_weight, 0, self.backoff_weight)
        for length in reversed(range(len(self.contexts))):
            level, start, end, weight = self.contexts[length]
            if (index := _find(level, start, end, symbol)) >= 0:
                return Match(level.probabilities.item(index) * weight, length + 2, weight)
        return Match(self.unigrams.item(symbol) * self.backoff_weight, 1, self.backoff_weight)

    def over(self, first: int, last: int, scale: float = 1.0) -> Floats:
        """The probabilities of the symbols in `range(first, last)`, times `scale`."""
        found = self.unigrams[first:last] * (self.backoff_weight * scale)
        for level, start, end, weight in self.contexts:
            symbols = level.symbols.data
            start = bisect_left(symbols, first, start, end)
            end = bisect_left(symbols, last, start, end)
            if start == end:
                break  # What never followed a short context never followed a longer one.
            found.put(level.symbols[start:end] - first, level.probabilities[start:end] * (weight * scale))
        return found


@dataclass(frozen=True)
class BackoffModel:
    """After any history, the probabilities of all symbols and of the unknown symbol sum to 1."""

    unigrams: Floats
    unknown: float
    levels: tuple[Successors, ...]
    """Bigrams first."""

    def after(self, history: Sequence[int]) -> Distribution:
        """The distribution that follows these symbols, oldest first. A negative symbol is unknown."""
        indices: list[int] = []  # Of the contexts that end here, each in the level of its own length.
        for symbol in history[-len(self.levels) :] if self.levels else ():
            longer = [symbol] if symbol >= 0 else []
            for level, context in zip(self.levels, indices if symbol > 0 else (), strict=False):
                index = _find(level, level.starts.item(context), level.starts.item(context + 1), symbol)
                if index < 0:
                    break
                longer.append(index)
            indices = longer
        contexts, weight = [], 1.0
        for level, context in reversed(list(zip(self.levels, indices, strict=False))):
            start, end = level.starts.item(context), level.starts.item(context + 1)
            if start < end:
                contexts.append((level, start, end, weight))
                weight *= level.backoff_weights.item(context)
        return Distribution(self.unigrams, self.unknown, contexts[::-1], weight)


def _find(level: Successors, start: int, end: int, symbol: int) -> int:
    symbols = level.symbols.data
    index = bisect_left(symbols, symbol, start, end)
    return index if index < end and symbols[index] == symbol else -1
