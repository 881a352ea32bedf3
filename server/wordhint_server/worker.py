"""The server's handle on the process that does all work on the user's database."""

import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import psutil

from wordhint_server.chores import Chores
from wordhint_server.messages import Order, Report, Stopped, receive, send

MAX_STARTS = 3
"""A worker that keeps dying is not started for ever."""


class Worker:
    """Starts the process with its first order, and passes each of its reports to `on_report` as a chore.

    The process has pipes of its own, so it cannot write into the protocol, and it ends when they close.
    """

    def __init__(self, chores: Chores, on_report: Callable[[Report], None]) -> None:
        self._chores = chores
        self._on_report = on_report
        self._process: subprocess.Popen[bytes] | None = None
        self._starts = 0
        self._sender = ThreadPoolExecutor(1)  # a full pipe must not hold up typing

    @property
    def running(self) -> bool:
        return self._process is not None

    def send(self, order: Order) -> bool:
        """Whether there is a worker to take the order."""
        if self._process is None and self._starts < MAX_STARTS:
            self._start()
        if self._process and self._process.stdin:
            self._sender.submit(send, order, self._process.stdin)
        return self.running

    def _start(self) -> None:
        self._starts += 1
        # -P keeps the working directory, which is usually the workspace, off the path that modules are loaded from.
        command = [sys.executable, "-P", "-m", "wordhint_server.worker_process"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with suppress(psutil.Error):
            psutil.Process(self._process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
        threading.Thread(target=self._listen, args=[self._process], name="worker", daemon=True).start()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        for report in receive(process.stdout):
            self._chores.after(0, partial(self._on_report, report))
        process.wait()
        self._chores.after(0, self._stopped)

    def _stopped(self) -> None:
        self._process = None
        self._on_report(Stopped())
