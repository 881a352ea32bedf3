"""Which of the tokens that the model has read still serve after an edit, and which it must read now."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

WINDOW = 768
"""The most tokens that the model keeps, with its start token. Each costs memory, and time at every step."""
SLIDE = 192
"""So many of the oldest are dropped at once when the window is full."""
FRESH = 256
"""So many are read after a jump, which takes half a second."""


class Plan(NamedTuple):
    kept: int
    """How many of the tokens already read stay."""
    unread: list[int]


def plan(read: Sequence[int], wanted: list[int]) -> Plan:
    """`read` may start anywhere in `wanted`. The last token is always read anew, since that gives the prediction."""
    starts = [start for start, token in enumerate(wanted[:-1]) if read and token == read[0]]
    kept, start = max(((_shared(read, wanted[start:-1]), start) for start in starts), default=(0, 0))
    unread = wanted[start + kept :]
    if len(unread) > FRESH or kept + len(unread) < min(FRESH // 2, len(wanted)):
        return Plan(0, wanted[-FRESH:])
    return Plan(kept, unread)


def rope_angles(positions: NDArray[np.int_], head_size: int, base: float) -> NDArray[np.float32]:
    """By how much each pair of a head's dimensions is rotated at each position (Su et al. 2021, RoFormer)."""
    return np.outer(positions, base ** -(np.arange(0, head_size, 2) / head_size)).astype(np.float32)


def _shared(first: Sequence[int], second: Sequence[int]) -> int:
    differing = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))
