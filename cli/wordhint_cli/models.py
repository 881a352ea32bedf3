"""The models for commands that only read."""

import click

from wordhint.models.loading import Models, user_models
from wordhint_store.errors import StoreError


def models_or_starter() -> Models:
    """What the user has learned or, with a warning when their store cannot be read, the starter alone."""
    try:
        return user_models()
    except StoreError as error:
        click.echo(f"Warning: {error} Going on with the starter counts.", err=True)
        return Models()
