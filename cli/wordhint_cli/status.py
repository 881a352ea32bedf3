"""`wordhint status`."""

from collections import defaultdict

import click

from wordhint.languages.names import language_name
from wordhint.learn.status import read_status
from wordhint_cli.wording import counted
from wordhint_store.sources import Part


@click.command("status")
@click.option("--sources", is_flag=True, help="List every file that was learned.")
def command(sources: bool) -> None:
    """Show what was learned, and where it is stored."""
    status = read_status()
    size = f"{status.size / 1e6:,.1f} MB" if status.size else "not created yet"
    click.echo(f"Database: {click.format_filename(status.database)} ({size})")
    click.echo("\nPersonal, from `wordhint learn`, suggested everywhere:")
    _show(status.personal, sources)
    for workspace in status.workspaces:
        click.echo(f"\nWorkspace {workspace.root}, last used {workspace.last_used}, suggested only there:")
        _show(workspace.parts, sources)
    if status.forgotten_words:
        click.echo(f"\nForgotten for good: {counted(status.forgotten_words, 'word')}")


def _show(parts: list[Part], with_sources: bool) -> None:
    by_language = defaultdict(list)
    for part in sorted(parts, key=lambda part: (language_name(part.language), part.path)):
        by_language[language_name(part.language)].append(part)
    for name, its_parts in by_language.items():
        words = sum(part.words for part in its_parts)
        click.echo(f"  {name}: {counted(words, 'word')} from {counted(len(its_parts), 'file')}")
        for part in its_parts if with_sources else ():
            click.echo(f"    {part.path} ({counted(part.words, 'word')})")
    if not parts:
        click.echo("  nothing")
