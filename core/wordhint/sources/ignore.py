"""Which files git would ignore."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pathspec import GitIgnoreSpec

from wordhint.errors import WordhintError
from wordhint.sources.files import read_text

_EXCLUDES_FILE = re.compile(r'(?im)^\s*excludesfile\s*=\s*"?([^"\r\n#;]+)')

# Git holds a pattern against each name on the way down, whereas pathspec also lets a folder's pattern decide on the
# files inside. Ending both the path and the pattern in one of these marks makes only the last name match.
_FILE, _FOLDER = "\x01", "\x01\x02"


@dataclass(frozen=True)
class IgnoreRules:
    """The rules that hold in one folder, each with the folder that it is relative to. The strongest come first."""

    rules: tuple[tuple[Path, GitIgnoreSpec], ...] = ()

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
        files, inherited = [folder / ".gitignore"], self.rules
        if os.path.lexists(folder / ".git"):
            files, inherited = [*files, *_exclude_files(folder)], ()
        own = [(folder, _compile(text)) for text in map(_read, files) if text]
        return type(self)((*own, *inherited))

    def ignores(self, path: Path, *, is_folder: bool) -> bool:
        for base, spec in self.rules:
            verdict = spec.check_file(path.relative_to(base).as_posix() + (_FOLDER if is_folder else _FILE)).include
            if verdict is not None:
                return verdict
        return False


def _exclude_files(repository: Path) -> list[Path]:
    """The repository's private list of exclusions, and the user's."""
    git = repository / ".git"
    if pointer := _read(git):  # A submodule or linked work tree keeps its data elsewhere.
        git = repository / pointer.removeprefix("gitdir:").strip()
        git /= _read(git / "commondir").strip()
    user = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git")
    settings = "\n".join(map(_read, (user / "config", Path.home() / ".gitconfig", git / "config")))
    named = _EXCLUDES_FILE.findall(settings)
    own = repository / re.sub("^~", lambda _: str(Path.home()), named[-1].strip()) if named else user / "ignore"
    return [git / "info" / "exclude", own]


def _compile(text: str) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(filter(_is_valid, map(_for_last_name, text.splitlines())))


def _is_valid(pattern: str) -> bool:
    """Git, too, passes over a pattern that it cannot read."""
    try:
        GitIgnoreSpec.from_lines([pattern])
    except (ValueError, re.error):
        return False
    return True


def _for_last_name(line: str) -> str:
    pattern = line if line.endswith("\\ ") else line.rstrip()
    name = pattern.removesuffix("/")
    if not name.removeprefix("!"):
        return ""
    return name + "/*" * name.endswith("/**") + (f"{_FILE}*" if name == pattern else _FOLDER)


def _read(path: Path) -> str:
    with suppress(OSError, WordhintError):
        if path.is_file():
            return read_text(path)
    return ""
