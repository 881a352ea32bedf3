"""`wordhint classify genres`."""

import json
from dataclasses import asdict
from importlib.util import find_spec
from math import log
from pathlib import Path

import click
from tqdm import tqdm

from wordhint.classify.genres.comparison import Comparison, GenreModels, LsiOptions, LsiRun
from wordhint.classify.genres.lsi import Ranks, formula
from wordhint.errors import WordhintError
from wordhint.sources.genre_folders import find_scripts, read_script, read_word_list
from wordhint_cli.classify_output import check_destination, results_json
from wordhint_cli.tables import accuracy_table, confusion_table, table

_PATH = click.Path(path_type=Path)
_LONGEST_BAR = 50


def _two_ranks(text: str) -> Ranks:
    ranks = sorted({int(rank) if rank.strip().isdecimal() else 0 for rank in text.split(",")})
    if len(ranks) != 2 or ranks[0] < 1:
        raise ValueError("give two different ranks above 0, such as 5,20")
    return ranks[0], ranks[1]


@click.command()
@click.argument("folder", metavar="DIR", type=_PATH)
@click.argument("files", metavar="[FILE]...", type=_PATH, nargs=-1)
@click.option("--dictionary", type=_PATH, help="LSI's words, in place of the 500 commonest.")
@click.option("--stop-words", type=_PATH, help="Words that LSI leaves out.")
@click.option("--ranks", metavar="A,B", type=_two_ranks, help="LSI's two ranks, in place of the bends.")
@click.option("--z-ranks", metavar="A,B", type=_two_ranks, help="The same for the run on z-scores alone.")
@click.option(
    "--report", metavar="FILE.pdf", type=click.Path(dir_okay=False, path_type=Path), help="Write it all as a PDF."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def genres(
    folder: Path,
    files: tuple[Path, ...],
    dictionary: Path | None,
    stop_words: Path | None,
    ranks: Ranks | None,
    z_ranks: Ranks | None,
    report: Path | None,
    as_json: bool,
) -> None:
    """Compare genre classifiers on DIR/<genre>/<script>.txt, or name the genre of each FILE."""
    if report:
        _check_report(report)
    options = LsiOptions(
        dictionary=read_word_list(dictionary) if dictionary else None,
        stop_words=read_word_list(stop_words) if stop_words else (),
        count_ranks=ranks,
        z_ranks=z_ranks or ranks,
    )
    new_scripts = [read_script(path) for path in files]
    collection = find_scripts(folder)
    if skipped := collection.skipped:
        more = f" and {len(skipped) - 1:,} more" if skipped[1:] else ""
        click.echo(f"Skipped {skipped[0]}{more}: a script is DIR/<genre>/<script>.txt.", err=True)
    models = GenreModels(collection.read(), options)
    named = {script.name: models.classify(script) for script in new_scripts}
    comparison = _compare(models) if report or not files else None
    if models.without_lsi:
        click.echo(models.without_lsi, err=True)

    if as_json:
        summary = (_comparison_json(comparison) if comparison else {}) | ({"files": named} if named else {})
        click.echo(json.dumps(summary, ensure_ascii=False))
    else:
        parts = _comparison_text(comparison) if comparison else []
        click.echo("\n\n".join(parts + [_naming_text(name, by_method) for name, by_method in named.items()]))
    if comparison and report:
        from wordhint.evaluate.genre_report import write_report

        is_legible = write_report(comparison, folder.resolve().name, report)
        caveat = "" if is_legible else " Its font lacks some of the characters, which show as boxes."
        click.echo(f"Wrote {report}.{caveat}", err=True)


def _check_report(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise WordhintError(f"The report is a PDF, so its name must end in .pdf, which {path} does not.")
    check_destination(path, inputs=())
    if not find_spec("matplotlib"):
        raise WordhintError('--report needs matplotlib. In a clone of wordhint, run: pipx install --force ".[report]"')


def _compare(models: GenreModels) -> Comparison:
    with tqdm(desc="Leaving one out", unit=" folds", disable=None, leave=False, delay=1) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        return models.compare(progress)


def _comparison_text(comparison: Comparison) -> list[str]:
    sizes = comparison.scripts_by_genre
    return [
        f"{sum(sizes.values()):,} scripts in {len(sizes)} genres, each left out in turn. "
        f"The largest genre holds {comparison.majority_share:.1%}.",
        accuracy_table(comparison.confusions),
        *(confusion_table(method, result) for method, result in comparison.confusions.items()),
        *(part for run in comparison.lsi_runs for part in (_singular_value_plot(run), _axes_text(run))),
    ]


def _singular_value_plot(run: LsiRun) -> str:
    values = run.singular_values
    logs = [log(value / values[-1]) for value in values]
    lines = [f"Singular values of LSI on {run.weighting} (logarithmic bars)"]
    for rank, (value, height) in enumerate(zip(values, logs, strict=True), start=1):
        bar = "█" * (1 + round(_LONGEST_BAR * height / (logs[0] or 1)))
        lines.append(f"{rank:>3} {value:>10,.1f} {bar}{f' ← rank {rank}' if rank in run.ranks else ''}")
    return "\n".join(lines)


def _axes_text(run: LsiRun) -> str:
    lines = [f"{number:>3}  {formula(axis)}" for number, axis in enumerate(run.axes, start=1)]
    return "\n".join([f"Axes of LSI on {run.weighting}, the primary one first", *lines])


def _naming_text(name: str, by_method: dict[str, str]) -> str:
    rows = [(f"  {method}", genre) for method, genre in by_method.items()]
    return f"{name}: {by_method['best']}\n{table(rows, text_columns=2)}"


def _comparison_json(comparison: Comparison) -> dict[str, object]:
    runs = [asdict(run) | {"axes": [dict(axis) for axis in run.axes]} for run in comparison.lsi_runs]
    return results_json(comparison.confusions) | {"scripts": comparison.scripts_by_genre, "lsi": runs}
