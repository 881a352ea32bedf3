"""What the server and its worker process say to each other, pickled over a pipe."""

import pickle
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from wordhint.models.stored import Update

Stamps = Mapping[tuple[str, str], str]


@dataclass(frozen=True)
class Follow:
    """Send the counts of these workspaces and, under None, the user's own. The server has them as of their stamps."""

    stamps: Mapping[Path | None, Stamps]
    is_checked: bool
    """Whether an earlier worker has found the store sound."""


@dataclass(frozen=True)
class CheckStore:
    """Report any damage now, and not only at the next write."""


@dataclass(frozen=True)
class SendCounts:
    """Send what has changed in the store, whichever process changed it."""


@dataclass(frozen=True)
class Scan:
    """Learn what has changed anywhere in a workspace."""

    root: Path


@dataclass(frozen=True)
class LearnFiles:
    """These paths were saved, changed, renamed or deleted."""

    paths: frozenset[Path]


@dataclass(frozen=True)
class LearnOutside:
    """This file was saved outside any workspace."""

    path: Path


@dataclass(frozen=True)
class Forget:
    """Its result is what `UndoForget` needs."""

    text: str


@dataclass(frozen=True)
class UndoForget:
    text: str
    forgotten: bytes | None
    """Pickled, since the server imports nothing of the store's. Without it, only the ban is lifted."""


@dataclass(frozen=True)
class AddWord:
    text: str


WordOrder = Forget | UndoForget | AddWord
Order = Follow | CheckStore | SendCounts | Scan | LearnFiles | LearnOutside | WordOrder


@dataclass(frozen=True)
class Done:
    """The answer to an order, sent after any counts that it changed."""

    trouble: str | None = None
    result: bytes | None = None


@dataclass(frozen=True)
class NewCounts:
    """What has changed in a folder's counts or, with no `root`, in the user's own."""

    root: Path | None
    update: Update


@dataclass(frozen=True)
class CountsSent:
    """The server has all counts as of this `store_revision`."""

    revision: object


@dataclass(frozen=True)
class FilesRead:
    done: int
    total: int


@dataclass(frozen=True)
class LeftOut:
    """The paths that a limit leaves out for the first time, with the reasons."""

    root: Path
    omitted: Mapping[str, str]


@dataclass(frozen=True)
class StoreTrouble:
    message: str


Report = NewCounts | CountsSent | FilesRead | LeftOut | StoreTrouble

Message = tuple[int, Order | Done] | Report
"""An order and its answer go with the same serial number."""


def send(message: Message, pipe: IO[bytes]) -> None:
    """Write one message, if the other process is still there; its reader sees the pipe's end if not."""
    with suppress(OSError):
        pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
        pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """The messages in a pipe, until the other process ends."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
