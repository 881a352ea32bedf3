"""`wordhint check`: finds text in the wrong language."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import click

from wordhint.detect.detector import Detector
from wordhint.document.problems import Problem, check_file
from wordhint.errors import WordhintError
from wordhint.languages.names import language_key
from wordhint.sources.translations import CheckedFile, checked_files
from wordhint.text.printable import printable
from wordhint_cli.check_output import FORMATS
from wordhint_cli.models import models_or_starter
from wordhint_cli.wording import counted

FOUND, FAILED = 1, 2
"""Exit statuses."""

_FILES_A_PROCESS, _MOST_PROCESSES, _BATCH = 150, 8, 25
"""Starting a process costs as much as checking about a hundred pages."""


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, path_type=Path))
@click.option("--expect", metavar="L", help="The language of all files. By default the path's, declared or main one.")
@click.option("--format", "output", type=click.Choice(list(FORMATS), case_sensitive=False), default="text")
def command(paths: tuple[Path, ...], expect: str | None, output: str) -> None:
    """Find untranslated text in files and folders, by default in the current one.

    Exits with 1 if there is any, and with 2 on an error.
    """
    if expect is not None and language_key(expect) not in _detector().languages:
        known = ", ".join(_detector().languages)
        raise click.BadParameter(f"Cannot detect {expect!r}. Choose from {known}.", param_hint="--expect")
    try:
        results = list(_check_all(checked_files(paths or [Path()]), expect and language_key(expect)))
    except OSError as error:  # Elsewhere an error ends with status 1, which here means findings.
        results = [WordhintError(str(error))]
    errors = [result for result in results if isinstance(result, WordhintError)]
    checked = [result for result in results if isinstance(result, list)]
    problems = [problem for result in checked for problem in result]
    sys.stdout.write(FORMATS[output](problems))
    sys.stdout.flush()
    for failure in errors:
        click.echo(f"Error: {printable(str(failure))}", err=True)
    click.echo(f"{counted(len(problems), 'finding')} in {counted(len(checked), 'file')} checked.", err=True)
    sys.exit(FAILED if errors else FOUND if problems else 0)


def _check_all(files: Sequence[CheckedFile], expected: str | None) -> Iterator[list[Problem] | WordhintError | None]:
    check = partial(_check, expected)
    _detector()  # Once, before several processes would each unpack it.
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(files) // _FILES_A_PROCESS)
    if processes < 2:
        yield from map(check, files)
        return
    with ProcessPoolExecutor(processes) as pool:
        yield from pool.map(check, files, chunksize=_BATCH)


def _check(expected: str | None, file: CheckedFile) -> list[Problem] | WordhintError | None:
    """One bad file should not hide the findings in the others."""
    try:
        return check_file(file, expected, _detector())
    except WordhintError as error:
        return error


@cache
def _detector() -> Detector:
    return models_or_starter().detector()
