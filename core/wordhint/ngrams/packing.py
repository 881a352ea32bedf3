"""Counts as arrays of small numbers, which compress well.

If `a b c` is counted, so is `b c`. So `c` is written as its place among the few successors of `b` (Pibiri and
Venturini 2017), and as the step from the place before it. Each number is split into planes of bytes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers, Level, NgramCounts

Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class _Unpacked(NgramCounts):
    """Unpacking finds the suffixes on its way, which spares smoothing the search for them."""

    found: list[Integers]

    def suffixes(self) -> list[Integers]:
        return self.found


def pack_counts(name: str, counts: NgramCounts) -> Arrays:
    dropped = [(depth, *item) for depth, level in enumerate(counts.dropped) for item in level.items()]
    arrays: dict[str, NDArray[Any]] = {f"{name}/dropped": np.array(dropped, np.int64).reshape(-1, 3)}
    suffixes = counts.suffixes()
    starts: Integers = np.zeros(1, np.int64)
    for depth, level in enumerate(counts.levels):
        arrays[f"{name}/{depth}/counts"] = _planes(level.counts)
        if depth:
            contexts = level.keys // counts.size
            places = suffixes[depth] - starts[suffixes[depth - 1][contexts]]
            first = np.diff(contexts, prepend=-1) > 0
            fanouts = np.bincount(contexts, minlength=len(counts.levels[depth - 1].keys))
            arrays[f"{name}/{depth}/fanouts"] = _planes(fanouts)
            arrays[f"{name}/{depth}/steps"] = _planes(np.where(first, places, np.diff(places, prepend=0)))
            starts = fanouts.cumsum() - fanouts
    return arrays


def unpack_counts(name: str, arrays: Arrays) -> NgramCounts:
    unigrams = _numbers(arrays[f"{name}/0/counts"])
    symbols: Integers = np.arange(len(unigrams), dtype=np.int32)
    levels = [Level(symbols, unigrams)]
    suffixes: list[Integers] = [np.zeros(len(unigrams), np.int32)]
    starts: Integers = np.zeros(1, np.int32)
    while (level := f"{name}/{len(levels)}") + "/counts" in arrays:
        fanouts = _numbers(arrays[f"{level}/fanouts"])
        climbed = np.cumulative_sum(_numbers(arrays[f"{level}/steps"]), dtype=np.int32, include_initial=True)
        own_starts = fanouts.cumsum(dtype=np.int32) - fanouts
        keys = np.arange(len(fanouts)).repeat(fanouts)
        suffixes.append(climbed[1:] + (starts.take(suffixes[-1]) - climbed.take(own_starts)).take(keys))
        symbols, starts = symbols.take(suffixes[-1]), own_starts
        keys *= len(unigrams)
        keys += symbols
        levels.append(Level(keys, _numbers(arrays[f"{level}/counts"])))
    rows = arrays[f"{name}/dropped"].tolist()
    dropped = tuple({count: n for at, count, n in rows if at == depth} for depth in range(len(levels)))
    return _Unpacked(tuple(levels), dropped, suffixes)


def _planes(numbers: Integers) -> NDArray[np.uint8]:
    shifts = range(0, int(numbers.max(initial=1)).bit_length(), 8)
    return np.array([numbers >> shift & 255 for shift in shifts], np.uint8)


def _numbers(planes: NDArray[np.uint8]) -> Integers:
    numbers: Integers = planes[-1].astype(np.int32)
    for plane in planes[-2::-1]:
        numbers <<= 8
        numbers |= plane
    return numbers
