"""Which files `wordhint learn` reads, given the paths that the user names."""

import stat
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.stored_names import Names, digest_of, resolved, stored_name, within
from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.kinds import SUFFIXES, is_maildir
from wordhint.sources.reasons import Reason
from wordhint.sources.standard_input import STANDARD_INPUT
from wordhint.sources.walk import walk
from wordhint.text.formats.registry import format_of, is_prose_file
from wordhint_store.sources import Source

BY_NAME = "name"
"""The `read_by` of a file that was asked for by name, and so is learned whatever git says of it."""

_NAME_DIGITS = 12


@dataclass(frozen=True)
class Selection:
    files: dict[Path, Source] = field(default_factory=dict)
    skipped: defaultdict[Reason, list[Path]] = field(default_factory=lambda: defaultdict(list))
    now_ignored: list[str] = field(default_factory=list)
    """The known sources that were found in a folder, and that git has come to ignore."""
    faults: list[str] = field(default_factory=list)
    """What is wrong with each of the files that turned out to be unreadable."""

    def leave_out(self, path: Path, reason: Reason) -> None:
        del self.files[path]
        self.skipped[reason].append(path)


def select_files(paths: Sequence[Path], known: Mapping[str, Source]) -> Selection:
    """Each file once, however often and by whatever path it is reached. Named files come first."""
    selection, names, seen = Selection(), Names(known), set()
    for given in sorted(paths, key=_is_folder):
        is_folder = _is_folder(given)
        for path in _files_in(given, selection.skipped) if is_folder else [given]:
            try:
                status = path.stat()
            except OSError as error:
                raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error
            name = names.of(resolved(path))
            if (identity := (status.st_dev, status.st_ino or name)) not in seen:
                seen.add(identity)
                size = _maildir_size(path) if stat.S_ISDIR(status.st_mode) else status.st_size
                selection.files[path] = Source(name, size, status.st_mtime_ns, None if is_folder else BY_NAME)
    ignored = within(known, (stored_name(resolved(path)) for path in selection.skipped.get(Reason.IGNORED, ())))
    read = {source.path for source in selection.files.values()}
    selection.now_ignored.extend(name for name in ignored if name not in read and known[name].read_by != BY_NAME)
    return selection


def add_input(selection: Selection, copy: Path) -> None:
    """Standard input is named by its content: another text adds to the counts, and the same text replaces its own."""
    digest = (digest_of(copy) or b"").hex()[:_NAME_DIGITS]
    selection.files[copy] = Source(str(STANDARD_INPUT / digest), copy.stat().st_size, 0, BY_NAME)


def _is_folder(path: Path) -> bool:
    """A Maildir is one source, as a mailbox in one file is."""
    return path.is_dir() and not is_maildir(path)


def _maildir_size(maildir: Path) -> int:
    from wordhint.sources.mail.mailboxes import message_files

    return sum(path.stat().st_size for path in message_files(maildir))


def _is_learned(path: Path) -> bool:
    name, suffix = path.name, path.suffix.lower()
    return is_prose_file(name) or not suffix or suffix in SUFFIXES or format_of(None, name).is_code


def _files_in(folder: Path, skipped: dict[Reason, list[Path]]) -> Iterator[Path]:
    root, maildirs = resolved(folder), set[Path]()
    # A folder that git ignores as a whole was still asked for by name.
    for path, reason in walk(root, IgnoreRules.above(root) or IgnoreRules(), lambda at: at.parent not in maildirs):
        shown = folder / path.relative_to(root)
        if reason is Reason.FOLDER and is_maildir(path):
            maildirs.add(path)
            reason = None
        elif not (reason or _is_learned(path)):
            reason = Reason.NOT_PROSE
        if reason is None:
            yield shown
        elif reason not in (Reason.HIDDEN, Reason.FOLDER):
            skipped[reason].append(shown)
