"""`wordhint check` on translated documentation, in a folder with `en/` beside others such as `fr/`."""

import random
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import WORDHINT, Figure, median_seconds
from wordhint.detect.detector import Detector
from wordhint.document.expectation import path_language
from wordhint.document.untranslated import untranslated
from wordhint.models.loading import Models
from wordhint.sources.files import read_text, text_files
from wordhint.text.formats.registry import format_of_file, is_checked_file
from wordhint.text.words import WORD

PAGES = 10_000
FEWEST_WORDS = 5
INSERTIONS = 4
"""Into each page, one at a time."""


def run(folder: Path) -> Iterator[Figure]:
    detector = Models().detector()
    files = filter(lambda path: is_checked_file(path.name), text_files([folder]))
    languages = {path: path_language(path.relative_to(folder), detector.languages) for path in files}
    pages = {path: language for path, language in languages.items() if language and language != "en"}
    english = [line for path, language in languages.items() if language == "en" for _, line in _prose_lines(path)]
    if not (pages and english):
        yield Figure("check", note=f"{folder} has no pages in en/ and in another language's folder")
        return
    pick = random.Random(0)
    found = [each for path in pages for each in _insertions_found(path, pages[path], english, pick, detector)]
    yield Figure("check: inserted English lines found", 100 * sum(found) / len(found), "%", note=f"of {len(found):,}")
    texts = {path: read_text(path) for path in pages}
    findings = sum(len(untranslated(texts[path], format_of_file(path.name), pages[path], detector)) for path in pages)
    lines = sum(text.count("\n") for text in texts.values())
    note = f"{findings:,} in {lines:,} lines, true ones included"
    yield Figure("check: findings in the pages as they are", 1000 * findings / lines, "in 1,000 lines", note=note)
    yield _speed(pages)


def _prose_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line of running text that has enough words, with its offset."""
    text, start = read_text(path), 0
    prose = format_of_file(path.name).prose(text)
    for line in text.split("\n"):
        if prose[start : start + 1].isalpha() and len(WORD.findall(prose, start, start + len(line))) >= FEWEST_WORDS:
            yield start, line
        start += len(line) + 1


def _insertions_found(
    path: Path, language: str, english: list[str], pick: random.Random, detector: Detector
) -> Iterator[bool]:
    """A line goes directly before one of the page's, with no blank line to set it apart."""
    text, places = read_text(path), [start for start, _ in _prose_lines(path)]
    for at in pick.sample(places, min(INSERTIONS, len(places))):
        line = pick.choice(english)
        found = untranslated(f"{text[:at]}{line}\n{text[at:]}", format_of_file(path.name), language, detector)
        yield any(each.start < at + len(line) and at < each.end for each in found)


def _speed(pages: dict[Path, str]) -> Figure:
    with tempfile.TemporaryDirectory() as scratch:
        size = 0
        for number, (path, language) in enumerate(islice(cycle(pages.items()), PAGES)):
            Path(scratch, language).mkdir(exist_ok=True)
            shutil.copyfile(path, Path(scratch, language, f"{number}{path.suffix}"))
            size += path.stat().st_size
        [seconds] = median_seconds(lambda: subprocess.run([*WORDHINT, "check", scratch], capture_output=True), rounds=1)
    return Figure(f"wordhint check: {PAGES:,} pages", seconds, "s", note=f"{size / 1e6:.0f} MB")
