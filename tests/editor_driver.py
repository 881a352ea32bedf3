"""What the tests of real editors share: finding an editor, waiting for it, and a terminal to run it in."""

import os
import shutil
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EDITORS = ROOT / "editors"

LETTER = "We hope that you had a good journey and that the weather was kind to you.\n"

# For each file name, a text whose prose is English, and which is not when read as plain text.
_GERMAN = "Danach fahren wir mit dem Zug nach Hause und essen dort noch etwas mit den Kindern. " * 3
FORMATS = {
    "mutt-host-1000-123-456789": f"Subject: The journey\n\n{LETTER}\n> {_GERMAN}\n",
    "aerc-compose-123.eml": f"Subject: The journey\n\n{LETTER}\n> {_GERMAN}\n",
    "notes.org": f"{LETTER}\n#+begin_src text\n{_GERMAN}\n#+end_src\n",
    "paper.typ": f"{LETTER}\n```\n{_GERMAN}\n```\n",
    "report.qmd": f"{LETTER}\n```{{r}}\n{_GERMAN}\n```\n",
    "page.mdx": f'{LETTER}\nexport const text = "{_GERMAN}"\n',
    "messages.po": f'msgid "{_GERMAN}"\nmsgstr "{LETTER.strip()}"\n',
}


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


def set_up(editor, *options):
    """Runs `wordhint setup` for the user whose home is in HOME, with the editor on PATH."""
    folder = ROOT / ".tools" / editor.replace("neovim", "nvim") / "bin"
    environment = os.environ | {"PATH": os.pathsep.join([str(folder), os.environ["PATH"]])}
    command = [sys.executable, "-m", "wordhint_cli", "setup", editor, *options]
    done = subprocess.run(command, env=environment, input="", capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def vault(folder):
    """An Obsidian vault without Git. Returns a new note in it, away from the one that teaches "zorblat"."""
    (folder / ".obsidian").mkdir()
    (folder / "daily").mkdir()
    (folder / "pets.md").write_text(LETTER + "We feed the quiet zorblat every day.\n" * 5)
    (folder / "daily" / "note.md").write_text(LETTER)
    return folder / "daily" / "note.md"
