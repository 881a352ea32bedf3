"""Detection against pycld2 and eldc in bulk, and against py3langid on one sentence and from launch."""

import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import wordhint
from benchmarks.measure import WORDHINT, Figure, median_seconds
from wordhint.models.loading import Models
from wordhint.sources.files import read_text, text_files
from wordhint_cli.identify import Answers

MEGABYTES = 8
PASSAGE_LINES = 5
SINGLE_CALLS = 1000
SHORT_SENTENCE = 60
"""In characters."""

_REFUSED_BY_CLD2 = re.compile("[\x00-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")


def run(folder: Path) -> Iterator[Figure]:
    lines = _mixed_lines(folder)
    if not lines:
        yield Figure("identify", note=f"{folder} holds no text")
        return
    document = "\n".join(lines)
    size = len(document.encode()) / 1e6
    detector = Models().detector()
    with tempfile.TemporaryDirectory() as scratch:
        whole, short = Path(scratch, "whole.txt"), Path(scratch, "short.txt")
        whole.write_text(document, "utf-8")
        short.write_text("\n".join(lines[:PASSAGE_LINES]), "utf-8")

        def in_bulk() -> object:
            return detector.identify(document)

        def by_line() -> object:
            return list(Answers(detector, as_json=False).for_lines(whole, None))

        def peer_by_line(name: Callable[[str], object]) -> object:
            return [f"{name(line)}  {line}\n" for line in whole.read_text("utf-8").split("\n")]

        def speed(seconds: float) -> float:
            return size / seconds

        work = "identify: one long mixed document, with spans"
        yield _against(
            "pycld2", work, "MB/s", speed, in_bulk, lambda peer: peer.detect(document, True, returnVectors=True)
        )
        # eldc reads only the start of a long text and finds no spans, so it can be compared by the line alone.
        work = "identify --lines: from a file to plain output"
        yield _against(
            "pycld2",
            work,
            "MB/s",
            speed,
            by_line,
            lambda peer: peer_by_line(lambda line: peer.detect(line, True)[2][0][1]),
        )
        yield _against("eldc", work, "MB/s", speed, by_line, lambda peer: peer_by_line(peer.detect))

        distinct = list(dict.fromkeys(lines))
        yield _one_at_a_time("short", [line for line in distinct if len(line) < SHORT_SENTENCE][:SINGLE_CALLS])
        yield _one_at_a_time("long", [line for line in distinct if len(line) >= SHORT_SENTENCE][:SINGLE_CALLS])
        script = "import sys, py3langid; print(py3langid.classify(open(sys.argv[1], encoding='utf-8').read()))"
        yield _against(
            "py3langid",
            "wordhint identify: one file, from launch",
            "ms",
            lambda seconds: seconds * 1e3,
            lambda: subprocess.run([*WORDHINT, "identify", short], check=True, capture_output=True),
            lambda _: subprocess.run([sys.executable, "-c", script, short], check=True, capture_output=True),
        )


def _one_at_a_time(kind: str, sentences: list[str]) -> Figure:
    work = f"wordhint.identify: one {kind} sentence"
    if not sentences:
        return Figure(work, note="the text has none")
    return _against(
        "py3langid",
        work,
        "µs",
        lambda seconds: seconds / len(sentences) * 1e6,
        lambda: list(map(wordhint.identify, sentences)),
        lambda peer: list(map(peer.classify, sentences)),
    )


def _mixed_lines(folder: Path) -> list[str]:
    """The files' sentences, in shuffled passages of a few each, repeated to a steady size."""
    passages = []
    for path in text_files([folder]):
        sentences = re.split(r"\n|(?<=[.!?]) (?=[A-Z])", read_text(path))
        lines = [_REFUSED_BY_CLD2.sub(" ", sentence) for sentence in sentences if sentence.strip()]
        passages += [lines[start : start + PASSAGE_LINES] for start in range(0, len(lines), PASSAGE_LINES)]
    generator, found, size = random.Random(0), [], 0
    while passages and size < MEGABYTES * 1e6:
        passage = generator.choice(passages)
        found += passage
        size += len("\n".join(passage).encode())
    return found


def _against(
    name: str,
    work: str,
    unit: str,
    figure: Callable[[float], float],
    ours: Callable[[], object],
    theirs: Callable[[ModuleType], object],
) -> Figure:
    if not find_spec(name):
        return Figure(work, peer=name, note=f"{name} is not installed")
    peer = import_module(name)
    if name == "eldc":
        peer.init()
    seconds, peer_seconds = median_seconds(ours, lambda: theirs(peer))
    return Figure(work, figure(seconds), unit, name, figure(peer_seconds))
