"""What the set-ups of all editors share: a plan of steps, this installation's paths, and careful writing."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from textwrap import indent

from wordhint.errors import WordhintError

ANSWER_SECONDS = 30
"""Far longer than an editor needs to tell its version or its languages."""
_QUOTED = r'"(?:[^"\\\n]|\\.)*"'


class StepError(Exception):
    """A step could not be done."""


@dataclass(frozen=True)
class Step:
    by_hand: str
    """What the user does when this step cannot be done for them."""
    description: str = ""
    run: Callable[[], None] | None = None
    downloads: bool = False


@dataclass(frozen=True)
class Plan:
    editor: str
    steps: Sequence[Step]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Editor:
    name: str
    commands: tuple[str, ...]
    oldest: str
    """The oldest release that works."""

    def find(self) -> str | None:
        return next(filter(None, map(shutil.which, self.commands)), None)

    def plan(self, steps: Sequence[Step], notes: Sequence[str] = ()) -> Plan:
        """A missing editor may be one that is not on PATH, but an old one would fail on what we write."""
        if not (command := self.find()):
            missing = f"{self.name} was not found: there is no `{self.commands[0]}` on PATH."
            return Plan(self.name, steps, [f"{missing} wordhint needs release {self.oldest} or later.", *notes])
        release = re.search(r"\d+\.\d+", output_of(command, "--version"))
        if release and _numbers(release[0]) < _numbers(self.oldest):
            upgrade = f"Install {self.name} {self.oldest} or later ({command} is {release[0]}), and run this again."
            return Plan(self.name, [Step(upgrade)])
        return Plan(self.name, steps, notes)


def _numbers(release: str) -> list[int]:
    return [int(part) for part in release.split(".")]


def output_of(*command: str, **variables: str) -> str:
    """What a command prints, or nothing if it cannot be run."""
    try:
        done = subprocess.run(
            command, input=b"", capture_output=True, timeout=ANSWER_SECONDS, env=os.environ | variables, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")


def program() -> Path:
    """This installation's `wordhint`. Editors get its whole path, since theirs may be another PATH than the shell's."""
    for folder in (Path(sys.argv[0]).absolute().parent, Path(sysconfig.get_path("scripts"))):
        if found := shutil.which(folder / "wordhint", os.X_OK):
            return Path(found)
    raise WordhintError("This Python has no `wordhint` program. Install the project with pipx or pip first.")


def shipped(editor: str) -> Path:
    """The folder of an editor's files: in the wheel, or else in the checkout of an editable install."""
    packages = Path(__file__).resolve().parents[1]
    installed = packages / "wordhint_editors"
    return (installed if installed.is_dir() else packages.parent / "editors") / editor


def config_home(windows_variable: str) -> Path:
    """Editors follow XDG on macOS too, unlike other programs."""
    given = os.environ.get("XDG_CONFIG_HOME") or (os.name == "nt" and os.environ.get(windows_variable))
    return Path(given or Path.home() / ".config")


def read_config(path: Path) -> str:
    """The file's text, such that writing it back gives the same bytes; empty if there is none."""
    text = path.read_bytes().decode("utf-8", "surrogateescape") if path.exists() else ""
    if "\0" in text:
        raise WordhintError(f"{path} is not in UTF-8. Save it as UTF-8, and run this again.")
    return text


def writing(path: Path, old: str, new: str, shown: str) -> list[Step]:
    """The step, if one is needed, that turns the file from `old` into `new`. The user is `shown` what is added."""
    if "\r\n" in old and "\n" not in old.replace("\r\n", ""):
        new = re.sub(r"\r?\n", "\r\n", new)
    if new == old:
        return []
    lines = indent(shown.rstrip(), "    ")
    verb = "Add to" if path.exists() else "Create"
    return [Step(f"Put this in {path}:\n{lines}", f"{verb} {path}:\n{lines}", partial(_replace, path, new))]


def _replace(path: Path, text: str) -> None:
    """All or nothing, and through a link, as into a repository of dotfiles."""
    target = path.resolve()
    if target.exists() and not target.stat().st_mode & 0o200:
        raise StepError(f"{path} is read-only.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.wordhint")
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        draft.write_bytes(text.encode("utf-8", "surrogateescape"))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@dataclass(frozen=True)
class Snippet:
    """Lines of Lua or Lisp, with a `{}` for each path."""

    template: str
    paths: tuple[Path, ...]

    @property
    def text(self) -> str:
        return self.template.format(*(json.dumps(path.as_posix(), ensure_ascii=False) for path in self.paths))

    def renewed_in(self, config: str) -> str | None:
        """`config` with today's paths in the lines that an earlier run wrote, or None if they are not there."""
        pattern = _QUOTED.join(map(re.escape, self.template.split("{}"))).replace("\\\n", r"\r?\n")
        if not (found := re.search(pattern, config)):
            return None
        return config[: found.start()] + self.text + config[found.end() :]
