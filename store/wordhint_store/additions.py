"""The words and abbreviations that the writer has added."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sqlalchemy import bindparam, select

from wordhint_store.database import Transaction
from wordhint_store.schema import abbreviations, added_words


@dataclass(frozen=True)
class Additions:
    words: tuple[str, ...] = ()
    """As they were typed."""
    expansions: Mapping[str, str] = field(default_factory=dict)
    """By their abbreviations."""

    def __bool__(self) -> bool:
        return bool(self.words or self.expansions)


def read_additions(store: Transaction) -> Additions:
    words = store.scalars(select(added_words.c.word).order_by(added_words.c.word))
    rows = store.execute(select(abbreviations).order_by(abbreviations.c.short))
    return Additions(tuple(words), {row.short: row.expansion for row in rows})


def write_additions(store: Transaction, new: Additions) -> None:
    if new.words:
        store.execute(added_words.insert().prefix_with("OR IGNORE"), [{"word": word} for word in new.words])
    for short, expansion in new.expansions.items():
        store.execute(abbreviations.insert().prefix_with("OR REPLACE"), {"short": short, "expansion": expansion})


def delete_additions(store: Transaction, old: Additions) -> None:
    keys: Iterable[str]
    for column, keys in ((added_words.c.word, old.words), (abbreviations.c.short, old.expansions)):
        if keys:
            store.execute(column.table.delete().where(column == bindparam("gone")), [{"gone": key} for key in keys])
