"""A long array of integers that grows on disk, so that memory need not hold it."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile, gettempdir

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.counts import Integers
from wordhint_store.errors import StoreError


class Spill:
    """The file has no name, is readable by its owner alone, and goes when the process does."""

    def __init__(self) -> None:
        with _naming_the_folder():
            self._file = TemporaryFile()  # noqa: SIM115
        self.length = 0

    def extend(self, values: Integers) -> None:
        with _naming_the_folder():
            self._file.write(values.astype(np.int32, copy=False).data)
        self.length += len(values)

    def read(self, start: int, end: int) -> NDArray[np.int32]:
        """Some of the values, once all are in. Unlike mapping, this leaves nothing resident."""
        with _naming_the_folder():
            self._file.seek(4 * start)
            return np.frombuffer(self._file.read(4 * (end - start)), np.int32)

    def close(self) -> None:
        self._file.close()

    def finish(self) -> NDArray[np.int32]:
        """All the values, mapped into memory. There must be some."""
        with _naming_the_folder(), self._file as file:
            file.flush()
            return np.asarray(np.memmap(file, np.int32, "r+"))


@contextmanager
def _naming_the_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot write a temporary file in {gettempdir()}: {error.strerror}.") from error
