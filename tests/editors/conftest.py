import os
import sysconfig

import pytest


@pytest.fixture(autouse=True)
def user(tmp_path_factory, monkeypatch):
    """The home folder of a user who has `wordhint` on PATH and no editor settings."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("HOME", str(folder))
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.delenv(f"XDG_{name}_HOME", raising=False)
    monkeypatch.delenv("NVIM_APPNAME", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    return folder
