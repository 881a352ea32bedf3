"""Hearing of files that were saved, changed, renamed or deleted."""

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types

from wordhint_server.learning import Learning
from wordhint_server.paths import path_of
from wordhint_server.protocol import Json
from wordhint_server.server import Server
from wordhint_store.location import database_path

EVERYTHING = "**/*"
"""An editor reports a deleted or renamed folder, not the files in it, so a pattern of extensions would miss those."""
BATCH_SECONDS = 0.1
_SLOW_WATCHERS = ("eglot", "emacs")
"""Emacs's clients block while they set a watch on every folder, ignored ones too. Rescans serve them instead."""


class Watching:
    """Gathers the paths that the editor reports, and hands them over in batches."""

    def __init__(self, server: Server, learning: Learning) -> None:
        self._server = server
        self._learning = learning
        self._watches_cheaply = True
        self._uris: set[str] = set()
        self._saved: set[str] = set()
        server.handle(types.TEXT_DOCUMENT_DID_SAVE, self._did_save)
        server.handle(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, lambda params: self._note(params["changes"]))
        files = types.FileOperationRegistrationOptions(
            [types.FileOperationFilter(types.FileOperationPattern(EVERYTHING), scheme="file")]
        )
        for method in (types.WORKSPACE_DID_RENAME_FILES, types.WORKSPACE_DID_DELETE_FILES):
            server.handle(method, lambda params: self._note(params["files"]), files)

    def meet(self, editor: types.ClientInfo | None) -> None:
        self._watches_cheaply = not editor or editor.name.lower() not in _SLOW_WATCHERS

    def start(self) -> None:
        if self._watches_cheaply and self._server.editor_can("workspace.did_change_watched_files.dynamic_registration"):
            self._server.register(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, {"watchers": [{"globPattern": EVERYTHING}]})

    def _did_save(self, params: Json) -> None:
        self._saved.add(params["textDocument"]["uri"])
        self._note([params["textDocument"]])

    def _note(self, files: Iterable[Json]) -> None:
        self._uris.update(file[key] for file in files for key in ("uri", "oldUri", "newUri") if key in file)
        self._server.chores.within(BATCH_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        changed, saved = _paths(self._uris), _paths(self._saved)
        self._uris, self._saved = set(), set()
        self._learning.learn_files(changed, saved)


def _paths(uris: Iterable[str]) -> list[Path]:
    """Git's own files change all the time, and answering a change in the store would cause the next."""
    paths = filter(None, map(path_of, uris))
    return [path for path in paths if ".git" not in path.parts and not path.name.startswith(database_path().name)]
