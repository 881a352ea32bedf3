"""The models' suggestions, measured on a user's own files."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from wordhint.document.prediction import stated_language
from wordhint.evaluate.typist import Typing, type_document
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.sources.prose import prose_pieces
from wordhint.text.buffer import Buffer
from wordhint.text.formats.registry import PLAIN


def type_files(
    results: Mapping[str, Typing], models: Models, paths: Iterable[Path], language: str | None
) -> Iterator[None]:
    """Type each file into an empty document, with each named model. Text in no clear language is left out."""
    stated = language and stated_language(models, language)
    for path in paths:
        for prose in prose_pieces(path):
            composed = unicodedata.normalize("NFC", prose)  # An accented letter is one key, however it was saved.
            for code, paragraphs in _paragraphs_by_language(models, composed, stated).items():
                suggesters = {name: models.suggesters(name)(code, None) for name in results}
                yield from type_document(results, suggesters, paragraphs, rules_of(code))


def _paragraphs_by_language(models: Models, prose: str, stated: str | None) -> dict[str, list[str]]:
    spans = [(0, len(prose), stated)] if stated else models.detector().identify(prose).spans
    paragraphs: defaultdict[str, list[str]] = defaultdict(list)
    for start, end, language in spans:
        if language != UNDETERMINED:
            paragraphs[language] += [block.prose for block in Buffer(prose[start:end], PLAIN).blocks]
    return paragraphs
