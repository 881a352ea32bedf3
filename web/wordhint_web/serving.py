"""Opens the playground's port and serves it."""

import errno
import socket
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn

from wordhint.errors import WordhintError
from wordhint.models.loading import Models
from wordhint_web.app import create_app
from wordhint_web.reply import reply


def serve(models: Models, host: str, port: int, announce: Callable[[str, bool], None]) -> None:
    """Runs until interrupted. Once it is ready, `announce` gets the address and whether other machines reach it."""
    with _listen(host, port) as listener:
        reply(models, "", "", "default")  # The page's first question. Other languages load when someone writes them.
        app = create_app(models, host)
        config = uvicorn.Config(app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=1)
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        name = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        announce(f"http://{name}:{port}/", not address.is_loopback)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Ours rather than uvicorn's, which would log a failure and exit, and not tell which port 0 became."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError: a name that IDNA cannot encode.
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise WordhintError(f"Port {port} is in use. Choose another with --port, or 0 for any free one.") from error
        remedy = "Give --host an address of this machine, and --port a number above 1023."
        raise WordhintError(f"Cannot listen on {host}, port {port}. {remedy}") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms for the client to acknowledge its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
