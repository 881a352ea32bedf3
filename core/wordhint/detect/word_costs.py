"""The starter's knowledge: what each word costs in each language.

    cost(word, column) = -log(frequency in the column's list + P(not listed) * P(letters | column))

A word's *row* holds its costs above the least of them, and its *level* is that least cost in whole nats. The rows of
listed words are worked out in advance, and shared by words that are much alike. Any other word is spelled out.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Bytes, Costs, Indices, Keys
from wordhint.detect.letter_model import LetterCosts
from wordhint.detect.perfect_hash import PerfectHash
from wordhint.detect.scan import Scan

CAP = 12 * NAT
"""The most that one word can count against a language, since any text may hold a name or a loanword."""

TRUSTED_LEVEL, TRUST_LOSS, LEAST_TRUST = 9, 0.03, 0.6
"""The rarer a word is, the more of the difference between its languages is chance. So with each level beyond this
one its row shrinks by a share, down to the last."""

_TRUST = (1 - TRUST_LOSS * (np.arange(256, dtype=np.float32) - TRUSTED_LEVEL)).clip(LEAST_TRUST, 1)


class Rows(NamedTuple):
    costs: Bytes
    levels: Bytes


@dataclass(frozen=True)
class WordCosts:
    languages: tuple[str, ...]
    """Those of the first columns. The other columns, the *background*, are pools of unnamed languages, then noise."""
    numbers: PerfectHash
    listed: Rows
    """Row 0 stands in for a word that has not been spelled out."""
    letters: LetterCosts
    unlisted: Costs
    """For each column, the cost of a word's not being in its list."""

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        numbers, listed = PerfectHash.unpack("words", arrays), Rows(arrays["words/costs"], arrays["words/levels"])
        letters = LetterCosts.unpack("letters", arrays)
        return cls(tuple(arrays["languages"].tolist()), numbers, listed, letters, arrays["unlisted"])

    def pack(self) -> dict[str, NDArray[Any]]:
        arrays = {"languages": np.array(self.languages), "unlisted": self.unlisted}
        arrays |= {"words/costs": self.listed.costs, "words/levels": self.listed.levels}
        return arrays | self.numbers.pack("words") | self.letters.pack("letters")

    @property
    def width(self) -> int:
        return len(self.unlisted)

    @property
    def background(self) -> range:
        return range(len(self.languages), self.width)

    @property
    def noise(self) -> int:
        """The column for gibberish and for scripts that no other has."""
        return self.background[-1]

    def rows(self, text: Scan, words: Indices, numbers: Keys) -> Rows:
        """Those of some words of a text, given their `numbers`."""
        rows = Rows(self.listed.costs.take(numbers, axis=0), self.listed.levels.take(numbers))
        if np.count_nonzero(numbers) < len(numbers):
            unknown = np.logical_not(numbers).nonzero()[0]
            letters, firsts = text.letters(words[unknown])
            spelled = relative(self.spelled(letters, firsts))
            spelled.costs[_drawn_out(letters, firsts)] = 0
            rows.costs[unknown], rows.levels[unknown] = spelled
        return rows

    def spelled(self, letters: Keys, firsts: Indices) -> Costs:
        """What words, as `Scan.letters` gives them, cost by their letters alone."""
        costs = self.letters.of(letters, firsts)
        costs += self.unlisted
        return costs


def _drawn_out(letters: Keys, firsts: Indices) -> Indices:
    """The words that have a letter four times in a row. They tell nothing, but some letter model would claim them."""
    is_double = letters[1:] == letters[:-1]
    places: Indices = (is_double[2:] & is_double[1:-1] & is_double[:-2]).nonzero()[0]
    return firsts.searchsorted(places, "right") - 1


def relative(costs: Costs) -> Rows:
    best = np.minimum.reduce(costs, axis=1, keepdims=True)
    levels = np.minimum(best // NAT, 255).astype(np.uint8)
    return Rows(np.minimum(np.ceil((costs - best) * _TRUST.take(levels)), CAP).astype(np.uint8), levels[:, 0])
