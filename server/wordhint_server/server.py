"""The state that the features share."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from wordhint.detect.detector import Detector
from wordhint.models.language_model import KEYSTROKE_SECONDS, is_installed, stop_language_models
from wordhint.models.loading import Models, Suggesters
from wordhint_server.chores import Chores
from wordhint_server.knowledge import Knowledge
from wordhint_server.log import log_failure
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json, Protocol, lenient_converter
from wordhint_server.settings import Settings

Params = TypeVar("Params")


class Server(LanguageServer):
    """Handlers and chores take turns under `protocol.lock`, so none of this needs a lock of its own."""

    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("wordhint", version("wordhint"), protocol_cls=Protocol, converter_factory=lenient_converter)
        self.chores = Chores(self.protocol.lock)
        self.turns = self.protocol.turns
        self.documents: dict[str, OpenDocument] = {}
        self.knowledge = Knowledge()
        self.roots: frozenset[Path] = frozenset()
        """The workspace folders that are being learned."""
        self.editor_name = ""
        """In lower case."""
        self.options: Json = {}
        """The editor's `initializationOptions`."""
        self.settings = Settings()
        self._warned: set[str] = set()

    @property
    def folder_uris(self) -> list[str]:
        return [folder.uri for folder in self.workspace.folders.values()]

    @property
    def takes_space_back(self) -> bool:
        """Other editors' set-ups take an added space back themselves, before the next key. Helix has no such hook."""
        return self.editor_name == "helix"

    def handle(self, method: str, handler: Callable[[Params], object], options: object = None) -> None:
        """Advertise a feature, and have `handler` called the short way."""
        self.feature(method, options)(partial(handler))  # pygls sets attributes, which a method would not take
        self.protocol.direct[method] = handler

    def handle_commands(self, handlers: Mapping[str, Callable[[str], object]]) -> None:
        """Advertise the server's commands, each of which takes one text."""

        def execute(params: types.ExecuteCommandParams) -> object:
            match params.arguments:
                case [str(text)] if params.command in handlers and text.strip():
                    return handlers[params.command](text)
            raise JsonRpcInvalidParams(f"The commands are {', '.join(handlers)}, each with one word.")

        for name, handler in handlers.items():
            self.command(name)(partial(handler))
        self.protocol.direct[types.WORKSPACE_EXECUTE_COMMAND] = execute

    def detector(self) -> Detector:
        return self.knowledge.detector(self.settings.languages)

    def root_of(self, path: Path | None) -> Path | None:
        """A file belongs to the innermost folder that holds it, and an unsaved buffer to a workspace's only folder."""
        if path is None:
            return next(iter(self.roots)) if len(self.roots) == 1 else None
        return next((folder for folder in path.parents if folder in self.roots), None)

    def models_for(self, path: Path | None) -> Models:
        return self.knowledge.models(self.root_of(path))

    def suggesters_for(self, path: Path | None) -> Suggesters:
        """A language model that has been turned off or removed is stopped."""
        if self.settings.neural and is_installed():
            return self.models_for(path).suggesters("neural", KEYSTROKE_SECONDS)
        stop_language_models()
        return self.models_for(path).draft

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
