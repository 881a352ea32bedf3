"""Launches and keystrokes through LSP, each beside an idle pygls server that holds a 2 kB document.

A keystroke is one edit and the completion request after it. The two servers take turns, key by key.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.measure import WORDHINT, Figure, median_seconds
from wordhint.sources.files import read_text, text_files
from wordhint_cli.lsp_client import SERVE, Client, Json

IDLE = (sys.executable, str(Path(__file__).with_name("idle_server.py")))
PEER = "idle pygls"
SMALL, LARGE, KEYS = 2_000, 1_000_000, 400
PAUSE_SECONDS = 0.01
CAPABILITIES = {"general": {"positionEncodings": ["utf-32"]}, "window": {"workDoneProgress": True}}


class Typist:
    """Types in the middle of a document, once its first suggestions have come, which follow its diagnostic."""

    def __init__(self, client: Client, uri: str, text: str, language_id: str, pause: float = PAUSE_SECONDS) -> None:
        self.client, self.uri, self._pause = client, uri, pause
        before = text[: text.find(" ", len(text) // 2) + 1]
        self.cursor: Json = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}
        client.open(uri, text, language_id)
        client.ask("completion", uri, position=self.cursor)

    def seconds_for(self, key: str) -> float:
        time.sleep(self._pause)
        start = time.perf_counter()
        self.client.change(self.uri, self.cursor, self.cursor, key)
        self.cursor["character"] += 1
        self.client.ask("completion", self.uri, position=self.cursor)
        return time.perf_counter() - start

    def has_heard(self, kind: str) -> bool:
        return any(map(partial(_is_progress, kind), self.client.received))


def run(folder: Path) -> Iterator[Figure]:
    text = sample(folder, LARGE + SMALL)
    small, large, keys = text[:SMALL], text[:LARGE], " ".join(text[LARGE:].split())[:KEYS]
    paragraphs = large.replace("\n", "\n\n")
    documents = {
        "2 kB": (small, "plaintext"),
        "1 MB": (large, "plaintext"),
        "1 MB on one line": (large.replace("\n", " "), "plaintext"),
        "1 MB of Markdown": (re.sub(r" (\w{9}) ", r" *\1* ", paragraphs), "markdown"),
        "1 MB of LaTeX": (re.sub(r" (\w{9}) ", r" \\emph{\1} ", re.sub(r"[%$\\{}]", "", paragraphs)), "latex"),
    }
    with TemporaryDirectory() as scratch:
        empty, full, learning, workspace = (Path(scratch, name) for name in ("empty", "full", "learning", "workspace"))
        yield _launch("launch, empty data folder", empty, small)
        for name, (document, language_id) in documents.items():
            with _typist(SERVE, empty, document, language_id) as typist:
                yield from _keystrokes(name, typist, small, keys)

        workspace.mkdir()
        for number in range(400):
            (workspace / f"{number}.txt").write_text(text[2_000 * number :][:20_000], "utf-8")
        with _typist(SERVE, learning, small, "plaintext", workspace) as typist:
            typist.client.wait_for(partial(_is_progress, "report"))
            yield from _keystrokes("2 kB, while learning", typist, small, keys, lambda: typist.has_heard("end"))

        learn = [*WORDHINT, "learn", str(folder)]
        subprocess.run(learn, env=os.environ | {"WORDHINT_HOME": str(full)}, check=True, capture_output=True)
        yield _launch("launch, with the folder learned", full, small)
        (nothing := Path(scratch, "nothing")).mkdir()
        with _typist(SERVE, full, small, "plaintext", nothing) as typist:
            typist.client.wait_for(partial(_is_progress, "end"))  # by when the store has been read
            yield from _keystrokes("2 kB, with the folder learned", typist, small, keys)


def sample(folder: Path, length: int) -> str:
    """The folder's first text, repeated if there is too little."""
    text = ""
    for path in text_files([folder]):
        text += "\n".join(read_text(path)[: 2 * length].splitlines()) + "\n"
        if len(text) > length:
            break
    return text * (1 + length // len(text))


@contextmanager
def _typist(command: Sequence[str], home: Path, text: str, language_id: str, *folders: Path) -> Iterator[Typist]:
    with Client(home, command) as client:
        client.initialize(CAPABILITIES, folders)
        yield Typist(client, "untitled:draft", text, language_id)


def _launch(work: str, home: Path, text: str) -> Figure:
    def launch(command: Sequence[str]) -> None:
        with _typist(command, home, text, "plaintext"):
            pass

    ours, idle = median_seconds(partial(launch, SERVE), partial(launch, IDLE))
    return Figure(work, ours, "s", PEER, idle)


def _keystrokes(name: str, ours: Typist, small: str, keys: str, over: Callable[[], bool] = bool) -> Iterator[Figure]:
    """The median and the 99th percentile over the keys, or over those typed until `over()`."""
    with _typist(IDLE, Path(), small, "plaintext") as idle:
        times = [(1000 * ours.seconds_for(key), 1000 * idle.seconds_for(key)) for key in keys if not over()]
    if len(times) < 2:
        yield Figure(f"keystroke, {name}", note="it was over too soon to be measured")
        return
    own, least = zip(*times, strict=True)
    yield Figure(f"keystroke, {name}", median(own), "ms", PEER, median(least), f"median of {len(own)}")
    own_tail, least_tail = (quantiles(each, n=100, method="inclusive")[98] for each in (own, least))
    yield Figure(f"keystroke, {name}", own_tail, "ms", PEER, least_tail, "99th percentile")


def _is_progress(kind: str, message: Json) -> bool:
    return message.get("method") == "$/progress" and message["params"]["value"]["kind"] == kind
