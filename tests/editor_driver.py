"""What the tests of real editors share: finding an editor, waiting for it, and a terminal to run it in."""

import os
import shutil
import subprocess
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EDITORS = ROOT / "editors"

LETTER = "We hope that you had a good journey and that the weather was kind to you.\n"


def find(program, editor):
    """The program that editors/install.sh installs for `editor`, else the one on PATH."""
    found = shutil.which(program, path=ROOT / ".tools" / editor / "bin") or shutil.which(program)
    if not found:
        give_up = pytest.fail if os.environ.get("CI") or editor != "nvim" else pytest.skip
        give_up(f"{program} is not installed: run `editors/install.sh {editor}`")
    return found


def wait_until(read, holds, retry=None):
    """Waits until `holds(read())`. `retry` asks the editor again, for what the server loads in the background."""
    deadline = time.monotonic() + 60
    while True:
        for _ in range(20):
            if holds(value := read()):
                return value
            time.sleep(0.05)
        assert time.monotonic() < deadline, f"Gave up waiting. Last seen:\n{value}"
        if retry:
            retry()


class Terminal:
    """A program's keyboard and screen, in a tmux server of its own."""

    def __init__(self, tmux):
        self._command = [tmux, "-u", "-f", os.devnull, "-L", f"wordhint-{uuid.uuid4().hex[:8]}"]

    def tmux(self, *args):
        return subprocess.run([*self._command, *args], check=True, capture_output=True, encoding="utf-8").stdout

    def press(self, *keys):
        for key in keys:
            self.tmux("send-keys", key)
            time.sleep(0.1)  # Escape and the next key would otherwise read as one Alt chord.

    def type(self, text):
        for character in text:
            self.tmux("send-keys", "-l", character)

    def screen(self):
        return self.tmux("capture-pane", "-p").expandtabs()

    def shows(self, text, retry=None):
        return wait_until(self.screen, lambda screen: text in screen, retry)


@contextmanager
def terminal(editor, command, folder):
    running = Terminal(find("tmux", editor))
    running.tmux("new-session", "-d", "-x", "120", "-y", "30", "-c", folder, *command)
    try:
        yield running
    finally:
        running.tmux("kill-server")
