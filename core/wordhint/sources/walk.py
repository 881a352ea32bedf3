"""Finding the files in a folder that may be learned without being asked for by name."""

import os
import stat
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.private import is_hidden, is_scratch, is_secret
from wordhint.sources.reasons import Reason

_INSTALLED = {"node_modules", "site-packages", "__pycache__"}

Entry = tuple[Path, Reason | None]
"""A file or a folder, with the reason if it is left out."""


def walk(
    root: Path, rules: IgnoreRules, wanted: Callable[[Path], bool] = lambda path: True, *, with_secrets: bool = False
) -> Iterator[Entry]:
    """Each file and folder below a resolved `root`, nearest first.

    Only `wanted` entries are looked at. Links are never followed: what they lead to is either outside or is
    found under its own name. `with_secrets` is for a reader that keeps nothing, and so may read `passwords.md`.
    """
    folders = deque([(root, rules)])
    while folders:
        folder, rules = folders.popleft()
        rules = rules.inside(folder)
        try:
            names = sorted(os.listdir(folder))  # noqa: PTH208 (names sort many times faster than paths)
        except OSError:
            yield folder, Reason.UNREADABLE
            continue
        for path in filter(wanted, map(folder.joinpath, names)):
            if (reason := _objection(path, rules, with_secrets)) is Reason.FOLDER:
                folders.append((path, rules))
            yield path, reason


def walk_to(root: Path, rules: IgnoreRules, place: Path) -> Iterator[Entry]:
    """What `walk` gives at and below one place in `root`, without listing the folders on the way."""
    path = root
    for name in place.relative_to(root).parts:
        rules, path = rules.inside(path), path / name
        if (reason := _objection(path, rules)) is not Reason.FOLDER:
            if reason or path == place:
                yield path, reason
            return
    yield from walk(place, rules)


def _objection(path: Path, rules: IgnoreRules, with_secrets: bool = False) -> Reason | None:
    try:
        status = os.lstat(path)
    except OSError:
        return Reason.UNREADABLE
    name, is_folder = path.name, stat.S_ISDIR(status.st_mode)
    if is_hidden(name, status):
        return Reason.HIDDEN
    if stat.S_ISLNK(status.st_mode) or (is_folder and path.resolve() != path):  # The latter is a junction on Windows.
        return Reason.LINK
    if name in _INSTALLED or not (is_folder or stat.S_ISREG(status.st_mode)):
        return Reason.NOT_PROSE
    if not with_secrets and (is_secret(name) or (is_folder and is_scratch(name))):
        return Reason.SECRET
    if rules.ignores(path, is_folder=is_folder):
        return Reason.IGNORED
    return Reason.FOLDER if is_folder else None
