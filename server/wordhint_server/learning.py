"""Learning the workspace, picking up what `wordhint learn` adds, and forgetting: all through the worker."""

from concurrent.futures import Future
from pathlib import Path

from wordhint.languages.names import language_name
from wordhint_server import messages
from wordhint_server.paths import path_of
from wordhint_server.progress import ProgressBar
from wordhint_server.server import Server
from wordhint_server.upkeep import Upkeep
from wordhint_server.worker import Worker
from wordhint_store.location import store_exists

START_SECONDS = 0.15
"""Time for the first document to be opened and answered before the worker competes for the processor."""
POLL_SECONDS = 0.5


class Learning:
    """The worker is started only once there is a workspace to learn, a store to read or a word to forget."""

    def __init__(self, server: Server, upkeep: Upkeep) -> None:
        self._server = server
        self._upkeep = upkeep
        self._worker = Worker(server.chores, self._on_report)
        self._ordered: frozenset[Path] | None = None
        self._unanswered = 0
        self._bar: ProgressBar | None = None
        self._forgetting: dict[str, Future[None]] = {}
        self._store_trouble = False

    def follow_folders(self) -> None:
        """Learn the folders that the workspace and the settings now call for."""
        server = self._server
        paths = map(path_of, server.folder_uris if server.settings.learn_workspace else [])
        roots = frozenset(path.resolve() for path in paths if path)
        if roots != server.roots:
            for root in server.roots - roots:
                server.knowledge.drop(root)
            server.roots, self._ordered = roots, None
            self._upkeep.models_changed()
        server.chores.within(START_SECONDS, self._poll)

    def learn_files(self, paths: frozenset[Path]) -> None:
        if self._ordered:
            self._worker.send(messages.LearnFiles(paths))

    def forget(self, word: str) -> Future[None]:
        """The word is gone from suggestions at once; the future is done when it is gone from the store."""
        self._server.knowledge.forget(word)
        self._upkeep.models_changed()
        stored = self._forgetting.setdefault(word, Future())
        if not self._worker.send(messages.Forget(word)):
            self._on_report(messages.Stopped())
        return stored

    def _poll(self) -> None:
        server = self._server
        server.chores.after(POLL_SECONDS, self._poll)
        if self._ordered is None and (server.roots or self._worker.running or store_exists()):
            watched = server.editor_can("workspace.did_change_watched_files.dynamic_registration")
            if self._worker.send(messages.LearnFolders(server.roots, rescan=not watched)):
                self._ordered = server.roots
                self._unanswered += 1
                if server.roots and not self._bar and server.editor_can("window.work_done_progress"):
                    self._bar = ProgressBar(server, "Learning the workspace")
        # Only once the store has been read is it known which languages there are.
        if not self._unanswered and (unknown := server.knowledge.unknown(server.settings.languages)):
            names = ", ".join(map(language_name, unknown))
            server.warn_once(f"wordhint.languages names {names}, which wordhint cannot detect and leaves out.")

    def _on_report(self, report: messages.Report) -> None:
        match report:
            case messages.NewCounts(root, update) if root is None or root in self._server.roots:
                self._server.knowledge.update(root, update)
                self._upkeep.models_changed()
            case messages.FilesRead(done, total) if self._bar:
                self._bar.report(done, total)
            case messages.FoldersLearned():
                self._unanswered -= 1
            case messages.Forgotten(word, trouble):
                self._forgotten(word, trouble)
            case messages.StoreTrouble(message) if not self._store_trouble:
                self._store_trouble = True
                self._server.warn(f"wordhint carries on with the counts that it has. {message}")
            case messages.Stopped():
                self._ordered, self._unanswered = None, 0
                for word in list(self._forgetting):
                    self._forgotten(word, "The process that writes the store has stopped.")
        if self._bar and not self._unanswered:
            self._bar.end()
            self._bar = None

    def _forgotten(self, word: str, trouble: str | None) -> None:
        if stored := self._forgetting.pop(word, None):
            if trouble:
                self._server.warn(f"wordhint has forgotten the word only until the editor closes. {trouble}")
            stored.set_result(None)
