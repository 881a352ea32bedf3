"""`wordhint export`."""

from pathlib import Path

import click

from wordhint.learn.export import export
from wordhint_store.model_files import MODELS

arpa_option = click.option("--arpa", is_flag=True, help="Also write each language's Katz model in ARPA format.")


@click.command("export")
@arpa_option
@click.option(
    "--to",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=MODELS,
    show_default=True,
    help="The folder to write to.",
)
@click.option(
    "--workspace",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Export what was learned in this workspace, instead of what `wordhint learn` read.",
)
def command(arpa: bool, folder: Path, workspace: Path | None) -> None:
    """Write learned counts and models as text files."""
    for path in export(folder, arpa=arpa, workspace=workspace):
        click.echo(click.format_filename(path))
