"""The server ends with its editor, even where another process keeps its input open."""

import os
from contextlib import suppress
from functools import partial

import psutil

from wordhint_server.server import Server

POLL_SECONDS = 1


def follow_editor(server: Server, process_id: int | None) -> None:
    """An editor that cannot be seen from the start is in another container, and only the input's end tells."""
    if process_id:
        with suppress(psutil.Error, ValueError):
            server.chores.every(POLL_SECONDS, partial(_exit_without, psutil.Process(process_id)))


def _exit_without(editor: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        if editor.status() != psutil.STATUS_ZOMBIE:
            return
    os._exit(1)  # the main thread is waiting for input, and there is nothing to save
