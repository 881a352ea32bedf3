"""The entry point. Each command is a module of this package, imported only when it runs."""

import gc
import io
import keyword
import os
import sys
from importlib import import_module

import click

COMMANDS = (
    "try",
    "setup",
    "serve",
    "identify",
    "check",
    "predict",
    "learn",
    "add",
    "export",
    "status",
    "forget",
    "evaluate",
    "classify",
    "web",
    "neural",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = import_module(f"wordhint_cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        from wordhint.errors import WordhintError
        from wordhint_store.errors import StoreError

        try:
            return super().invoke(ctx)
        except (WordhintError, StoreError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly, as a pipeline expects.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(place + (error.strerror or str(error))) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wordhint")
def wordhint() -> None:
    """Name the language of a text and suggest its next word, offline."""


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # A pool of threads only slows the launch and small products.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(50_000)  # Imports make many objects that last, and little garbage.
    try:
        wordhint(prog_name="wordhint")
    finally:
        gc.freeze()  # The collection at exit would take a tenth of a second.
