"""The state that the features share."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from wordhint.detect.detector import Detector
from wordhint.models.loading import Models
from wordhint_server.chores import Chores
from wordhint_server.knowledge import Knowledge
from wordhint_server.log import log_failure
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json, Protocol
from wordhint_server.settings import Settings


class Server(LanguageServer):
    """Handlers and chores take turns under `protocol.lock`, so none of this needs a lock of its own."""

    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("wordhint", version("wordhint"), protocol_cls=Protocol)
        self.chores = Chores(self.protocol.lock)
        self.documents: dict[str, OpenDocument] = {}
        self.knowledge = Knowledge()
        self.roots: frozenset[Path] = frozenset()
        """The workspace folders that are being learned."""
        self.options: Json = {}
        """The editor's `initializationOptions`."""
        self.settings = Settings()
        self._warned: set[str] = set()

    @property
    def folder_uris(self) -> list[str]:
        return [folder.uri for folder in self.workspace.folders.values()]

    def handle(self, method: str, handler: Callable[[Json], object], options: object = None) -> None:
        """Advertise a feature, and have its parameters passed to `handler` as plain JSON."""
        self.feature(method, options)(partial(handler))  # pygls sets attributes, which a method would not take
        self.protocol.direct[method] = handler

    def handle_command(self, name: str, handler: Callable[[Json], object]) -> None:
        """Advertise the server's one command."""
        self.command(name)(partial(handler))
        self.protocol.direct[types.WORKSPACE_EXECUTE_COMMAND] = lambda p: handler(p) if p["command"] == name else None

    def document(self, params: Json) -> OpenDocument | None:
        return self.documents.get(params["textDocument"]["uri"])

    def detector(self) -> Detector:
        return self.knowledge.detector(self.settings.languages)

    def models_for(self, path: Path | None) -> Models:
        """A file belongs to the innermost folder that holds it, and an unsaved buffer to a workspace's only folder."""
        if path is None:
            return self.knowledge.models(next(iter(self.roots)) if len(self.roots) == 1 else None)
        return self.knowledge.models(next((folder for folder in path.parents if folder in self.roots), None))

    def editor_can(self, capability: str) -> object:
        """A client capability by its dotted path, or None."""
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return found

    def register(self, method: str, options: Json) -> None:
        registration = types.Registration(id=method, method=method, register_options=options)
        self.client_register_capability(types.RegistrationParams([registration]))

    def warn(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self.warn(message)

    def report_server_error(self, error: Exception, source: object) -> None:
        log_failure("handling a message", error)
