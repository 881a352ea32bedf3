"""`wordhint learn`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from tqdm import tqdm

from wordhint.languages.names import language_name
from wordhint.learn.export import export, withdraw
from wordhint.learn.lesson import Advance
from wordhint.learn.personal_layer import Options, Report, learn
from wordhint.learn.samples import SAMPLES, removed_samples, sample_files
from wordhint.models.loading import user_models
from wordhint.sources.reasons import Reason
from wordhint.sources.standard_input import STANDARD_INPUT
from wordhint_cli.export import arpa_option
from wordhint_cli.wording import counted, prompt_for_input, some
from wordhint_store.model_files import MODELS

_REMEDIES = {
    Reason.UNSURE: "Give the language with --language.",
    Reason.MAIL: "Say which sender is you with --author ADDRESS.",
    Reason.IGNORED: "Name a file to learn it anyway.",
    Reason.LINK: "Name a file to learn it anyway.",
    Reason.SECRET: "Name a file to learn it anyway.",
    Reason.NOT_PROSE: "Name a file to learn it anyway.",
}


@click.command("learn")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True, path_type=Path))
@click.option("--language", metavar="L", help="The language of all the text. By default, by file name or detected.")
@click.option(
    "--author", "authors", multiple=True, metavar="ADDRESS", help="In mail, learn what this sender wrote. Repeatable."
)
@click.option(
    "--min-count",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Drop n-grams seen fewer than N times. By default 1, rising for a language with over 500,000 words.",
)
@arpa_option
def command(
    paths: tuple[Path, ...], language: str | None, authors: tuple[str, ...], min_count: int | None, arpa: bool
) -> None:
    """Learn from files, folders, documents (DOCX, ODT, EPUB, PDF), mailboxes, or standard input (-).

    With no path, learn each <Language>.txt in Learning/ and export those counts to Models/.
    """
    if paths and arpa:
        raise click.UsageError("Learning from paths exports nothing. Afterwards, run `wordhint export --arpa`.")
    if language and not paths:
        raise click.UsageError("--language needs the files or folders that are in that language.")
    if STANDARD_INPUT in paths:
        prompt_for_input()
    removed = [] if paths else removed_samples()
    options = Options(language, min_count, [part.path for part in removed], trust_names=not paths, authors=authors)
    report = learn(paths or sample_files(), lambda: user_models().detector(), options, _progress)
    _show_skipped(report)
    if not (report.languages or report.dropped):
        raise click.ClickException(f"Nothing to learn in {some(paths or [SAMPLES])}.")
    for each in sorted(report.languages, key=lambda each: language_name(each.language)):
        kept = f", keeping n-grams seen at least {each.min_count} times" if each.min_count > 1 else ""
        amount = f"{counted(each.words, 'word')} from {counted(each.files, 'file')}"
        click.echo(f"{language_name(each.language)}: learned {amount}{kept}")
    for key in sorted({part.language for part in removed} - {each.language for each in report.languages}):
        withdraw(MODELS, key)
        click.echo(f"{language_name(key)}: no longer in {SAMPLES}, so its sample's counts and models were removed")
    if not paths:
        click.echo(f"Wrote {counted(len(export(MODELS, arpa=arpa, only=report.sources)), 'file')} to {MODELS}")


@contextmanager
def _progress(stage: str, size: int) -> Iterator[Advance]:
    """A bar in a terminal, and a line for each stage in a log."""
    if not sys.stderr.isatty():
        click.echo(f"{stage}...", err=True)
    layout = "{desc} {percentage:3.0f}% {bar} {elapsed}"
    with tqdm(desc=stage, total=size, bar_format=layout, leave=False, disable=None) as bar:
        yield bar.update


def _show_skipped(report: Report) -> None:
    for reason, paths in report.skipped.items():
        click.echo(f"Skipped {some(paths)}: {reason}. {_REMEDIES.get(reason, '')}".rstrip(), err=True)
    for fault in report.faults:
        click.echo(f"  {fault}", err=True)
    if report.misnamed:
        remedy = "To learn a file as what its name says, use --language, or run `wordhint learn` with no path."
        click.echo(f"Went by the text, not by the name, of {some(report.misnamed)}. {remedy}", err=True)
    if report.dropped:
        click.echo(
            f"Removed what was learned before from {some([Path(path).name for path in report.dropped])}.", err=True
        )
    if words := sum(report.unsure_words.values()):
        places = some([Path(path).name for path in report.unsure_words])
        click.echo(f"Skipped {counted(words, 'word')} in {places}: {Reason.UNSURE}.", err=True)
