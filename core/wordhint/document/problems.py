"""Checking a file for text in the wrong language, with each finding's place as people count it."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from wordhint.detect.detector import Detector
from wordhint.document.expectation import path_language
from wordhint.document.untranslated import Scope, Untranslated, untranslated
from wordhint.errors import WordhintError
from wordhint.languages.names import language_name
from wordhint.sources.files import read_text
from wordhint.sources.kinds import Kind, kind_of
from wordhint.sources.translations import CheckedFile
from wordhint.text.formats.registry import format_of_file, is_data_file

EXCERPT_LENGTH = 70

_LINE_END = re.compile(r"\r\n?|\n")
_MESSAGES = {
    Scope.FILE: "The file is in {found}, not {expected}",
    Scope.PASSAGE: "{found} where {expected} is expected",
    Scope.ENTRY: "No {expected} translation",
}


@dataclass(frozen=True)
class Problem:
    """Lines and columns count from 1, columns in code points. The end is just past the last character."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    scope: Scope
    language: str
    expected: str
    message: str
    excerpt: str


def check_file(file: CheckedFile, expected: str | None, detector: Detector) -> list[Problem] | None:
    """None for a file that is not checked. Raises a WordhintError that names one that cannot be read."""
    path, by_path = file.path, path_language(file.in_project, detector.languages)
    if is_data_file(path.name) and not (by_path or file.is_named):  # Settings, in all likelihood.
        return None
    if (kind := kind_of(path)) not in (Kind.TEXT, Kind.MESSAGE):
        raise WordhintError(f"{path} is {kind.name}, which has no lines to report. Try `wordhint identify --lines`.")
    text = read_text(path)
    try:
        found = untranslated(text, format_of_file(path.name), expected or by_path, detector)
    except WordhintError as error:
        raise WordhintError(f"{path}: {error}") from error
    line_starts = [0, *(end.end() for end in _LINE_END.finditer(text))] if found else []

    def place(offset: int) -> tuple[int, int]:
        line = bisect_right(line_starts, offset)
        return line, offset - line_starts[line - 1] + 1

    return [
        Problem(
            path.as_posix(),
            *place(each.start),
            *place(each.end),
            each.scope,
            each.language,
            each.expected,
            _message(each),
            _excerpt(text[each.start : each.end]),
        )
        for each in found
    ]


def _message(found: Untranslated) -> str:
    return _MESSAGES[found.scope].format(found=language_name(found.language), expected=language_name(found.expected))


def _excerpt(passage: str) -> str:
    line = " ".join(passage.split())
    return line if len(line) <= EXCERPT_LENGTH else line[:EXCERPT_LENGTH].rsplit(" ", 1)[0] + "…"
