"""Hearing of files that were saved, changed, renamed or deleted."""

from collections.abc import Iterable

from lsprotocol import types

from wordhint_server.learning import Learning
from wordhint_server.paths import path_of
from wordhint_server.protocol import Json
from wordhint_server.server import Server
from wordhint_store.location import database_path

EVERYTHING = "**/*"
"""An editor reports a deleted or renamed folder, not the files in it, so a pattern of extensions would miss those."""
BATCH_SECONDS = 0.1


class Watching:
    """Gathers the paths that the editor reports, and hands them over in batches."""

    def __init__(self, server: Server, learning: Learning) -> None:
        self._server = server
        self._learning = learning
        self._uris: set[str] = set()
        server.handle(types.TEXT_DOCUMENT_DID_SAVE, lambda params: self._note([params["textDocument"]]))
        server.handle(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, lambda params: self._note(params["changes"]))
        files = types.FileOperationRegistrationOptions(
            [types.FileOperationFilter(types.FileOperationPattern(EVERYTHING), scheme="file")]
        )
        for method in (types.WORKSPACE_DID_RENAME_FILES, types.WORKSPACE_DID_DELETE_FILES):
            server.handle(method, lambda params: self._note(params["files"]), files)

    def start(self) -> None:
        if self._server.editor_can("workspace.did_change_watched_files.dynamic_registration"):
            self._server.register(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, {"watchers": [{"globPattern": EVERYTHING}]})

    def _note(self, files: Iterable[Json]) -> None:
        self._uris.update(file[key] for file in files for key in ("uri", "oldUri", "newUri") if key in file)
        self._server.chores.within(BATCH_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        uris, self._uris = self._uris, set()
        paths = filter(None, map(path_of, uris))
        # Where the workspace holds the store, answering a change there would cause the next.
        self._learning.learn_files(frozenset(path for path in paths if not path.name.startswith(database_path().name)))
