"""The rows of counts that belong to parts. An n-gram is its words with spaces between them."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Column, ColumnElement, Table, bindparam, func, select

from wordhint_store.database import Transaction
from wordhint_store.schema import dropped_ngrams, letter_ngrams, spellings, word_ngrams

Values = int | Sequence[int] | Sequence[str]
"""A column of new rows: a value for each, or one number for all."""

Joined = tuple[int, str, NDArray[np.int32]]
"""A part's id, the keys of all its rows with spaces between them, and the rows' counts."""

_ROWS_A_STATEMENT = 1000


def add_word_ngrams(
    store: Transaction, part: Values, n: int, first: int, ngrams: Sequence[str], counts: Sequence[int]
) -> None:
    """The rows are numbered from `first`."""
    _insert(store, word_ngrams, part, n, range(first, first + len(ngrams)), ngrams, counts)


def add_letter_ngrams(store: Transaction, part: int, counts: Mapping[str, int]) -> None:
    _insert(store, letter_ngrams, part, list(counts), list(counts.values()))


def add_spellings(
    store: Transaction, part: Values, first: int, words: Sequence[str], forms: Sequence[str], counts: Sequence[int]
) -> None:
    """Each row is a word, one way in which it was written, and how often. They are numbered from `first`."""
    _insert(store, spellings, part, range(first, first + len(words)), words, forms, counts)


def add_dropped(store: Transaction, part_ids: list[int], n: int, seen: int, counts: list[int]) -> None:
    """Record each part's share of the n-grams that were dropped for being seen just `seen` times."""
    _insert(store, dropped_ngrams, part_ids, n, seen, counts)


def read_word_ngrams(store: Transaction, part_ids: Collection[int], n: int) -> Iterator[Joined]:
    return _joined(store, word_ngrams.c.ngram, part_ids, word_ngrams.c.n == n)


def read_spellings(store: Transaction, part_ids: Collection[int]) -> Iterator[Joined]:
    return _joined(store, spellings.c.spelling, part_ids)


def read_spelling_totals(store: Transaction, part_ids: Collection[int]) -> dict[str, int]:
    return _totals(read_spellings(store, part_ids))


def read_words(store: Transaction, part_ids: Collection[int]) -> dict[str, int]:
    return _totals(read_word_ngrams(store, part_ids, 1))


def read_letter_ngrams(store: Transaction, part_ids: Collection[int]) -> dict[str, int]:
    return _totals(_joined(store, letter_ngrams.c.ngram, part_ids))


def read_dropped(store: Transaction, part_ids: Collection[int], n: int) -> dict[int, int]:
    """How many n-grams were dropped with each count."""
    columns = dropped_ngrams.c
    query = select(columns.seen, func.sum(columns["count"])).where(of_parts(dropped_ngrams, part_ids), columns.n == n)
    return {seen: total for seen, total in store.execute(query.group_by(columns.seen)) if total}


def of_parts(table: Table, part_ids: Collection[int]) -> ColumnElement[bool]:
    return among(table.c.part_id, part_ids)


def among(column: ColumnElement[int], ids: Collection[int]) -> ColumnElement[bool]:
    """The ids go into the statement itself, since there may be more than SQLite takes as parameters."""
    return column.in_(bindparam("ids", list(ids), literal_execute=True, unique=True))


def _joined(
    store: Transaction, key: Column[str], part_ids: Collection[int], *conditions: ColumnElement[bool]
) -> Iterator[Joined]:
    """Python takes several times as long over a million rows as over the same rows joined by SQLite."""
    columns = key.table.c
    query = select(columns.part_id, func.group_concat(key, " "), func.group_concat(columns["count"], " "))
    for part, keys, counts in store.execute(
        query.where(of_parts(key.table, part_ids), *conditions).group_by(columns.part_id)
    ):
        yield part, keys, np.fromstring(counts, np.int32, sep=" ")


def _totals(joined: Iterator[Joined]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for _, keys, counts in joined:
        for key, count in zip(keys.split(" "), counts.tolist(), strict=True):
            totals[key] = totals.get(key, 0) + count
    return totals


def _insert(store: Transaction, table: Table, *columns: Values) -> None:
    """Insert many rows with each statement, which is three times as fast as one by one."""
    lists = [column for column in columns if not isinstance(column, int)]
    row = "(" + ",".join(str(column) if isinstance(column, int) else "?" for column in columns) + ")"
    values: list[object] = [None] * (len(lists) * len(lists[0]))
    for place, column in enumerate(lists):
        values[place :: len(lists)] = column
    done = 0
    for rows in (_ROWS_A_STATEMENT, 30, 1):  # Few sizes, so that each statement is prepared once.
        step = rows * len(lists)
        batches = [tuple(values[start : start + step]) for start in range(done, len(values) - step + 1, step)]
        if batches:
            # OR FAIL spares a journal for each statement: a failure rolls back the whole transaction anyway.
            store.exec_driver_sql(f"INSERT OR FAIL INTO {table.name} VALUES {','.join([row] * rows)}", batches)
        done += step * len(batches)
