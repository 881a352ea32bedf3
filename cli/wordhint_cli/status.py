"""`wordhint status`."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

import click

from wordhint.languages.names import language_name
from wordhint.learn.status import read_status
from wordhint.neural.manifest import has_extra, model_folder, read_manifest, size_of
from wordhint_cli.wording import counted
from wordhint_store.parts import Part

_MOST_WORDS, _MOST_FILES = 200, 20
"""What is listed unasked."""


@click.command("status")
@click.option("--sources", is_flag=True, help="List every file that was learned or left out, and every added word.")
def command(sources: bool) -> None:
    """Show what was learned, and where it is stored."""
    status = read_status()
    size = f"{status.size / 1e6:,.1f} MB" if status.size else "not created yet"
    click.echo(f"Database: {click.format_filename(status.database)} ({size})")
    click.echo(f"Language model: {_language_model()}")
    click.echo("\nPersonal, from `wordhint learn`, suggested everywhere:")
    _show(status.personal, sources)
    if words := status.additions.words:
        click.echo(f"\nYour words, from `wordhint add` ({len(words):,}):")
        listed = ", ".join(_some(words, _MOST_WORDS, sources))
        click.echo(
            textwrap.fill(
                listed, 100, initial_indent="  ", subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
            )
        )
    if expansions := status.additions.expansions:
        click.echo("\nYour abbreviations:")
        click.echo("\n".join(f"  {short}: {' '.join(text.split())}" for short, text in expansions.items()))
    for workspace in status.workspaces:
        click.echo(f"\nWorkspace {workspace.root}, last used {workspace.last_used}, suggested only there:")
        _show(workspace.parts, sources)
        for line in _some([f"{path}: {reason}" for path, reason in workspace.omissions.items()], _MOST_FILES, sources):
            click.echo(f"  Left out {line}")
    if status.forgotten_words:
        click.echo(f"\nForgotten for good: {counted(status.forgotten_words, 'word')}")


def _language_model() -> str:
    if not (manifest := read_manifest(folder := model_folder())):
        return "none; `wordhint neural install` adds one"
    found = f"{manifest.name}, in {click.format_filename(folder)} ({size_of(folder) / 1e6:,.0f} MB)"
    return found if has_extra() else f"{found}, unused without the extra `neural`"


def _some(items: Sequence[str], most: int, everything: bool) -> Sequence[str]:
    if everything or len(items) <= most:
        return items
    return [*items[:most], f"{len(items) - most:,} more, which --sources lists"]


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
