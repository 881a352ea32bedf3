"""Finding and opening the files that users name."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.sources.decoding import decoded_chunks


def read_text(path: Path) -> str:
    """A file's text, with its line ends as they are."""
    with opened(path) as stream:
        return "".join(decoded_chunks(stream, str(path)))


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedIOBase]:
    """A file's bytes. Failing to open or read it raises a WordhintError that names it."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error


def text_files(paths: Iterable[Path]) -> Iterator[Path]:
    """The given files, and those under the given folders in sorted order, without hidden ones."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, subfolders, names in os.walk(path, onerror=_refuse_folder):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            yield from filter(Path.is_file, files)


def _refuse_folder(error: OSError) -> None:
    raise WordhintError(f"Cannot read {error.filename}: {error.strerror}.") from error
