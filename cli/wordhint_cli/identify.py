"""`wordhint identify`: names the language of files, or of each of their lines."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain
from pathlib import Path

import click
import numpy as np

from wordhint.detect.detector import Detector
from wordhint.detect.result import Identification
from wordhint.document.percent import percent
from wordhint.errors import WordhintError
from wordhint.languages.names import UNDETERMINED, language_name
from wordhint.sources.files import opened, read_text, text_files
from wordhint.sources.kinds import Kind, kind_of
from wordhint.sources.lines import line_batches, with_line_feeds
from wordhint.sources.pipeline import two_at_a_time
from wordhint.sources.prose import input_pieces, prose_lines, prose_of, prose_pieces
from wordhint.sources.standard_input import STANDARD_INPUT
from wordhint.text.formats.registry import PLAIN, format_of_file
from wordhint_cli.identify_bigram import BigramAnswers
from wordhint_cli.models import models_or_starter
from wordhint_cli.wording import prompt_for_input

SAMPLES = Path("Testing")
MOST_LINES = 10_000
"""At a time, which bounds the memory that short lines take."""

Lines = tuple[Sequence[str], Sequence[str]]
"""As written, and as prose."""

_PERCENTS = np.array([f" {percent(hundredths / 100) if hundredths else '-':>4}  " for hundredths in range(101)], object)

languages_option = click.option(
    "--languages",
    metavar="LIST",
    callback=lambda _context, _option, value: [name.strip() for name in (value or "").split(",") if name.strip()],
    help="Choose among these only: codes or English names, separated by commas.",
)


@click.command("identify")
@click.argument("paths", metavar="[FILE|FOLDER|-]...", nargs=-1, type=click.Path(path_type=Path, allow_dash=True))
@click.option(
    "--method",
    type=click.Choice(["default", "bigram"], case_sensitive=False),
    default="default",
    help="bigram is the classic method, on the files that `wordhint learn` wrote to Models/.",
)
@languages_option
@click.option("--lines", is_flag=True, help="Answer for each line, as it arrives.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each answer.")
def command(paths: tuple[Path, ...], method: str, languages: list[str], lines: bool, as_json: bool) -> None:
    """Name the language of each file, or of standard input."""
    files = list(text_files(map(_located, paths))) if paths else [STANDARD_INPUT]
    if not files:
        raise WordhintError(f"There are no files in {', '.join(map(str, paths))}.")
    if STANDARD_INPUT in files:
        prompt_for_input()
    is_named = len(paths) > 1 or any(path.is_dir() for path in paths)
    answer: Callable[[Path, str | None], Iterator[str]]
    if method == "bigram":
        answer = partial(_by_bigrams, BigramAnswers(languages, as_json), lines)
    else:
        detector = models_or_starter().detector(languages)
        for language in detector.undetectable:
            click.echo(f"Warning: {language_name(language)} cannot be detected, and is left out.", err=True)
        answers = Answers(detector, as_json)
        answer = answers.for_lines if lines else answers.for_file
    failures = 0
    for path in files:
        try:
            for output in answer(path, str(path) if is_named else None):
                sys.stdout.write(output)
                sys.stdout.flush()
        except WordhintError as error:  # One bad file should not hide the answers for the others.
            click.echo(f"Error: {error}", err=True)
            failures += 1
    if failures:
        sys.exit(1)


class Answers:
    """The output of the default method. `name` is given when there may be several files."""

    def __init__(self, detector: Detector, as_json: bool) -> None:
        self._detector, self._as_json = detector, as_json

    def for_file(self, path: Path, name: str | None) -> Iterator[str]:
        found = self._detector.identify_pieces(_prose(path))
        yield _as_json(found, name) if self._as_json else f"{name + ': ' if name else ''}{_in_words(found)}\n"

    def for_lines(self, path: Path, name: str | None) -> Iterator[str]:
        if self._as_json:
            for _, prose in _lines(path):
                yield "".join(_as_json(found, name) for found in self._detector.identify_each(prose))
        else:  # A thread that waits for a pipe's next line could not be interrupted.
            each = two_at_a_time if path != STANDARD_INPUT and path.is_file() else map
            yield from each(partial(self._labelled, f"{name}: " if name else ""), _lines(path))

    def _labelled(self, prefix: str, batch: Lines) -> str:
        (lines, prose), names = batch, self._detector.judge.names
        languages, confidences = self._detector.name_each(prose)
        width = max(map(len, names))
        parts = ["\n"] * (4 * len(lines))
        parts[::4] = np.array([f"{prefix}{code:{width}}" for code in names], object).take(languages).tolist()
        parts[1::4] = _PERCENTS.take((confidences * 100).round().astype(int)).tolist()
        parts[2::4] = lines
        return "".join(parts)


def _by_bigrams(answers: BigramAnswers, by_line: bool, path: Path, name: str | None) -> Iterator[str]:
    if by_line:
        return answers.for_texts(chain.from_iterable(prose for _, prose in _lines(path)), name)
    return answers.for_texts(["".join(_prose(path))], name)


def _prose(path: Path) -> Iterator[str]:
    return input_pieces() if path == STANDARD_INPUT else prose_pieces(path)


def _located(path: Path) -> Path:
    """A bare name may stand for one of the samples."""
    is_bare = path != STANDARD_INPUT and len(path.parts) == 1
    return SAMPLES / path if is_bare and not path.exists() and (SAMPLES / path).exists() else path


def _batches(path: Path) -> Iterator[str]:
    if path == STANDARD_INPUT:
        yield from line_batches(sys.stdin.buffer)  # type: ignore[arg-type]
        return
    with opened(path) as stream:
        yield from line_batches(stream, str(path))


def _lines(path: Path) -> Iterator[Lines]:
    """Batches of lines. Markup is read whole, since a line may lie in a block of code."""
    if path != STANDARD_INPUT and kind_of(path) not in (Kind.TEXT, Kind.MESSAGE):
        yield from ((lines, lines) for lines in map(prose_lines, prose_pieces(path)))
        return
    format = format_of_file(path.name)
    for batch in _batches(path) if format is PLAIN else filter(None, [with_line_feeds(read_text(path))]):
        text = (batch.replace("\r\n", "\n") if "\r" in batch else batch).removesuffix("\n")
        lines = text.split("\n")
        prose = lines if format is PLAIN else _cut_like(prose_of(path, text).replace("\n", " "), lines)
        for start in range(0, len(lines), MOST_LINES):
            yield lines[start : start + MOST_LINES], prose[start : start + MOST_LINES]


def _cut_like(prose: str, lines: list[str]) -> list[str]:
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    return [prose[start : start + len(line)] for start, line in zip(starts, lines, strict=False)]


def _as_json(found: Identification, name: str | None) -> str:
    answer = {
        "language": found.language,
        "confidence": round(found.confidence, 4),
        "candidates": [{"language": language, "probability": round(p, 4)} for language, p in found.candidates],
        "spans": [{"start": start, "end": end, "language": language} for start, end, language in found.spans],
        "shares": {language: round(share, 4) for language, share in found.shares.items()},
    }
    return json.dumps({"file": name} | answer if name else answer) + "\n"


def _in_words(found: Identification) -> str:
    """Such as `French (93%), or else Catalan (5%)`."""
    if not found.candidates:
        return "No words to go by"
    likely = [f"{language_name(language)} ({percent(p)})" for language, p in found.candidates if p >= 0.01]
    if found.language != UNDETERMINED:
        verdict = likely[0] + (f", or else {', '.join(likely[1:])}" if likely[1:] else "")
    else:
        verdict = f"Not sure: perhaps {', '.join(likely)}" if found.confidence >= 0.05 else "Not sure: no language fits"
    if len(found.shares) == 1:
        return verdict
    return f"{verdict}\n  Mixed text: {', '.join(_share(*item) for item in found.shares.items())}"


def _share(language: str, share: float) -> str:
    return f"{percent(share)} {'unknown' if language == UNDETERMINED else language_name(language)}"
