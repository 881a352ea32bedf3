"""The names under which files and folders are stored."""

import hashlib
import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordhint.sources.standard_input import STANDARD_INPUT


def stored_name(path: Path) -> str:
    """A resolved path as valid Unicode, whatever bytes its name is made of."""
    return os.fsencode(path).decode(errors="backslashreplace")


def resolved(path: Path) -> Path:
    if path.parts[:1] == STANDARD_INPUT.parts:  # What came from there lies in no folder.
        return path
    return Path(os.path.realpath(path.expanduser() if path.parts[:1] == ("~",) else path))


def digest_of(path: Path) -> bytes | None:
    """Of a file's bytes, if it can be read."""
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
    return None


def within(names: Iterable[str], places: Iterable[str]) -> list[str]:
    """The stored names that are among these places or lie below one."""
    starts = tuple(place.rstrip(os.sep) + os.sep for place in places)
    return [name for name in names if (name + os.sep).startswith(starts)]


class Names:
    """Finds a path among stored names, even on a file system that ignores letter case or accent composition."""

    def __init__(self, names: Iterable[str]) -> None:
        self._alike = defaultdict(list)
        for name in names:
            self._alike[_loosely(name)].append(name)

    def of(self, path: Path) -> str:
        """The name that a resolved path is stored under, or would be."""
        own = stored_name(path)
        for name in self._alike.get(_loosely(own), ()):
            with suppress(OSError):
                if name == own or path.samefile(name):
                    return name
        return own


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
