"""Puts the features together and serves them on standard input and output."""

import ctypes
import gc
import sys
import threading
from contextlib import suppress

from lsprotocol import types
from pygls.io_ import StdoutWriter, run

from wordhint_server import code_actions, completion, hover, inline_completion, sync
from wordhint_server.configuration import Configuration
from wordhint_server.learning import Learning
from wordhint_server.lifetime import follow_editor
from wordhint_server.log import silence_pygls
from wordhint_server.own_words import OwnWords
from wordhint_server.protocol import Input
from wordhint_server.server import Server
from wordhint_server.upkeep import Upkeep
from wordhint_server.watching import Watching

SWITCH_SECONDS = 0.0002
"""While a long document is read, a keystroke waits so long for the interpreter after each call that released it."""
M_ARENA_MAX = -8
"""From glibc's malloc.h."""


def create_server() -> Server:
    server = Server()
    upkeep = Upkeep(server)
    learning = Learning(server, upkeep)
    watching = Watching(server, learning)
    configuration = Configuration(server, upkeep, learning)
    sync.register(server, upkeep)
    completion.register(server)
    inline_completion.register(server)
    hover.register(server)
    code_actions.register(server, OwnWords(server, learning))

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        if params.workspace_folders is None and server.workspace.root_uri:
            server.workspace.add_folder(types.WorkspaceFolder(server.workspace.root_uri, "root"))
        server.editor_name = params.client_info.name.lower() if params.client_info else ""
        configuration.take_options(params.initialization_options)
        follow_editor(server, params.process_id)

    @server.feature(types.INITIALIZED)
    def initialized(params: types.InitializedParams) -> None:
        configuration.start()
        watching.start()

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def folders_changed(params: types.DidChangeWorkspaceFoldersParams) -> None:
        learning.follow_folders()

    return server


def _suit_threads() -> None:
    """glibc would give each thread a heap of its own, and keep there the 13 MB that reading a long document frees."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def serve() -> None:
    """Read messages on this thread: pygls's `start_io` would pass every line through a pool of threads."""
    silence_pygls()
    server = create_server()
    server.protocol.set_writer(StdoutWriter(sys.stdout.buffer))
    sys.stdout = sys.stderr  # a stray print must not reach the editor
    _suit_threads()
    gc.freeze()  # or each full collection would visit everything that was imported, during a keystroke
    gc.enable()
    try:
        with suppress(KeyboardInterrupt):
            run(threading.Event(), Input(sys.stdin.buffer), server.protocol, error_handler=server.report_server_error)
    finally:
        server.protocol.lock.acquire()  # no chore may start while the interpreter shuts down
