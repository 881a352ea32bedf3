"""Learning the workspace, picking up what others write to the store, and changing words: all through the worker."""

import time
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path

from wordhint.languages.names import language_name
from wordhint.models.stored import Update, store_revision
from wordhint_server import messages
from wordhint_server.chores import Chore
from wordhint_server.folders import Folders
from wordhint_server.knowledge import Knowledge
from wordhint_server.preloading import preload
from wordhint_server.progress import ProgressBar
from wordhint_server.server import Server
from wordhint_server.upkeep import Upkeep
from wordhint_server.worker import Worker

START_SECONDS = 0.15
"""Time for the first document to be opened and answered before the worker competes for the processor."""
POLL_SECONDS = 0.5
SAVING_SECONDS = 60
"""One save is soon followed by another, for which the worker stays."""
RESCAN_SECONDS = 30
"""Some editors report no changes, and some only their own, so each workspace is looked through again."""
RESCAN_REST = 20
"""Each second that a rescan took adds so many before the next, to keep a huge folder from busying a processor."""
LONGEST_REST = 600
"""A scan that takes long has had much to learn, which says nothing about the next."""
STALENESS = 0.1
"""An unused window may lag behind the store by this share of its idle time, so as not to wake at others' saves."""
_NAMED = 5


class Learning:
    """The worker runs only while there is a workspace to learn, a store to read or a word to change."""

    def __init__(self, server: Server, upkeep: Upkeep) -> None:
        self._server, self._upkeep = server, upkeep
        self._worker = Worker(server.chores, self._follow, self._chore_for)
        self._folders = Folders(server)
        self._stamps: dict[Path | None, messages.Stamps] = {None: {}}
        self._revision: object = ()
        self._lengths: dict[str, int] = {}
        self._active_at = self._refreshed_at = time.monotonic()
        self._unscanned: set[Path] = set()
        self._scanning = 0
        self._changed: set[Path] = set()
        self._is_saving = False
        self._learning_files: Future[messages.Done] | None = None
        self._scanned_at, self._rest = self._active_at, float(RESCAN_SECONDS)
        self._bar: ProgressBar | None = None
        self._undoable: dict[str, Future[messages.Done]] = {}
        self._store_trouble = self._is_checked = False

    def follow_folders(self) -> None:
        """Learn the folders that the workspace, the open files and the settings now call for."""
        server, roots = self._server, self._folders.roots()
        if roots != server.roots:
            for root in server.roots - roots:
                server.knowledge.drop(root)
            self._unscanned = (self._unscanned | (roots - server.roots)) & roots
            self._stamps = {root: self._stamps.get(root, {}) for root in (None, *roots)}
            server.roots = roots
            self._upkeep.models_changed()
            if self._worker.running:
                self._worker.send(self._follow())
        server.chores.within(START_SECONDS, self._poll)

    def learn_files(self, changed: Iterable[Path], saved: Collection[Path]) -> None:
        """`changed` holds all that the editor has reported, and `saved` what the writer saved in it."""
        self._changed.update(filter(self._is_inside, changed))
        self._is_saving |= not self._changed.isdisjoint(saved)
        self._hand_over_files()
        for path in saved if self._server.settings.learn_outside_workspace else ():
            if not (self._is_inside(path) or self._folders.holds(path)):
                self._worker.send(messages.LearnOutside(path))

    def forget(self, text: str) -> Future[None]:
        """The word is gone from suggestions at once; the future is done when it is gone from the store."""
        self._server.knowledge.forget(text)
        self._upkeep.models_changed()
        finished: Future[None] = Future()
        answer = self._change(messages.Forget(text), "wordhint has forgotten the word only until the editor closes.")
        answer.add_done_callback(lambda _: finished.set_result(None))
        self._undoable.setdefault(text, answer)
        return finished

    def undo_forget(self, text: str) -> Future[None]:
        """The future is done when the word is suggested again, with the counts that this server took from it."""
        finished: Future[None] = Future()

        def undo(forgetting: Future[messages.Done] | None) -> None:
            order = messages.UndoForget(text, forgetting.result().result if forgetting else None)
            self._bring_into_use(order, "wordhint could not bring the word back.", finished)

        if text in self._undoable:
            self._undoable.pop(text).add_done_callback(undo)
        else:
            undo(None)
        return finished

    def add_word(self, text: str) -> Future[None]:
        """The future is done when the word is in the store and in use."""
        self._undoable.pop(text, None)
        return self._bring_into_use(messages.AddWord(text), "wordhint could not add the word.", Future())

    def _hand_over_files(self, _: object = None) -> None:
        """One order at a time, or the saves of a book would pile up faster than they are learned."""
        if self._changed and (not self._learning_files or self._learning_files.done()):
            order, stay = messages.LearnFiles(frozenset(self._changed)), SAVING_SECONDS * self._is_saving
            self._changed, self._is_saving = set(), False
            self._learning_files = self._worker.send(order, stay)
            self._learning_files.add_done_callback(self._hand_over_files)

    def _bring_into_use(self, order: messages.WordOrder, failure: str, finished: Future[None]) -> Future[None]:
        def stored(_: object) -> None:
            self._worker.send(messages.SendCounts()).add_done_callback(lambda _: finished.set_result(None))

        self._server.knowledge.allow(order.text)
        self._upkeep.models_changed()
        self._change(order, failure).add_done_callback(stored)
        return finished

    def _change(self, order: messages.WordOrder, failure: str) -> Future[messages.Done]:
        def complain(answer: Future[messages.Done]) -> None:
            if trouble := answer.result().trouble:
                self._server.warn(f"{failure} {trouble}")

        answer = self._worker.send(order)
        answer.add_done_callback(complain)
        return answer

    def _is_inside(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._server.roots))

    def _follow(self) -> messages.Follow:
        return messages.Follow(dict(self._stamps), self._is_checked)

    def _poll(self) -> None:
        server, now = self._server, time.monotonic()
        server.chores.after(POLL_SECONDS, self._poll)
        lengths = {uri: len(opened.document.buffer) for uri, opened in server.documents.items()}
        if lengths != self._lengths:
            if lengths.keys() - self._lengths.keys():
                self.follow_folders()
            self._lengths, self._active_at = lengths, now
        may_lag = self._worker.busy or now - self._refreshed_at < STALENESS * (now - self._active_at)
        if self._unscanned or (store_revision() != self._revision and not may_lag):
            self._refreshed_at = now
            self._worker.send(messages.SendCounts())  # What was learned before is of use during a scan.
            if not (self._is_checked or self._store_trouble):
                self._worker.send(messages.CheckStore()).add_done_callback(self._checked)
        if self._unscanned:
            if not self._bar and server.editor_can("window.work_done_progress"):
                self._bar = ProgressBar(server, "Learning the workspace")
            self._scan(self._unscanned)
            self._unscanned = set()
        # In an unused window, each pause is as long as all before it.
        elif not self._scanning and now - self._scanned_at > max(self._rest, self._scanned_at - self._active_at):
            self._scan(server.roots)
        # Only once the store has been read is it known which languages there are.
        if not self._worker.busy and (unknown := server.knowledge.unknown(server.settings.languages)):
            names = ", ".join(map(language_name, unknown))
            server.warn_once(f"wordhint.languages names {names}, which wordhint cannot detect and leaves out.")

    def _checked(self, answer: Future[messages.Done]) -> None:
        self._is_checked = not (answer.result().trouble or self._store_trouble)

    def _scan(self, roots: Iterable[Path]) -> None:
        for root in sorted(roots):
            self._scanning += 1
            self._worker.send(messages.Scan(root)).add_done_callback(partial(self._scanned, time.monotonic()))

    def _scanned(self, began: float, answer: Future[messages.Done]) -> None:
        self._scanning -= 1
        self._scanned_at = time.monotonic()
        self._rest = min(max(RESCAN_SECONDS, RESCAN_REST * (self._scanned_at - began)), LONGEST_REST)
        if self._bar and not self._scanning:
            self._bar.end()
            self._bar = None

    def _chore_for(self, report: messages.Report) -> Chore:
        if isinstance(report, messages.NewCounts):
            return partial(self._use, report.root, report.update, preload(self._server, report.root, report.update))
        return partial(self._on_report, report)

    def _use(self, root: Path | None, update: Update, preloaded: Knowledge) -> None:
        if root not in self._stamps:
            return
        taught = _taught(self._stamps[root]) != _taught(update.stamps)
        self._stamps[root] = update.stamps
        self._server.knowledge.update(root, update)
        self._server.knowledge.adopt(preloaded)
        self._upkeep.models_changed()
        if taught and root is None:  # Files in a language that was just taught can now be recognised.
            self._scan(self._server.roots)

    def _on_report(self, report: messages.Report) -> None:
        match report:
            case messages.CountsSent(revision):
                self._revision = revision
            case messages.FilesRead(done, total) if self._bar:
                self._bar.report(done, total)
            case messages.LeftOut(root, omitted):
                self._server.warn(_left_out(root, omitted))
            case messages.StoreTrouble(message) if not self._store_trouble:
                self._store_trouble = True
                self._server.warn(f"wordhint carries on with the counts that it has. {message}")


def _taught(stamps: messages.Stamps) -> set[str]:
    return {language for field, language in stamps if field == "profiles"}


def _left_out(root: Path, omitted: Mapping[str, str]) -> str:
    named = ", ".join(f"{Path(path).name} ({reason})" for path, reason in islice(omitted.items(), _NAMED))
    more = f" and {len(omitted) - _NAMED:,} more, which `wordhint status` lists" if len(omitted) > _NAMED else ""
    return f"In {root}, wordhint does not learn {named}{more}."
