"""`wordhint classify`."""

import click

from wordhint_cli.classify_genres import genres
from wordhint_cli.classify_phrases import phrases


@click.group(commands=[phrases, genres])
def command() -> None:
    """Classify phrases by perplexity, or scripts by genre."""
