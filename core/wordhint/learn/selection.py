"""Which files `wordhint learn` reads, given the paths that the user names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.paths import Names, resolved, stored_name, within
from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.reasons import Reason
from wordhint.sources.walk import walk
from wordhint.text.formats.registry import format_of, is_prose_file
from wordhint_store.sources import Source

BY_NAME = "name"
"""The `read_by` of a file that was asked for by name, and so is learned whatever git says of it."""


@dataclass(frozen=True)
class Selection:
    files: dict[Path, Source] = field(default_factory=dict)
    skipped: defaultdict[Reason, list[Path]] = field(default_factory=lambda: defaultdict(list))
    now_ignored: list[str] = field(default_factory=list)
    """The known sources that were found in a folder, and that git has come to ignore."""


def select_files(paths: Sequence[Path], known: Mapping[str, Source]) -> Selection:
    """Each file once, however often and by whatever path it is reached. Named files come first."""
    selection, names, seen = Selection(), Names(known), set()
    for given in sorted(paths, key=Path.is_dir):
        is_folder = given.is_dir()
        for path in _files_in(given, selection.skipped) if is_folder else [given]:
            try:
                status = path.stat()
            except OSError as error:
                raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error
            name = names.of(resolved(path))
            if (identity := (status.st_dev, status.st_ino or name)) not in seen:
                seen.add(identity)
                selection.files[path] = Source(name, status.st_size, status.st_mtime_ns, None if is_folder else BY_NAME)
    ignored = within(known, (stored_name(resolved(path)) for path in selection.skipped.get(Reason.IGNORED, ())))
    read = {source.path for source in selection.files.values()}
    selection.now_ignored.extend(name for name in ignored if name not in read and known[name].read_by != BY_NAME)
    return selection


def _files_in(folder: Path, skipped: dict[Reason, list[Path]]) -> Iterator[Path]:
    root = resolved(folder)
    # A folder that git ignores as a whole was still asked for by name.
    for path, reason in walk(root, IgnoreRules.above(root) or IgnoreRules()):
        shown = folder / path.relative_to(root)
        if not (reason or is_prose_file(path.name) or not path.suffix or format_of(None, path.name).is_code):
            reason = Reason.NOT_PROSE
        if reason is None:
            yield shown
        elif reason not in (Reason.HIDDEN, Reason.FOLDER):
            skipped[reason].append(shown)
