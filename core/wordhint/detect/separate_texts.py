"""Many separate texts, such as a file's lines, joined so that they can be scored at once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from wordhint.detect.arrays import Indices
from wordhint.detect.scorer import PIECE, Scorer
from wordhint.detect.stretches import Stretches, changes

BATCH = 600_000
"""About so many characters at a time. Long calls to NumPy let two threads overlap."""


class SeparateTexts:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = list(texts)
        lengths = np.fromiter(map(len, texts), np.intp, len(texts))
        self.too_long: list[int] = np.flatnonzero(lengths > PIECE).tolist()
        """The places of those that are left out, since their sentences would not fit into memory together."""
        for place in self.too_long:
            self._texts[place], lengths[place] = "", 0
        self.offsets: Indices = (lengths + 1).cumsum() - lengths - 1

    def sentences(self, scorer: Scorer) -> Iterator[Stretches]:
        """Those of whole texts, a batch at a time."""
        for first, last in pairwise([*changes(self.offsets // BATCH).nonzero()[0].tolist(), len(self._texts)]):
            found = scorer.sentences("\n".join(self._texts[first:last]), group_terse=False).shifted(self.offsets[first])
            if len(found.starts):
                found.switches[changes(self.owners(found))] = 0
                yield found

    def owners(self, stretches: Stretches) -> Indices:
        """The text that each lies in."""
        return self.offsets.searchsorted(stretches.starts, "right") - 1
