"""Opening the user's database, and the transactions through which every read and write goes.

Many processes share the one file. A write-ahead log lets them read while one writes, and each write takes the
lock at once (`BEGIN IMMEDIATE`), so that nobody writes on the strength of what another has since changed.
"""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from wordhint_store.errors import StoreError
from wordhint_store.location import database_path, store_exists
from wordhint_store.locks import attempts, result_code, retry
from wordhint_store.schema import REVISION, metadata

Transaction = Connection
"""What `reading` and `writing` give, for the rest of this package to work on."""

PATIENCE_SECONDS = 900
"""How long a write waits for another: longer than learning a huge corpus holds the lock."""

SCRUB_PATIENCE_SECONDS = 15
"""Our own readers are done by then. Another, such as a database browser, may stay for good."""

_sound: set[Path] = set()
"""The contents are checked once a process, since that reads the whole file."""
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_START_AFRESH = "It was left untouched; move it elsewhere to start afresh."


@contextmanager
def reading() -> Iterator[Connection]:
    """One consistent view of the store. Where there is none yet, an empty one, and nothing is created."""
    if store_exists():
        with _connection() as connection:
            revision = _begin_reading(connection)
            if revision == REVISION:
                yield connection
                return
        if revision is not None:
            with writing() as connection:
                yield connection
            return
    with create_engine("sqlite://", poolclass=NullPool).connect() as connection:
        metadata.create_all(connection)
        yield connection


@contextmanager
def writing(patience: float = PATIENCE_SECONDS) -> Iterator[Connection]:
    """One transaction, which takes effect wholly or not at all. The store is created or migrated if need be."""
    path = database_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its log the same mode.
    except OSError as error:
        raise StoreError(f"Cannot create {path}: {error.strerror}. Set WORDHINT_HOME to a writable folder.") from error
    check()
    with _connection() as connection:
        retry(connection, "PRAGMA journal_mode = WAL", patience)
        retry(connection, "BEGIN IMMEDIATE", patience)
        connection.exec_driver_sql("PRAGMA cache_size = -32768")
        if (revision := _revision(connection)) is None:
            _create(connection)
        elif revision != REVISION:
            from wordhint_store.migrate import upgrade

            upgrade(connection)
        overdue = _erasures(connection)
        yield connection
        overdue = overdue and overdue == _erasures(connection)  # Whoever erases more will scrub, and wait for it.
        connection.commit()
    if overdue:
        scrub(patience=0)


def check() -> None:
    """Raise StoreError unless the store, if there is one, is fit to be written."""
    path = database_path()
    if _is_read_only(path):
        raise StoreError(f"{path} is read-only, so nothing can be learned or forgotten. Make it writable.")
    if store_exists() and path not in _sound:
        _check_contents()
        _sound.add(path)


def assume_sound() -> None:
    """Spare this process the check of the contents, which another has just made."""
    _sound.add(database_path())


def note_erasure(store: Transaction) -> None:
    """Record with a deletion that `scrub` is due, so that it is made up for if it fails or is cut short."""
    store.exec_driver_sql(f"PRAGMA user_version = {_erasures(store) + 1}")


def scrub(patience: float = SCRUB_PATIENCE_SECONDS) -> str | None:
    """Rebuild the file and empty its log, where scraps of deleted text could stay. If it cannot, says what it lacks."""
    path, room, calm = database_path(), "there is room on the disk for a copy of it", "no other program is using it"
    with _connection() as connection:
        try:
            erasures = _erasures(connection)
            if not _empty_log(connection, patience):  # First, or the copy would pile up in the log behind a reader.
                return calm
            if shutil.disk_usage(path).free < path.stat().st_size:
                return room
            retry(connection, "VACUUM", patience)
            if not _empty_log(connection, patience):
                return calm
            retry(connection, "BEGIN IMMEDIATE", patience)
            if _erasures(connection) == erasures:
                connection.exec_driver_sql("PRAGMA user_version = 0")
            connection.commit()
        except DBAPIError as error:
            if result_code(error) not in (*_NO_ROOM, sqlite3.SQLITE_BUSY):
                raise
            return room if result_code(error) in _NO_ROOM else calm
    return None


def _empty_log(connection: Connection, patience: float) -> bool:
    return any(not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0] for _ in attempts(patience))


def damaged() -> StoreError:
    return StoreError(f"{database_path()} is damaged. {_START_AFRESH}")


def _check_contents() -> None:
    with _connection() as connection:
        _begin_reading(connection)
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise damaged()


def _begin_reading(connection: Connection) -> str | None:
    """Gives the revision. A reader is locked out only for the moment in which the log is set up or removed."""
    connection.exec_driver_sql("BEGIN")
    retry(connection, "SELECT 1 FROM sqlite_master", patience=30)
    return _revision(connection)


def _revision(connection: Connection) -> str | None:
    """The migration that the database has reached, or None if it is empty."""
    tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
    if not tables:
        return None
    if "alembic_version" not in tables:
        raise StoreError(f"{database_path()} is not a wordhint database. {_START_AFRESH}")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision != REVISION:
        from wordhint_store.migrate import known_revisions

        if revision not in known_revisions():
            raise StoreError(f"{database_path()} was written by a newer wordhint. Upgrade wordhint to use it.")
    return revision


def _create(connection: Connection) -> None:
    """The tables that the migrations lead to, in a fraction of the time that importing Alembic takes."""
    metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))


def _erasures(connection: Connection) -> int:
    """How many deletions await `scrub`."""
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _is_read_only(path: Path) -> bool:
    """Whether the file or its folder is, which the superuser is held to as well."""
    return any(
        os.access(place, os.F_OK) and not (os.access(place, os.W_OK) and place.stat().st_mode & stat.S_IWUSR)
        for place in (path, path.parent)
    )


@cache
def _engine() -> Engine:
    return create_engine("sqlite://", creator=_open, poolclass=NullPool)


def _open() -> sqlite3.Connection:
    path = database_path()
    # Even a reader makes log files, which a read-only folder forbids and a read-only file would leave behind.
    frozen = _is_read_only(path) and not Path(f"{path}-wal").exists()
    address = f"{path.as_uri()}?{'immutable=1' if frozen else 'mode=rw'}"
    connection = sqlite3.connect(address, uri=True, timeout=0.25, isolation_level=None)
    connection.execute("PRAGMA secure_delete = ON")
    return connection


@contextmanager
def _connection() -> Iterator[Connection]:
    try:
        with _engine().connect() as connection:
            yield connection
    except DBAPIError as error:
        path, code = database_path(), result_code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged() from None
        if code == sqlite3.SQLITE_BUSY:
            message = f"Another program keeps {path} locked. Close it and try again."
        elif code in _NO_ROOM:
            message = f"Cannot write {path}: {error.orig}. Free some disk space and try again."
        else:
            message = f"Cannot use {path}: {error.orig}."
        raise StoreError(message) from None  # The cause quotes the statement's values: the user's words.
