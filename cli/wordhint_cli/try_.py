"""`wordhint try`."""

from __future__ import annotations

import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from wordhint_cli.rehearsal import Attempt, Rehearsal

SAMPLES = Path(__file__).with_name("samples")
CONTEXT_WIDTH = 40


@click.command("try")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE|FOLDER]...")
def command(paths: tuple[Path, ...]) -> None:
    """Show what an editor would show: each file's language, and suggestions.

    Starts the real server, opens the files in it (built-in samples by default) and types their last sentences
    again. What you have taught wordhint is neither used nor changed.
    """
    from wordhint.errors import WordhintError
    from wordhint.sources.files import read_text, text_files
    from wordhint_cli.rehearsal import fresh_server, rehearse

    files = list(text_files(paths or [SAMPLES]))
    if not files:
        raise WordhintError(f"There are no text files in {', '.join(map(str, paths))}.")
    unread = 0
    with fresh_server() as server:
        for file in files:
            try:
                rehearsal = rehearse(server, file, read_text(file))
            except WordhintError as error:
                click.ClickException(str(error)).show()
                unread += 1
            else:
                _show(str(file) if paths else file.name, rehearsal)
    if unread < len(files):
        click.secho("│ is the cursor, ▸ the suggestions, and ✓ the word that the text goes on with.", dim=True)
    if not paths:
        click.secho("Try your own writing with: wordhint try FILE", dim=True)
    if unread:
        raise SystemExit(1)


def _show(name: str, rehearsal: Rehearsal) -> None:
    silence = "Too short to tell the language" if rehearsal.has_prose else "No prose, or wordhint is turned off in it"
    language = rehearsal.notes[0].message if rehearsal.notes else silence
    click.echo(f"{click.style(name, bold=True)}: {click.style(language, fg='cyan')}")
    for note in rehearsal.notes[1:]:
        click.echo(f"  line {note.line}: {click.style(note.message, fg='cyan')}")
    for attempt in rehearsal.attempts:
        if attempt.suggestions:
            click.echo(_attempt_line(attempt))
    click.echo()


def _attempt_line(attempt: Attempt) -> str:
    typed = "".join(filter(str.isprintable, unicodedata.normalize("NFC", attempt.before + attempt.typed)))
    if len(typed) > CONTEXT_WIDTH:
        typed = "…" + typed[1 - CONTEXT_WIDTH :].split(" ", 1)[-1]
    offers = [
        click.style(f"{word} ✓", fg="green", bold=True) if attempt.is_right(word) else word
        for word in attempt.suggestions
    ]
    return f"  {typed:>{CONTEXT_WIDTH}}│  ▸ {'   '.join(offers)}"
