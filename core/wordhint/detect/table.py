"""A read-only map from 32-bit keys to rows of costs, in about five bytes a key and two memory reads a look-up.

It is a perfect hash table, after "hash and displace" (Belazzougui, Botelho and Dietzfelbinger 2009): a key's high
bits choose a multiplier under which no two keys share a slot. The slot holds a row's number, and the key's low bits
as a fingerprint. So an absent key is taken for a present one about once in 4,000 look-ups.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import Bytes, Indices, Keys

ROW_BITS = 19
_ROW_BITS, _ROWS = np.array(ROW_BITS, np.uint32), np.array(1 << ROW_BITS, np.uint32)
_MULTIPLIERS = np.full(256, 0x2C9277B5, np.uint32).cumprod(dtype=np.uint32)
_FULLEST = 0.8


@dataclass(frozen=True)
class Table:
    seeds: Bytes
    """For each bucket of keys, which multiplier it uses."""
    slots: Keys
    rows: Bytes
    """Row 0 is for absent keys."""

    @classmethod
    def build(cls, keys: Keys, numbers: Indices, rows: Bytes) -> Self:
        """A table in which each of the distinct `keys` finds the row of its number."""
        if len(rows) > 1 << ROW_BITS:
            raise ValueError(f"{len(rows)} rows are more than a slot can tell apart")
        bits = max(int(len(keys) / _FULLEST).bit_length(), 6)
        while (seeds := _find_seeds(keys, bits)) is None:
            bits += 1
        table = cls(seeds, np.zeros(1 << bits, np.uint32), rows)
        table.slots[table._slots_of(keys)] = keys << _ROW_BITS | numbers.astype(np.uint32)
        return table

    @classmethod
    def unpack(cls, name: str, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(arrays[f"{name}/seeds"], arrays[f"{name}/slots"], arrays[f"{name}/rows"])

    def pack(self, name: str) -> dict[str, NDArray[Any]]:
        return {f"{name}/seeds": self.seeds, f"{name}/slots": self.slots, f"{name}/rows": self.rows}

    def find(self, keys: Keys) -> Keys:
        """The number of each key's row."""
        numbers = self.slots.take(self._slots_of(keys))
        numbers ^= keys << _ROW_BITS
        numbers *= numbers < _ROWS
        return numbers

    def _slots_of(self, keys: Keys) -> Keys:
        bucket_shift, slot_shift = self._shifts
        slots = _MULTIPLIERS.take(self.seeds.take(keys >> bucket_shift))
        slots *= keys
        slots >>= slot_shift
        return slots

    @cached_property
    def _shifts(self) -> list[Keys]:
        return [np.array(33 - len(array).bit_length(), np.uint32) for array in (self.seeds, self.slots)]


def _find_seeds(keys: Keys, bits: int) -> Bytes | None:
    """Place the largest buckets first, trying each multiplier on all buckets of a size at once."""
    buckets = keys >> (34 - bits)
    sizes = np.bincount(buckets, minlength=1 << (bits - 2))
    seeds, is_taken, claims = np.zeros(len(sizes), np.uint8), np.zeros(1 << bits, bool), np.zeros(1 << bits, np.uint32)
    for size in range(sizes.max(), 0, -1):
        waiting = np.sort(keys[sizes[buckets] == size]).reshape(-1, size)
        for seed, multiplier in enumerate(_MULTIPLIERS):
            if not len(waiting):
                break
            slots = waiting * multiplier >> (32 - bits)
            free = np.flatnonzero(~is_taken[slots].any(axis=1))
            claims[slots[free]] = waiting[free]
            placed = free[(claims[slots[free]] == waiting[free]).all(axis=1)]
            is_taken[slots[placed]] = True
            seeds[waiting[placed, 0] >> (34 - bits)] = seed
            waiting = np.delete(waiting, placed, axis=0)
        if len(waiting):
            return None
    return seeds
