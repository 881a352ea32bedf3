"""Hearing of files that were saved, changed, renamed or deleted."""

import os
from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types

from wordhint.text.formats.registry import is_prose_file
from wordhint_server.learning import Learning
from wordhint_server.paths import path_of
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
        self._uris: set[str] = set()
        self._saved: set[str] = set()
        server.handle(types.TEXT_DOCUMENT_DID_SAVE, self._did_save)
        server.handle(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._did_change)
        files = types.FileOperationRegistrationOptions(
            [types.FileOperationFilter(types.FileOperationPattern(EVERYTHING), scheme="file")]
        )
        server.handle(types.WORKSPACE_DID_RENAME_FILES, self._did_rename, files)
        server.handle(types.WORKSPACE_DID_DELETE_FILES, self._did_delete, files)

    def start(self) -> None:
        server = self._server
        can_watch = server.editor_can("workspace.did_change_watched_files.dynamic_registration")
        if can_watch and server.editor_name not in _SLOW_WATCHERS:
            server.register(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, {"watchers": [{"globPattern": EVERYTHING}]})

    def _did_save(self, params: types.DidSaveTextDocumentParams) -> None:
        self._saved.add(params.text_document.uri)
        self._note([params.text_document.uri])

    def _did_change(self, params: types.DidChangeWatchedFilesParams) -> None:
        self._note(change.uri for change in params.changes)

    def _did_rename(self, params: types.RenameFilesParams) -> None:
        self._note(uri for file in params.files for uri in (file.old_uri, file.new_uri))

    def _did_delete(self, params: types.DeleteFilesParams) -> None:
        self._note(file.uri for file in params.files)

    def _note(self, uris: Iterable[str]) -> None:
        self._uris.update(uris)
        self._server.chores.within(BATCH_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        changed, saved = _paths(self._uris), _paths(self._saved)
        self._uris, self._saved = set(), set()
        self._learning.learn_files(filter(_may_matter, changed), saved)


def _paths(uris: Iterable[str]) -> list[Path]:
    return list(filter(None, map(path_of, uris)))


def _may_matter(path: Path) -> bool:
    """Code, builds and git's own files change all the time, which is no reason to start the worker.

    Nor is a change in the store, where the workspace holds it: answering that would cause the next.
    """
    if ".git" in path.parts or path.name.startswith(database_path().name):
        return False
    return path.name == ".gitignore" or is_prose_file(path.name) or not os.path.isfile(path)  # noqa: PTH113
