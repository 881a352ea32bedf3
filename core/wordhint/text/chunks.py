"""Prose cut at white space into chunks, so that each distinct chunk need be read only once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from wordhint.text.marks import BREAK, SKIP

_BLANK_LINE = re.compile(rf"\n[ \t{SKIP}]*+\n\s*")
_BREAKS = re.compile(rf"{BREAK}[{BREAK}\s]*")
_STRETCH = 1 << 17
"""How many characters are cut at a time: few enough for the arrays to stay in the processor's cache."""

_FIRST_BYTES = np.array([(1 << 8 * length) - 1 for length in range(9)], np.uint64)
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)


@dataclass(frozen=True)
class Chunks:
    """A stream of chunks that starts and ends with a full stop. A chunk may hold rare kinds of space."""

    distinct: list[str]
    ids: NDArray[np.int32]


def with_full_stops(prose: str) -> str:
    """The prose with a full stop for each end of a paragraph."""
    if "\r" in prose:
        prose = prose.replace("\r\n", "\n").replace("\r", "\n")
    prose = _BLANK_LINE.sub(" . ", prose.replace("\u2029", BREAK))
    return _BREAKS.sub(" . ", prose) if BREAK in prose else prose


def cut_into_chunks(prose: str) -> Chunks:
    text = f". {with_full_stops(prose)} ."
    if len(text) > _STRETCH:
        return _cut_long(text)
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(numbers.__getitem__, text.split()), np.int32)
    return Chunks(list(numbers), ids)


def _cut_long(text: str) -> Chunks:
    """Makes no Python object for a chunk met lately: a table, indexed by hash, remembers it by its 16 bytes."""
    numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
    bits = min(20, len(text).bit_length() - 3)
    table = np.zeros((1 << bits, 4), np.uint64)  # The first eight bytes, the next eight, the length, the number.
    stream = []
    for stretch in stretches(text):
        data = f" {stretch}{'':16}".encode(errors="surrogatepass")
        codes = np.frombuffer(data, np.uint8)
        spaces = (codes == ord(" ")) | (codes == ord("\n")) | (codes == ord(SKIP))
        edges = np.flatnonzero(spaces[1:] != spaces[:-1]) + 1
        starts, lengths = edges[::2].copy(), edges[1::2] - edges[::2]
        eight_at = np.ndarray((len(data) - 7,), "<u8", data, strides=(1,))
        heads = eight_at[starts] & _FIRST_BYTES.take(lengths, mode="clip")
        tails = eight_at[starts + 8] & _FIRST_BYTES.take(lengths - 8, mode="clip")
        slots = ((heads * _MIXERS[0] + tails * _MIXERS[1]) >> np.uint64(64 - bits)).view(np.int64)
        met = table.take(slots, axis=0)
        sizes = lengths.astype(np.uint64)
        ids = met[:, 3].astype(np.int32)
        new = np.flatnonzero((met[:, 0] != heads) | (met[:, 1] != tails) | (met[:, 2] != sizes) | (lengths > 16))
        places = zip(starts[new].tolist(), edges[1::2][new].tolist(), strict=True)
        ids[new] = [numbers[data[start:end]] for start, end in places]
        table[slots[new]] = np.column_stack([heads[new], tails[new], sizes[new], ids[new].astype(np.uint64)])
        stream.append(ids)
    return Chunks(b" ".join(numbers).decode(errors="surrogatepass").split(" "), np.concatenate(stream))


def stretches(text: str) -> Iterator[str]:
    """The text in pieces of a handy size, cut after spaces."""
    start = 0
    while start < len(text):
        end = text.find(" ", start + _STRETCH) + 1 or len(text)
        yield text[start:end]
        start = end
