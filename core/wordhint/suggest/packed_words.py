"""A list of words that lies in two arrays, so that it can be mapped into memory and need never be read whole."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

_BATCH = 4096
"""Words decoded at a time. All at once, they would take ten times the memory of the packed text."""


class PackedWords:
    def __init__(self, text: NDArray[np.uint8], starts: NDArray[np.int32]) -> None:
        """`text` is UTF-8 with a line feed after each word. `starts` has one more entry, for its end."""
        self.text, self.starts = text, starts
        self._text, self._starts = text.data, starts.data

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        text = np.frombuffer("\n".join([*words, ""]).encode(), np.uint8)
        return cls(text, np.append(0, np.flatnonzero(text == ord("\n")) + 1).astype(np.int32))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: int) -> str:
        return str(self._text[self._starts[index] : self._starts[index + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        cuts = [*self.starts[:-1:_BATCH].tolist(), len(self._text)]
        return chain.from_iterable(str(self._text[a:b], "utf-8").split("\n")[:-1] for a, b in pairwise(cuts))
