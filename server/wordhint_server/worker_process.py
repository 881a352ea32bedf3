"""The worker process: learns workspace folders, forgets words, and sends the server its counts as they change."""

import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from wordhint.errors import WordhintError
from wordhint.learn.forget import forget_word
from wordhint.learn.workspace import Progress, sync_files, sync_workspace
from wordhint.models.learned import check_store, load_update, store_revision
from wordhint_server import messages
from wordhint_server.log import logging_failures
from wordhint_store.errors import StoreError

POLL_SECONDS = 0.5
REPORT_SECONDS = 0.2
RESCAN_SECONDS = 30
RESCAN_REST = 50
"""Each second that a rescan took adds so many before the next, to keep a huge folder from busying a processor."""


class Learner:
    """Keeps the store up to date with the folders, and the server up to date with the store."""

    def __init__(self, report: Callable[[messages.Report], None]) -> None:
        self._report = report
        self._folders = messages.LearnFolders(frozenset(), rescan=False)
        self._revision: object = None
        self._stamps: dict[Path | None, Mapping[tuple[str, str], str]] = {None: {}}
        self._languages: set[str] = set()
        self._rescan_at = self._report_at = 0.0
        with self._reporting_trouble():
            check_store()

    def learn_folders(self, order: messages.LearnFolders) -> None:
        added = order.roots - self._folders.roots
        self._folders = order
        self._stamps = {None: self._stamps[None]} | {root: {} for root in order.roots}
        self._send_counts()  # what an earlier start learned is of use meanwhile
        self._scan(added, self._report_progress)
        self._send_counts()
        self._report(messages.FoldersLearned())

    def learn_files(self, order: messages.LearnFiles) -> None:
        for root in self._folders.roots:
            if inside := sorted(path for path in order.paths if path.is_relative_to(root)):
                with self._reporting_trouble():
                    if sync_files(root, inside):
                        self._send_counts()

    def rescan_if_due(self) -> None:
        if self._folders.rescan and time.monotonic() > self._rescan_at:
            began = time.process_time()
            self._scan(self._folders.roots)
            self._rescan_at += RESCAN_REST * (time.process_time() - began)

    def send_changes(self) -> None:
        """Send the counts that have changed, whichever process changed them."""
        if store_revision() != self._revision:
            self._send_counts()
        languages = {language for kind, language in self._stamps[None] if kind == "profiles"}
        if languages != self._languages:  # files in a language that was just taught can now be recognised
            self._languages = languages
            self._scan(self._folders.roots)

    def forget(self, word: str) -> None:
        trouble: str | None = "See the server's log."
        with logging_failures("forgetting a word"):
            try:
                forget_word(word)
                trouble = None
            except (StoreError, WordhintError, OSError) as error:
                trouble = str(error)
        self._report(messages.Forgotten(word, trouble))

    def _send_counts(self) -> None:
        self._revision = store_revision()
        for root, stamps in self._stamps.items():
            with self._reporting_trouble():
                # The user's own counts go first, and so need not go again with each folder's.
                if update := load_update(root, {**stamps, **self._stamps[None]}):
                    self._stamps[root] = update.stamps
                    self._report(messages.NewCounts(root, update))

    def _scan(self, roots: frozenset[Path], progress: Progress = lambda done, total: None) -> None:
        for root in sorted(roots):
            with self._reporting_trouble():
                sync_workspace(root, progress)
        self._rescan_at = time.monotonic() + RESCAN_SECONDS

    def _report_progress(self, done: int, total: int) -> None:
        if time.monotonic() > self._report_at:
            self._report_at = time.monotonic() + REPORT_SECONDS
            self._report(messages.FilesRead(done, total))

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        with logging_failures("learning"):
            try:
                yield
            except StoreError as error:
                self._report(messages.StoreTrouble(str(error)))


def listen(pipe: IO[bytes], learner: Learner, orders: queue.SimpleQueue[messages.Order]) -> None:
    """Take orders until the server is gone, then end the process: a transaction cut short leaves the old counts.

    Forgetting does not queue behind learning, and is the one job that is finished first.
    """
    with ThreadPoolExecutor(1) as forgetting:
        for order in messages.receive(pipe):
            if isinstance(order, messages.Forget):
                forgetting.submit(learner.forget, order.word)
            else:
                orders.put(order)
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the server
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    one_at_a_time = threading.Lock()

    def report(message: messages.Report) -> None:
        with one_at_a_time:
            messages.send(message, output)

    learner = Learner(report)
    orders: queue.SimpleQueue[messages.Order] = queue.SimpleQueue()
    threading.Thread(target=listen, args=[sys.stdin.buffer, learner, orders], daemon=True).start()
    while True:
        with suppress(queue.Empty):
            match orders.get(timeout=POLL_SECONDS):
                case messages.LearnFolders() as folders:
                    learner.learn_folders(folders)
                case messages.LearnFiles() as files:
                    learner.learn_files(files)
        learner.rescan_if_due()
        learner.send_changes()


if __name__ == "__main__":
    main()
