"""Taking one word's rows out of the counts, and putting them back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Table, func, select
from sqlalchemy.dialects.sqlite import insert

from wordhint_store.database import Transaction
from wordhint_store.parts import Holder
from wordhint_store.pools import read_shares
from wordhint_store.schema import letter_ngrams, metadata, parts, spellings, word_ngrams


@dataclass
class Removed:
    """Rows that were taken out, by their table's name, and the size that each of their parts had then."""

    rows: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    words: dict[int, int] = field(default_factory=dict)

    def note(self, store: Transaction, table: Table, part_id: int, rows: list[dict[str, Any]]) -> None:
        self.rows.setdefault(table.name, []).extend(rows)
        self.words[part_id] = store.execute(select(parts.c.words).where(parts.c.id == part_id)).scalar_one()


def count_by_part(store: Transaction, holder: Holder, word: str) -> dict[int, int]:
    """How often a word occurs in a part, or in each part of a pool."""
    columns = word_ngrams.c
    chosen = (columns.part_id == holder.id) & (columns.n == 1) & (columns.ngram == word)
    number, count = store.execute(select(columns.number, columns["count"]).where(chosen)).one()
    if not holder.is_pool:
        return {holder.id: count}
    counts = {part: int(share.counts[share.numbers == number].sum()) for part, share in read_shares(store, holder.id)}
    return {part: count for part, count in counts.items() if count}


def remove_word(store: Transaction, holder: Holder, word: str, removed: Removed) -> None:
    """Delete the n-grams and spellings that hold a word."""
    holding: dict[Table, ColumnElement[bool]] = {
        word_ngrams: func.instr(" " + word_ngrams.c.ngram + " ", f" {word} ") > 0,
        spellings: spellings.c.word == word,
    }
    for table, holds_word in holding.items():
        chosen = (table.c.part_id == holder.id) & holds_word
        removed.note(
            store, table, holder.id, [dict(row) for row in store.execute(table.select().where(chosen)).mappings()]
        )
        store.execute(table.delete().where(chosen))


def remove_letters(store: Transaction, part_id: int, letters: Mapping[str, int], removed: Removed) -> None:
    columns = letter_ngrams.c
    for ngram, count in letters.items():
        chosen = (columns.part_id == part_id) & (columns.ngram == ngram)
        if store.execute(letter_ngrams.update().where(chosen).values(count=columns["count"] - count)).rowcount:
            removed.note(store, letter_ngrams, part_id, [{"part_id": part_id, "ngram": ngram, "count": count}])
    store.execute(letter_ngrams.delete().where(columns.part_id == part_id, columns["count"] <= 0))


def put_back(store: Transaction, removed: Removed) -> None:
    """Into the parts that are still as they were."""
    unchanged = {row.id for row in store.execute(select(parts)) if removed.words.get(row.id) == row.words}
    for name, rows in removed.rows.items():
        table = metadata.tables[name]
        new = insert(table)
        added = new.on_conflict_do_update(table.primary_key, set_={"count": table.c["count"] + new.excluded["count"]})
        if kept := [row for row in rows if row["part_id"] in unchanged]:
            store.execute(added, kept)
