"""Work that waits for a pause in the typing."""

import threading
import time
from collections.abc import Callable
from functools import partial

from wordhint_server.log import logging_failures

Chore = Callable[[], object]


class Chores:
    """Runs functions at their time, on one thread and under the server's lock, so never during a handler."""

    def __init__(self, lock: threading.RLock) -> None:
        self._changed = threading.Condition(lock)
        self._due: dict[Chore, float] = {}
        self._waking_at = float("inf")
        threading.Thread(target=self._run, name="chores", daemon=True).start()

    def after(self, seconds: float, chore: Chore) -> None:
        """Run `chore` once in so many seconds, instead of at any time set for it before."""
        with self._changed:
            due = self._due[chore] = time.monotonic() + seconds
            if due < self._waking_at:  # postponing, as each keystroke does, wakes no thread
                self._changed.notify()

    def within(self, seconds: float, chore: Chore) -> None:
        """Run `chore` once in so many seconds, unless it is due sooner."""
        with self._changed:
            self.after(min(seconds, self._due.get(chore, float("inf")) - time.monotonic()), chore)

    def every(self, seconds: float, chore: Chore) -> None:
        self.after(seconds, partial(self._repeat, seconds, chore))

    def _repeat(self, seconds: float, chore: Chore) -> None:
        self.every(seconds, chore)
        chore()

    def _run(self) -> None:
        while True:
            with self._changed:
                chore = min(self._due, key=self._due.__getitem__, default=None)
                self._waking_at = self._due[chore] if chore else float("inf")
                wait = self._waking_at - time.monotonic()
                if chore and wait <= 0:
                    del self._due[chore]
                    with logging_failures("background work"):
                        chore()
                else:
                    self._changed.wait(wait if chore else None)
