"""Ranges of a text with their costs in every language: sentences at first, and then runs of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordhint.detect.arrays import Costs, Flags, Indices
from wordhint.detect.row_sums import sum_costs


class Stretches(NamedTuple):
    """Each array has one entry for each stretch."""

    starts: Indices
    ends: Indices
    sizes: Indices
    """Letters."""
    words: Indices
    bulks: Indices
    """How much it counts towards a passage of its own; see `segment.runs_of`."""
    switches: Indices
    """What a change of language costs at the start. 0 begins a separate text."""
    costs: Costs
    """A row with a column for each language."""

    def select(self, chosen: Indices | slice) -> "Stretches":
        return Stretches._make(array[chosen] if isinstance(chosen, slice) else array.take(chosen, 0) for array in self)

    def shifted(self, offset: Indices | int) -> "Stretches":
        return self._replace(starts=self.starts + offset, ends=self.ends + offset)

    def merged(self, begins: Flags) -> "Stretches":
        """With each stretch that does not begin a new one added to the one before."""
        firsts = begins.nonzero()[0]
        if len(firsts) == len(begins):
            return self
        ends = np.maximum.reduceat(self.ends, firsts)
        sizes, words, bulks = (np.add.reduceat(counts, firsts) for counts in (self.sizes, self.words, self.bulks))
        costs = sum_costs(self.costs, firsts)
        return Stretches(self.starts[firsts], ends, sizes, words, bulks, self.switches[firsts], costs)


def concatenate(parts: Sequence[Stretches]) -> Stretches:
    return parts[0] if len(parts) == 1 else Stretches._make(map(np.concatenate, zip(*parts, strict=True)))


def changes(values: Indices | Flags) -> Flags:
    """Where a value differs from the one before, which the first does."""
    differs = np.empty(len(values), bool)
    differs[:1] = True
    np.not_equal(values[1:], values[:-1], out=differs[1:])
    return differs
