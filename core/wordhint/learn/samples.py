"""The folder Learning/, and other files whose name states their language."""

import os
import re
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.languages.names import language_code, language_key, language_name
from wordhint.learn.stored_names import resolved, stored_name
from wordhint_store.database import reading
from wordhint_store.parts import Part, list_parts

SAMPLES = "Learning"
SAMPLE_NAMES = ("English", "French", "German", "Italian", "Spanish")
_NOT_LANGUAGES = ("readme", "license", "licence", "notice", "und", "unknown")
_SHORT_CODE = 2
_COPY_MARK = re.compile(r"(?i)(?:[-_ (]+copy)?[-_ ()\d]*$")
"""What file managers and people add to a name: `English copy`, `English (1)`, `English2`."""


def sample_files(folder: Path = Path(SAMPLES)) -> list[Path]:
    """Every `<Language>.txt` in the folder, which must have the five sample languages."""
    if not folder.is_dir():
        names = ", ".join(f"{name}.txt" for name in SAMPLE_NAMES)
        raise WordhintError(f"There is no folder {folder} here, with {names}. Name the files or folders to learn.")
    files = [path for path in sorted(folder.glob("*")) if _sample_language(path)]
    found = {_sample_language(path): path for path in files}
    faults = []
    for name in SAMPLE_NAMES:
        path = found.get(language_key(name), folder / f"{name}.txt")
        if not (path.exists() and path.stat().st_size):
            faults.append(f"{path} is {'empty' if path.exists() else 'missing'}")
    if faults:
        raise WordhintError(f"{'; '.join(faults)}. Put a text there, or name the files to learn.")
    return files


def removed_samples() -> list[Part]:
    """What was learned from samples that are no longer in Learning/."""
    folder = Path(stored_name(resolved(Path(SAMPLES))))
    with reading() as store:
        samples = [part for part in list_parts(store, None) if Path(part.path).parent == folder]
    return [part for part in samples if _sample_language(Path(part.path)) and not os.path.lexists(part.path)]


def named_language(path: Path) -> str | None:
    """Codes do not count outside Learning/, since `it.txt` or `my.txt` is seldom in Italian or Burmese.

    Nor do the names of the languages without a two-letter code, such as Dakota, Fang and Mari.
    """
    if resolved(path.parent).name == SAMPLES and (language := _sample_language(path)):
        return language
    code = language_code(path.stem)
    return code if code and len(code) == _SHORT_CODE and path.stem.lower() == language_name(code).lower() else None


def _sample_language(path: Path) -> str | None:
    is_sample = path.suffix.lower() == ".txt" and path.stem[0].isalpha() and path.stem.lower() not in _NOT_LANGUAGES
    return language_key(_COPY_MARK.sub("", path.stem)) if is_sample else None
