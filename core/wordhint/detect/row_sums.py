"""Speed tricks for adding up rows in groups. Each gives what `np.add.reduceat` would."""

import numpy as np

from wordhint.detect.arrays import Bytes, Costs, Indices, Keys, join_ranges

_MANY_GROUPS = 32
"""For fewer, a call to NumPy takes longer than their additions."""


def sum_rows(rows: Bytes, firsts: Indices) -> Costs:
    """The sums of the groups of rows that begin at `firsts`, in 16 bits."""
    lanes = np.int16 if rows.shape[1] % 4 else np.int64  # Four columns at once, as one 64-bit number.
    return np.add.reduceat(rows.astype(np.int16).view(lanes), firsts, dtype=lanes).view(np.int16)


def sum_groups(rows: Bytes, most: int, firsts: Indices, lengths: Indices) -> Costs:
    """The same, and faster for many groups, if no value is above `most`."""
    if len(firsts) < _MANY_GROUPS:
        return sum_rows(rows, firsts)
    return sum_numbered(rows, most, np.arange(len(rows), dtype=np.uint32), firsts, lengths)


def sum_costs(costs: Costs, firsts: Indices) -> Costs:
    """`sum_rows` in 64 bits, for costs that are not negative."""
    if costs.dtype != np.int16 or costs.shape[1] % 2 or len(costs) > 1 << 16:
        return np.add.reduceat(costs, firsts, dtype=np.int64)
    return np.add.reduceat(costs.astype(np.int32).view(np.int64), firsts).view(np.int32).astype(np.int64)


def sum_numbered(table: Bytes, most: int, numbers: Keys, firsts: Indices, lengths: Indices) -> Costs:
    """`sum_rows` for the rows that `numbers` picks from a table, in which no value is above `most`.

    `reduceat` goes down each column, which no vector instruction can. So the first rows of all groups are added at
    once, then the second ones, and so on, in bytes for as long as those cannot overflow.
    """
    if len(firsts) < _MANY_GROUPS:
        return sum_rows(table.take(numbers, 0), firsts)
    order = lengths.astype(np.uint16).argsort(kind="stable")[::-1]
    firsts, lengths, indices = firsts[order], lengths[order], numbers.astype(np.intp)
    longer = (len(firsts) - np.bincount(lengths, minlength=lengths[0] + 256).cumsum()).tolist()
    sums, place = np.zeros((len(firsts), table.shape[1]), np.int16), 0
    while longer[place] >= _MANY_GROUPS:
        part = table.take(indices[place:].take(firsts[: longer[place]]), 0)
        for later in range(place + 1, place + 255 // most):
            part[: longer[later]] += table.take(indices[later:].take(firsts[: longer[later]]), 0)
        sums[: len(part)] += part
        place += 255 // most
    if rest := longer[place]:
        members, starts = join_ranges(firsts[:rest] + place, lengths[:rest] - place)
        sums[:rest] += sum_rows(table.take(indices[members], 0), starts)
    places = np.empty_like(order)
    places[order] = np.arange(len(order))
    return sums.take(places, 0)
