import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test touches the user's store."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WORDHINT_HOME", str(folder))
    return folder


@pytest.fixture
def cli():
    """Runs the `wordhint` command as a process."""

    def run(*args, input=None, cwd=None):
        command = [sys.executable, "-m", "wordhint_cli", *map(str, args)]
        return subprocess.run(command, input=input or "", cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)

    return run
