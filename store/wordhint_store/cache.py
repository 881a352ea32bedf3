"""Data derived from personal counts, kept because it is slow to derive. Deleting any such count empties it."""

from sqlalchemy import select

from wordhint_store.database import Transaction
from wordhint_store.schema import cache


def read_cached(store: Transaction, key: str, stamp: str) -> bytes | None:
    """The data under `key`, if it was derived from the state that `stamp` names."""
    data: bytes | None = store.scalar(select(cache.c.data).where(cache.c.key == key, cache.c.stamp == stamp))
    return data


def write_cached(store: Transaction, key: str, stamp: str, data: bytes) -> None:
    store.execute(cache.insert().prefix_with("OR REPLACE"), {"key": key, "stamp": stamp, "data": data})


def clear_cache(store: Transaction) -> None:
    store.execute(cache.delete())
