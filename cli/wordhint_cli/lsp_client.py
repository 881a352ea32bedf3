"""A small editor that talks to a server process, for `wordhint try`, the tests and the benchmark. It is not pygls."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, Self

from wordhint.errors import WordhintError

Json = dict[str, Any]

SERVE = (sys.executable, "-P", "-m", "wordhint_cli", "serve")
PATIENCE_SECONDS = 120


class Client:
    """Starts a server whose store is in `home`. All that the server sends unasked is kept in `received`."""

    def __init__(self, home: Path, command: Sequence[str] = SERVE, log: IO[bytes] | None = None) -> None:
        environment = os.environ | {"WORDHINT_HOME": str(home)}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, env=environment
        )
        self.received: list[Json] = []
        self.settings: Mapping[str, object] | None = None
        """The answer to `workspace/configuration`."""
        self.unanswered: Container[str] = ()
        """The server's requests that the caller answers itself."""
        self._inbox: SimpleQueue[Json | None] = SimpleQueue()
        self._serial = 0
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()

    def initialize(self, capabilities: Json, folders: Sequence[Path] = (), **params: object) -> Json:
        listed = [{"uri": folder.as_uri(), "name": folder.name} for folder in folders] or None
        defaults = {"processId": os.getpid(), "rootUri": None, "workspaceFolders": listed}
        result: Json = self.request("initialize", capabilities=capabilities, **defaults | params)
        self.notify("initialized")
        return result

    def open(self, uri: str, text: str, language_id: str = "") -> None:
        item = {"uri": uri, "languageId": language_id, "version": 0, "text": text}
        self.notify("textDocument/didOpen", textDocument=item)

    def change(self, uri: str, start: Json, end: Json, text: str) -> None:
        self._serial += 1
        change = {"range": {"start": start, "end": end}, "text": text}
        self.notify(
            "textDocument/didChange", textDocument={"uri": uri, "version": self._serial}, contentChanges=[change]
        )

    def ask(self, feature: str, uri: str, **params: object) -> Any:
        """Make a request about a document."""
        return self.request(f"textDocument/{feature}", textDocument={"uri": uri}, **params)

    def notify(self, method: str, **params: object) -> None:
        self.send(method=method, params=params)

    def request(self, method: str, **params: object) -> Any:
        self._serial += 1
        self.send(id=self._serial, method=method, params=params)
        reply = self.reply(self._serial)
        if "error" in reply:
            raise WordhintError(f"The server refused {method}: {reply['error']['message']}")
        return reply["result"]

    def reply(self, serial: object) -> Json:
        return self._next(lambda message: "method" not in message and message["id"] == serial)

    def wait_for(self, matches: Callable[[Json], object]) -> Json:
        """The first message that matches, received or still to come."""
        return next(filter(matches, self.received), None) or self._next(matches)

    def diagnostics(self, uri: str) -> list[Json]:
        """Those last published for a document."""
        published = [m["params"] for m in self.received if m["method"] == "textDocument/publishDiagnostics"]
        return next((params["diagnostics"] for params in reversed(published) if params["uri"] == uri), [])

    def send(self, **message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def _next(self, matches: Callable[[Json], object]) -> Json:
        deadline = time.monotonic() + PATIENCE_SECONDS
        with suppress(Empty):
            while message := self._inbox.get(timeout=max(0, deadline - time.monotonic())):
                if "method" in message:
                    self.received.append(message)
                    if "id" in message and message["method"] not in self.unanswered:
                        asks_settings = message["method"] == "workspace/configuration"
                        self.send(id=message["id"], result=[self.settings] if asks_settings else None)
                if matches(message):
                    return message
        raise WordhintError("The server has stopped answering.")

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            length = 0
            while header := stream.readline():
                if header.startswith(b"Content-Length:"):
                    length = int(header.partition(b":")[2])
                elif header == b"\r\n":
                    self._inbox.put(json.loads(stream.read(length)))
        self._inbox.put(None)
