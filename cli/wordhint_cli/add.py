"""`wordhint add`."""

from pathlib import Path

import click

from wordhint.learn.dictionary import add_abbreviation, add_word_list, add_words
from wordhint_cli.wording import counted, some


@click.command("add")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--from",
    "word_list",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="Add a list of words, one to a line, such as Vim's, Hunspell's or Harper's.",
)
@click.option("--expand", type=(str, str), metavar="SHORT TEXT", help="Offer TEXT when SHORT is typed.")
def command(words: tuple[str, ...], word_list: Path | None, expand: tuple[str, str] | None) -> None:
    """Add your own words and abbreviations, for every language.

    `wordhint status` lists them, and `wordhint forget` removes them.
    """
    if sum(map(bool, (words, word_list, expand))) != 1:
        raise click.UsageError("Give one of: words, --from or --expand. Put quotes around a TEXT of several words.")
    if word_list:
        added, skipped = add_word_list(word_list)
        if skipped:
            click.echo(f"Skipped {some(skipped)}: not one word, or forgotten for good.", err=True)
        click.echo(f"Added {counted(len(added), 'word')}.")
    elif expand:
        add_abbreviation(*expand)
        click.echo(f'"{expand[0]}" now offers "{expand[1]}".')
    else:
        click.echo(f"Added {some(add_words(words))}.")
