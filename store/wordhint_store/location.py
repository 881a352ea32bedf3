"""Where the user's database lies. Cheap to import, so that a user without one pays nothing."""

import os
from pathlib import Path


def database_path() -> Path:
    """The database in `WORDHINT_HOME`, or else in the platform's data folder."""
    if home := os.environ.get("WORDHINT_HOME"):
        return Path(home).expanduser().absolute() / "wordhint.db"
    from platformdirs import user_data_path

    return user_data_path("wordhint", appauthor=False) / "wordhint.db"


def file_states() -> tuple[tuple[int, int], ...]:
    """The size and time of change of the database and of its write-ahead log, for those that hold anything."""
    states = []
    path = database_path()
    for file in (path, Path(f"{path}-wal")):
        try:
            status = file.stat()
        except OSError:
            continue
        if status.st_size:
            states.append((status.st_size, status.st_mtime_ns))
    return tuple(states)


def store_exists() -> bool:
    return bool(file_states())
