"""A matrix of bytes in a fraction of its size, where most rows differ from some other in only a few columns.

A letter n-gram that few languages know costs what its suffix does in all the others.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import Bytes, Indices, Keys

PATCHES = 7
"""With its base, a row then takes 16 bytes."""

_RECORD = np.dtype([("base", "<u2"), ("columns", "u1", PATCHES), ("values", "u1", PATCHES)])


@dataclass(frozen=True)
class PatchedRows:
    bases: Bytes
    """The rows that are stored whole."""
    records: NDArray[np.void]
    """For each row, its base, and the columns and values to write over that."""

    @classmethod
    def build(cls, rows: Bytes, parents: Indices) -> Self:
        """Each row shares the base of its parent, an earlier row, if they are alike enough. Row 0 has no parent."""
        base_of, done = np.zeros(len(rows), np.intp), 1
        while done < len(rows):
            generation = np.arange(done, np.append(parents >= done, True).argmax())
            inherited = base_of[parents[generation]]
            is_alike = np.count_nonzero(rows[generation] != rows[inherited], axis=1) <= PATCHES
            base_of[generation] = np.where(is_alike, inherited, generation)
            done += len(generation)
        bases, records = np.unique(base_of), np.zeros(len(rows), _RECORD)
        if len(bases) > np.iinfo(_RECORD["base"]).max:
            raise ValueError(f"{len(bases)} bases are more than a record can tell apart")
        records["base"] = bases.searchsorted(base_of)
        changed_rows, changed_columns = np.nonzero(rows != rows[base_of])
        places = np.arange(len(changed_rows)) - changed_rows.searchsorted(changed_rows)
        records["columns"][changed_rows, places] = changed_columns  # A spare patch writes column 0's own value.
        records["values"] = np.take_along_axis(rows, records["columns"], axis=1)
        return cls(rows[bases], records)

    @classmethod
    def unpack(cls, name: str, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(arrays[f"{name}/bases"], arrays[f"{name}/records"].view(_RECORD))

    def pack(self, name: str) -> dict[str, NDArray[Any]]:
        return {f"{name}/bases": self.bases, f"{name}/records": self.records.view(np.uint8)}

    def take(self, numbers: Keys) -> Bytes:
        records = self.records.take(numbers)
        rows = self.bases.take(records["base"], axis=0)
        rows.ravel()[np.arange(0, rows.size, rows.shape[1])[:, np.newaxis] + records["columns"]] = records["values"]
        return rows
