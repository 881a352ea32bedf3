"""Where the packs and the user's database lie. Cheap to import and to call, so that a user without one pays nothing."""

import os
from functools import cache
from pathlib import Path

STARTER = Path(__file__).with_name("starter")
"""The folder of the starter packs."""


def database_path() -> Path:
    """The database in `WORDHINT_HOME`, or else in the platform's data folder."""
    return Path(_files(os.environ.get("WORDHINT_HOME"))[0])


def file_states() -> tuple[tuple[int, int], ...]:
    """The size and time of change of the database and of its write-ahead log, for those that hold anything."""
    states = []
    for file in _files(os.environ.get("WORDHINT_HOME")):
        if not os.access(file, os.F_OK):  # `wordhint.identify` asks on every call, and an exception is slow.
            break
        try:
            status = os.stat(file)  # noqa: PTH116 (so is pathlib)
        except OSError:
            break
        if status.st_size:
            states.append((status.st_size, status.st_mtime_ns))
    return tuple(states)


def store_exists() -> bool:
    return bool(file_states())


@cache
def _files(home: str | None) -> tuple[str, str]:
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("wordhint", appauthor=False)
    database = Path(home).expanduser().absolute() / "wordhint.db"
    return str(database), f"{database}-wal"
