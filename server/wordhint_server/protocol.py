"""pygls's protocol, with LSP's rules on the order of messages and a short way through it for those of typing."""

import enum
import json
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, BinaryIO

import attrs
from cattrs import Converter
from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams, JsonRpcInvalidRequest
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, default_converter

from wordhint_server.log import log_failure
from wordhint_server.turns import Turns

Json = dict[str, Any]

CONTENT_LENGTH = re.compile(rb"content-length:\s*(\d{1,9})\s*$", re.IGNORECASE)


def lenient_converter() -> Converter:
    """LSP has a server accept values of an enumeration that it does not know. They stay as they were sent."""
    attrs.validators.set_disabled(True)  # A position out of range has a meaning, and must not cost its edit.
    converter: Converter = default_converter()  # type: ignore[no-untyped-call]
    for kind in vars(types).values():
        if isinstance(kind, enum.EnumType):
            converter.register_structure_hook(kind, _member)
    return converter


def _member(value: object, kind: type[enum.Enum]) -> object:
    try:
        return kind(value)
    except ValueError:
        return value


class Protocol(LanguageServerProtocol):
    """Calls the handlers in `direct` with their typed parameters, and leaves the other methods to pygls.

    That skips pygls's own documents, which misplace edits in prose, and its futures and conversion of results, which
    take longer than a prediction. A direct handler answers in plain JSON. One that fails answers null, because editors
    show an error reply on every keystroke. One that returns a `Future` is answered when the future is done.
    """

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        self.direct: dict[str, Callable[[Any], object]] = {}
        self.lock = threading.RLock()
        """Held by whichever thread is using the server's state."""
        self.turns = Turns(self.lock)
        self._structure = converter.structure
        self._passed: set[str] = set()
        """Which of `initialize` and `shutdown` have come."""

    def structure_message(self, data: Json) -> Json:
        """pygls calls this for each object within a message. The whole is converted when it is handled."""
        return data

    def handle_message(self, message: Any) -> None:
        with self.lock:
            method = message.get("method")
            try:
                self._check_order(method)
                if method in self.direct:
                    self._handle_directly(message)
                    return
                structured = super().structure_message(message)
            except JsonRpcException as refusal:
                if method:  # pygls would leave the editor waiting
                    self._answer(message, error={"code": refusal.code, "message": refusal.message})
                return
            if method in (types.INITIALIZE, types.SHUTDOWN):
                self._passed.add(method)
            super().handle_message(structured)

    def tell(self, method: str, params: Json) -> None:
        """Send a notification that is plain JSON already."""
        self._write({"method": method, "params": params})

    def _check_order(self, method: str | None) -> None:
        if method == types.EXIT:
            return
        if types.SHUTDOWN in self._passed:
            raise JsonRpcInvalidRequest("The server has been shut down.")
        if method == types.INITIALIZE and self._passed:
            raise JsonRpcInvalidRequest("The server has been initialized already.")
        if method != types.INITIALIZE and not self._passed:
            raise JsonRpcException("The server has not been initialized.", types.ErrorCodes.ServerNotInitialized)

    def _handle_directly(self, message: Json) -> None:
        match message:
            case {"params": {"textDocument": {"uri": str(uri)}}}:
                self.turns.take(uri, partial(self._call_handler, message))
            case _:
                self._call_handler(message)

    def _call_handler(self, message: Json) -> None:
        method, result = message["method"], None
        params_type: Any = types.METHOD_TO_TYPES[method][2]
        try:
            result = self.direct[method](self._structure(message["params"], params_type))
        except JsonRpcInvalidParams:
            raise
        except Exception as error:
            log_failure(method, error)
        if isinstance(result, Future):
            result.add_done_callback(lambda done: self._answer(message, result=done.result()))
        else:
            self._answer(message, result=result)

    def _answer(self, message: Json, **outcome: object) -> None:
        if "id" in message:
            self._write({"id": message["id"], **outcome})

    def _write(self, message: Json) -> None:
        assert self.writer
        body = json.dumps({"jsonrpc": self.VERSION, **message}).encode()
        self.writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))


class Input:
    """The editor's stream, read so that one damaged message does not cost those after it."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readline(self) -> bytes:
        """A header. What is left of a message that had a wrong length comes before the next one's, on its line."""
        line = self._stream.readline()
        if length := CONTENT_LENGTH.search(line):
            return b"Content-Length: %s\r\n" % length[1]
        return b"Ignored:\r\n" if line.strip() else line

    def read(self, n: int) -> bytes:
        """A body. Neovim passes on a buffer's bytes even where they are not UTF-8; each keeps its column."""
        return self._stream.read(n).decode(errors="surrogateescape").encode(errors="replace")
