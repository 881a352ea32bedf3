"""`wordhint neural`."""

import signal
import sys
from collections.abc import Callable

import click

from wordhint.neural.manifest import DEFAULT_MODEL, model_folder, size_of

_READY_LANGUAGE = "en"
"""The default model's own. Any other gets its first tokens when it is first written, in about a second."""


@click.group()
def command() -> None:
    """Install or remove the optional language model, which ranks suggestions better."""


@command.command()
@click.argument("model", default=DEFAULT_MODEL, metavar="[NAME|FOLDER]")
def install(model: str) -> None:
    """Fetch a model from Hugging Face, or take it from a folder, and prepare it.

    The default is HuggingFaceTB/SmolLM2-135M. It replaces any model that is installed.
    """
    from wordhint.models.starters import load_starter
    from wordhint.neural import installing
    from wordhint.suggest.rescoring.reranker import starter_vocabulary

    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # So that the unfinished files go.
    manifest = installing.install(model, [starter_vocabulary(load_starter(_READY_LANGUAGE))], _Progress())
    folder = model_folder()
    click.echo(f"Installed {manifest.name} in {click.format_filename(folder)} ({size_of(folder) / 1e6:,.0f} MB).")
    click.echo("Documents that you open from now on use it.")


@command.command()
def remove() -> None:
    """Delete the installed model."""
    from wordhint.neural import installing

    manifest = installing.remove()
    click.echo(f"Removed {manifest.name}." if manifest else "No language model is installed.")


class _Progress:
    def downloading(self, name: str, size: int) -> None:
        click.echo(f"Downloading {name} from Hugging Face: {size / 1e6:,.1f} MB.", err=True)

    def preparing(self, steps: int) -> Callable[[], object]:
        from tqdm import tqdm

        click.echo("Preparing it for this computer.", err=True)
        bar = tqdm(total=steps, unit=" layers", leave=False, disable=None)
        return lambda: bar.update() if bar.n + 1 < steps else bar.close()
