"""`wordhint serve`."""

import gc

import click


@click.command("serve")
@click.option("--stdio", is_flag=True, expose_value=False, help="Accepted for editors that pass it; it is the default.")
def command() -> None:
    """Run the language server on standard input and output.

    Editors start this themselves. To see what it does without one, run `wordhint try`.
    """
    gc.disable()  # collecting would take a quarter of the imports' time, to free 3 MB; `serve` turns it on again
    from wordhint_server.main import serve

    serve()
