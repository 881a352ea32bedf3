"""The server's handle on the process that does all work on the user's database."""

import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from typing import IO

from wordhint_server.chores import Chore, Chores
from wordhint_server.messages import Done, Order, Report, receive, send

MOST_CRASHES = 3
"""A worker that keeps dying is not started for ever."""
IDLE_SECONDS = 2
"""Without work for so long, the process ends and gives its memory back."""

_STOPPED = Done("The process that writes the store has stopped.")


class Worker:
    """Runs the process while there are orders, and does for each of its reports the chore that `chore_for` gives.

    The process has pipes of its own, so it cannot write into the protocol, and it ends when they close.
    Each new one is first sent what `greeting` gives. `chore_for` runs without the server's lock, and may take its time.
    """

    def __init__(self, chores: Chores, greeting: Callable[[], Order], chore_for: Callable[[Report], Chore]) -> None:
        self._chores, self._greeting, self._chore_for = chores, greeting, chore_for
        self._pipe: IO[bytes] | None = None
        self._answers: dict[int, Future[Done]] = {}
        self._serials = count()
        self._crashes = 0
        self._needed_until = 0.0
        self._sender = ThreadPoolExecutor(1)  # a full pipe must not hold up typing

    @property
    def running(self) -> bool:
        return self._pipe is not None

    @property
    def busy(self) -> bool:
        return bool(self._answers)

    def send(self, order: Order, stay_seconds: float = 0) -> Future[Done]:
        """`stay_seconds` keeps the process for more orders of the kind."""
        if self._pipe is None and self._crashes < MOST_CRASHES:
            self._start()
            self.send(self._greeting())
        answer: Future[Done] = Future()
        if self._pipe is None:
            answer.set_result(_STOPPED)
        else:
            self._answers[serial := next(self._serials)] = answer
            self._needed_until = max(self._needed_until, time.monotonic() + stay_seconds)
            self._sender.submit(send, (serial, order), self._pipe)
        return answer

    def _start(self) -> None:
        import psutil

        # -P keeps the working directory, which is usually the workspace, off the path that modules are loaded from.
        command = [sys.executable, "-P", "-m", "wordhint_server.worker_process"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._pipe = process.stdin
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
        threading.Thread(target=self._listen, args=[process], name="worker", daemon=True).start()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with process.stdout:
            for message in receive(process.stdout):
                is_answer = isinstance(message, tuple)
                self._chores.after(0, partial(self._answered, *message) if is_answer else self._chore_for(message))
        process.wait()
        self._chores.after(0, partial(self._ended, process.stdin))

    def _answered(self, serial: int, done: Done) -> None:
        self._chores.after(max(IDLE_SECONDS, self._needed_until - time.monotonic()), self._dismiss)
        self._answers.pop(serial).set_result(done)

    def _dismiss(self) -> None:
        if self._pipe and not self.busy:
            self._sender.submit(self._pipe.close)
            self._pipe = None

    def _ended(self, pipe: IO[bytes] | None) -> None:
        if pipe is self._pipe:
            self._pipe, unanswered, self._answers = None, self._answers, {}
            self._crashes += 1
            for answer in unanswered.values():
                answer.set_result(_STOPPED)
