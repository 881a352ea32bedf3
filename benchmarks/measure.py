"""What every benchmark reports, and how it takes times."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from wordhint.sources.files import read_text, text_files

WORDHINT = [sys.executable, "-m", "wordhint_cli"]


@dataclass(frozen=True)
class Figure:
    """One measurement, beside a peer's from the same run. Without a value, it was skipped and `note` says why."""

    work: str
    value: float | None = None
    unit: str = ""
    peer: str = ""
    peer_value: float | None = None
    note: str = ""


def folder_text(folder: Path) -> str:
    return "\n\n".join(map(read_text, text_files([folder])))


def median_seconds(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's median time. The jobs take turns, so that a busy moment falls on all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [median(taken) for taken in times]
