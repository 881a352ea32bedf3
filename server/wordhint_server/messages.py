"""What the server and its worker process say to each other, pickled over a pipe."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from wordhint.models.learned import Update


@dataclass(frozen=True)
class LearnFolders:
    """Keep these workspace folders learned, and no others. With `rescan`, the editor does not report changes."""

    roots: frozenset[Path]
    rescan: bool


@dataclass(frozen=True)
class LearnFiles:
    """These paths were saved, changed, renamed or deleted."""

    paths: frozenset[Path]


@dataclass(frozen=True)
class Forget:
    word: str


Order = LearnFolders | LearnFiles | Forget


@dataclass(frozen=True)
class NewCounts:
    """What has changed in a folder's counts or, with no `root`, in the user's own."""

    root: Path | None
    update: Update


@dataclass(frozen=True)
class FilesRead:
    done: int
    total: int


@dataclass(frozen=True)
class FoldersLearned:
    """The answer to `LearnFolders`, sent after their counts."""


@dataclass(frozen=True)
class Forgotten:
    """The answer to `Forget`, with the reason if the store could not take it."""

    word: str
    trouble: str | None = None


@dataclass(frozen=True)
class StoreTrouble:
    message: str


@dataclass(frozen=True)
class Stopped:
    """The worker's process has ended."""


Report = NewCounts | FilesRead | FoldersLearned | Forgotten | StoreTrouble | Stopped


def send(message: Order | Report, pipe: IO[bytes]) -> None:
    """Write one message, if the other process is still there; its reader sees the pipe's end if not."""
    with suppress(OSError):
        pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
        pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """The messages in a pipe, until the other process ends."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
