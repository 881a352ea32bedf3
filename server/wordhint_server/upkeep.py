"""When edited documents are read again: between keystrokes, so that none waits for it."""

import time
from functools import partial

from wordhint_server import diagnostics
from wordhint_server.log import logging_failures
from wordhint_server.open_document import OpenDocument
from wordhint_server.server import Server
from wordhint_server.turns import Step

PAUSE_SECONDS = 0.1
"""So long after the last edit, the typing has paused."""
OVERDUE_SECONDS = 0.3
"""After so long without a pause, the work goes right behind a keystroke, when the next is furthest away."""
LARGE, MOST_SCALE = 200_000, 8
"""A longer text takes longer to read and changes its verdict less, so both times grow with its size, so far."""
REPLY_SECONDS = 0.004
"""Time for the request that follows an edit to arrive and be answered."""
KNOWN_SPEED = 20
"""Text that has not changed is read about so many times as fast as new text."""
LEXER_SLOWNESS = 10
"""Source code takes about so many times as long as markup."""


class Upkeep:
    """Publishes the diagnostics of documents that have changed, and prepares suggestions in the one last typed in."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._waiting: set[str] = set()
        self._waiting_since = 0.0
        self._typed_in: str | None = None

    def opened(self, opened: OpenDocument) -> None:
        self._server.documents[opened.uri] = opened
        self._typed_in = opened.uri
        self._use_models(opened)  # They may have changed while it was read.
        self._read(opened, partial(diagnostics.publish, self._server, opened))

    def edited(self, opened: OpenDocument) -> None:
        self._typed_in = opened.uri
        self._schedule(opened)

    def models_changed(self) -> None:
        """Give each document the models and settings that now apply to it."""
        for opened in self._server.documents.values():
            self._server.turns.take(opened.uri, partial(self._use_models, opened))

    def _use_models(self, opened: OpenDocument) -> None:
        opened.document.use(self._server.detector())
        opened.completer.use(self._server.suggesters_for(opened.path))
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
            uri = self._waiting.pop()
            with logging_failures("reading a document"):
                self._server.turns.take(uri, partial(self._read_again, uri))

    def _read_again(self, uri: str) -> None:
        if opened := self._server.documents.get(uri):
            self._read(opened, partial(self._show, opened))

    def _read(self, opened: OpenDocument, then: Step) -> None:
        server, document = self._server, opened.document
        if document.format.is_code:
            effort = len(document.buffer) * LEXER_SLOWNESS if server.settings.code_diagnostics else 0
        else:
            effort = document.changes.characters + len(document.buffer) // KNOWN_SPEED
        server.turns.read(opened.uri, effort, partial(diagnostics.shown_verdict, server, opened), lambda _: then())

    def _show(self, opened: OpenDocument) -> None:
        diagnostics.publish(self._server, opened)
        if opened.uri == self._typed_in:
            opened.completer.prepare(opened.cursor)
