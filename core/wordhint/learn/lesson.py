"""Files that are learned together: all are read first, and then saved in one transaction."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

from wordhint.detect.detector import Detector
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.learn.corpus import Corpus, default_min_count
from wordhint.learn.passages import passages
from wordhint.models.detectors import load_detector
from wordhint.models.learned import load_learned
from wordhint.sources.files import prose_pieces, read_text
from wordhint.sources.reasons import Reason
from wordhint.text.chunks import ChunkCutter, Chunks
from wordhint.text.declaration import Declaration, find_declaration
from wordhint.text.formats.registry import PLAIN, format_of
from wordhint.text.tokens import read_chunks
from wordhint_store.database import Transaction
from wordhint_store.sources import Source, add_source, delete_sources

Advance = Callable[[int], object]
"""Is told how much more has been done."""

_BATCH = 60_000_000
"""Characters tokenized at once. More is faster, since each distinct word is read once a batch, but takes memory."""


class Lesson:
    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.corpora: dict[str, Corpus] = {}
        self.unsure: Counter[str] = Counter()
        """For each source, the number of words that were left out because their language is not known."""

    @cached_property
    def _detector(self) -> Detector:
        return load_detector(load_learned().profiles)

    def read(self, path: Path, source: Source, language: str | None, advance: Advance) -> Reason | None:
        """Take in a file, in the language stated or else as declared or detected. Says why if it gave nothing.

        Raises WordhintError if it cannot be read. `advance` is told of the characters read.
        """
        declaration, pieces = _open(path)
        if declaration and declaration.off:
            return Reason.OFF
        declared = declaration.language if declaration else None
        words = 0
        for key, chunks in self._batches(pieces, language, declared, advance):
            if key == UNDETERMINED:
                self.unsure[source.path] += read_chunks(chunks, rules_of(key)).words
            else:
                corpus = self.corpora.get(key) or self.corpora.setdefault(key, Corpus(key))
                words += corpus.add(source.path, chunks, stated=key == language)
        if not words:
            return Reason.UNSURE if self.unsure.pop(source.path, 0) else Reason.EMPTY
        self.sources.append(source)
        return None

    def save(self, store: Transaction, root: str | None, min_count: int | None, advance: Advance) -> None:
        """Replace the counts of all sources that were read. `advance` is told of the tokens counted."""
        delete_sources(store, root, (source.path for source in self.sources))
        ids = {source.path: add_source(store, root, source) for source in self.sources}
        for corpus in self.corpora.values():
            if corpus.parts:
                corpus.save(store, ids, min_count or default_min_count(corpus.words), advance)

    def _batches(
        self, pieces: Iterable[str], language: str | None, declared: str | None, advance: Advance
    ) -> Iterator[tuple[str, Chunks]]:
        """A file's text, sorted by language."""
        cutters: defaultdict[str, ChunkCutter] = defaultdict(ChunkCutter)
        for piece in pieces:
            for key, passage in [(language, piece)] if language else passages(piece, self._detector, declared):
                cutters[key].add(passage)
                if cutters[key].characters >= _BATCH:
                    yield key, cutters.pop(key).chunks()
            advance(len(piece))
        for key in list(cutters):
            yield key, cutters.pop(key).chunks()


def _open(path: Path) -> tuple[Declaration | None, Iterable[str]]:
    """What a file declares, and its prose. Plain text may be huge, so it comes in pieces."""
    form = format_of(None, path.name)
    if form is PLAIN:
        pieces = prose_pieces(path)
        head = next(pieces)
        return find_declaration(head, form), chain([head], pieces)
    text = read_text(path)
    return find_declaration(text, form), [form.prose(text)]
