"""What each part has put into its pool's rows, so that it can be taken out again.

Files that are learned together hold largely the same n-grams. Rows for each would be several times as slow to write
and to read, so the pool has the only rows, and each part a share: the numbers of its rows, and its counts in them.
"""

import zlib
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Integer, cast, select

from wordhint_store.database import Transaction, damaged
from wordhint_store.rows import of_parts
from wordhint_store.schema import dropped_ngrams, parts, shares, spellings, word_ngrams

_SUBTRACT = {
    word_ngrams: "part_id = {} AND n IN (1, 2, 3, 4) AND number = ?",  # Naming each `n` lets the key find the row.
    spellings: "part_id = {} AND number = ?",
}


class Share(NamedTuple):
    numbers: NDArray[np.signedinteger[Any]]
    """Rising."""
    counts: NDArray[np.signedinteger[Any]]

    def pack(self) -> bytes:
        """The steps between the numbers, and the counts, in planes of bytes: most of these are zero."""
        values = np.concatenate([np.diff(self.numbers, prepend=0), self.counts]).astype("<i4")
        packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
        return packer.compress(values.view(np.uint8).reshape(-1, 4).T.tobytes()) + packer.flush()


def add_shares(store: Transaction, part_ids: Iterable[int], packed: Iterable[bytes]) -> None:
    store.execute(shares.insert(), [{"part_id": at, "data": data} for at, data in zip(part_ids, packed, strict=True)])


def read_shares(store: Transaction, pool_id: int) -> Iterator[tuple[int, Share]]:
    """Each member's id and share."""
    for part_id, data in store.execute(select(shares).join(parts).where(parts.c.pool_id == pool_id)):
        yield part_id, _unpack(data)


def subtract_shares(store: Transaction, pool_id: int, part_ids: Collection[int], remaining: float) -> None:
    """Take parts out of a pool, of whose words a fraction is `remaining`."""
    leaving = list(map(_unpack, store.scalars(select(shares.c.data).where(of_parts(shares, part_ids)))))
    totals = np.bincount(*map(np.concatenate, zip(*leaving, strict=True))).astype(np.int64)
    numbers = np.flatnonzero(totals)
    rows = list(zip(totals[numbers].tolist(), numbers.tolist(), strict=True))
    for table, chosen in _SUBTRACT.items() if rows else ():
        store.exec_driver_sql(f"UPDATE {table.name} SET count = count - ? WHERE {chosen.format(pool_id)}", rows)
        store.execute(table.delete().where(table.c.part_id == pool_id, table.c["count"] <= 0))
    # Whose the dropped n-grams were is not known, so they go by size.
    fewer = cast(dropped_ngrams.c["count"] * remaining, Integer)
    store.execute(dropped_ngrams.update().where(dropped_ngrams.c.part_id == pool_id).values(count=fewer))


def _unpack(data: bytes) -> Share:
    try:
        planes = np.frombuffer(zlib.decompress(data), np.uint8).reshape(4, -1)
    except zlib.error:
        raise damaged() from None
    steps, counts = np.frombuffer(planes.T.tobytes(), "<i4").reshape(2, -1)
    return Share(steps.cumsum(), counts)
