"""A read-only map from 32-bit keys to numbers, in about five bytes a key and two memory reads a look-up.

It follows "hash and displace" (Belazzougui, Botelho and Dietzfelbinger 2009): a key's high bits choose a multiplier
under which no two keys share a slot. The slot holds the number, and in the bits that are left the key's low bits as a
fingerprint. With numbers below 2 ** 18, an absent key is taken for a present one about once in 20,000 look-ups.
"""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import Bytes, Indices, Keys

_MULTIPLIERS = np.full(256, 0x2C9277B5, np.uint32).cumprod(dtype=np.uint32)
_FULLEST = 0.8
"""Beyond this share of taken slots, some bucket finds no multiplier."""


class PerfectHash:
    def __init__(self, seeds: Bytes, slots: Keys, number_bits: Keys) -> None:
        """`seeds` says which multiplier each bucket of keys uses."""
        self._seeds, self._slots = seeds, slots
        # NumPy takes longer to convert a Python number than to look up a sentence's words.
        self._number_bits, self._limit = number_bits, np.array(1 << number_bits.item(), np.uint32)
        self._bucket_shift, self._slot_shift = (
            np.array(33 - len(part).bit_length(), np.uint32) for part in (seeds, slots)
        )

    @classmethod
    def build(cls, keys: Keys, numbers: Indices) -> Self:
        """The keys are distinct, and their numbers above 0."""
        bits = max(int(len(keys) / _FULLEST).bit_length(), 6)
        while (seeds := _find_seeds(keys, bits)) is None:
            bits += 1
        number_bits = np.array(int(numbers.max(initial=0)).bit_length(), np.uint32)
        built = cls(seeds, np.zeros(1 << bits, np.uint32), number_bits)
        built._slots[built._places(keys)] = keys << number_bits | numbers.astype(np.uint32)
        return built

    @classmethod
    def unpack(cls, name: str, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(arrays[f"{name}/seeds"], arrays[f"{name}/slots"], arrays[f"{name}/number_bits"].reshape(()))

    def pack(self, name: str) -> dict[str, NDArray[Any]]:
        return {f"{name}/seeds": self._seeds, f"{name}/slots": self._slots, f"{name}/number_bits": self._number_bits}

    @property
    def size(self) -> int:
        """In slots, a power of two."""
        return len(self._slots)

    def find(self, keys: Keys) -> Keys:
        """Each key's number, or 0 if it is absent."""
        numbers = self._slots.take(self._places(keys))
        numbers ^= keys << self._number_bits
        numbers *= numbers < self._limit
        return numbers

    def _places(self, keys: Keys) -> Keys:
        places = _MULTIPLIERS.take(self._seeds.take(keys >> self._bucket_shift))
        places *= keys
        places >>= self._slot_shift
        return places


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
