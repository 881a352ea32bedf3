"""Standard input as a file, since an archive or a mailbox cannot be read in one pass."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhint.errors import WordhintError

STANDARD_INPUT = Path("-")


@contextmanager
def saved_input() -> Iterator[Path]:
    """A copy that only its owner can read, for as long as it is needed. Errors call it by its proper name."""
    with TemporaryDirectory(prefix="wordhint-") as folder:
        copy = Path(folder, "standard input")
        with copy.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        try:
            yield copy
        except WordhintError as error:
            raise WordhintError(str(error).replace(str(copy), copy.name)) from error
