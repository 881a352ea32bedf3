"""One numbering for the words of the starter and of the learned layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers
from wordhint.suggest.layer import Layer
from wordhint.suggest.starter import Starter
from wordhint.suggest.word_index import WordIndex


@dataclass(frozen=True, eq=False)
class Numbering:
    """The starter's words, and then those that only the writer's text holds."""

    starter: Starter
    classes: Integers
    foreign: NDArray[np.uint8]
    """As the starter's arrays, for all the words."""
    learned: Sequence[str] = ()
    learned_symbols: Mapping[str, int] = field(default_factory=dict)
    learned_index: WordIndex = field(default_factory=lambda: WordIndex.of([], 0))

    @classmethod
    def of(cls, starter: Starter) -> Self:
        return cls(starter, starter.classes, starter.foreign)

    def __len__(self) -> int:
        return len(self.classes)

    def word(self, symbol: int) -> str:
        known = len(self.starter.classes)
        return self.starter.words[symbol] if symbol < known else self.learned[symbol - known]

    def symbols(self, words: Sequence[str]) -> list[int]:
        """The symbol of each normalised word or mark, or -1."""
        return list(map(self.learned_symbols.get, words, self.starter.symbols(words)))


class Joined(NamedTuple):
    earlier: Numbering
    numbering: Numbering
    symbols: Integers
    """The symbol for each of the layer's own."""


_JOINED: WeakKeyDictionary[Layer, Joined] = WeakKeyDictionary()
"""A large layer takes a second to join, and outlives many saves of a small one."""


def join(earlier: Numbering, layer: Layer) -> Joined:
    """Number a layer's words, of which the new ones follow all earlier words."""
    joined = _JOINED.get(layer)
    if joined is None or joined.earlier is not earlier:
        joined = _JOINED[layer] = _join(earlier, layer)
    return joined


def _join(earlier: Numbering, layer: Layer) -> Joined:
    starter, first = earlier.starter, len(earlier)
    symbols = np.array(earlier.symbols(layer.words))
    unknown = np.flatnonzero(symbols < 0)
    symbols[unknown] = np.arange(first, first + len(unknown))
    new = [layer.words[own] for own in unknown.tolist()]
    classes = np.fromiter(map(starter.guess_class, new, (~(layer.capitals[unknown] <= 0.5)).tolist()), np.intp)
    numbering = Numbering(
        starter,
        np.append(earlier.classes, classes),
        np.append(earlier.foreign, np.array([starter.respelled.get(word, 0) for word in new], np.uint8)),
        [*earlier.learned, *new],
        {**earlier.learned_symbols, **dict(zip(new, count(first)))},
        earlier.learned_index + WordIndex.of(new, first),
    )
    return Joined(earlier, numbering, symbols)
