"""Which of a workspace's files are learned, and which a limit leaves out."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from wordhint.learn.stored_names import stored_name
from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.walk import walk_to
from wordhint.text.formats.registry import is_prose_file
from wordhint_store.sources import Source

LARGEST_FILE = 30_000_000
"""Ten times `War and Peace`."""
MOST_BYTES = 100_000_000
MOST_FILES = 100_000
MOST_ENTRIES = 1_000_000

LARGE_FILE = 100_000
"""Bytes from which a file is sampled for numbers. A smaller one costs the others little."""
_SAMPLES, _SAMPLE_BYTES = 8, 512
_DIGITS, _FILLING = b"0123456789", b"\0\t\r\n .,;:+-|/\"'"


@dataclass(frozen=True)
class Survey:
    files: dict[Source, Path] = field(default_factory=dict)
    omissions: dict[str, str] = field(default_factory=dict)
    """The reason for each path that a limit leaves out."""


def survey(root: Path, places: Iterable[Path], is_wanted: Callable[[str], bool] = is_prose_file) -> Survey:
    """The prose files at or below some places in a workspace."""
    found = Survey()
    if (rules := IgnoreRules.above(root)) is None:
        return found
    for seen, (path, objection) in enumerate(chain.from_iterable(walk_to(root, rules, place) for place in places)):
        if seen == MOST_ENTRIES:
            found.omissions[stored_name(path)] = f"it and all deeper files lie past the first {MOST_ENTRIES:,} entries"
            break
        if not objection and is_wanted(path.name):
            with suppress(OSError):
                _take(path, os.lstat(path), found)
    _keep_within_limits(found)
    return found


def _take(path: Path, status: os.stat_result, found: Survey) -> None:
    if status.st_size > LARGEST_FILE:
        found.omissions[stored_name(path)] = f"over {LARGEST_FILE // 10**6} MB"
    elif status.st_size >= LARGE_FILE and _is_mostly_numbers(path, status.st_size):
        found.omissions[stored_name(path)] = "mostly numbers"
    elif status.st_size:
        found.files[Source(stored_name(path), status.st_size, status.st_mtime_ns)] = path


def _is_mostly_numbers(path: Path, size: int) -> bool:
    sample = b""
    with path.open("rb") as file:
        for start in range(0, size, size // _SAMPLES):
            file.seek(start)
            sample += file.read(_SAMPLE_BYTES).translate(None, _FILLING)
    return 2 * len(sample.translate(None, _DIGITS)) < len(sample)


def _keep_within_limits(found: Survey) -> None:
    """The largest files go first, so that a few logs or dumps never push out many notes."""

    def omit(source: Source, reason: str) -> None:
        del found.files[source]
        found.omissions[source.path] = reason

    for source in sorted(found.files, key=lambda source: -source.modified_ns)[MOST_FILES:]:
        omit(source, f"the oldest of over {MOST_FILES:,} files")
    total = 0
    for source in sorted(found.files, key=lambda source: (source.size, -source.modified_ns)):
        if (total := total + source.size) > MOST_BYTES:
            omit(source, f"the largest of over {MOST_BYTES // 10**6} MB of files")
