"""Keeping a workspace's counts in step with its prose files."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from importlib.metadata import version
from itertools import count
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.batches import Batch, divide
from wordhint.learn.lesson import Lesson, LoadDetector
from wordhint.learn.saving import Layout, save_corpus
from wordhint.learn.stored_names import digest_of, resolved, stored_name, within
from wordhint.learn.survey import survey
from wordhint.sources.roots import refusal
from wordhint_store.database import Transaction, check, reading, writing
from wordhint_store.parts import list_holders
from wordhint_store.sources import (
    Source,
    add_sources,
    delete_sources,
    list_sources,
    list_sources_at,
    list_unpooled_sources,
)
from wordhint_store.workspaces import change_omissions, delete_workspace, list_omissions, list_workspaces, use_workspace

RULES_REVISION = 1
"""Raise it when more is left out than before, and workspaces are read again without waiting for a new version."""

EXPIRY = timedelta(days=120)

Progress = Callable[[int, int], object]
"""Is told how many of how many files have been read."""


@dataclass(frozen=True)
class Step:
    """One transaction's worth of work, after which the counts can be used and other work can have its turn."""

    changed_counts: bool
    omitted: Mapping[str, str] = field(default_factory=dict)
    """The paths that a limit newly leaves out, or that have just turned out to be unreadable, with the reasons."""


def sync_workspace(root: Path, detector: LoadDetector, progress: Progress = lambda done, total: None) -> Iterator[Step]:
    """Learn what is new or changed, drop what is gone, and expire other workspaces."""
    return _sync(resolved(root), [resolved(root)], set(), detector, progress)


def sync_files(root: Path, paths: Iterable[Path], detector: LoadDetector) -> Iterator[Step]:
    """The same for just these files and folders, which were saved, changed, renamed or deleted."""
    top = resolved(root)
    named = {path for path in map(resolved, paths) if path.is_relative_to(top)}
    places = {path.parent if path.name == ".gitignore" else path for path in named}
    outermost = sorted(place for place in places if places.isdisjoint(place.parents))
    # A named file is read whatever its time says: on some file systems two saves in a second look alike.
    return _sync(top, outermost, set(map(stored_name, named)), detector, lambda done, total: None)


def _sync(
    root: Path, places: list[Path], saved: set[str], detector: LoadDetector, progress: Progress
) -> Iterator[Step]:
    if refusal(root) or not places:
        return
    name, searched, today = stored_name(root), list(map(stored_name, places)), date.today()
    with reading() as store:
        known = list_sources_at(store, name, searched)
        # Only files that were searched for can be read again, so only a search of it all can move them to the archive.
        recent = list_unpooled_sources(store, name) if places == [root] else {}
        last_used, reader, omitted = list_workspaces(store), _reader(store), list_omissions(store, name)
    found = survey(root, places)
    gone = known.keys() - {source.path for source in found.files}
    due = [
        source for source, path in found.files.items() if _is_due(source, path, known.get(source.path), reader, saved)
    ]
    newly_omitted = dict(found.omissions.items() - omitted.items())
    unchanged = {source.path for source in found.files.keys() - due}  # What could not be read still cannot.
    readmitted = set(within(omitted, searched)) - found.omissions.keys() - unchanged
    stale = any(today - day > EXPIRY or (other == name and day != today) for other, day in last_used.items())
    if gone or stale or newly_omitted or readmitted:
        with writing() as store:
            if found.omissions or name in last_used:
                use_workspace(store, name, today)
            for other, day in list_workspaces(store).items():
                if today - day > EXPIRY:
                    delete_workspace(store, other)
            delete_sources(store, name, gone)
            change_omissions(store, name, readmitted, newly_omitted)
        yield Step(bool(gone), newly_omitted)

    batches = divide(due, (found.files.keys() & recent.values()) - set(due))
    total, done = sum(len(batch.files) for batch in batches), count(1)
    for number, planned in enumerate(batches):
        check()
        batch = _without_taken(planned, name, known) if number else planned
        lesson, faults = Lesson(detector, with_letters=False), {}
        for source in batch.files:
            try:
                lesson.read(found.files[source], source)
            except WordhintError as error:
                faults[source.path] = str(error).replace(str(found.files[source]), "it").removesuffix(".")
            progress(next(done), total)
        _store(lesson, batch, name, reader, faults)
        yield Step(True, faults)


def _without_taken(batch: Batch, root: str, known: Mapping[str, Source]) -> Batch:
    """Without the files that a save, another window or `forget` has dealt with since they were `known`."""
    with reading() as store:
        now = list_sources(store, root)

    def state(source: Source | None) -> object:
        return source and (source, source.read_by)

    return replace(
        batch, files=[each for each in batch.files if state(now.get(each.path)) == state(known.get(each.path))]
    )


def _reader(store: Transaction) -> str:
    """What decides a file's counts besides its text: our version and rules, and the languages taught."""
    taught = {holder.language for holder in list_holders(store, None) if holder.stated}
    return " ".join([version("wordhint"), f"r{RULES_REVISION}", *sorted(taught)])


def _is_due(source: Source, path: Path, known: Source | None, reader: str, saved: Collection[str]) -> bool:
    if known is None:
        return True
    if known.read_by is None:  # It was forgotten, and stays so until its bytes change.
        return known != source and digest_of(path) != known.digest
    return known != source or known.read_by != reader or source.path in saved


def _store(lesson: Lesson, batch: Batch, root: str, reader: str, faults: Mapping[str, str]) -> None:
    """A file that gives nothing is a source too, which replaces its old counts and is not read at every start."""
    lesson.finish()
    with writing() as store:
        use_workspace(store, root, date.today())
        delete_sources(store, root, (source.path for source in batch.files))
        change_omissions(store, root, (), faults)
        ids = add_sources(store, root, [replace(source, read_by=reader) for source in batch.files])
        for corpus in lesson.corpora:
            save_corpus(store, corpus, ids, Layout(root, batch.min_count, batch.pooled))
