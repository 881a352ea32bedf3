"""Opening and editing texts of awkward shapes, beside prose of the same size. Each step ends with a verdict."""

import io
import random
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Figure
from wordhint.document.document import Document
from wordhint.models.detection_pack import load_detector
from wordhint.sources.files import text_files
from wordhint.sources.prose import prose_pieces
from wordhint.text.formats.format import Format
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.words import WORD

SIZE, SCRIPT_SIZE = 15_000_000, 3_000_000
SENTENCE_WORDS, PARAGRAPH_SENTENCES = 16, 5
EDITS = 9
MEASURES = (("Opening", "s"), ("Memory for", "MB"), ("A new line in", "ms"))


def run(folder: Path) -> Iterator[Figure]:
    largest = max(text_files([folder]), key=lambda path: path.stat().st_size)
    words = WORD.findall(next(prose_pieces(largest)))
    rng = random.Random(0)  # No two blocks may be alike, since one that is known is not scored again.

    def sentence() -> str:
        at = rng.randrange(len(words))
        return " ".join(words[at : at + SENTENCE_WORDS]).capitalize() + "."

    def log_line() -> str:
        return f"2026-01-02 12:00:{rng.randrange(60):02} INFO {rng.choice(words):20.20} id={rng.getrandbits(32):08x}\n"

    prose = _filled(lambda: " ".join(sentence() for _ in range(PARAGRAPH_SENTENCES)) + "\n\n", SIZE)
    shapes = {
        "a log": _filled(log_line, SIZE),
        "one-word paragraphs": _filled(lambda: f"{rng.choice(words)}\n\n", SIZE),
    }
    for format in (PLAIN, format_of("markdown", None)):
        usual = _costs(prose, format)
        for name, text in shapes.items():
            if format is PLAIN or name != "a log":
                yield from _figures(f"15 MB of {name}, {format.name}", _costs(text, format), usual)
    script = _filled(lambda: f"function {rng.choice(words)}(a,b){{return a.x(1)+b}};", SCRIPT_SIZE)
    costs = _costs(script, format_of("javascript", None))
    yield from _figures("3 MB of minified JavaScript", costs, _costs(prose[:SCRIPT_SIZE], PLAIN))


def _filled(part: Callable[[], str], size: int) -> str:
    text = io.StringIO()
    while text.tell() < size:
        text.write(part())
    return text.getvalue()


def _figures(what: str, costs: list[float], usual: list[float]) -> Iterator[Figure]:
    for (measure, unit), cost, prose_cost in zip(MEASURES, costs, usual, strict=True):
        yield Figure(f"{measure} {what}", cost, unit, "as much prose", prose_cost)


def _costs(text: str, format: Format) -> list[float]:
    """In the order of `MEASURES`. Times are the processor's, and the edits follow one another at one place."""
    detector = load_detector()
    detector.identify(text[:1000])
    start = time.process_time()
    document = Document(text, format, detector)
    document.verdict()
    opening, edits = time.process_time() - start, []
    at = random.Random(0).randrange(len(text))
    for _ in range(EDITS):
        start = time.process_time()
        document.edit(at, at, "a new line\n")
        document.verdict()
        edits.append(time.process_time() - start)
    del document
    tracemalloc.start()
    Document(text, format, detector).verdict()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return [opening, peak / 1e6, 1000 * median(edits)]
