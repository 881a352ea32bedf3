"""Data derived from personal counts, kept because it is slow to derive. It goes with any count that it holds."""

from collections.abc import Collection

from sqlalchemy import select

from wordhint_store.database import Transaction
from wordhint_store.schema import cache


def read_cached(store: Transaction, key: str, stamp: str) -> bytes | None:
    """The data under `key`, if it was derived from the state that `stamp` names."""
    data: bytes | None = store.scalar(select(cache.c.data).where(cache.c.key == key, cache.c.stamp == stamp))
    return data


def write_cached(store: Transaction, key: str, stamp: str, data: bytes) -> None:
    store.execute(cache.insert().prefix_with("OR REPLACE"), {"key": key, "stamp": stamp, "data": data})


def is_cached(store: Transaction, key: str, stamp: str) -> bool:
    return store.scalar(select(cache.c.key).where(cache.c.key == key, cache.c.stamp == stamp)) is not None


def clear_cache(store: Transaction, keys: Collection[str] | None = None) -> None:
    store.execute(cache.delete() if keys is None else cache.delete().where(cache.c.key.in_(keys)))
