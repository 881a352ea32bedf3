"""The passages of a file that are not in its expected language: the findings of `wordhint check`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from wordhint.detect.detector import Detector
from wordhint.document.foreign import FEWEST_WORDS, SOURCE, foreign_languages
from wordhint.document.quotations import overwritten, without_exempt
from wordhint.languages.names import UNDETERMINED
from wordhint.text.declaration import find_declaration
from wordhint.text.exemptions import exempt_ranges
from wordhint.text.formats.format import Format
from wordhint.text.formats.gettext import empty_entries
from wordhint.text.marks import BREAK, GAP, SKIP

_FEWEST_IN_LINE = 5
"""Words, for a line that is only a part of its sentence: a long term may fill a wrapped line."""
_WHOLE = 0.9
"""The share of its prose from which a file with nothing in the expected language is reported as one."""

_PART = re.compile(rf"[^\s{GAP}](?>(?:[^\n\r{BREAK}.!?。！？]++|[.!?]++(?![\s{SKIP}]))*)[.!?。！？]*+")
"""As much of a sentence as lies on one line."""
_PASSAGE_END = re.compile(rf"{BREAK}|\n[^\S\n]*\n|\r[^\S\r\n]*\r")
_LETTER = re.compile(r"[^\W\d_]")


class Scope(StrEnum):
    FILE = "file"
    PASSAGE = "passage"
    ENTRY = "entry"
    """Of a catalogue, with an empty translation. Its range is that of the original."""


@dataclass(frozen=True)
class Untranslated:
    start: int
    end: int
    language: str
    expected: str
    scope: Scope = Scope.PASSAGE


class _Part(NamedTuple):
    start: int
    end: int
    passage: int
    sentence: int


def untranslated(text: str, format: Format, expected: str | None, detector: Detector) -> list[Untranslated]:
    """In their order. If no language is expected, it is the declared one, or else the text's main one."""
    declaration = find_declaration(text, format)
    if declaration and declaration.off:
        return []
    prose = format.prose(text)
    if not expected and declaration and declaration.language in detector.languages:
        expected = declaration.language
    expected = expected or _main_language(text, prose, format, detector)
    if expected == UNDETERMINED:
        return []
    entries = list(empty_entries(text)) if format.name == "gettext" and expected != SOURCE else []
    # A comment silences the next prose, which an entry without a translation would lack.
    exempt = exempt_ranges(text, overwritten(prose, entries, "x"), format, expected)
    found = _passages(without_exempt(text, prose, exempt), expected, detector)
    found += [
        Untranslated(start, end, SOURCE, expected, Scope.ENTRY)
        for start, end in entries
        if not any(first < end and start < last for first, last in exempt)
    ]
    return sorted(found, key=lambda each: each.start)


def _main_language(text: str, prose: str, format: Format, detector: Detector) -> str:
    return detector.identify(without_exempt(text, prose, exempt_ranges(text, prose, format, UNDETERMINED))).language


def _passages(prose: str, expected: str, detector: Detector) -> list[Untranslated]:
    parts = list(_parts(prose))
    named = detector.name_each([prose[part.start : part.end] for part in parts]).languages.tolist()
    own = detector.languages.index(expected)
    suspects = [part for part, language in zip(parts, named, strict=True) if language != own]
    languages = _languages(prose, parts, suspects, expected, detector)
    found = []
    # A run of parts goes on through those that tell nothing, and ends at one in the expected language.
    for _, run in groupby(zip(parts, named, strict=True), lambda each: (each[0].passage, each[1] == own)):
        if foreign := [part for part, _ in run if part in languages]:
            found.append(Untranslated(foreign[0].start, foreign[-1].end, languages[foreign[0]], expected))
    if len(found) > 1 and _size(languages) >= _WHOLE * (_size(languages) + _size(set(parts) - set(suspects))):
        [(language, _)] = Counter(languages.values()).most_common(1)
        return [replace(found[0], end=found[-1].end, language=language, scope=Scope.FILE)]
    return found


def _size(parts: Iterable[_Part]) -> int:
    return sum(part.end - part.start for part in parts)


def _parts(prose: str) -> Iterator[_Part]:
    passage = sentence = done = 0
    for part in _PART.finditer(prose):
        if _LETTER.search(part[0]):
            is_new = bool(_PASSAGE_END.search(prose, done, part.start()))
            passage, sentence = passage + is_new, sentence + (is_new or prose[done - 1] in ".!?。！？")
            done = part.start() + len(part[0].rstrip())
            yield _Part(part.start(), done, passage, sentence)


def _languages(
    prose: str, parts: list[_Part], suspects: list[_Part], expected: str, detector: Detector
) -> dict[_Part, str]:
    """The suspects that are foreign, with their whole sentence or by themselves."""
    bounds: dict[int, tuple[int, int]] = {}
    for part in parts:
        bounds[part.sentence] = bounds.get(part.sentence, part)[0], part.end
    fewest = {part[:2]: _FEWEST_IN_LINE for part in suspects} | {bounds[p.sentence]: FEWEST_WORDS for p in suspects}
    found = foreign_languages([prose[start:end] for start, end in fewest], list(fewest.values()), expected, detector)
    by_range = dict(zip(fewest, found, strict=True))
    return {part: language for part in suspects if (language := by_range[bounds[part.sentence]] or by_range[part[:2]])}
