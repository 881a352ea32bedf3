"""`wordhint web`."""

from contextlib import suppress

import click


@click.command()
@click.option("--host", default="127.0.0.1", metavar="H", help="Where to listen. 0.0.0.0 shares it with your network.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, metavar="N", help="8642 by default; 0 takes any free port."
)
@click.option("--personal", is_flag=True, help="Also use what `learn` has learned. Every visitor can see those words.")
def command(host: str, port: int, personal: bool) -> None:
    """Try wordhint in a browser, and see why it suggests what it does."""
    from wordhint.models.loading import Models, user_models
    from wordhint_web.serving import serve

    def announce(address: str, shared: bool) -> None:
        click.echo(address)
        if shared:
            exposed = "They can see words from what you have learned." if personal else "It uses the starter alone."
            click.echo(f"Others on your network can open it at this machine's address. {exposed}", err=True)
        click.echo("The playground is running: open that address in a browser. Ctrl-C stops it.", err=True)

    with suppress(KeyboardInterrupt):
        serve(user_models() if personal else Models(), host, port, announce)
