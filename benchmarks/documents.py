"""Documents that are hard on the server: long ones of odd shapes, and one that opens while another is typed in."""

import re
import time
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.keystroke import CAPABILITIES, Typist, sample
from benchmarks.measure import Figure
from wordhint_cli.lsp_client import Client

HUGE, MINIFIED, NOTE = 15_000_000, 3_000_000, 2_000
EDITS = 5
SETTLING_SECONDS = 1
"""By then the server has begun to read an edited document again."""


def run(folder: Path) -> Iterator[Figure]:
    prose = sample(folder, HUGE)[:HUGE]
    script = "".join(f'function f{n}(a,b){{return a[{n}]?"x{n}":b/{n}}};' for n in range(MINIFIED // 40))[:MINIFIED]
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        yield _beside("3 MB of minified JavaScript", home, prose[:NOTE], script, "javascript")
        yield _beside("15 MB of prose", home, prose[:NOTE], prose, "plaintext")
        ordinary = _costs(home, prose)
        for name, text in {"log": _log(), "one-word paragraphs": "\n\n".join(re.findall(r"\w+", prose))}.items():
            for (work, unit), cost in _costs(home, text[:HUGE]).items():
                yield Figure(f"15 MB, {name}: {work}", cost, unit, "15 MB of prose", ordinary[work, unit])


def _beside(name: str, home: Path, note: str, text: str, language_id: str) -> Figure:
    """The slowest keystroke in a note, of a hundred that follow the opening of another document."""
    with Client(home) as client:
        client.initialize(CAPABILITIES)
        typist = Typist(client, "untitled:note", note, "plaintext")
        alone = max(map(typist.seconds_for, "and so on " * 10))
        client.open("untitled:other", text, language_id)
        beside = max(map(typist.seconds_for, "and so on " * 10))
    return Figure(f"slowest keystroke beside {name}", 1000 * beside, "ms", "the note alone", 1000 * alone)


def _costs(home: Path, text: str) -> dict[tuple[str, str], float]:
    """Processor time, since some of the work follows the reply."""
    with Client(home) as client:
        client.initialize(CAPABILITIES)
        process = psutil.Process(client.process.pid)
        spent = [_seconds_once_idle(process, client)]
        typist = Typist(client, "untitled:other", text, "plaintext")
        spent.append(_seconds_once_idle(process, client))
        for _ in range(EDITS):
            typist.seconds_for("a")
            spent.append(_seconds_once_idle(process, client))
        opening, *edits = (after - before for before, after in pairwise(spent))
        megabytes = process.memory_info().rss / 2**20
    return {("opening", "s"): opening, ("an edit", "s"): median(edits), ("memory", "MB"): megabytes}


def _seconds_once_idle(process: psutil.Process, client: Client) -> float:
    time.sleep(SETTLING_SECONDS)
    client.ask("hover", "untitled:other", position={"line": 2**30, "character": 0})
    return sum(process.cpu_times()[:2])


def _log() -> str:
    events = ("INFO Connection opened.", "WARN Slow reply. Retrying.", "ERROR Request failed: timeout.", "DEBUG ok")
    lines = (
        f"2024-05-{n % 28 + 1:02} 10:{n % 60:02}:{n % 59:02} [worker-{n % 7}] {events[n % 4]} id={n * 7919:x}\n"
        for n in count()
    )
    return "".join(next(lines) for _ in range(HUGE // 50))
