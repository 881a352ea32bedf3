"""The words that the user has forgotten for good."""

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from wordhint_store.cache import clear_cache
from wordhint_store.database import Transaction
from wordhint_store.hashed_words import HashedWords
from wordhint_store.schema import forgotten_words


def read_forgotten(store: Transaction) -> HashedWords:
    rows = store.execute(select(forgotten_words)).all()
    return HashedWords(rows[0].salt, frozenset(row.hash for row in rows)) if rows else HashedWords()


def add_forgotten(store: Transaction, word: str) -> None:
    forgotten = read_forgotten(store)
    store.execute(
        insert(forgotten_words).values(salt=forgotten.salt, hash=forgotten.hash(word)).prefix_with("OR IGNORE")
    )
    clear_cache(store)


def remove_forgotten(store: Transaction, word: str) -> None:
    store.execute(forgotten_words.delete().where(forgotten_words.c.hash == read_forgotten(store).hash(word)))
