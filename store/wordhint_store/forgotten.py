"""The words that the user has forgotten for good."""

from collections.abc import Iterable

from sqlalchemy import func, select

from wordhint_store.cache import clear_cache
from wordhint_store.database import Transaction
from wordhint_store.hashed_words import HashedWords
from wordhint_store.schema import forgotten_words


def read_forgotten(store: Transaction) -> HashedWords:
    rows = store.execute(select(forgotten_words)).all()
    return HashedWords(rows[0].salt, frozenset(row.hash for row in rows)) if rows else HashedWords()


def count_forgotten(store: Transaction) -> int:
    return store.scalar(select(func.count()).where(forgotten_words.c.form_of.is_(None))) or 0


def add_forgotten(store: Transaction, word: str, other_forms: Iterable[str]) -> None:
    forgotten = read_forgotten(store)
    row = forgotten_words.insert().values(salt=forgotten.salt)
    store.execute(row.prefix_with("OR REPLACE"), {"hash": (own := forgotten.hash(word))})
    for form in other_forms:
        store.execute(row.prefix_with("OR IGNORE"), {"hash": forgotten.hash(form), "form_of": own})
    clear_cache(store)


def remove_forgotten(store: Transaction, word: str) -> None:
    columns, own = forgotten_words.c, read_forgotten(store).hash(word)
    own = store.scalar(select(columns.form_of).where(columns.hash == own)) or own
    store.execute(forgotten_words.delete().where((columns.hash == own) | (columns.form_of == own)))
