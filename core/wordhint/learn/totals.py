"""A language's personal counts added up, which the store's cache keeps in a form that loads in a moment."""

import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import Any
from zipfile import BadZipFile

import numpy as np

from wordhint.learn.row_reader import HeldRows, RowReader
from wordhint.ngrams.counts import Level, NgramCounts
from wordhint.suggest.word_counts import ORDER, WordCounts
from wordhint_store.cache import is_cached, read_cached, write_cached
from wordhint_store.database import Transaction
from wordhint_store.parts import Holder, list_holders

WORTH_CACHING = 100_000
"""Words. Fewer load quickly enough from their rows."""


def is_worth_caching(holders: Sequence[Holder]) -> bool:
    return sum(holder.words for holder in holders) >= WORTH_CACHING


def update_totals(store: Transaction, at_hand: Mapping[int, HeldRows]) -> None:
    """Cache each language that needs it, so that the next to load it does not wait."""
    everything = list_holders(store, None)
    for language in {holder.language for holder in everything}:
        holders = [holder for holder in everything if holder.language == language]
        if is_worth_caching(holders) and not is_cached(store, language, _stamp(holders)):
            write_totals(store, holders, RowReader().counts(store, holders, at_hand))


def read_totals(store: Transaction, holders: Sequence[Holder]) -> WordCounts | None:
    """None if they are not cached, or if their checksum fails."""
    if not (data := read_cached(store, holders[0].language, _stamp(holders))):
        return None
    with suppress(BadZipFile):
        arrays = dict(np.load(io.BytesIO(data)))
        words, spellings, dropped = json.loads(arrays["texts"].tobytes())
        levels = (Level(arrays[f"keys{n}"], arrays[f"counts{n}"].astype(np.int64)) for n in range(ORDER))
        return WordCounts(words, NgramCounts(tuple(levels), tuple(map(dict, dropped))), arrays["capitals"], spellings)
    return None


def write_totals(store: Transaction, holders: Sequence[Holder], counts: WordCounts) -> None:
    texts = [counts.words, counts.spellings, [list(level.items()) for level in counts.ngrams.dropped]]
    arrays: dict[str, Any] = {"texts": np.frombuffer(json.dumps(texts).encode(), np.uint8), "capitals": counts.capitals}
    for n, level in enumerate(counts.ngrams.levels):
        arrays |= {f"keys{n}": level.keys, f"counts{n}": level.counts.astype(np.int32)}
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, **arrays)
    write_cached(store, holders[0].language, _stamp(holders), file.getvalue())


def _stamp(holders: Sequence[Holder]) -> str:
    """Forgetting a word changes no holder, but empties the cache."""
    return f"{version('wordhint')} {hashlib.blake2b(repr(holders).encode(), digest_size=8).hexdigest()}"
