"""Building what `Learned` holds from the store, one language at a time."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile

from wordhint.detect.profile import Profile
from wordhint.learn.paths import resolved, stored_name
from wordhint.learn.rows import PartReader
from wordhint.models.cached_counts import pack, unpack
from wordhint.suggest.counts import WordCounts
from wordhint.suggest.layer import Layer
from wordhint.text.tokens import MARKS
from wordhint_store.cache import read_cached, write_cached
from wordhint_store.counts import read_words
from wordhint_store.database import Transaction, reading, writing
from wordhint_store.errors import StoreError
from wordhint_store.forgotten import read_forgotten
from wordhint_store.sources import Part, list_parts

Key = tuple[str, str]
"""A field of `Learned`, and a language."""

WORTH_CACHING = 100_000
"""Words. Fewer load quickly enough from their rows."""


class Snapshot:
    """The store at one moment, as one workspace sees it."""

    def __init__(self, store: Transaction, workspace: Path | None) -> None:
        self._store, self._workspace = store, workspace
        self.forgotten = read_forgotten(store)
        self.parts: defaultdict[Key, list[Part]] = defaultdict(list)
        for part in list_parts(store, None):
            self.parts["personal", part.language].append(part)
            if part.stated:  # Were detection to learn from its own verdicts, its mistakes would feed on themselves.
                self.parts["profiles", part.language].append(part)
        for part in list_parts(store, stored_name(resolved(workspace))) if workspace else ():
            self.parts["workspace", part.language].append(part)
        # A part is never altered, except by forgetting a word, so each stamp changes whenever its counts do.
        hashes = b"".join(sorted(self.forgotten.hashes))
        self.stamps = {key: _digest(repr(parts).encode() + hashes) for key, parts in self.parts.items()}
        if hashes:
            self.stamps["forgotten", ""] = _digest(hashes)
        self.to_cache: dict[Key, WordCounts] = {}

    def model(self, key: Key) -> Layer | Profile:
        if key[0] != "profiles":
            return Layer.from_counts(self.counts(key))
        words = read_words(self._store, [part.id for part in self.parts[key]])
        return Profile.from_words({word: count for word, count in words.items() if word not in MARKS})

    def counts(self, key: Key) -> WordCounts:
        if key[0] == "workspace":
            return _readers(self.forgotten.hashes)[self._workspace, key[1]].counts(self._store, self.parts[key])
        worth_caching = sum(part.words for part in self.parts[key]) >= WORTH_CACHING
        if worth_caching and (cached := read_cached(self._store, key[1], self.cache_stamp(key))):
            with suppress(BadZipFile):  # Its checksum failed, so it is made anew from the rows.
                return unpack(cached)
        counts = PartReader().counts(self._store, self.parts[key])
        if worth_caching:
            self.to_cache[key] = counts
        return counts

    def cache_stamp(self, key: Key) -> str:
        return f"{version('wordhint')} {self.stamps.get(key)}"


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
                    write_cached(store, key[1], now.cache_stamp(key), pack(counts))


@lru_cache(maxsize=1)
def _readers(forgotten: frozenset[bytes]) -> defaultdict[tuple[Path | None, str], PartReader]:
    """A workspace is loaded again after every save, so its readers are kept until a word is forgotten."""
    return defaultdict(PartReader)


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
