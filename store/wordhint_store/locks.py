"""Waiting for other programs that are using the database."""

import logging
import sqlite3
import time
from collections.abc import Iterator

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from wordhint_store.location import database_path

_SILENT_SECONDS = 1
"""A longer wait is explained."""


def retry(connection: Connection, statement: str, patience: float) -> None:
    """Execute a statement as soon as its lock is free, within so many seconds."""
    for is_last in attempts(patience):
        try:
            connection.exec_driver_sql(statement).close()
        except DBAPIError as error:
            if result_code(error) != sqlite3.SQLITE_BUSY or is_last:
                raise
        else:
            return


def attempts(patience: float) -> Iterator[bool]:
    """Whether each is the last. They wait in short steps, since Ctrl-C cannot interrupt SQLite's own waiting."""
    start, explained = time.monotonic(), False
    while (waited := time.monotonic() - start) < patience:
        if waited > _SILENT_SECONDS and not explained:
            logging.getLogger(__package__).warning("Waiting for another program that is using %s...", database_path())
            explained = True
        yield False
        time.sleep(0.02)
    yield True


def result_code(error: DBAPIError) -> int:
    """SQLite's primary result code."""
    return int(getattr(error.orig, "sqlite_errorcode", 0)) & 0xFF
