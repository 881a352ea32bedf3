"""Files that are learned together: all are read first, and then saved in one transaction."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path

from wordhint.detect.detector import Detector
from wordhint.languages.names import UNDETERMINED
from wordhint.learn.corpus import Corpus
from wordhint.learn.passages import passages
from wordhint.learn.reading import open_prose
from wordhint.sources.pipeline import one_ahead
from wordhint.sources.reasons import Reason
from wordhint_store.sources import Source

Advance = Callable[[int], object]
"""Is told how much more has been done."""

LoadDetector = Callable[[], Detector]
"""Called only once some text needs detecting."""

_WORTH_A_THREAD = 1_000_000
"""Bytes from which a file comes in pieces, so that one can be decoded and detected while another is cut up."""


class Lesson:
    def __init__(self, detector: LoadDetector, *, with_letters: bool, authors: Collection[str] = ()) -> None:
        self._detector, self._with_letters, self._authors = cache(detector), with_letters, authors
        self._corpora: dict[str, Corpus] = {}
        self._off: set[str] = set()
        self.begun: set[str] = set()
        """The sources of which some text was taken in."""
        self.corpora: list[Corpus] = []
        self.words: Counter[str] = Counter()
        self.unsure: Counter[str] = Counter()
        """With `corpora` and `words`, set by `finish`: each source's words that are in no known language."""

    def read(
        self, path: Path, source: Source, given: str | None = None, named: str | None = None, advance: Advance = int
    ) -> None:
        """Take in a file as a source: in the language `given`, or else as named, declared or detected.

        Raises WordhintError if it cannot be read. `advance` is told of the bytes read.
        """
        name, size = source.path, source.size
        declaration, pieces = open_prose(path, self._authors, advance)
        if declaration and declaration.off:
            self._off.add(name)
            return
        declared = declaration.language if declaration else None
        sorted_out = (
            [(given, piece)] if given else list(passages(piece, self._detector(), declared, named)) for piece in pieces
        )
        for found in one_ahead(sorted_out) if size >= _WORTH_A_THREAD else sorted_out:
            for language, text in found:
                if language not in self._corpora:
                    self._corpora[language] = Corpus(language, with_letters=self._with_letters)
                self._corpora[language].add(name, text, stated=language in (given, named))
            self.begun.add(name)

    def finish(self) -> None:
        for language, corpus in self._corpora.items():
            corpus.flush()
            words = {name: part.words for name, part in corpus.parts.items()}
            (self.unsure if language == UNDETERMINED else self.words).update(words)
            if words and language != UNDETERMINED:
                self.corpora.append(corpus)

    def why_nothing(self, name: str) -> Reason | None:
        """Why a source that was read gave no words, if it gave none."""
        if self.words[name]:
            return None
        return Reason.OFF if name in self._off else Reason.UNSURE if self.unsure[name] else Reason.EMPTY
