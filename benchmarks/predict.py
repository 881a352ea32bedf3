"""One prediction in-process, as a text is typed."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import wordhint
from benchmarks.measure import Figure
from wordhint.models.loading import Models
from wordhint.sources.files import text_files
from wordhint.sources.prose import prose_pieces
from wordhint.text.words import begun_word

KEYS = 2000


def run(folder: Path) -> Iterator[Figure]:
    largest = max(text_files([folder]), key=lambda path: path.stat().st_size)
    text = " ".join(next(prose_pieces(largest)).split())[-KEYS:]
    language = wordhint.identify(text).candidates[0].language
    draft = Models().draft(language)
    typed = [text[:end] for end in range(len(text))]
    times = {before: _milliseconds(draft.choose, before) for before in typed}
    yield Figure("One prediction, median over all keys", median(times.values()), "ms")
    next_word = [taken for before, taken in times.items() if not begun_word(before)]
    yield Figure("One prediction, median for a next word", median(next_word), "ms")
    calls = [_milliseconds(wordhint.predict, before[-80:]) for before in typed]
    yield Figure("`wordhint.predict` on 80 new characters, detection included", median(calls), "ms")


def _milliseconds(job: Callable[[str], object], text: str) -> float:
    start = time.perf_counter()
    job(text)
    return 1000 * (time.perf_counter() - start)
