"""`wordhint learn`: counting the files that the user names into the personal layer."""

import os
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.languages.names import language_code, language_key
from wordhint.learn.authors import choose_authors, mail_in
from wordhint.learn.corpus import Corpus
from wordhint.learn.lesson import Advance, Lesson, LoadDetector
from wordhint.learn.row_reader import HeldRows
from wordhint.learn.samples import SAMPLES, named_language
from wordhint.learn.saving import Layout, save_corpus
from wordhint.learn.selection import BY_NAME, Selection, add_input, select_files
from wordhint.learn.totals import update_totals
from wordhint.sources.reasons import Reason
from wordhint.sources.standard_input import STANDARD_INPUT, saved_input
from wordhint_store.database import Transaction, check, reading, writing
from wordhint_store.parts import list_holders, list_parts
from wordhint_store.rows import read_letter_ngrams
from wordhint_store.sources import Source, add_sources, delete_sources, list_sources

Progress = Callable[[str, int], AbstractContextManager[Advance]]
"""Starts a stage of the work, given its name and size."""

WORTH_POOLING = 100_000
"""Words. Files with fewer between them each keep rows of their own, which are easier to query."""

_MIN_COUNT_STEPS = (500_000, 4_000_000, 12_000_000, 25_000_000, 50_000_000, 80_000_000)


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
    misnamed: list[Path]
    """The files named for a language that none of their text is in."""
    dropped: list[str]
    """The sources that lost their counts, for being now ignored, empty or marked off."""
    faults: list[str]
    """Why each of the files skipped as unreadable is so."""


def default_min_count(words: int) -> int:
    """Notes keep every n-gram. A corpus keeps one or two million, which is quick to load."""
    return 1 + bisect_right(_MIN_COUNT_STEPS, words)


def _silently(stage: str, size: int) -> AbstractContextManager[Advance]:
    return nullcontext(int)


@dataclass(frozen=True)
class Options:
    language: str | None = None
    """Of all the text."""
    min_count: int | None = None
    replacing: Sequence[str] = ()
    """Further sources whose counts are to go."""
    trust_names: bool = False
    """Whether a file that is named for a language is in that language, whatever it reads like."""
    authors: Sequence[str] = ()
    """The writer's addresses, in mail from several senders."""


def learn(paths: Sequence[Path], detector: LoadDetector, options: Options, progress: Progress = _silently) -> Report:
    """Learn files and folders, replacing what was learned from the same files.

    A named file that cannot be read or has no words stops it all. Such a file in a folder is skipped.
    """
    check()
    with reading() as store:
        known = list_sources(store, None)
    selection = select_files([path for path in paths if path != STANDARD_INPUT], known)
    with saved_input() if STANDARD_INPUT in paths else nullcontext() as copy:
        if copy:
            add_input(selection, copy)
        return learn_selection(selection, detector, options, progress)


