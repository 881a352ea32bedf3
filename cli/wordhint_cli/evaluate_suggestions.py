"""`wordhint evaluate suggestions`."""

import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import click

_ROWS = {
    "keystrokes_saved": ("Keystrokes saved", ".1%"),
    "top_1": ("Next word first", ".1%"),
    "top_3": ("Next word in top three", ".1%"),
    "perplexity": ("Perplexity", ".1f"),
}


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path))
@click.option("--language", metavar="L", help="A code or an English name. Detected by default.")
@click.option("--words", type=click.IntRange(1), default=10_000, show_default=True, help="Stop after so many words.")
@click.option(
    "--model",
    type=click.Choice(["default", "neural"], case_sensitive=False),
    help="`neural` adds the language model, as is the default once it is installed.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def command(paths: tuple[Path, ...], language: str | None, words: int, model: str | None, as_json: bool) -> None:
    """Type your files with Katz's model and the default one, and any language model, and compare.

    Use text that wordhint has not learned, or the figures will flatter it.
    """
    from tqdm import tqdm

    from wordhint.evaluate.texts import type_files
    from wordhint.evaluate.typist import Typing
    from wordhint.models.loading import available_models
    from wordhint.sources.files import text_files
    from wordhint_cli.models import models_or_starter
    from wordhint_cli.tables import table

    best = model or ("neural" if "neural" in available_models() else "default")
    results = {name: Typing() for name in ("katz", "default", best)}
    steps = islice(type_files(results, models_or_starter(), text_files(paths), language), words)
    typed = sum(1 for _ in tqdm(steps, "Typing", unit=" words", leave=False, disable=None))
    if not typed:
        raise click.ClickException("There is no prose in a clear language to type. Name one with --language.")
    models, result = {name: each.figures() for name, each in results.items()}, results[best]
    if as_json:
        ghost = {"phrases": asdict(result.phrases), "phrases_inside": asdict(result.phrases_inside)}
        click.echo(json.dumps({"words": typed, **models, **ghost}))
        return
    rows = [
        (label, *("-" if figures[key] is None else format(figures[key], style) for figures in models.values()))
        for key, (label, style) in _ROWS.items()
    ]
    click.echo(table([(f"{typed:,} words" + " (see --words)" * (typed == words), *map(str.title, results)), *rows]))
    everyone = "both models" if best == "default" else "all three"
    click.echo(f"\nPerplexity is over the {len(result.probabilities) / typed:.0%} of words that {everyone} know.")
    whose = "Ghost" if best == "default" else "With the language model, ghost"
    for phrases, place in (
        (result.phrases, "before {:.1%} of words"),
        (result.phrases_inside, "at {:.1%} of keys inside words"),
    ):
        if phrases.shown:
            shown, right = place.format(phrases.shown / phrases.chances), phrases.right / phrases.words
            click.echo(f"{whose} text showed {shown}, and {right:.0%} of its words were right.")
