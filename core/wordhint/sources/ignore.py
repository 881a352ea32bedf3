"""Which files git would ignore."""

import io
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from dulwich.config import ConfigFile, StackedConfig, match_glob_pattern
from dulwich.ignore import Pattern, default_user_ignore_filter_path, read_ignore_patterns
from dulwich.wildmatch import MalformedPattern

from wordhint.errors import WordhintError
from wordhint.sources.files import read_text


@dataclass(frozen=True)
class IgnoreRules:
    """The patterns that hold in one folder, the strongest first, each with the length of its own folder's path."""

    patterns: tuple[tuple[int, Pattern], ...] = ()
    ignore_case: bool = False

    @classmethod
    def above(cls, folder: Path) -> Self | None:
        """The rules that a folder inherits from the repository around it, or None if they exclude it altogether."""
        rules = cls()
        line = [folder, *folder.parents]
        top = next((height for height, place in enumerate(line) if os.path.lexists(place / ".git")), 0)
        for height in range(top, 0, -1):
            rules = rules.inside(line[height])
            if rules.ignores(line[height - 1], is_folder=True):
                return None
        return rules

    def inside(self, folder: Path) -> Self:
        """These rules with those of a folder below. Another repository starts afresh."""
        files, inherited, ignore_case = [folder / ".gitignore"], self.patterns, self.ignore_case
        if os.path.lexists(folder / ".git"):
            config = _config(git := _git_folder(folder))
            files += [git / "info" / "exclude", folder / os.path.expanduser(default_user_ignore_filter_path(config))]  # noqa: PTH111
            inherited, ignore_case = (), _is_on(config, b"ignorecase")
        start = len(_as_bytes(folder).rstrip(b"/")) + 1
        own = [(start, pattern) for file in files for pattern in reversed(_patterns(file, ignore_case))]
        return type(self)((*own, *inherited), ignore_case)

    def ignores(self, path: Path, *, is_folder: bool) -> bool:
        name = _as_bytes(path) if self.patterns else b""
        return next((each.is_exclude for start, each in self.patterns if each.matches(name[start:], is_folder)), False)


def _git_folder(repository: Path) -> Path:
    """A submodule or a linked work tree keeps its data elsewhere."""
    git = repository / ".git"
    if pointer := _read(git):
        git = repository / pointer.removeprefix("gitdir:").strip()
        git /= _read(git / "commondir").strip()
    return git


def _config(git: Path) -> StackedConfig:
    """dulwich's own stack would pass over `[includeIf "gitdir:…"]` in the user's files."""
    matchers = {"gitdir:": partial(_lies_in, git, str), "gitdir/i:": partial(_lies_in, git, str.lower)}
    paths: list[str | Path | None] = [git / "config"]
    with suppress(OSError, ValueError):
        paths += [backend.path for backend in StackedConfig.default_backends()]
    backends = []
    for path in filter(None, paths):
        with suppress(OSError, ValueError):
            backends.append(ConfigFile.from_path(path, condition_matchers=matchers))
    return StackedConfig(backends)


def _lies_in(git: Path, cased: Callable[[str], str], pattern: str) -> bool:
    place = Path(os.path.expanduser(pattern))  # noqa: PTH111 (pathlib raises for an unknown user)
    whole = ("" if place.is_absolute() else "**/") + place.as_posix() + "/**" * pattern.endswith("/")
    return match_glob_pattern(cased(git.resolve().as_posix()), cased(whole))


def _is_on(config: StackedConfig, setting: bytes) -> bool:
    try:
        return config.get((b"core",), setting).lower() in (b"true", b"yes", b"on", b"1")
    except KeyError:
        return False


def _patterns(file: Path, ignore_case: bool) -> list[Pattern]:
    found = []
    for line in read_ignore_patterns(io.BytesIO(os.fsencode(_read(file)))):
        with suppress(MalformedPattern):  # Git, too, passes over a pattern that it cannot read.
            found.append(Pattern(line, ignore_case))
    return found


def _as_bytes(path: Path) -> bytes:
    return os.fsencode(path.as_posix())


def _read(path: Path) -> str:
    with suppress(OSError, WordhintError):
        if path.is_file():
            return read_text(path)
    return ""
