"""`wordhint setup`."""

import sys
from collections.abc import Sequence
from importlib import import_module
from textwrap import indent

import click

from wordhint_cli.setup_plan import Plan, Step, StepError

EDITORS = ("neovim", "helix", "emacs", "vscode")


@click.command("setup")
@click.argument("editor", type=click.Choice(EDITORS, case_sensitive=False))
@click.option("--dry-run", is_flag=True, help="Say what would be done, and do nothing.")
@click.option("--yes", is_flag=True, help="Let npm download what VS Code's extension needs, without asking.")
def command(editor: str, dry_run: bool, yes: bool) -> None:
    """Connect this installation of wordhint to an editor.

    It says what it writes, keeps all of your own configuration, and is safe to repeat. Where it cannot finish, it
    prints the remaining steps and exits with 1.
    """
    plan: Plan = import_module(f"wordhint_cli.setup_{editor}").plan()
    for note in plan.notes:
        click.echo(note)
    remaining = _carry_out(plan.steps, dry_run, yes)
    if remaining:
        click.echo("\nRemaining steps:")
        for number, step in enumerate(remaining, 1):
            click.echo(f"{number}. {indent(step.by_hand, '   ').strip()}")
        sys.exit(1)
    if not plan.steps:
        click.echo(f"{plan.editor} is already set up.")
    else:
        click.echo("Nothing was changed." if dry_run else f"Done. Restart {plan.editor} and open a text file.")


def _carry_out(steps: Sequence[Step], dry_run: bool, yes: bool) -> Sequence[Step]:
    """Runs the steps up to the first that cannot be done, and returns those that are left to the user."""
    for index, step in enumerate(steps):
        if step.run is None:
            return steps[index:]
        click.echo(step.description)
        if dry_run:
            continue
        if step.downloads and not yes and not (sys.stdin.isatty() and click.confirm("Go on?", default=True)):
            click.echo("Not done: a download needs your consent, which --yes gives.", err=True)
            return steps[index:]
        try:
            step.run()
        except (OSError, StepError) as error:
            click.echo(f"That failed: {error}", err=True)
            return steps[index:]
    return []
