"""Starter packs: read-only SQLite files of named NumPy arrays, shipped inside the package."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import URL, Column, Integer, LargeBinary, MetaData, NullPool, Table, Text, column, create_engine, select

STARTER = Path(__file__).with_name("starter")

_ARRAYS = Table(
    "arrays",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("dtype", Text, nullable=False),
    Column("shape", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)


def write_pack(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Replace the pack at `path`, in one step."""
    unfinished = path.with_suffix(".part")
    unfinished.unlink(missing_ok=True)
    rows = [
        {"name": name, "dtype": array.dtype.str, "shape": json.dumps(array.shape), "data": array.tobytes()}
        for name, array in arrays.items()
    ]
    with create_engine(URL.create("sqlite", database=str(unfinished)), poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("PRAGMA page_size = 16384")
        _ARRAYS.create(connection)
        connection.execute(_ARRAYS.insert(), rows)
    unfinished.replace(path)


def read_pack(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays of a pack. They are read-only."""
    url = URL.create("sqlite", database=path.resolve().as_uri(), query={"immutable": "1", "mode": "ro", "uri": "true"})
    query = select(column("rowid", Integer), _ARRAYS.c.name, _ARRAYS.c.dtype, _ARRAYS.c.shape)
    arrays = {}
    with create_engine(url, poolclass=NullPool).connect() as connection:
        for rowid, name, dtype, shape in connection.execute(query).all():
            # Selecting a blob would hold it in memory twice.
            with connection.connection.blobopen(_ARRAYS.name, "data", rowid, readonly=True) as blob:
                arrays[name] = np.frombuffer(blob.read(), dtype).reshape(json.loads(shape))
    return arrays
