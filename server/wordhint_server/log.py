"""What the server logs: where something failed, never the writer's text."""

import logging
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


def silence_pygls() -> None:
    """pygls logs whole messages, at every level."""
    logging.getLogger("pygls").setLevel(logging.CRITICAL + 1)


def log_failure(activity: str, error: BaseException) -> None:
    """Write the error's type and stack to standard error. Its message stays out, since it may quote a document."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    _log_once(f"wordhint: {activity} failed with {type(error).__name__}\n{stack}")


@cache  # a fault that strikes on every keystroke must not fill the editor's log
def _log_once(entry: str) -> None:
    print(entry, end="", file=sys.stderr, flush=True)


@contextmanager
def logging_failures(activity: str) -> Iterator[None]:
    """Log a failure and carry on."""
    try:
        yield
    except Exception as error:
        log_failure(activity, error)
