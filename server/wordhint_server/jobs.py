"""What the worker process does: learns workspaces, changes words, and sends the server its counts."""

import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wordhint.detect.detector import Detector
from wordhint.errors import WordhintError
from wordhint.learn.dictionary import add_words
from wordhint.learn.forget import allow_word, forget_word, undo_forgetting
from wordhint.learn.outside import learn_outside
from wordhint.learn.workspace_layer import Step, sync_files, sync_workspace
from wordhint.models.loading import user_models
from wordhint.models.stored import check_store, load_update, store_revision
from wordhint_server import messages
from wordhint_server.log import logging_failures
from wordhint_store.database import assume_sound
from wordhint_store.errors import StoreError

REPORT_SECONDS = 0.2


class Learner:
    """Keeps the store up to date with the folders, and the server up to date with the store."""

    def __init__(self, report: Callable[[messages.Report], None]) -> None:
        self._report = report
        self._stamps: dict[Path | None, messages.Stamps] = {}
        self._report_at = 0.0

    def obey(self, order: messages.Order) -> None:
        with self._reporting_trouble():
            match order:
                case messages.Follow(stamps, is_checked):
                    self._stamps = {root: self._stamps.get(root, theirs) for root, theirs in stamps.items()}
                    if is_checked:
                        assume_sound()
                case messages.CheckStore():
                    check_store()
                case messages.SendCounts():
                    self._send_counts()
                case messages.LearnFiles(paths):
                    for root in filter(None, self._stamps):
                        for step in sync_files(root, paths, _detector):
                            self._pass_on(root, step)
                case messages.LearnOutside(path):
                    learn_outside(path, _detector)
                    self._send_counts()

    def scan(self, root: Path) -> Iterator[None]:
        """Pauses after each step, and ends early if the folder is no longer followed."""
        with self._reporting_trouble():
            for step in sync_workspace(root, _detector, self._report_progress) if root in self._stamps else ():
                self._pass_on(root, step)
                yield
                if root not in self._stamps:
                    return

    def _pass_on(self, root: Path, step: Step) -> None:
        if step.omitted:
            self._report(messages.LeftOut(root, step.omitted))
        if step.changed_counts:
            self._send_counts()

    def _send_counts(self) -> None:
        """What is quick to load goes first."""
        revision = store_revision()
        for with_archive in (False, True):
            for root, stamps in self._stamps.items():
                with self._reporting_trouble():
                    # The user's own counts go first, and so need not go again with each folder's.
                    if update := load_update(root, {**stamps, **self._stamps[None]}, with_archive=with_archive):
                        self._stamps[root] = update.stamps
                        self._report(messages.NewCounts(root, update))
        self._report(messages.CountsSent(revision))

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


def change_word(order: messages.WordOrder) -> messages.Done:
    with logging_failures("changing a word"):
        try:
            match order:
                case messages.Forget(text):
                    return messages.Done(result=pickle.dumps(forget_word(text)))
                case messages.UndoForget(_, bytes(forgotten)):
                    undo_forgetting(pickle.loads(forgotten))
                case messages.UndoForget(text):
                    allow_word(text)
                case messages.AddWord(text):
                    add_words([text])
            return messages.Done()
        except (StoreError, WordhintError, OSError) as error:
            return messages.Done(str(error))
    return messages.Done("See the server's log.")


def _detector() -> Detector:
    return user_models().detector()
