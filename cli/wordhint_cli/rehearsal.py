"""What an editor would show for a file, found by opening it in a real server and typing parts of it again."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhint.errors import WordhintError
from wordhint.text.formats.registry import format_of
from wordhint.text.marks import BREAK, GAP, SKIP
from wordhint.text.words import LONGEST_WORD, WORD, normalise
from wordhint_cli.lsp_client import Client, Json
from wordhint_server.limits import MAX_CHARACTERS

SHOWN = 3
SENTENCES = 3
SENTENCE = re.compile(rf"(?:[^.!?…\n{BREAK}]|\n(?!\s*\n))+")


@dataclass(frozen=True)
class Note:
    """A diagnostic, on a line counted from 1."""

    line: int
    message: str


@dataclass(frozen=True)
class Attempt:
    """The suggestions after `before` and the `typed` letters. `word` is what the text goes on with, if anything."""

    before: str
    typed: str
    suggestions: list[str]
    word: str

    def is_right(self, suggestion: str) -> bool:
        return normalise(suggestion) == normalise(self.word)


@dataclass(frozen=True)
class Rehearsal:
    notes: list[Note]
    attempts: list[Attempt]
    has_prose: bool
    """Whether the server found any to judge, be it too little for a diagnostic."""


@contextmanager
def fresh_server() -> Iterator[Client]:
    """A server with no workspace and an empty store of its own."""
    with TemporaryDirectory() as home, Client(Path(home)) as client:
        capabilities = {"general": {"positionEncodings": ["utf-32"]}}  # a column is then an index into a line
        options = {"suggestions": SHOWN, "codeDiagnostics": True, "statusNotifications": True}
        client.initialize(capabilities, initializationOptions=options)
        yield client


def rehearse(client: Client, path: Path, text: str) -> Rehearsal:
    """The text is cut off before each word that is asked for, so that the server cannot read the answer."""
    if len(text) > MAX_CHARACTERS:
        raise WordhintError(f"{path} is over the server's limit of {MAX_CHARACTERS:,} characters.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    uri, prose = path.absolute().as_uri(), format_of(None, path.name).prose(text)
    client.open(uri, text)
    client.ask("hover", uri, position=_position(text, 0))  # answered after the diagnostics have been sent
    notes = [Note(found["range"]["start"]["line"] + 1, found["message"]) for found in client.diagnostics(uri)]
    statuses = [message["params"] for message in client.received if message["method"] == "wordhint/language"]
    has_prose = any(status["uri"] == uri and status["language"] for status in statuses)
    attempts = []
    for sentence_start, start, end in reversed(_blanks(prose)):
        before = " ".join(prose[sentence_start:start].replace(GAP, "…").replace(SKIP, "").split())
        before = re.sub("…+", "…", before) + " " * prose[start - 1 : start].isspace()
        attempts.append(_type_until_offered(client, uri, text, start, Attempt(before, "", [], text[start:end])))
    client.notify("textDocument/didClose", textDocument={"uri": uri})
    return Rehearsal(notes, attempts[::-1], has_prose)


def _blanks(prose: str) -> list[tuple[int, int, int]]:
    """For each of the last sentences, its start and the range of the word in its middle.

    A text that breaks off after a space is asked to go on instead.
    """
    blanks: list[tuple[int, int, int]] = []
    for sentence in reversed([*SENTENCE.finditer(prose)]):
        words = [word.span() for word in WORD.finditer(prose, *sentence.span())]
        end = len(prose.rstrip("\n"))
        if words and prose[words[-1][1] : end] == " ":
            blanks.append((sentence.start(), end, end))
        elif len(words) > 1:
            blanks.append((sentence.start(), *words[len(words) // 2]))
        if len(blanks) == SENTENCES:
            break
    return blanks[::-1]


def _type_until_offered(client: Client, uri: str, text: str, start: int, blank: Attempt) -> Attempt:
    """A word that is not offered before its last letter is shown as it stood before its first."""
    attempts = []
    for length in range(len(blank.word[:LONGEST_WORD]) or 1):
        cursor = _position(text, start + length)
        client.change(uri, _position(text, start), _position(text, len(text)), blank.word[:length])
        suggestions = [item["label"] for item in client.ask("completion", uri, position=cursor)["items"]]
        attempts.append(Attempt(blank.before, blank.word[:length], suggestions, blank.word))
        if any(map(blank.is_right, suggestions)):
            return attempts[-1]
    return attempts[0]


def _position(text: str, offset: int) -> Json:
    return {"line": text.count("\n", 0, offset), "character": offset - text.rfind("\n", 0, offset) - 1}
