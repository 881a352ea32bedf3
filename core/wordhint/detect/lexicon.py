"""The starter's knowledge: what each word costs in each language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Bytes, Indices, Keys
from wordhint.detect.scan import Scan
from wordhint.detect.spelling import spelling_costs
from wordhint.detect.table import Table

CAP = 12 * NAT
"""The most that one word can count against a language, since any text may hold a name or a loanword."""

LEVEL = -1
"""A row holds a word's costs above its best language's. This last column holds that best cost, in whole nats."""

NOISE = -2
"""The last column of the background, for gibberish and unknown scripts."""

# The rarer a word is, the more of the difference between its languages is chance. One factor for each level.
_TRUST = (1 - 0.03 * (np.arange(32, dtype=np.float32) - 9)).clip(0.6, 1)


@dataclass(frozen=True)
class Lexicon:
    """The first columns are `languages`. The others, the *background*, stand for all other text."""

    languages: tuple[str, ...]
    alphabet: Keys
    words: Table
    spelling: Table
    unlisted: NDArray[np.int16]
    """For each column, the cost of a word's not being in its list."""

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        words, spelling = Table.unpack("words", arrays), Table.unpack("spelling", arrays)
        return cls(tuple(arrays["languages"].tolist()), arrays["alphabet"], words, spelling, arrays["unlisted"])

    def pack(self) -> dict[str, NDArray[Any]]:
        arrays = {"languages": np.array(self.languages), "alphabet": self.alphabet, "unlisted": self.unlisted}
        return arrays | self.words.pack("words") | self.spelling.pack("spelling")

    def rows(self, text: Scan, words: Indices, numbers: Keys) -> Bytes:
        """The rows of some words of a text, given what `words.find` found for them. Unlisted words are spelled."""
        rows = self.words.rows.take(numbers, axis=0)
        if np.count_nonzero(numbers) < len(numbers):
            unknown = np.logical_not(numbers).nonzero()[0]
            rows[unknown] = relative(self.spelled(text, words[unknown]))
        return rows

    def spelled(self, text: Scan, words: Indices) -> NDArray[np.int16]:
        """What some words of a text cost by their letters alone."""
        costs = spelling_costs(self.spelling, *text.letters(words))
        costs += self.unlisted
        return costs


def relative(costs: NDArray[np.int16]) -> Bytes:
    """Costs as rows."""
    best = np.minimum.reduce(costs[:, :LEVEL], axis=1, keepdims=True)
    levels = np.minimum(best // NAT, 255)
    rows: Bytes = np.minimum(np.ceil((costs - best) * _TRUST.take(levels, mode="clip")), CAP).astype(np.uint8)
    rows[:, LEVEL:] = levels
    return rows
