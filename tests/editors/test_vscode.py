"""VS Code (code-server, in Chromium) with the packaged extension and no settings that concern typing."""

import json
import os
import re
import shutil
import signal
import subprocess
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from editor_driver import EDITORS, LETTER, ROOT, find, wait_until

pytestmark = pytest.mark.editors

QUIET_START = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "files.autoSave": "off",
    "remote.autoForwardPorts": False,
    "telemetry.telemetryLevel": "off",
    "workbench.enableExperiments": False,
}


class VSCode:
    def __init__(self, page):
        self.page = page
        self.status = page.locator('[id="wordhint.wordhint.language"]')
        self.suggestions = page.locator(".suggest-widget.visible .monaco-list-row .label-name")

    def pick(self, query, label):
        self.press("F1")
        self.page.locator(".quick-input-box input").fill(query)
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()

    def run(self, command):
        self.pick(f">{command}", command)

    def open(self, name):
        self.pick(name, name)
        expect(self.page.locator(f'.monaco-editor.focused[data-uri$="{name}"]')).to_be_visible()
        self.press("Control+End")

    def press(self, key):
        self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text, delay=60)

    def suggests(self, word):
        expect(self.suggestions.first).to_have_text(word)

    def ends_with(self, *lines):
        script = "rows => rows.sort((a, b) => a.offsetTop - b.offsetTop).map(row => row.textContent)"
        rows = self.page.locator(".editor-instance .view-lines:not(.view-zones *) > .view-line")
        wait_until(
            lambda: [row.replace("\xa0", " ") for row in rows.evaluate_all(script)],
            lambda found: found[-len(lines) :] == list(lines),
        )


def environment():
    """Puts first on PATH the Node.js that came with code-server, which an older one breaks."""
    path = os.pathsep.join([str(Path(find("node", "vscode")).parent), os.environ["PATH"]])
    # With VSCODE_CLI, as when started from a terminal, VS Code keeps this PATH and does not ask a login shell.
    return os.environ | {"PATH": path, "VSCODE_CLI": "1", "EXTENSIONS_GALLERY": "{}"}


@pytest.fixture(scope="module")
def extensions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extensions")
    subprocess.run([EDITORS / "vscode" / "package.sh"], check=True, env=environment())
    command = [find("code-server", "vscode"), "--config", folder / "config.yaml", "--user-data-dir", folder / "data"]
    command += ["--extensions-dir", folder / "installed", "--install-extension", ROOT / "dist" / "wordhint.vsix"]
    subprocess.run(command, check=True, env=environment())
    return folder / "installed"


@contextmanager
def vscode(extensions, user, workspace, settings=None, **page_options):
    (user / "User").mkdir()
    (user / "User" / "settings.json").write_text(json.dumps(QUIET_START | (settings or {})))
    log = user / "code-server.log"
    command = [find("code-server", "vscode"), "--bind-addr", "127.0.0.1:0", "--auth", "none"]
    command += ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"]
    command += ["--user-data-dir", user, "--extensions-dir", extensions, workspace]
    with log.open("w") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, env=environment(), start_new_session=True)
    try:
        address = wait_until(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()), bool)[0]
        expect.set_options(timeout=60_000)
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find("chromium", "vscode")).new_page(**page_options)
            page.goto(address)
            expect(page.locator(".explorer-item").first).to_be_visible()
            yield VSCode(page)
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_writing(extensions, user, tmp_path):
    """One session, since VS Code is slow to start."""
    (tmp_path / "letter.md").write_text(LETTER)
    (tmp_path / "script.js").write_text(f"const wordhintExample = 1;\n// {LETTER}")
    (tmp_path / "page.html").write_text(f"<p>{LETTER}")
    (tmp_path / ".vscode").mkdir()
    (tmp_path / ".vscode" / "settings.json").write_text('{"wordhint.path": "/no/such/file", "wordhint.suggestions": 2}')
    with vscode(extensions, user, tmp_path) as editor:
        # The server starts, so the workspace's program path was ignored. Its other setting holds.
        editor.open("letter.md")
        expect(editor.status).to_have_text("English")
        expect(editor.page.locator(".squiggly-info")).to_have_count(1)
        editor.type("Thank you very ")
        editor.suggests("much")
        expect(editor.suggestions).to_have_count(2)
        editor.press("Enter")
        editor.ends_with("Thank you very ", "")
        editor.type("Tomo")
        editor.suggests("Tomorrow")
        editor.press("Tab")
        editor.type(" 🙂 café, I don’")
        editor.suggests("don’t")
        editor.press("Tab")
        editor.ends_with("Thank you very ", "Tomorrow 🙂 café, I don’t")

        editor.run("File: New Untitled Text File")
        expect(editor.status).to_be_hidden()
        editor.type("Danach fahren wir nach Hause. Vielen ")
        expect(editor.status).to_have_text("German")
        editor.suggests("Dank")
        editor.press("Enter")
        editor.ends_with("Danach fahren wir nach Hause. Vielen ", "")

        # Code keeps its keys: Enter accepts there, so wordhint speaks only when asked.
        editor.open("script.js")
        editor.type("wordhintEx")
        editor.suggests("wordhintExample")
        editor.press("Enter")
        editor.type("; // Thank you very ")
        editor.press("Control+Space")
        editor.suggests("much")
        editor.press("Enter")
        editor.ends_with("wordhintExample; // Thank you very much")

        editor.open("page.html")
        expect(editor.status).to_have_text("English")
        editor.type("Thank you very ")
        editor.page.wait_for_timeout(1000)  # Time for a list to open, if one were to.
        editor.press("Enter")
        editor.type("Thank you very ")
        editor.press("Control+Space")
        editor.suggests("much")
        editor.press("Tab")
        editor.ends_with("Thank you very ", "Thank you very much")


def test_says_how_to_install_a_missing_program(extensions, user, tmp_path, monkeypatch):
    folders = [folder for folder in os.get_exec_path() if not shutil.which("wordhint", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))
    (tmp_path / "letter.txt").write_text(LETTER)
    with vscode(extensions, user, tmp_path) as editor:
        editor.open("letter.txt")
        expect(editor.page.locator(".notification-toast", has_text="pipx install")).to_be_visible()
        (user / ".local" / "bin").mkdir(parents=True)
        (user / ".local" / "bin" / "wordhint").symlink_to(shutil.which("wordhint", path=sysconfig.get_path("scripts")))
        editor.page.get_by_role("button", name="Try Again").click()
        expect(editor.status).to_have_text("English")
