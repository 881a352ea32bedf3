"""Starter packs: read-only SQLite files of named NumPy arrays, shipped inside the package."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import URL, Column, LargeBinary, MetaData, NullPool, Table, Text, create_engine, select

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


def read_pack(path: Path, names: Collection[str] | None = None) -> dict[str, NDArray[Any]]:
    """All arrays of a pack, or the named ones. They are read-only."""
    url = URL.create("sqlite", database=path.resolve().as_uri(), query={"immutable": "1", "mode": "ro", "uri": "true"})
    query = select(_ARRAYS) if names is None else select(_ARRAYS).where(_ARRAYS.c.name.in_(names))
    with create_engine(url, poolclass=NullPool).connect() as connection:
        rows = connection.execute(query)
        return {row.name: np.frombuffer(row.data, row.dtype).reshape(json.loads(row.shape)) for row in rows}
