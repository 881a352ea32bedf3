"""Phrases that several commands print."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

_NAMED = 5


def counted(number: int, noun: str) -> str:
    """`1 file`, `2,000 words`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def prompt_for_input() -> None:
    if sys.stdin.isatty():
        click.echo("Type or paste text, then end it with Ctrl-D (on Windows, Ctrl-Z and Enter).", err=True)


def some(names: Sequence[Path | str]) -> str:
    """`a, b, c, d, e and 3 more`."""
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(map(click.format_filename, names[:_NAMED])) + more
