import os
import subprocess
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def _playground(*options, home):
    command = [sys.executable, "-m", "wordhint_cli", "web", "--port", "0", *options]
    environment = os.environ | {"WORDHINT_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def playground():
    """Starts `wordhint web` as a process, and gives the address that it prints."""
    return _playground


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with _playground(home=tmp_path_factory.mktemp("home")) as printed:
        yield printed
