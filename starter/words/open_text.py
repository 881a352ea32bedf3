"""A language's open text, cleaned once and then kept in the cache as `text/LANGUAGE/SOURCE.txt`."""

from collections.abc import Iterator
from pathlib import Path

from starter.packages import unpacked
from starter.unpacking import write_whole
from starter.words.cleaning import Sieve
from starter.words.origins import SOURCES, Source


def open_text(language: str, cache: Path) -> Iterator[tuple[Source, list[str]]]:
    """Each source that has the language, with its paragraphs in their own order. They may hold gaps."""
    seen: set[str] = set()
    for source in SOURCES:
        if source.translated or language in source.locales:
            paragraphs = [text for text in _cleaned(source, language, cache) if text not in seen]
            seen.update(paragraphs)
            if paragraphs:
                yield source, paragraphs


def _cleaned(source: Source, language: str, cache: Path) -> list[str]:
    path = cache / "text" / language / f"{source.name}.txt"
    if not path.exists():
        files = source.files(unpacked(source.package, cache), language)
        kept = Sieve(language).sift(text for file in files for text in source.reader(file, language))
        write_whole(path, "".join(f"{text}\n" for text in kept))
    return path.read_text("utf-8").splitlines()
