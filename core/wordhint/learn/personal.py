"""`wordhint learn`: counting the files that the user names into the personal layer."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.languages.names import language_code, language_key
from wordhint.learn.corpus import default_min_count
from wordhint.learn.lesson import Advance, Lesson
from wordhint.learn.paths import Names, resolved
from wordhint.learn.samples import SAMPLES, named_language
from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.reasons import Reason
from wordhint.sources.walk import walk
from wordhint.text.formats.registry import format_of, is_prose_file
from wordhint_store.database import check, reading, writing
from wordhint_store.sources import Source, delete_sources, list_parts, list_sources

Progress = Callable[[str, int], AbstractContextManager[Advance]]
"""Starts a stage of the work, given its name and size."""


@dataclass(frozen=True)
class LanguageLearned:
    language: str
    files: int
    words: int
    min_count: int


@dataclass(frozen=True)
class Report:
    sources: list[str]
    languages: list[LanguageLearned]
    skipped: dict[Reason, list[Path]]
    unsure_words: dict[str, int]
    """The words left out of files that were otherwise learned."""


def _silently(stage: str, size: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda done: None)


def learn(
    paths: Sequence[Path],
    language: str | None = None,
    min_count: int | None = None,
    progress: Progress = _silently,
    replacing: Iterable[str] = (),
) -> Report:
    """Learn files and folders, replacing what was learned from the same files and the sources in `replacing`.

    A named file that cannot be read or has no words stops it all. Such a file in a folder is skipped.
    """
    check()
    with reading() as store:
        known = list_sources(store, None)
        stated = _stated_language(language, {part.language for part in list_parts(store, None)}) if language else None
    skipped: dict[Reason, list[Path]] = defaultdict(list)
    files = _sources(paths, Names(known), skipped)
    lesson = Lesson()
    with progress("Reading", sum(source.size for source in files.values())) as advance:
        for path, source in files.items():
            try:
                reason = lesson.read(path, source, stated or named_language(path), advance)
            except WordhintError:
                if path in paths or any(source.path in corpus.parts for corpus in lesson.corpora.values()):
                    raise
                reason = Reason.UNREADABLE
            if reason is Reason.EMPTY and path in paths:
                raise WordhintError(f"{path} {'has no words to learn' if source.size else 'is empty'}.")
            if reason:
                skipped[reason].append(path)
    corpora = [corpus for corpus in lesson.corpora.values() if corpus.parts]
    marked_off = known.keys() & {files[path].path for path in skipped.get(Reason.OFF, ())}
    if corpora or marked_off:
        with progress("Counting", sum(corpus.tokens for corpus in corpora)) as advance, writing() as store:
            delete_sources(store, None, [*_moved(known, lesson.sources), *marked_off, *replacing])
            lesson.save(store, None, min_count, advance)
    languages = [
        LanguageLearned(each.language, len(each.parts), each.words, min_count or default_min_count(each.words))
        for each in corpora
    ]
    return Report([source.path for source in lesson.sources], languages, dict(skipped), dict(+lesson.unsure))


def _stated_language(name: str, learned: set[str]) -> str:
    """A name that is neither known nor learned is more likely a slip than a new language."""
    if not language_code(name) and language_key(name) not in learned:
        raise WordhintError(
            f'"{name}" is not a language that wordhint knows. Give a code or an English name, such as "de" or '
            f'"German"; for a new language, learn a file at {Path(SAMPLES, "<Language>.txt")}.'
        )
    return language_key(name)


def _sources(paths: Sequence[Path], names: Names, skipped: dict[Reason, list[Path]]) -> dict[Path, Source]:
    """Each file once, however often and by whatever path it is reached. Named files come first."""
    found: dict[object, tuple[Path, Source]] = {}
    for given in sorted(paths, key=Path.is_dir):
        for path in _files_in(given, skipped) if given.is_dir() else [given]:
            try:
                status = path.stat()
            except OSError as error:
                raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error
            source = Source(names.of(resolved(path)), status.st_size, status.st_mtime_ns)
            found.setdefault((status.st_dev, status.st_ino or source.path), (path, source))
    return dict(found.values())


def _files_in(folder: Path, skipped: dict[Reason, list[Path]]) -> Iterator[Path]:
    root = resolved(folder)
    # A folder that git ignores as a whole was still asked for by name.
    for path, reason in walk(root, IgnoreRules.above(root) or IgnoreRules(), lambda path: True):
        shown = folder / path.relative_to(root)
        if not (reason or is_prose_file(path.name) or not path.suffix or format_of(None, path.name).is_code):
            reason = Reason.NOT_PROSE
        if reason is None:
            yield shown
        elif reason not in (Reason.HIDDEN, Reason.FOLDER):
            skipped[reason].append(shown)


def _moved(known: dict[str, Source], learned: list[Source]) -> list[str]:
    """The old names of files that were moved or renamed, which would otherwise count twice."""
    states = {(source.size, source.modified_ns) for source in learned}
    return [name for name, old in known.items() if (old.size, old.modified_ns) in states and not os.path.lexists(name)]
