"""A long array of integers that grows on disk, so that memory need not hold it."""

from tempfile import TemporaryFile

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers


class Spill:
    """The file has no name, is readable by its owner alone, and goes when the process does."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self.length = 0

    def extend(self, values: Integers) -> None:
        self._file.write(values.astype(np.int32, copy=False).data)
        self.length += len(values)

    def finish(self) -> NDArray[np.int32]:
        """All the values, mapped into memory. There must be some."""
        with self._file as file:
            file.flush()
            return np.asarray(np.memmap(file, np.int32, "r+"))
