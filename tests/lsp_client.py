"""An editor for the tests. It shares neither pygls nor any position arithmetic with the server."""

import itertools
import re
import tempfile
import time
from contextlib import contextmanager

from wordhint_cli.lsp_client import Client

CURSOR = "‸"
WARNING = 2
START = {"line": 0, "character": 0}
SPACE = {"triggerKind": 2, "triggerCharacter": " "}
CAPABILITIES = {
    "window": {"workDoneProgress": True},
    "workspace": {"configuration": True, "didChangeWatchedFiles": {"dynamicRegistration": True}},
}
_names = itertools.count()


def columns(text, encoding):
    codec, size = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}[encoding]
    return len(text.encode(codec, "surrogatepass")) // size


def position_of(text, offset, encoding):
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return {"line": len(lines) - 1, "character": columns(lines[-1], encoding)}


def offset_of(text, position, encoding):
    """The naive model: walk to the line, then along it for as long as the next character fits."""
    parts = re.split(r"(\r\n|\r|\n)", text)
    if 2 * position["line"] >= len(parts):
        return len(text)
    offset, left = len("".join(parts[: 2 * position["line"]])), position["character"]
    for character in parts[2 * position["line"]]:
        left -= columns(character, encoding)
        if left < 0:
            break
        offset += 1
    return offset


def eventually(condition):
    """Wait for what the server does in the background."""
    deadline = time.monotonic() + 90
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return outcome


@contextmanager
def started(home, *folders, encoding="utf-16", capabilities=CAPABILITIES, settings=None, **params):
    """An initialised editor whose folders have been learned."""
    with tempfile.TemporaryFile() as log, Editor(home, log=log) as editor:
        editor.log_file, editor.encoding, editor.settings = log, encoding, settings
        general = {"general": {"positionEncodings": [encoding]}}
        editor.capabilities = editor.initialize(capabilities | general, folders, **params)["capabilities"]
        editor.settle()
        if folders and (settings or {}).get("learnWorkspace", True):
            editor.wait_for_progress("end")
        yield editor


class Editor(Client):
    def tab(self, text, kind="plaintext", path=None):
        """Open a text, with the cursor at its ‸ or else at its end."""
        return Tab(self, text, kind, path.as_uri() if path else f"untitled:Untitled-{next(_names)}")

    def settle(self, uri="untitled:nothing"):
        """Return once the server has handled, and we have heard, all sent so far, but for other long documents."""
        context = {"diagnostics": [], "only": ["source"]}
        self.ask("codeAction", uri, range={"start": START, "end": START}, context=context)

    def wait_for_progress(self, kind):
        self.wait_for(lambda message: message["method"] == "$/progress" and message["params"]["value"]["kind"] == kind)

    def configure(self, **settings):
        self.settings = settings
        self.notify("workspace/didChangeConfiguration", settings=None)
        self.settle()  # hears the question and answers it

    def sent(self, method):
        self.settle()
        return [message["params"] for message in self.received if message["method"] == method]

    def warnings(self):
        return [params["message"] for params in self.sent("window/showMessage") if params["type"] <= WARNING]

    def log(self):
        self.settle()
        self.log_file.seek(0)
        return self.log_file.read().decode()


class Tab:
    def __init__(self, editor, text, kind, uri):
        self.editor, self.uri, self.versioned = editor, uri, {"uri": uri, "version": 1}
        self.cursor = text.index(CURSOR) if CURSOR in text else len(text)
        self.text = text.replace(CURSOR, "")
        editor.open(uri, self.text, kind)

    def position(self, offset=None):
        return position_of(self.text, self.cursor if offset is None else offset, self.editor.encoding)

    def offsets(self, span):
        return [offset_of(self.text, span[end], self.editor.encoding) for end in ("start", "end")]

    def marked(self, found):
        """The text under the range of a diagnostic or an edit."""
        return self.text[slice(*self.offsets(found["range"]))]

    def edit(self, start, end, new):
        self.editor.change(self.uri, self.position(start), self.position(end), new)
        self.text, self.cursor = self.text[:start] + new + self.text[end:], start + len(new)

    def apply(self, edit):
        self.edit(*self.offsets(edit["range"]), edit["newText"])

    def replace(self, old, new):
        self.edit(self.text.index(old), self.text.index(old) + len(old), new)

    def type(self, keys):
        """Type with no pause, asking for suggestions after each key."""
        for key in keys:
            self.edit(self.cursor, self.cursor, key)
            self.items()

    def ask(self, feature, **params):
        return self.editor.ask(feature, self.uri, position=self.position(), **params)

    def items(self, **context):
        return self.ask("completion", context=context or {"triggerKind": 1})["items"]

    def words(self, **context):
        return [item["textEdit"]["newText"] for item in sorted(self.items(**context), key=lambda i: i["sortText"])]

    def actions(self, **context):
        cursor = {"start": self.position(), "end": self.position()}
        found = self.editor.ask("codeAction", self.uri, range=cursor, context={"diagnostics": [], **context})
        return {action["title"]: action for action in found}

    def diagnostics(self):
        self.editor.settle(self.uri)
        return self.editor.diagnostics(self.uri)

    def languages(self):
        return [diagnostic["code"] for diagnostic in self.diagnostics()]

    def published(self):
        return [p["diagnostics"] for p in self.editor.sent("textDocument/publishDiagnostics") if p["uri"] == self.uri]

    def save(self, path):
        path.write_text(self.text, "utf-8")
        self.editor.notify("textDocument/didSave", textDocument={"uri": self.uri})

    def close(self):
        self.editor.notify("textDocument/didClose", textDocument={"uri": self.uri})
