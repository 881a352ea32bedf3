"""Which folders are workspaces. The server asks at its launch, so this imports little."""

import os
from enum import StrEnum
from pathlib import Path

from wordhint.sources.private import is_hidden, is_scratch, is_secret, starts_as_secret

MARKERS = (
    *(".git", ".hg", ".svn", ".jj", ".pijul", "_darcs", ".fslckout"),
    *(".obsidian", ".zk", ".foam", "dendron.yml", "logseq/config.edn", ".marksman.toml", ".moxide.toml"),
    *(".vscode", ".idea", ".helix", ".projectile", ".project"),
)
"""What version control, note-taking programs and editors keep at the top of a project."""

_TEMPORARY = ("/tmp", "/var/tmp", "/dev/shm")
_TEMPORARY_VARIABLES = ("TMPDIR", "TEMP", "TMP", "XDG_RUNTIME_DIR")


class Refusal(StrEnum):
    HOME = "it is your home folder"
    ABOVE_HOME = "it holds your home folder"
    TEMPORARY = "it holds every program's temporary files"
    SCRATCH = "it is named like a password tool's scratch folder, or lies in one"
    SECRET = "it is named like a folder of secrets, or lies in one"
    HIDDEN = "it is hidden"


def refusal(root: Path) -> Refusal | None:
    """Why a resolved folder is never learned as a workspace, if it is not."""
    home = _real(Path.home())
    if _is_one_of(root, [home]):
        return Refusal.HOME
    if _is_one_of(root, list(home.parents)):
        return Refusal.ABOVE_HOME
    temporary = map(_real, filter(None, [*_TEMPORARY, *map(os.environ.get, _TEMPORARY_VARIABLES)]))
    if _is_one_of(root, [place for folder in temporary for place in (folder, *folder.parents)]):
        return Refusal.TEMPORARY
    above = [folder.name for folder in root.parents if not home.is_relative_to(folder)]
    if any(map(is_scratch, [root.name, *above])):
        return Refusal.SCRATCH
    if is_secret(root.name) or any(map(starts_as_secret, above)):
        return Refusal.SECRET
    return Refusal.HIDDEN if is_hidden(root.name) else None


def project_of(file: Path) -> Path | None:
    """The nearest folder above a file that has a project's marker. `refusal` still has its say."""
    marked = (folder for folder in file.parents if any(os.path.lexists(folder / marker) for marker in MARKERS))
    return next(marked, None)


def _real(folder: str | Path) -> Path:
    return Path(os.path.realpath(folder))


def _is_one_of(root: Path, folders: list[Path]) -> bool:
    """Even under another spelling, on a file system that ignores letter case."""
    return root in folders or (root.is_dir() and any(folder.is_dir() and root.samefile(folder) for folder in folders))
