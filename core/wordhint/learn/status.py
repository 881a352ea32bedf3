"""What the store holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from wordhint_store.additions import Additions, read_additions
from wordhint_store.database import reading
from wordhint_store.forgotten import read_forgotten
from wordhint_store.location import database_path, file_states
from wordhint_store.parts import Part, list_parts
from wordhint_store.workspaces import list_omissions, list_workspaces


@dataclass(frozen=True)
class Workspace:
    root: str
    last_used: date
    parts: list[Part]
    omissions: Mapping[str, str]
    """The reason for each path that a limit leaves out."""


@dataclass(frozen=True)
class Status:
    database: Path
    size: int
    """In bytes; 0 while there is no database."""
    personal: list[Part]
    additions: Additions
    workspaces: list[Workspace]
    forgotten_words: int


def read_status() -> Status:
    with reading() as store:
        workspaces = [
            Workspace(root, day, list_parts(store, root), list_omissions(store, root))
            for root, day in list_workspaces(store).items()
        ]
        size, personal = sum(size for size, _ in file_states()), list_parts(store, None)
        return Status(
            database_path(), size, personal, read_additions(store), workspaces, len(read_forgotten(store).hashes)
        )
