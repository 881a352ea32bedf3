"""Accuracy and the confusion matrix of any classifier."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Confusion:
    """`counts[i][j]` items of class `labels[i]` were given the class `labels[j]`."""

    labels: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]

    @property
    def total(self) -> int:
        return sum(map(sum, self.counts))

    @property
    def right(self) -> int:
        return sum(row[index] for index, row in enumerate(self.counts))

    @property
    def accuracy(self) -> float:
        return self.right / self.total


def confusion(actual: Sequence[str], predicted: Sequence[str]) -> Confusion:
    """Tally the predictions for one or more items. Labels come in alphabetical order."""
    labels = tuple(sorted({*actual, *predicted}))
    pairs = Counter(zip(actual, predicted, strict=True))
    return Confusion(labels, tuple(tuple(pairs[row, column] for column in labels) for row in labels))
