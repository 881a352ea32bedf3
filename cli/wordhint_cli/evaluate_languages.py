"""`wordhint evaluate languages`: how well detection does on the user's own labelled files."""

import json
from collections.abc import Collection
from pathlib import Path

import click

from wordhint.classify.confusion import confusion
from wordhint.errors import WordhintError
from wordhint.languages.names import UNDETERMINED, language_code, language_key
from wordhint.sources.files import text_files
from wordhint.sources.prose import read_prose
from wordhint.text.formats.overwriting import line_feeds
from wordhint.text.marks import BREAK
from wordhint.text.words import WORD
from wordhint_cli.identify import languages_option
from wordhint_cli.models import models_or_starter
from wordhint_cli.tables import confusion_table, table
from wordhint_cli.wording import counted

_WORDLIKE_CODE = 3


@click.command("languages")
@click.argument("paths", metavar="FILE|FOLDER...", nargs=-1, required=True, type=click.Path(path_type=Path))
@languages_option
@click.option("--lines", is_flag=True, help="Take each line as a sample, not each file.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(paths: tuple[Path, ...], languages: list[str], lines: bool, as_json: bool) -> None:
    """Measure detection on files that are named after their language, or lie in a folder that is.

    For instance French.txt, fr.txt, intro.fr.md or fr/intro.md.
    """
    models = models_or_starter()
    detector = models.detector(languages)
    actual, verdicts, guesses = [], [], []
    for path in text_files(paths):
        prose, language = read_prose(path), _label(path, models.learned.profiles)
        samples = list(filter(WORD.search, line_feeds(prose).replace(BREAK, "\n").split("\n") if lines else [prose]))
        for found in detector.identify_each(samples):
            actual.append(language)
            verdicts.append(found.language)
            guesses.append(found.candidates[0].language if found.candidates else UNDETERMINED)
    if not actual:
        raise WordhintError(f"There is no prose in {', '.join(map(str, paths))}.")
    matrix, unsure = confusion(actual, verdicts), verdicts.count(UNDETERMINED) / len(actual)
    wrong = sum(found not in (truth, UNDETERMINED) for truth, found in zip(actual, verdicts, strict=True)) / len(actual)
    best_guess = confusion(actual, guesses).accuracy
    if as_json:
        figures = {"accuracy": matrix.accuracy, "wrong": wrong, "not_sure": unsure, "best_guess_accuracy": best_guess}
        counts = {"labels": matrix.labels, "counts": matrix.counts}
        click.echo(json.dumps({"samples": len(actual), **figures, "confusion": counts}))
        return
    shares = {"Right": matrix.accuracy, "Wrong": wrong, "Not sure": unsure, "Best guess right": best_guess}
    click.echo(counted(len(actual), "line" if lines else "file"))
    click.echo(table([(name, f"{share:.1%}") for name, share in shares.items()]))
    click.echo("\n" + confusion_table("languages", matrix))


def _label(path: Path, learned: Collection[str]) -> str:
    """A whole name counts before its folder's, and that before a part of the name.

    Three letters count last, since `French/war.txt` is not in Waray.
    """
    names = (path.stem, path.absolute().parent.name, *reversed(path.stem.split(".")))
    for name in sorted(names, key=lambda name: len(name) == _WORDLIKE_CODE):
        if language_key(name) in learned or language_code(name):
            return language_key(name)
    raise WordhintError(f"The name of {path} tells no language. Call it, or its folder, something like French or fr.")
