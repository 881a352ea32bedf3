"""`wordhint forget`."""

import sys
from pathlib import Path

import click

from wordhint.learn import forget
from wordhint.text.words import normalise
from wordhint_cli.wording import counted

_PATH = click.Path(readable=False, path_type=Path)


@click.command("forget")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--source", "sources", multiple=True, type=_PATH, help="Forget a file, or all the files in a folder.")
@click.option("--workspace", type=_PATH, metavar="DIR", help="Forget all that was learned in a workspace.")
@click.option("--all", "everything", is_flag=True, help="Forget all that was ever learned or added.")
@click.option("--yes", "-y", is_flag=True, help="With --all, do not ask first.")
@click.option("--undo", metavar="WORD", help="Let a forgotten word be suggested and learned again.")
def command(
    words: tuple[str, ...],
    sources: tuple[Path, ...],
    workspace: Path | None,
    everything: bool,
    yes: bool,
    undo: str | None,
) -> None:
    """Forget words for good, or what was learned from files.

    A forgotten word is never suggested or learned again. Words and abbreviations that you added are removed.
    Files that you exported earlier are left alone.
    """
    if sum(map(bool, (words, sources, workspace, everything, undo))) != 1:
        raise click.UsageError("Give one of: words, --source, --workspace, --all or --undo.")
    if words:
        _forget_words(words)
    elif sources:
        for root, names in forget.forget_sources(sources).items():
            where = f" in the workspace {root}, where a file is learned again when it changes" if root else ""
            click.echo(f"Forgot {counted(len(names), 'file')}{where}.")
    elif workspace:
        files = counted(forget.forget_workspace(workspace), "file")
        click.echo(f"Forgot {files}. An editor that opens the workspace learns it again, unless learnWorkspace is off.")
    elif undo:
        forget.allow_word(undo)
        click.echo(f'"{undo}" can be suggested and learned again.')
    else:
        if not (yes or sys.stdin.isatty()):
            raise click.UsageError("Forgetting everything cannot be undone. Add --yes to go ahead.")
        if not yes:
            click.confirm("Forget all that wordhint has learned, and the words that you added?", abort=True, err=True)
        forget.forget_everything()
        click.echo("Forgot everything. Words that were forgotten for good stay so.")


def _forget_words(words: tuple[str, ...]) -> None:
    for word in words:
        if not word.isalpha() and word and Path(word).exists():
            raise click.UsageError(f"{word} is a path. To forget what was learned from it, use --source {word}")
    forgotten = forget.forget_word(*words)
    for word in forgotten.additions.words:
        click.echo(f'Removed "{word}" from your words.')
    for short in forgotten.additions.expansions:
        click.echo(f'Removed the abbreviation "{short}".')
    for word in forgotten.words:
        click.echo(f'Forgot "{normalise(word)}" for good.')
