"""Building what `Learned` holds from the store, one language at a time."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from wordhint.detect.profile import Profile
from wordhint.learn.row_reader import RowReader
from wordhint.learn.stored_names import resolved, stored_name
from wordhint.learn.totals import is_worth_caching, read_totals, write_totals
from wordhint.suggest.layer import Layer
from wordhint.suggest.word_counts import WordCounts
from wordhint.text.tokens import MARKS
from wordhint_store.additions import read_additions
from wordhint_store.database import Transaction, reading, writing
from wordhint_store.errors import StoreError
from wordhint_store.forgotten import read_forgotten
from wordhint_store.parts import Holder, list_holders
from wordhint_store.rows import read_spelling_totals, read_words

Key = tuple[str, str]
"""A field of `Learned`, and the language or the layer within it, if it has any."""

NAME_MAJORITY = 4
"""A name is written with its capital over so many times as often as without."""


class Snapshot:
    """The store at one moment, as one workspace sees it."""

    def __init__(self, store: Transaction, workspace: Path | None) -> None:
        self._store, self._workspace = store, workspace
        self.forgotten, self.additions = read_forgotten(store), read_additions(store)
        self.holders: defaultdict[Key, list[Holder]] = defaultdict(list)
        for holder in list_holders(store, None):
            self._file(holder, "personal")
            if holder.stated:  # Were detection to learn from its own verdicts, its mistakes would feed on themselves.
                self.holders["profiles", holder.language].append(holder)
        for holder in list_holders(store, stored_name(resolved(workspace))) if workspace else ():
            self._file(holder, "archive" if holder.is_pool else "workspace")
        # Only forgetting a word changes rows without changing their holder.
        hashes = sorted(self.forgotten.hashes)
        self.stamps = {key: _digest(holders, hashes) for key, holders in self.holders.items()}
        wholes = {"forgotten": hashes, **vars(self.additions)}
        self.stamps |= {(name, ""): _digest(value) for name, value in wholes.items() if value}
        self.to_cache: dict[Key, WordCounts] = {}

    def model(self, key: Key) -> object:
        ids = [holder.id for holder in self.holders.get(key, ())]
        match key[0]:
            case "personal" | "workspace" | "archive":
                return Layer.from_counts(self.counts(key))
            case "profiles":
                words = read_words(self._store, ids)
                return Profile.from_words({word: count for word, count in words.items() if word not in MARKS})
            case "names_by_layer":
                return _names(read_spelling_totals(self._store, ids))
            case name:
                return vars(self.additions).get(name)

    def counts(self, key: Key) -> WordCounts:
        holders = self.holders[key]
        if key[0] != "personal":
            return _readers(self.forgotten.hashes)[self._workspace, key].counts(self._store, holders)
        if not is_worth_caching(holders):
            return RowReader().counts(self._store, holders)
        if not (counts := read_totals(self._store, holders)):
            counts = self.to_cache[key] = RowReader().counts(self._store, holders)
        return counts

    def _file(self, holder: Holder, layer: str) -> None:
        self.holders[layer, holder.language].append(holder)
        self.holders["names_by_layer", layer].append(holder)


@contextmanager
def snapshot(workspace: Path | None) -> Iterator[Snapshot]:
    """Afterwards, what was slow to load is cached, if the store is free to be written and has not changed."""
    with reading() as store:
        before = Snapshot(store, workspace)
        yield before
    if before.to_cache:
        with suppress(StoreError), writing(patience=0) as store:
            now = Snapshot(store, None)
            for key, counts in before.to_cache.items():
                if now.stamps.get(key) == before.stamps[key]:
                    write_totals(store, now.holders[key], counts)


def _names(spelled: dict[str, int]) -> dict[str, int]:
    """`I` and `I'm` are not names."""
    capitalised = (form for form in spelled if not form.islower() and form.partition("'")[0] != "I")
    return {
        form: spelled[form]
        for form in capitalised
        if len(form) > 1 and spelled[form] > NAME_MAJORITY * spelled.get(form.lower(), 0)
    }


@lru_cache(maxsize=1)
def _readers(forgotten: frozenset[bytes]) -> defaultdict[tuple[Path | None, Key], RowReader]:
    """A workspace is loaded again after every save, so its readers are kept until a word is forgotten."""
    return defaultdict(RowReader)


def _digest(*values: object) -> str:
    return hashlib.blake2b(repr(values).encode(), digest_size=8).hexdigest()
