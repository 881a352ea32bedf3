"""Which files `wordhint check` reads, and how much of each one's path may name its language."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.reasons import Reason
from wordhint.sources.walk import walk
from wordhint.text.formats.registry import is_checked_file, is_data_file


@dataclass(frozen=True)
class CheckedFile:
    path: Path
    """As the user would write it."""
    in_project: Path
    """Without the folders above its project, whose names say nothing of it: `/home/el/` is not Greek."""
    is_named: bool


def checked_files(paths: Sequence[Path]) -> list[CheckedFile]:
    """The named files, and the documents and catalogues in the named folders that git does not ignore. Each once."""
    found: dict[str, CheckedFile] = {}
    for given in paths:
        absolute = Path(os.path.abspath(given))  # noqa: PTH100 (a link's own name may be what tells the language)
        start = _in_project(given, absolute)
        if not given.is_dir():
            found[str(absolute)] = CheckedFile(given, start, is_named=True)
        for below in _files_below(given.resolve()) if given.is_dir() else ():
            found.setdefault(str(absolute / below), CheckedFile(given / below, start / below, is_named=False))
    return sorted(found.values(), key=lambda file: file.path.parts)


def _files_below(root: Path) -> Iterator[Path]:
    # A folder that git ignores as a whole was still asked for by name.
    for path, reason in walk(root, IgnoreRules.above(root) or IgnoreRules(), with_secrets=True):
        is_wanted = reason is None and (is_checked_file(path.name) or is_data_file(path.name))
        if is_wanted or reason is Reason.UNREADABLE:  # Checking it will report that.
            yield path.relative_to(root)


def _in_project(given: Path, absolute: Path) -> Path:
    """Below its repository or the home folder; else as it was given, with the name of the folder that it starts in."""
    home, folders = Path.home(), (absolute, *absolute.parents)
    top = next((folder for folder in folders if folder == home or os.path.lexists(folder / ".git")), None)
    return absolute.relative_to(top) if top else Path(Path.cwd().name, given)