def learn_selection(
    selection: Selection, detector: LoadDetector, options: Options, progress: Progress = _silently
) -> Report:
    with reading() as store:
        known, languages = list_sources(store, None), {holder.language for holder in list_holders(store, None)}
    given = options.language and _given_language(options.language, languages)
    authors = set[str]()
    if mail := mail_in(selection):
        with progress("Finding the senders", sum(selection.files[path].size for path in mail)) as advance:
            authors = choose_authors(selection, mail, options.authors, advance)
    elif options.authors:
        raise WordhintError("--author chooses among the senders of mail, and none of these files is mail.")
    lesson = Lesson(detector, with_letters=True, authors=authors)
    names = {path: None if given else named_language(path) for path in selection.files}
    with progress("Reading", sum(source.size for source in selection.files.values())) as advance:
        for path, source in selection.files.items():
            try:
                lesson.read(path, source, given or (names[path] if options.trust_names else None), names[path], advance)
            except WordhintError as error:
                if source.read_by == BY_NAME or source.path in lesson.begun:
                    raise
                selection.skipped[Reason.UNREADABLE].append(path)
                selection.faults.append(str(error))
        lesson.finish()
    learned, dropped = _sort_out(lesson, selection, known)
    layouts = {corpus: _layout(corpus, options.min_count) for corpus in lesson.corpora}
    if learned or dropped:
        with progress("Counting", sum(corpus.tokens for corpus in layouts)) as advance, writing() as store:
            delete_sources(store, None, [*(source.path for source in learned), *dropped, *options.replacing])
            ids, at_hand = add_sources(store, None, learned), dict[int, HeldRows]()
            for corpus, layout in layouts.items():
                at_hand |= save_corpus(store, corpus, ids, layout, advance)
            delete_sources(store, None, _moved(store, known, learned))
            update_totals(store, at_hand)
    taken = {(corpus.language, name) for corpus in layouts for name in corpus.parts}
    return Report(
        [source.path for source in learned],
        [LanguageLearned(each.language, len(each.parts), each.words, layouts[each].min_count) for each in layouts],
        dict(selection.skipped),
        {name: words for name, words in lesson.unsure.items() if lesson.words[name]},
        [
            path
            for path, source in selection.files.items()
            if names[path] and lesson.words[source.path] and (names[path], source.path) not in taken
        ],
        dropped,
        selection.faults,
    )


def _given_language(name: str, learned: set[str]) -> str:
    """A name that is neither known nor learned is more likely a slip than a new language."""
    if not language_code(name) and language_key(name) not in learned:
        raise WordhintError(
            f'"{name}" is not a language that wordhint knows. Give a code or an English name, such as "de" or '
            f'"German"; for a new language, learn a file at {Path(SAMPLES, "<Language>.txt")}.'
        )
    return language_key(name)


def _sort_out(lesson: Lesson, selection: Selection, known: dict[str, Source]) -> tuple[list[Source], list[str]]:
    """The sources that gave words, and the known ones that are to lose their counts. The rest join `skipped`."""
    learned, dropped, unreadable = [], list(selection.now_ignored), set(selection.skipped.get(Reason.UNREADABLE, ()))
    for path, source in selection.files.items():
        if path in unreadable:
            continue
        if (reason := lesson.why_nothing(source.path)) is None:
            learned.append(source)
            continue
        if reason is Reason.EMPTY and source.read_by == BY_NAME:
            raise WordhintError(f"{path} {'has no words to learn' if source.size else 'is empty'}.")
        selection.skipped[reason].append(path)
        # An unchanged file that is not recognised was learned with its language given, and its counts still hold.
        if source.path in known and not (reason is Reason.UNSURE and known[source.path] == source):
            dropped.append(source.path)
    return learned, dropped


def _layout(corpus: Corpus, min_count: int | None) -> Layout:
    pooled = len(corpus.parts) > 1 and corpus.words >= WORTH_POOLING
    return Layout(None, min_count or default_min_count(corpus.words), pooled)


def _moved(store: Transaction, known: dict[str, Source], learned: list[Source]) -> list[str]:
    """The old names of files that were moved or renamed, which would otherwise count twice.

    Files from one archive often share a size and a time, so their letter bigrams must agree as well.
    """
    alike = defaultdict(list)
    for source in learned:
        alike[source.size, source.modified_ns].append(source.path)
    files = (old for old in known.values() if Path(old.path).parent != STANDARD_INPUT)
    gone = [old for old in files if (old.size, old.modified_ns) in alike and not os.path.lexists(old.path)]
    part_ids = defaultdict(list)
    for part in list_parts(store, None) if gone else ():
        part_ids[part.path].append(part.id)

    def letters(name: str) -> frozenset[tuple[str, int]]:
        return frozenset(read_letter_ngrams(store, part_ids[name]).items())

    states = {(old.size, old.modified_ns) for old in gone}
    new = {(*state, letters(name)) for state in states for name in alike[state]}
    return [old.path for old in gone if (old.size, old.modified_ns, letters(old.path)) in new]
