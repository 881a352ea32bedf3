"""The folders to learn: those that the editor gave or, if it gave none, the projects of the files that it opens."""

from pathlib import Path

from wordhint.sources.roots import project_of, refusal
from wordhint_server.paths import path_of
from wordhint_server.server import Server


class Folders:
    """A project stays a workspace once its files are closed, until the server ends."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._projects: set[Path] = set()
        self._files: set[Path] = set()

    def roots(self) -> frozenset[Path]:
        """Tells the writer, once, of each folder that is refused."""
        server = self._server
        if not server.settings.learn_workspace:
            return frozenset()
        if given := self._accepted(self._given()):
            return given
        files = {opened.path for opened in server.documents.values() if opened.path}
        self._projects |= self._accepted(set(filter(None, map(project_of, files - self._files))))
        self._files = files
        return frozenset(self._projects)

    def holds(self, path: Path) -> bool:
        """Whether a file lies in a workspace that the editor gave, be it learned or not."""
        return any(path.is_relative_to(folder) and not refusal(folder) for folder in self._given())

    def _given(self) -> set[Path]:
        return {path.resolve() for path in map(path_of, self._server.folder_uris) if path}

    def _accepted(self, folders: set[Path]) -> frozenset[Path]:
        reasons = {folder: refusal(folder) for folder in sorted(folders)}
        for folder, reason in reasons.items():
            if reason:
                self._server.warn_once(f"wordhint does not learn from {folder}: {reason}.")
        return frozenset(folder for folder, reason in reasons.items() if not reason)
