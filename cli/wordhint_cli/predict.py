"""`wordhint predict`."""

import json
from dataclasses import asdict

import click


@click.command()
@click.argument("text")
@click.option("--model", type=click.Choice(["default", "katz", "neural"], case_sensitive=False), default="default")
@click.option("--language", metavar="L", help="A code or an English name. Detected by default.")
@click.option("--top", type=click.IntRange(1, 1000), default=3, metavar="N", help="How many words. Three by default.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def command(text: str, model: str, language: str | None, top: int, as_json: bool) -> None:
    """Suggest the next word, or complete the last one.

    End TEXT with a space to get the next word: wordhint predict "thank you very "
    """
    from wordhint.document.prediction import choose
    from wordhint_cli.models import models_or_starter

    suggestions = [choice.suggestion() for choice in choose(models_or_starter(), text, language, model, top)]
    if as_json:
        click.echo(json.dumps(list(map(asdict, suggestions)), ensure_ascii=False))
    elif not suggestions:
        click.echo("No word fits. End the text with a space for the next word, or teach more with `learn`.", err=True)
    else:
        width = max(len(suggestion.word) for suggestion in suggestions)
        for suggestion in suggestions:
            click.echo(f"{suggestion.word:{width}}  {suggestion.probability:<9.4g} {suggestion.order}-gram")
