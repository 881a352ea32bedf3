"""Making new counts ready while the old ones still answer, since a large layer takes longer than a key to join."""

from pathlib import Path

from wordhint.models.stored import Update
from wordhint_server.knowledge import Knowledge
from wordhint_server.log import logging_failures
from wordhint_server.server import Server


def preload(server: Server, root: Path | None, update: Update) -> Knowledge:
    """What will be known after `update`, loaded as far as the open documents need it. Call it without the lock."""
    with server.protocol.lock:
        coming, candidates = server.knowledge.copy(), server.settings.languages
        in_use = {
            (server.root_of(opened.path), language)
            for opened in server.documents.values()
            for language in opened.completer.languages
        }
    with logging_failures("loading new counts"):
        coming.update(root, update)
        if root is None:
            coming.detector(candidates)
        for folder, language in in_use:
            if root in (None, folder):
                coming.models(folder).preload(language)
    return coming
