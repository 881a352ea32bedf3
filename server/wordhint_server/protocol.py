"""pygls's protocol, with a short way through it for the messages that typing sends."""

import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, BinaryIO

from cattrs import Converter
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from wordhint_server.log import logging_failures

Json = dict[str, Any]

CONTENT_LENGTH = re.compile(rb"content-length:\s*(\d{1,9})\s*$", re.IGNORECASE)


class Protocol(LanguageServerProtocol):
    """Hands the methods in `direct` to their handlers as plain JSON, and leaves the others to pygls.

    That skips pygls's own documents, which misplace edits in prose, and its conversion to and from classes, which
    takes longer than a prediction. A direct handler that fails answers null, because editors show an error reply
    on every keystroke. One that returns a `Future` is answered when the future is done.
    """

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        self.direct: dict[str, Callable[[Json], object]] = {}
        self.lock = threading.RLock()
        """Held by whichever thread is using the server's state."""

    def structure_message(self, data: Json) -> object:
        if "jsonrpc" not in data or data.get("method") in self.direct:
            return data
        try:
            return super().structure_message(data)
        except JsonRpcException:
            if "id" in data and "method" in data:  # pygls would leave the editor waiting
                self._send_response(data["id"], error=JsonRpcInvalidParams().to_response_error())
            raise

    def handle_message(self, message: Any) -> None:
        with self.lock:
            if isinstance(message, dict):
                self._handle_directly(message)
            else:
                super().handle_message(message)

    def tell(self, method: str, params: Json) -> None:
        """Send a notification that is plain JSON already."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def _handle_directly(self, message: Json) -> None:
        handler, result = self.direct[message["method"]], None
        with logging_failures(message["method"]):
            result = handler(message["params"])
        if isinstance(result, Future):
            result.add_done_callback(lambda done: self._answer(message, done.result()))
        else:
            self._answer(message, result)

    def _answer(self, message: Json, result: object) -> None:
        if "id" in message:
            self._send_data({"jsonrpc": self.VERSION, "id": message["id"], "result": result})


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
