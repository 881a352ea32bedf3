"""Starter packs made ready once, in the user's cache folder, and from then on mapped into memory.

All servers share one copy, and only the pages that they touch are read. The files hold nothing of the user's.
Each is a line of JSON that says where its arrays lie, and then their bytes.
"""

import json
import mmap
import os
import threading
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = Mapping[str, NDArray[Any]]

_ALIGNMENT = 64
"""A cache line, so that a row of a table is one read."""

_WRITE_SIZE = 1 << 15
"""Linux caches a file in units as large as its writes, up to 2 MB, and maps a whole unit when one byte is read."""


def map_pack(pack: Path, prepare: Callable[[Arrays], Arrays] = dict, layout: int = 0) -> Arrays:
    """What `prepare` makes of a pack's arrays, read-only. `layout` must rise whenever that changes."""
    status = pack.stat()
    stamp = [status.st_size, status.st_mtime_ns, layout]
    ready = user_cache_path("wordhint", appauthor=False) / f"{pack.stem}-{zlib.crc32(os.fsencode(pack)):08x}.arrays"
    with suppress(OSError, ValueError):
        return _map(ready, stamp)
    from wordhint_store.packs import read_pack

    arrays = prepare(read_pack(pack))
    with suppress(OSError, ValueError):  # Without room for the file, each process keeps a copy of its own.
        _write(ready, stamp, arrays)
        return _map(ready, stamp)
    return arrays


def _map(path: Path, stamp: list[int]) -> Arrays:
    """Raises ValueError if the file is outdated or cut short."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    written, places = json.loads(data.readline())
    if written != stamp:
        raise ValueError(f"{path} is outdated.")
    start = _aligned(data.tell())
    return {
        name: np.frombuffer(data, dtype, size, start + offset).reshape(shape)
        for name, (dtype, size, offset, shape) in places.items()
    }


def _write(path: Path, stamp: list[int], arrays: Arrays) -> None:
    places, end = {}, 0
    for name, array in arrays.items():
        places[name] = array.dtype.str, array.size, end, array.shape
        end += _aligned(array.nbytes)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(json.dumps([stamp, places]).encode() + b"\n")
            for array in arrays.values():
                file.write(bytes(-file.tell() % _ALIGNMENT))
                data = np.ascontiguousarray(array).reshape(-1).view(np.uint8).data
                for start in range(0, len(data), _WRITE_SIZE):
                    file.write(data[start : start + _WRITE_SIZE])
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT
