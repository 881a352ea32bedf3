"""When edited documents are read again: between keystrokes, so that none waits for it."""

import time

from wordhint_server import diagnostics
from wordhint_server.log import logging_failures
from wordhint_server.open_document import OpenDocument
from wordhint_server.server import Server

PAUSE_SECONDS = 0.1
"""So long after the last edit, the typing has paused."""
OVERDUE_SECONDS = 0.3
"""After so long without a pause, the work goes right behind a keystroke, when the next is furthest away."""
LARGE, MOST_SCALE = 200_000, 8
"""A longer text takes longer to read and changes its verdict less, so both times grow with its size, so far."""
REPLY_SECONDS = 0.004
"""Time for the request that follows an edit to arrive and be answered."""


class Upkeep:
    """Publishes the diagnostics of documents that have changed, and prepares suggestions in the one last typed in."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._waiting: set[str] = set()
        self._waiting_since = 0.0
        self._typed_in: str | None = None

    def edited(self, opened: OpenDocument) -> None:
        self._typed_in = opened.uri
        self._schedule(opened)

    def models_changed(self) -> None:
        """Give each document the models and settings that now apply to it."""
        for opened in self._server.documents.values():
            opened.document.use(self._server.detector())
            opened.completer.use(self._server.models_for(opened.path).draft)
            self._schedule(opened)

    def _schedule(self, opened: OpenDocument) -> None:
        now = time.monotonic()
        if not self._waiting:
            self._waiting_since = now
        self._waiting.add(opened.uri)
        scale = min(max(1, len(opened.document.buffer) / LARGE), MOST_SCALE)
        if now - self._waiting_since < OVERDUE_SECONDS * scale:
            self._server.chores.after(PAUSE_SECONDS * scale, self._catch_up)
        else:
            self._server.chores.within(REPLY_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        while self._waiting:
            if opened := self._server.documents.get(self._waiting.pop()):
                with logging_failures("reading a document"):
                    diagnostics.publish(self._server, opened)
                    if opened.uri == self._typed_in:
                        opened.completer.prepare(opened.cursor)
