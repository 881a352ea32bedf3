"""From the rows of some parts back to counts."""

from collections.abc import Collection, Iterator
from itertools import chain, count

import numpy as np

from wordhint.ngrams.counts import Integers, NgramCounts
from wordhint.predict.counts import ORDER, WordCounts
from wordhint.predict.vocabulary import vocabulary
from wordhint.text.chunks import stretches
from wordhint_store import counts as rows
from wordhint_store.database import Transaction, damaged


def read_counts(store: Transaction, part_ids: Collection[int]) -> WordCounts:
    """The parts' counts added together."""
    words = vocabulary(rows.read_words(store, part_ids))
    symbol_of = dict(zip(words, count())).__getitem__
    matrices: list[tuple[Integers, Integers]] = []
    for n in range(1, ORDER + 1):
        symbols, counts = [np.empty(0, np.int32)], [np.empty(0, np.int64)]
        for text, part_counts in rows.read_word_ngrams(store, part_ids, n):
            try:
                symbols.append(np.fromiter(map(symbol_of, _split(text)), np.int32, n * len(part_counts)))
            except (KeyError, ValueError):
                raise damaged() from None
            counts.append(part_counts)
        matrices.append((np.concatenate(symbols).reshape(-1, n), np.concatenate(counts)))
    dropped = [rows.read_dropped(store, part_ids, n) for n in range(1, ORDER + 1)]
    ngrams = NgramCounts.from_rows(len(words), matrices, dropped)
    return WordCounts.from_spelled(words, ngrams, rows.read_spellings(store, part_ids))


def _split(text: str) -> Iterator[str]:
    """The words, without millions of them in memory at once."""
    return chain.from_iterable(map(str.split, stretches(text)))
