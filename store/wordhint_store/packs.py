"""Starter packs: read-only SQLite files of named, compressed NumPy arrays, shipped inside the package."""

import json
import zlib
from pathlib import Path

import numpy as np
from sqlalchemy import URL, Column, Engine, LargeBinary, MetaData, NullPool, Table, Text, create_engine

from wordhint_store.mapped import Arrays

_ARRAYS = Table(
    "arrays",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("dtype", Text, nullable=False),
    Column("shape", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)


def write_pack(path: Path, arrays: Arrays) -> None:
    """Replace the pack at `path`, in one step."""
    unfinished = path.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    rows = [
        {
            "name": name,
            "dtype": array.dtype.str,
            "shape": json.dumps(array.shape),
            "data": zlib.compress(array.tobytes()),
        }
        for name, array in arrays.items()
    ]
    with _engine(unfinished).begin() as connection:
        _ARRAYS.create(connection)
        connection.execute(_ARRAYS.insert(), rows)
    unfinished.replace(path)


def read_pack(path: Path) -> Arrays:
    """The arrays of a pack, in memory. They are read-only."""
    with _engine(path).connect() as connection:
        rows = connection.execute(_ARRAYS.select())
        return {
            name: np.frombuffer(zlib.decompress(data), dtype).reshape(json.loads(shape))
            for name, dtype, shape, data in rows
        }


def _engine(path: Path) -> Engine:
    """By its plain path: SQLite refuses the URI of a file on a Windows network share."""
    return create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
