"""Prose cut at white space into chunks, so that each distinct chunk need be read only once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.blanking import blank_secrets

_BLANK_LINE = re.compile(rf"\n[ \t{SKIP}]*+\n\s*")
_BREAKS = re.compile(rf"{BREAK}[{BREAK}\s]*")
_LIST_NUMBER = re.compile(r"\n( *+\d++)\.(?= )")
"""Its full stop is set apart, or it could pass for an ordinal's."""
_STRETCH = 1 << 17
"""How many characters are cut at a time: few enough for the arrays to stay in the processor's cache."""

_LONG = 500_000
"""The characters from which a table of recent chunks pays for itself."""

_HASH_BITS = 19
_FIRST_BYTES = (np.tri(17, 16, -1, np.uint8) * 255).view(np.uint64)
"""For each length up to 16, a mask in two halves."""
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)


@dataclass(frozen=True)
class Chunks:
    """A stream of chunks that starts and ends with a full stop. A chunk may hold rare kinds of space."""

    distinct: list[str]
    ids: NDArray[np.int32]


def ready_to_cut(prose: str) -> str:
    """The prose with a full stop for each end of a paragraph."""
    if "\r" in prose:
        prose = prose.replace("\r\n", "\n").replace("\r", "\n")
    prose = _LIST_NUMBER.sub(r"\n\1 .", "\n" + prose)[1:]
    prose = _BLANK_LINE.sub(" . ", prose.replace("\u2029", BREAK))
    return _BREAKS.sub(" . ", prose) if BREAK in prose else prose


class ChunkCutter:
    """Cuts a text that arrives in pieces, each ending between words and with its secrets blanked."""

    def __init__(self) -> None:
        self.characters = 0
        self._numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._full_stop = np.array([self._numbers[b"."]], np.int32)
        self._stream = [self._full_stop]
        self._measured = self._length = 0

    def add(self, prose: str) -> None:
        self.characters += len(prose)
        for stretch in stretches(ready_to_cut(prose).replace(SKIP, " ")):
            data = stretch.encode(errors="surrogatepass")
            if self.characters > _LONG and len(stretch) > _STRETCH // 16:
                self._stream.append(self._cut_in_bulk(data))
            else:
                self._stream.append(np.fromiter(map(self._numbers.__getitem__, data.split()), np.int32))

    def end_text(self) -> int:
        """Put a full stop after what was added, so that another text can follow. Gives its place in the stream."""
        self._stream.append(self._full_stop)
        self._length += sum(map(len, self._stream[self._measured :]))
        self._measured = len(self._stream)
        return self._length - 1

    def chunks(self) -> Chunks:
        distinct = b" ".join(self._numbers).decode(errors="surrogatepass").split(" ")
        return Chunks(distinct, np.concatenate([*self._stream, self._full_stop]))

    @cached_property
    def _recent(self) -> NDArray[np.uint64]:
        """A chunk's first eight bytes, its next eight, its length and its number, in the row that it hashes to."""
        return np.zeros((1 << _HASH_BITS, 4), np.uint64)

    def _cut_in_bulk(self, data: bytes) -> NDArray[np.int32]:
        """Twice as fast as splitting, since it makes no Python object for a chunk that was met lately."""
        data = b" " + data + b" " * 16
        codes = np.frombuffer(data, np.uint8)
        spaces = (codes == ord(" ")) | (codes == ord("\n"))
        starts, ends = (np.flatnonzero(spaces[1:] != spaces[:-1]) + 1).reshape(-1, 2).T.copy()
        lengths = ends - starts
        sixteen_at = np.ndarray((len(data) - 15,), "V16", data, strides=(1,))
        heads, tails = (
            sixteen_at[starts].view(np.uint64).reshape(-1, 2) & _FIRST_BYTES.take(lengths, 0, mode="clip")
        ).T
        sizes = lengths.view(np.uint64)
        rows = ((heads * _MIXERS[0] + tails * _MIXERS[1]) >> np.uint64(64 - _HASH_BITS)).view(np.int64)
        met = self._recent.take(rows, axis=0)
        ids: NDArray[np.int32] = met[:, 3].astype(np.int32)
        new = np.flatnonzero((met[:, 0] != heads) | (met[:, 1] != tails) | (met[:, 2] != sizes) | (lengths > 16))
        chunks = map(data.__getitem__, map(slice, starts[new].tolist(), ends[new].tolist()))
        ids[new] = np.fromiter(map(self._numbers.__getitem__, chunks), np.int32, len(new))
        self._recent[rows[new]] = np.column_stack([heads[new], tails[new], sizes[new], ids[new].astype(np.uint64)])
        return ids


def cut_into_chunks(prose: str) -> Chunks:
    cutter = ChunkCutter()
    cutter.add(blank_secrets(prose))
    return cutter.chunks()


def stretches(text: str) -> Iterator[str]:
    """The text in pieces of a handy size, cut after spaces."""
    start = 0
    while start < len(text):
        end = text.find(" ", start + _STRETCH) + 1 or len(text)
        yield text[start:end]
        start = end
