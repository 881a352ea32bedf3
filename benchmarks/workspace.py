"""A workspace of 50,000 notes and a book beside one of 1 MB, through LSP: learning it, saving in it, and memory."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks.keystroke import Typist
from benchmarks.measure import Figure, folder_text
from wordhint_cli.lsp_client import Client

LARGE, FILES, BOOK, SMALL = 60_000_000, 50_000, 3_300_000, 1_000_000
NOTE = (LARGE - BOOK) // FILES
SAVES = 9
KEYS_A_SECOND = 20
OPENING = "In the evening we all went to see "


class Window:
    """An editor with one workspace open."""

    def __init__(self, client: Client, root: Path) -> None:
        self.client, self.root, self.peak = client, root, 0
        self._process = psutil.Process(client.process.pid)
        self._drafts = count()
        client.initialize({"window": {"workDoneProgress": True}}, [root])

    def seconds_until(self, condition: Callable[[], object], pause: float = 0.02) -> float:
        start = time.perf_counter()
        while not condition():
            self.peak = max(self.peak, self.memory())
            time.sleep(pause)
        return time.perf_counter() - start

    def offers(self, word: str) -> bool:
        uri, text = (self.root / f"draft{next(self._drafts)}.txt").as_uri(), OPENING + word[:-1]
        self.client.open(uri, text)
        items = self.client.ask("completion", uri, position={"line": 0, "character": len(text)})["items"]
        self.client.notify("textDocument/didClose", textDocument={"uri": uri})
        return any(item["label"] == word for item in items)

    def type_until_learned(self, text: str) -> list[float]:
        """The milliseconds that each key took."""
        typist = Typist(self.client, (self.root / "typed.txt").as_uri(), text[:NOTE], "plaintext", 1 / KEYS_A_SECOND)
        keys, times = cycle(" ".join(text[NOTE : 4 * NOTE].split())), list[float]()

        def is_learned() -> bool:
            times.extend(1000 * typist.seconds_for(key) for key in islice(keys, KEYS_A_SECOND // 4))
            return typist.has_heard("end")

        self.seconds_until(is_learned, 0)
        return times

    def seconds_to_save(self, word: str) -> float:
        path = self.root / "0" / "0.md"
        path.write_text(_note(word), "utf-8")
        self.client.notify("textDocument/didSave", textDocument={"uri": path.as_uri()})
        return self.seconds_until(lambda: self.offers(word))

    def memory(self) -> int:
        """Of the server and its worker, with what they share counted once where the system tells."""
        total = 0
        for process in (self._process, *self._process.children()):
            with suppress(psutil.Error):
                found = process.memory_full_info()
                total += getattr(found, "pss", found.rss)
        return total


def run(folder: Path) -> Iterator[Figure]:
    text = folder_text(folder)
    text *= 1 + LARGE // len(text)
    with TemporaryDirectory() as scratch, ExitStack() as clients:

        def window(name: str) -> Window:
            return Window(clients.enter_context(Client(Path(scratch, f"{name} store"))), Path(scratch, name))

        _write_notes(Path(scratch, "small"), text[:SMALL])
        _write_notes(Path(scratch, "large"), text[BOOK:LARGE])
        Path(scratch, "large", "book.md").write_text(text[:BOOK], "utf-8")
        Path(scratch, "large", "newest.md").write_text(_note("Zorblat"), "utf-8")
        small = window("small")
        start = time.perf_counter()
        small.type_until_learned(text)
        yield Figure("Learning a workspace of 1 MB", time.perf_counter() - start, "s")
        large, start = window("large"), time.perf_counter()
        first = large.seconds_until(lambda: large.offers("the"))
        newest = first + large.seconds_until(lambda: large.offers("Zorblat"), 0.2)
        keys, everything = large.type_until_learned(text), time.perf_counter() - start
        yield Figure("60 MB in 50,000 files: the first hint", first, "s")
        yield Figure("The first from its newest files", newest, "s")
        yield Figure("Learning all of it", everything, "s")
        yield Figure("A keystroke meanwhile", median(keys), "ms", note=f"median of {len(keys)}")
        yield Figure("Its 99th percentile", quantiles(keys, n=100, method="inclusive")[98], "ms")
        yield Figure("The slowest", max(keys), "ms")
        yield Figure("Peak memory meanwhile", large.peak / 1e6, "MB")
        yield Figure("Its store", Path(scratch, "large store", "wordhint.db").stat().st_size / 1e6, "MB")
        time.sleep(5)
        yield Figure("Memory afterwards", large.memory() / 1e6, "MB", "1 MB", small.memory() / 1e6)
        names = [f"Quimb{letter}ly" for letter in "aeiouyrwn"[:SAVES]]
        times = [(large.seconds_to_save(name), small.seconds_to_save(name)) for name in names]
        yield Figure("From the first save to its new word", times[0][0], "s", "1 MB", times[0][1])
        in_large, in_small = map(median, zip(*times[1:], strict=True))
        yield Figure("From a later save", in_large, "s", "1 MB", in_small)


def _write_notes(root: Path, text: str) -> None:
    for number in range(len(text) // NOTE):
        path = root / str(number // 500) / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text[number * NOTE : (number + 1) * NOTE].partition(" ")[2].rpartition(" ")[0], "utf-8")


def _note(word: str) -> str:
    return f"{OPENING}{word} at the old house. " * 3
