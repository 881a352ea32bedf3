"""Keeping a workspace's counts in step with its prose files."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from importlib.metadata import version
from itertools import accumulate, islice
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.lesson import Lesson
from wordhint.learn.paths import resolved, stored_name, within
from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.walk import walk
from wordhint.text.formats.registry import is_prose_file
from wordhint_store.database import Transaction, check, reading, writing
from wordhint_store.sources import (
    Source,
    delete_sources,
    delete_workspace,
    list_parts,
    list_sources,
    list_workspaces,
    use_workspace,
)

LARGEST_FILE = 2_000_000
MOST_BYTES = 6_000_000
MOST_FILES = 3000
MOST_ENTRIES = 100_000
LONGEST_SEARCH_SECONDS = 20
EXPIRY = timedelta(days=120)

Progress = Callable[[int, int], None]
"""Is told how many of how many files have been read."""


def sync_workspace(root: Path, progress: Progress = lambda done, total: None) -> bool:
    """Learn what is new or changed, drop what is gone, and expire other workspaces. Whether counts changed."""
    return _sync(resolved(root), [resolved(root)], set(), progress)


def sync_files(root: Path, paths: Iterable[Path]) -> bool:
    """The same for just these files and folders, which were saved, changed, renamed or deleted."""
    top = resolved(root)
    named = {path for path in map(resolved, paths) if path.is_relative_to(top)}
    places = [path.parent if path.name == ".gitignore" else path for path in named]
    places = [place for place in places if not any(name.startswith(".") for name in place.relative_to(top).parts)]
    # A named file is read whatever its time says: on some file systems two saves in a second look alike.
    return bool(places) and _sync(top, places, set(map(stored_name, named)), lambda done, total: None)


def _sync(root: Path, places: list[Path], saved: set[str], progress: Progress) -> bool:
    name, today = stored_name(root), date.today()
    with reading() as store:
        known, last_used, reader = list_sources(store, name), list_workspaces(store), _reader(store)
    searched = set(within(known, map(stored_name, places)))
    elsewhere = [source for path, source in known.items() if path not in searched]
    found = _search(root, places)
    chosen = _most_recent([*elsewhere, *found])
    gone = known.keys() - {source.path for source in chosen}
    current = {source for source in known.values() if source.read_by in (reader, None) and source.path not in saved}
    due = [replace(source, read_by=reader) for source in chosen if source in found and source not in current]
    stale = any(today - day > EXPIRY or (other == name and day != today) for other, day in last_used.items())
    if not (gone or due or stale):
        return False
    check()
    lesson = _read({source: found[source] for source in due}, progress)
    with writing() as store:
        if chosen or name in last_used:
            use_workspace(store, name, today)
        for other, day in list_workspaces(store).items():
            if today - day > EXPIRY:
                delete_workspace(store, other)
        delete_sources(store, name, gone)
        lesson.save(store, name, 1, lambda tokens: None)
    return bool(gone or due)


def _reader(store: Transaction) -> str:
    """What decides a file's counts besides its text: our version, and the languages taught to the detector."""
    return " ".join([version("wordhint"), *sorted({part.language for part in list_parts(store, None) if part.stated})])


def _search(root: Path, places: list[Path]) -> dict[Source, Path]:
    """The prose files at or below these places, as far as the limits let us look."""
    rules = IgnoreRules.above(root)
    if rules is None:
        return {}
    on_the_way, targets = {folder for place in places for folder in place.parents}, set(places)

    def wanted(path: Path) -> bool:
        return root in targets or path in on_the_way or path in targets or not targets.isdisjoint(path.parents)

    found, deadline = {}, time.monotonic() + LONGEST_SEARCH_SECONDS
    for path, objection in islice(walk(root, rules, wanted), MOST_ENTRIES):
        if time.monotonic() > deadline:
            break
        if not objection and is_prose_file(path.name):
            with suppress(OSError):
                status = os.lstat(path)
                if 0 < status.st_size <= LARGEST_FILE:
                    found[Source(stored_name(path), status.st_size, status.st_mtime_ns)] = path
    return found


def _most_recent(sources: list[Source]) -> list[Source]:
    """As many as the limits allow of the files that were changed last."""
    ordered = sorted(sources, key=lambda source: (-source.modified_ns, source.path))[:MOST_FILES]
    sizes = accumulate(source.size for source in ordered)
    return [source for source, size in zip(ordered, sizes, strict=True) if size <= MOST_BYTES]


def _read(files: dict[Source, Path], progress: Progress) -> Lesson:
    """A file that gives nothing is a source too, which replaces its old counts and is not read at every start."""
    lesson = Lesson()
    for done, (source, path) in enumerate(files.items()):
        progress(done, len(files))
        with suppress(WordhintError):
            lesson.read(path, source, None, lambda characters: None)
    lesson.sources = list(files)
    progress(len(files), len(files))
    return lesson
