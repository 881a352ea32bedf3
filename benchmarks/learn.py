"""`wordhint learn` against KenLM's `lmplz`, and how quickly what was learned is back in use.

`lmplz` must be on the PATH. It builds with CMake and Boost from the `kenlm` source package.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from benchmarks.measure import WORDHINT, Figure, folder_text, median_seconds

HUGE = 100_000_000
FILES = 30


def run(folder: Path) -> Iterator[Figure]:
    text = folder_text(folder)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        corpus, words = scratch / "English.txt", len(text.split())
        corpus.write_text(text, encoding="utf-8")
        yield _against_lmplz(corpus, words)
        yield from _launches(corpus)
        yield from _in_many_files(text, corpus)
        yield from _huge(text, corpus, words)


def _learn(corpus: Path) -> list[str]:
    """The command, which will start from an empty store."""
    for file in Path(os.environ["WORDHINT_HOME"]).iterdir():
        file.unlink()
    return [*WORDHINT, "learn", str(corpus), "--min-count", "3"]


def _quietly(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True)


def _against_lmplz(corpus: Path, words: int) -> Figure:
    work = f"`learn --min-count 3`, {words / 1e6:.1f} million words"
    jobs = [lambda: _quietly(*_learn(corpus))]
    if not (lmplz := shutil.which("lmplz")):
        return Figure(work, median_seconds(*jobs, rounds=3)[0], "s", note="lmplz is not installed")
    options = ["-o", "4", "--prune", "0", "2", "2", "2", "-S", "2G", "--discount_fallback", "--skip_symbols"]
    files: list[str | Path] = ["-T", corpus.parent, "--text", corpus, "--arpa", corpus.with_suffix(".arpa")]
    jobs.append(lambda: _quietly(lmplz, *options, *files))
    ours, theirs = median_seconds(*jobs, rounds=3)
    return Figure(work, ours, "s", "lmplz", theirs)


def _in_many_files(text: str, corpus: Path) -> Iterator[Figure]:
    """Their language is detected, and that of one file beside them is too."""
    whole, folder, size = corpus.with_name("whole.txt"), corpus.with_name("pieces"), len(text) // FILES + 1
    whole.write_text(text, encoding="utf-8")
    folder.mkdir()
    for number in range(FILES):
        (folder / f"{number}.txt").write_text(text[number * size : (number + 1) * size], encoding="utf-8")
    many, one = median_seconds(lambda: _quietly(*_learn(folder)), lambda: _quietly(*_learn(whole)), rounds=3)
    yield Figure(f"The same words in {FILES} files", many, "s", "one file", one)


def _launches(corpus: Path) -> Iterator[Figure]:
    predict = partial(_quietly, *WORDHINT, "predict", "thank you very ")
    predict()  # The starter is made ready once an install.
    _quietly(*_learn(corpus))
    [first], [later] = median_seconds(predict, rounds=1), median_seconds(predict, rounds=3)
    yield Figure("The first `predict` after it, from launch", first, "s", "a later one", later)
    note = corpus.with_name("note.txt")
    note.write_text("Thank you very much for the letter.")
    [seconds] = median_seconds(partial(_quietly, *WORDHINT, "identify", note), rounds=3)
    yield Figure("`identify` from launch, with that store", seconds, "s")


def _huge(text: str, corpus: Path, words: int) -> Iterator[Figure]:
    """Each copy of the text has its letters shifted, so that vocabulary and n-grams grow with the size.

    That makes it no language at all, so one is given.
    """
    copies, letters = -(-HUGE // words), b"abcdefghijklmnopqrstuvwxyz"
    work = f"`learn --min-count 3`, {copies * words / 1e6:.0f} million words"
    if copies > len(letters):
        yield Figure(work, note=f"needs {HUGE // len(letters):,} words in the folder")
        return
    with corpus.open("wb") as file:
        for shift in range(copies):
            file.write(text.encode().translate(bytes.maketrans(letters, letters[shift:] + letters[:shift])) + b"\n\n")
    command, start, peak = [*_learn(corpus), "--language", "en"], time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, psutil.Process(process.pid).memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    yield Figure(work, time.perf_counter() - start, "s", note=f"{copies} copies in shifted alphabets")
    yield Figure("Its peak memory", peak / 1e9, "GB")
