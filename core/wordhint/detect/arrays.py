"""The array types of detection, and the two operations on ranges that it is built from."""

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Keys = NDArray[np.uint32]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

NAT = 4
"""A cost is a negative log probability, stored in quarters of a nat so that a word's fits a byte."""


def sum_rows(rows: Bytes, firsts: Indices) -> NDArray[np.uint16]:
    """The column sums of each group of rows. The width is a multiple of 4, and no sum may exceed 16 bits."""
    # Adding four 16-bit columns at once, as one 64-bit number, is several times faster.
    return np.add.reduceat(rows.astype(np.uint16).view(np.uint64), firsts).view(np.uint16)


def join_ranges(starts: Indices, lengths: Indices) -> tuple[Indices, Indices]:
    """The members of all ranges in a row, and the place in that row where each range begins."""
    firsts = np.add.accumulate(lengths) - lengths
    members = (starts - firsts).repeat(lengths)
    members += np.arange(len(members))
    return members, firsts
