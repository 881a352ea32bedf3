"""Building what `Learned` holds from the store, one language at a time."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from wordhint.detect.profile import Profile
from wordhint.learn.loading import read_counts
from wordhint.learn.paths import resolved, stored_name
from wordhint.predict.counts import WordCounts
from wordhint.predict.layer import Layer
from wordhint.text.tokens import MARKS
from wordhint_store.counts import read_words
from wordhint_store.database import Transaction, reading
from wordhint_store.forgotten import read_forgotten
from wordhint_store.hashed_words import HashedWords
from wordhint_store.sources import Part, list_parts

WORTH_CACHING = 100_000
Key = tuple[str, str]
"""A field of `Learned`, and a language."""


def parts_by_key(store: Transaction, workspace: Path | None) -> defaultdict[Key, list[Part]]:
    """Detection learns only from personal text whose language the user stated."""
    found = defaultdict(list)
    for part in list_parts(store, None):
        found["personal", part.language].append(part)
        if part.stated:
            found["profiles", part.language].append(part)
    for part in list_parts(store, stored_name(resolved(workspace))) if workspace else ():
        found["workspace", part.language].append(part)
    return found


def load_models(
    workspace: Path | None, wanted: Callable[[Key, str], bool]
) -> tuple[dict[Key, str], dict[Key, Layer | Profile], HashedWords]:
    """Every key's stamp, the models `wanted` by their key and stamp, and the forgotten words, all of one moment."""
    models: dict[Key, Layer | Profile] = {}
    slow: dict[Key, Layer | Profile] = {}
    with reading() as store:
        parts, forgotten = parts_by_key(store, workspace), read_forgotten(store)
        stamps = _stamps(parts, forgotten)
        for key in (key for key in parts if wanted(key, stamps[key])):
            if cached := _from_cache(store, key, stamps[key]):
                models[key] = cached
            else:
                models[key] = _build(store, key, parts[key])
                if key[0] != "workspace" and sum(part.words for part in parts[key]) >= WORTH_CACHING:
                    slow[key] = models[key]
    if slow:
        _cache(slow, stamps)
    return stamps, models, forgotten


def load_model(workspace: Path | None, key: Key) -> Layer | Profile:
    """One model, which is empty if its counts have been forgotten since the key was listed."""
    if model := load_models(workspace, lambda other, _: other == key)[1].get(key):
        return model
    with reading() as store:
        return _build(store, key, [])


def load_personal_counts(language: str) -> WordCounts | None:
    with reading() as store:
        parts = parts_by_key(store, None).get(("personal", language))
        return read_counts(store, [part.id for part in parts]) if parts else None


def _build(store: Transaction, key: Key, parts: list[Part]) -> Layer | Profile:
    part_ids = [part.id for part in parts]
    if key[0] == "profiles":
        return Profile.from_words({word: n for word, n in read_words(store, part_ids).items() if word not in MARKS})
    return Layer.from_counts(read_counts(store, part_ids))


def _stamps(parts: Mapping[Key, list[Part]], forgotten: HashedWords) -> dict[Key, str]:
    """Values that change whenever the counts do: a part is never altered, except by forgetting a word."""
    hashes = b"".join(sorted(forgotten.hashes))
    stamps = {key: _digest(repr(its_parts).encode() + hashes) for key, its_parts in parts.items()}
    return stamps | ({("forgotten", ""): _digest(hashes)} if hashes else {})


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def _from_cache(store: Transaction, key: Key, stamp: str) -> Layer | Profile | None:
    return None


def _cache(models: Mapping[Key, Layer | Profile], stamps: Mapping[Key, str]) -> None:
    pass
