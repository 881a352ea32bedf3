"""How settings arrive: in `initializationOptions`, by `workspace/configuration`, or pushed with a change."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from lsprotocol import types

from wordhint_server.learning import Learning
from wordhint_server.protocol import Json
from wordhint_server.server import Server
from wordhint_server.settings import read_settings
from wordhint_server.upkeep import Upkeep

SECTION = "wordhint"


class Configuration:
    """What the editor sends later goes over its `initializationOptions`. Learning waits for its first answer."""

    def __init__(self, server: Server, upkeep: Upkeep, learning: Learning) -> None:
        self._server = server
        self._upkeep = upkeep
        self._learning = learning
        server.handle(types.WORKSPACE_DID_CHANGE_CONFIGURATION, self._did_change)

    def take_options(self, initialization_options: object) -> None:
        options = _given(initialization_options)
        self._server.options = options | _given(options.get(SECTION))
        self._server.settings = read_settings(self._server.options)[0]

    def start(self) -> None:
        if self._server.editor_can("workspace.did_change_configuration.dynamic_registration"):
            self._server.register(types.WORKSPACE_DID_CHANGE_CONFIGURATION, {"section": SECTION})
        self._ask(None)

    def _did_change(self, params: types.DidChangeConfigurationParams) -> None:
        pushed = _given(params.settings)
        if SECTION in pushed:
            self._apply(pushed[SECTION])
        else:
            self._ask(pushed)

    def _ask(self, otherwise: object) -> None:
        if self._server.editor_can("workspace.configuration"):
            request = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
            self._server.workspace_configuration(request).add_done_callback(partial(self._answered, otherwise))
        else:
            self._apply(otherwise)

    def _answered(self, otherwise: object, reply: Future[Any]) -> None:
        if not reply.cancelled():
            sections = None if reply.exception() else reply.result()
            self._apply(sections[0] if sections and sections[0] is not None else otherwise)

    def _apply(self, section: object) -> None:
        settings, complaints = read_settings(self._server.options | _given(section))
        for complaint in complaints:
            self._server.warn_once(complaint)
        if settings != self._server.settings:
            self._server.settings = settings
            self._upkeep.models_changed()
        self._learning.follow_folders()


def _given(values: object) -> Json:
    """An object's members that are not null. Editors send null, or an empty list from Lua, for no settings."""
    return {name: value for name, value in values.items() if value is not None} if isinstance(values, dict) else {}
