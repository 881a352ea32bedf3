"""Opening and editing texts of awkward shapes, beside prose of the same size."""

import random
import time
import tracemalloc
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.measure import Figure
from wordhint.sources.files import text_files
from wordhint.sources.prose import prose_pieces
from wordhint.text.buffer import Buffer
from wordhint.text.formats.format import Format
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.words import WORD

SIZE, SCRIPT_SIZE = 15_000_000, 3_000_000
WORDS_A_PARAGRAPH = 80
EDITS = 21
MEASURES = (("Opening", "s"), ("Memory for", "MB"), ("A new line in", "ms"))


def run(folder: Path) -> Iterator[Figure]:
    largest = max(text_files([folder]), key=lambda path: path.stat().st_size)
    words = WORD.findall(next(prose_pieces(largest)))
    paragraphs = (" ".join(words[at : at + WORDS_A_PARAGRAPH]) for at in range(0, len(words), WORDS_A_PARAGRAPH))
    prose = _filled("".join(f"{paragraph}.\n\n" for paragraph in paragraphs), SIZE)
    lines = (f"2026-01-02 12:{at % 60:02}:00 INFO {word:20.20} took {at:06} ms\n" for at, word in enumerate(words))
    shapes = {"a log": _filled("".join(lines), SIZE), "one-word paragraphs": _filled("\n\n".join([*words, ""]), SIZE)}
    for format in (PLAIN, format_of("markdown", None)):
        usual = _costs(prose, format)
        for name, text in shapes.items():
            if format is PLAIN or name != "a log":
                yield from _figures(f"15 MB of {name}, {format.name}", _costs(text, format), usual)
    calls = "".join(f"function {word}(a,b){{return a.x({at})+b}};" for at, word in enumerate(islice(cycle(words), 999)))
    script = _costs(_filled(calls, SCRIPT_SIZE), format_of("javascript", None))
    yield from _figures("3 MB of minified JavaScript", script, _costs(prose[:SCRIPT_SIZE], PLAIN))


def _filled(text: str, size: int) -> str:
    return (text * (size // len(text) + 1))[:size]


def _figures(what: str, costs: list[float], usual: list[float]) -> Iterator[Figure]:
    for (measure, unit), cost, prose_cost in zip(MEASURES, costs, usual, strict=True):
        yield Figure(f"{measure} {what}", cost, unit, "as much prose", prose_cost)


def _costs(text: str, format: Format) -> list[float]:
    """In the order of `MEASURES`. Times are the processor's, and the edits follow one another at one place."""
    start = time.process_time()
    buffer = Buffer(text, format)
    opening, edits = time.process_time() - start, []
    at = random.Random(0).randrange(len(text))
    for _ in range(EDITS):
        start = time.process_time()
        buffer.edit(at, at, "a new line\n")
        edits.append(time.process_time() - start)
    tracemalloc.start()
    Buffer(text, format)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return [opening, peak / 1e6, 1000 * median(edits)]
