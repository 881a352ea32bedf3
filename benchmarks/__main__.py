"""`python -m benchmarks FOLDER [NAME...]` prints a Markdown table of figures, measured on the text in FOLDER."""

import os
import tempfile
from importlib import import_module
from pathlib import Path

import click

from benchmarks.measure import Figure

BENCHMARKS = (
    "keystroke",
    "documents",
    "buffer",
    "predict",
    "identify",
    "check",
    "learn",
    "mail",
    "workspace",
    "web",
    "genres",
)


def _row(figure: Figure) -> str:
    ours = "skipped" if figure.value is None else f"{figure.value:.3g} {figure.unit}"
    theirs, ratio = figure.peer, ""
    if figure.value is not None and figure.peer_value:
        theirs += f": {figure.peer_value:.3g} {figure.unit}"
        ratio = f"{figure.value / figure.peer_value:.2f}"
    return f"| {figure.work} | {ours} | {theirs} | {ratio} | {figure.note} |"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
def main(folder: Path, names: tuple[str, ...]) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    click.echo("| Work | wordhint | Peer | wordhint / peer | Note |\n|---|---|---|---|---|")
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["WORDHINT_HOME"] = home
            for figure in import_module(f"benchmarks.{name}").run(folder):
                click.echo(_row(figure))


if __name__ == "__main__":
    main()
