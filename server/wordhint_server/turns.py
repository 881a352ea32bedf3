"""Long work on one document, which only that document's messages wait for."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from wordhint_server.log import logging_failures

Step = Callable[[], object]
Result = TypeVar("Result")

LONG = 100_000
"""Reading so many characters of markup takes as long as a gap between two keys."""


class Turns:
    """Keeps the steps on each document in their order. Call it under the server's lock, which steps run under too."""

    def __init__(self, lock: threading.RLock) -> None:
        self._lock = lock
        self._waiting: dict[str, deque[Step]] = {}

    def take(self, uri: str, step: Step) -> None:
        """Now, unless work on that document is going on."""
        if uri in self._waiting:
            self._waiting[uri].append(step)
        else:
            step()

    def read(self, uri: str, characters: int, reading: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Within a step. A long `reading` gets a thread and runs without the lock: it may change only its document."""
        if characters < LONG:
            then(reading())
        else:
            self._waiting[uri] = deque()
            threading.Thread(target=self._aside, args=[uri, reading, then], name="reading", daemon=True).start()

    def _aside(self, uri: str, reading: Callable[[], Result], then: Callable[[Result], object]) -> None:
        with logging_failures("reading a document"):
            self._waiting[uri].appendleft(partial(then, reading()))
        with self._lock:
            for step in self._waiting.pop(uri):
                with logging_failures("reading a document"):
                    self.take(uri, step)
