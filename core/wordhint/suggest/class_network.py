"""Which class of word comes next, by the last six tokens: a feed-forward model (Bengio et al. 2003).

    x = for each token, the embedding of its class plus that of the word itself
    P(class | h) = softmax(max(0, x W + b) V + c)

N-grams of classes are too sparse to look past two tokens. This sees the start of the clause too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers

WINDOW = 6


@dataclass(frozen=True)
class ClassNetwork:
    rows: Integers
    """For each common word and then any other, its row of the embeddings.

     The classes have the first rows, and rare words share one.
    """
    embeddings: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    @classmethod
    def blank(cls, classes: int) -> Self:
        """One that finds all classes equally likely."""
        shapes = (classes + 1, 0), (0, 0), 0, (0, classes), classes
        return cls(np.full(1, classes), *(np.zeros(shape, np.float32) for shape in shapes))

    def scores(self, symbols: Sequence[int], classes: Sequence[int]) -> Floats:
        """log P(class | h), but for a constant, after `WINDOW` tokens."""
        inputs = self.embeddings.take(self.rows.take(symbols, mode="clip"), axis=0) + self.embeddings.take(
            classes, axis=0
        )
        found: Floats = np.maximum(inputs.ravel() @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        return found
