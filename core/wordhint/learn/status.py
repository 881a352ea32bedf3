"""What the store holds."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from wordhint_store.database import reading
from wordhint_store.forgotten import read_forgotten
from wordhint_store.location import database_path, file_states
from wordhint_store.sources import Part, list_parts, list_workspaces


@dataclass(frozen=True)
class Workspace:
    root: str
    last_used: date
    parts: list[Part]


@dataclass(frozen=True)
class Status:
    database: Path
    size: int
    """In bytes; 0 while there is no database."""
    personal: list[Part]
    workspaces: list[Workspace]
    forgotten_words: int


def read_status() -> Status:
    size = sum(size for size, _ in file_states())
    with reading() as store:
        workspaces = [Workspace(root, day, list_parts(store, root)) for root, day in list_workspaces(store).items()]
        return Status(database_path(), size, list_parts(store, None), workspaces, len(read_forgotten(store).hashes))
