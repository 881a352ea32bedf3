"""The genre classifiers, joined to a folder of scripts."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from wordhint.classify.genres.script import Script, count_script, count_words
from wordhint.errors import WordhintError
from wordhint.sources.files import read_text, text_files

MOST_SCRIPTS = 5_000
LARGEST_SCRIPT = 50_000_000


@dataclass(frozen=True)
class Collection:
    genres: dict[Path, str]
    """Each script's genre."""
    skipped: list[Path]
    """The folder's other files."""

    def read(self) -> list[Script]:
        return [read_script(path, genre) for path, genre in self.genres.items()]


def find_scripts(folder: Path) -> Collection:
    """The files `folder/<genre>/<script>.txt`, of at least two genres."""
    if not folder.is_dir():
        raise WordhintError(f"{folder} is not a folder. Give one that holds <genre>/<script>.txt.")
    genres, skipped = {}, []
    # Naming each genre's folder lets it be a link, which a walk from above would not follow.
    for path in text_files(sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))):
        if len(path.relative_to(folder).parts) == 2 and path.suffix.lower() == ".txt":
            genres[path] = path.parent.name
        else:
            skipped.append(path)
        if len(genres) > MOST_SCRIPTS:
            raise WordhintError(f"{folder} is over the limit of {MOST_SCRIPTS:,} scripts. Use a part of it.")
    if len(found := set(genres.values())) < 2:
        held = f"only the genre {found.pop()}" if found else "no scripts"
        raise WordhintError(f"{folder} holds {held}. It needs two or more genres, laid out as <genre>/<script>.txt.")
    return Collection(genres, skipped)


def read_script(path: Path, genre: str = "") -> Script:
    if path.is_file() and path.stat().st_size > LARGEST_SCRIPT:
        raise WordhintError(f"{path} is over the limit of {LARGEST_SCRIPT // 10**6} MB for a script. Split it.")
    return count_script(str(path), genre, read_text(path))


def read_word_list(path: Path) -> Counter[str]:
    """A dictionary or stop words, in any layout."""
    if not (words := count_words(read_text(path))):
        raise WordhintError(f"{path} has no words. Write one a line.")
    return words
