"""The array types of detection, and the few operations that it is built from."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Keys = NDArray[np.uint32]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Costs = NDArray[np.signedinteger[Any]]
"""16 bits hold a sentence's, and 64 a passage's."""

NAT = 4
"""A cost is a negative log probability, stored in quarters of a nat so that a word's fits a byte."""


def join_ranges(starts: Indices, lengths: Indices) -> tuple[Indices, Indices]:
    """The members of all ranges in a row, and the place in that row where each range begins."""
    firsts = np.add.accumulate(lengths) - lengths
    members = (starts - firsts).repeat(lengths)
    members += np.arange(len(members))
    return members, firsts


def best_two(costs: Costs) -> tuple[Indices, Costs, Costs]:
    """Each row's cheapest column, its cost, and the next cheapest cost."""
    cells, row_starts = costs.ravel(), np.arange(0, costs.size, costs.shape[1])
    columns = costs.argmin(axis=1)
    places = row_starts + columns
    best = cells.take(places)
    cells[places] = np.iinfo(costs.dtype).max
    second = cells.take(row_starts + costs.argmin(axis=1))  # Several times faster than `min`.
    cells[places] = best
    return columns, best, second
