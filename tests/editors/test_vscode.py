"""VS Code (code-server, in Chromium) with the packaged extension and no settings that concern typing."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from editor_driver import EDITORS, FORMATS, LETTER, ROOT, find, set_up, wait_until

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

# What a slow language server does to HTML on a cold start: a list is awaited, and meanwhile a provider comes up.
LATE_PROVIDER = """
const { languages } = require("vscode");
const comeUp = () => languages.registerCompletionItemProvider("html", { provideCompletionItems: () => [] });
const provideCompletionItems = (document, position, token, { triggerCharacter }) =>
  triggerCharacter && new Promise((resolve) => (setTimeout(comeUp, 300), setTimeout(resolve, 600)));
exports.activate = () => languages.registerCompletionItemProvider("html", { provideCompletionItems }, " ");
"""


class VSCode:
    def __init__(self, page):
        self.page = page
        self.status = page.locator('[id="wordhint.wordhint.language"]')
        self.suggestions = page.locator(".suggest-widget.visible .monaco-list-row .label-name")
        self.ghost_text = page.locator(".ghost-text-decoration, .ghost-text-decoration-preview")
        self.messages = page.locator(".notification-toast")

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

    def stays_quiet(self):
        self.page.wait_for_timeout(2000)  # Time for a list or ghost text to show, if one were to.
        assert (self.suggestions.count(), self.ghost_text.count()) == (0, 0)

    def ends_with(self, *lines, within=".editor-instance"):
        script = "rows => rows.sort((a, b) => a.offsetTop - b.offsetTop).map(row => row.textContent)"
        rows = self.page.locator(f"{within} .view-lines:not(.view-zones *) > .view-line")
        wait_until(
            lambda: [row.replace("\xa0", " ") for row in rows.evaluate_all(script)],
            lambda found: found[-len(lines) :] == list(lines),
        )


def environment():
    """Puts first on PATH the Node.js that came with code-server, which an older one breaks."""
    path = os.pathsep.join([str(Path(find("node", "vscode")).parent), os.environ["PATH"]])
    # With VSCODE_CLI, as when started from a terminal, VS Code keeps this PATH and does not ask a login shell.
    return os.environ | {"PATH": path, "VSCODE_CLI": "1", "EXTENSIONS_GALLERY": "{}"}


def late_provider(folder):
    manifest = {"name": "late", "publisher": "tests", "version": "1.0.0", "engines": {"vscode": "^1.91.0"}}
    manifest |= {"main": "main.js", "activationEvents": ["onLanguage:plaintext", "onLanguage:markdown"]}
    with zipfile.ZipFile(folder / "late.vsix", "w") as vsix:
        vsix.writestr("extension/package.json", json.dumps(manifest))
        vsix.writestr("extension/main.js", LATE_PROVIDER)
    return folder / "late.vsix"


@pytest.fixture(scope="module")
def extensions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extensions")
    subprocess.run([EDITORS / "vscode" / "package.sh"], check=True, env=environment())
    command = [find("code-server", "vscode"), "--config", folder / "config.yaml", "--user-data-dir", folder / "data"]
    command += ["--extensions-dir", folder / "installed", "--install-extension", ROOT / "dist" / "wordhint.vsix"]
    subprocess.run([*command, "--install-extension", late_provider(folder)], check=True, env=environment())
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
    """Each test covers much, since VS Code is slow to start."""
    (tmp_path / "letter.md").write_text(LETTER)
    (tmp_path / "script.js").write_text(f"const wordhintExample = 1;\n// {LETTER}")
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


def test_nothing_shows_unasked_in_html(extensions, user, tmp_path):
    (tmp_path / "letter.txt").write_text(LETTER)
    (tmp_path / "page.html").write_text(f"<p>{LETTER}")
    with vscode(extensions, user, tmp_path, {"editor.wordBasedSuggestions": "off"}) as editor:
        editor.open("letter.txt")
        expect(editor.status).to_have_text("English")
        editor.open("page.html")
        expect(editor.page.locator(".squiggly-info")).to_have_count(1)
        editor.type("Thank you very ")
        editor.page.wait_for_timeout(2000)
        editor.press("Enter")
        editor.ends_with("Thank you very ", "")
        editor.type("I look forward ")
        editor.stays_quiet()
        editor.press("Enter")
        editor.type("Thank you very ")
        editor.press("Control+Space")
        editor.suggests("much")
        editor.press("Tab")
        editor.ends_with("Thank you very much")


def test_taking_words(extensions, user, tmp_path):
    (tmp_path / "letter.txt").write_text(LETTER)
    (tmp_path / "paper.tex").write_text(f"\\newcommand{{\\mycustomthing}}{{x}}\n{LETTER}")
    with vscode(extensions, user, tmp_path, {"wordhint.addSpace": True, "wordhint.pickKeys": True}) as editor:
        editor.open("letter.txt")
        expect(editor.status).to_have_text("English")
        editor.type("We went to teh")
        editor.suggests("the")
        editor.press("Tab")
        editor.type("sea. Thank you very mu.")
        expect(editor.suggestions).to_have_count(0)
        editor.press("Backspace")
        editor.suggests("much")
        editor.press("Tab")
        editor.suggests("for")
        editor.type(". Thank you very ")
        editor.suggests("much")
        second = editor.suggestions.nth(1).inner_text()
        editor.press("Alt+2")
        editor.press("Enter")
        editor.ends_with(f"We went to the sea. Thank you very much. Thank you very {second}", "")

        editor.type("For more informtion.")
        for _ in "tion.":
            editor.press("ArrowLeft")
        editor.press("Control+Space")
        editor.suggests("information")
        editor.press("Tab")
        editor.ends_with("For more information.")

        editor.open("paper.tex")
        expect(editor.status).to_have_text("English")
        editor.type("\\mycus")
        editor.suggests(re.compile("mycustomthing"))


def test_ghost_text_follows_the_list(extensions, user, tmp_path):
    (tmp_path / "letter.txt").write_text(LETTER + "We feed the quiet zorblat every day.\n" * 8)
    with vscode(extensions, user, tmp_path, {"wordhint.triggerOnSpace": False}) as editor:
        editor.open("letter.txt")
        expect(editor.status).to_have_text("English")
        editor.type("We feed the quiet ")
        editor.stays_quiet()
        editor.type("zo")
        editor.suggests("zorblat")
        expect(editor.ghost_text.last).to_contain_text(re.compile("every|day"))
        editor.type("rblat every ")
        editor.page.wait_for_timeout(2000)  # VS Code drops a list if the answer to the space comes after the letters.
        editor.type("da")
        editor.suggests("day")
        expect(editor.ghost_text).to_have_count(0)


def test_reads_each_format_and_undoes_forgetting(extensions, user, tmp_path):
    for name, text in (FORMATS | {"pets.txt": LETTER + "We feed the quiet zorblat\n" * 5}).items():
        (tmp_path / name).write_text(text)
    with vscode(extensions, user, tmp_path) as editor:
        for name in FORMATS:
            editor.open(name)
            expect(editor.page.locator(f'[data-uri$="{name}"] .squiggly-info')).to_have_count(1)
            expect(editor.status).to_have_text("English")

        editor.open("pets.txt")
        editor.press("ArrowLeft")
        editor.press("ArrowLeft")
        expect(editor.page.locator('[data-uri$="pets.txt"] .squiggly-info')).to_have_count(1)
        editor.press("Control+.")
        expect(editor.page.locator(".action-widget .monaco-list-row.action")).to_contain_text(["Add", "Forget"])
        editor.press("ArrowDown")
        editor.press("Enter")
        editor.page.get_by_role("button", name="Undo").click()
        editor.open("pets.txt")
        editor.type("We feed the quiet zo")
        editor.suggests("zorblat")


def test_notebooks_and_the_commit_box(extensions, user, tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    cell = {"cell_type": "markdown", "metadata": {}, "source": [LETTER]}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 2}
    (tmp_path / "notes.ipynb").write_text(json.dumps(notebook))
    with vscode(extensions, user, tmp_path) as editor:

        def write_and_press_enter(within):
            editor.type("Thank you very mu")
            editor.suggests("much")
            editor.press("Tab")
            editor.type(" for all of ")
            expect(editor.suggestions.first).to_be_visible()
            editor.press("Enter")
            editor.type("Tomo")
            editor.suggests(re.compile("^Tomorrow"))
            editor.ends_with("Thank you very much for all of ", "Tomo", within=within)

        editor.pick("notes.ipynb", "notes.ipynb")
        expect(editor.page.locator(".markdown-cell-row")).to_be_attached()
        editor.run("Notebook: Edit Cell")
        expect(editor.page.locator(".markdown-cell-row .monaco-editor.focused")).to_be_visible()
        editor.press("Control+End")
        write_and_press_enter(".markdown-cell-row")

        editor.press("Control+Shift+G")
        editor.page.locator(".scm-editor .view-lines").click()
        write_and_press_enter(".scm-editor")


def test_explains_a_program_that_cannot_start(extensions, user, tmp_path):
    program = user / "bin" / "wordhint"
    program.parent.mkdir()
    program.write_text("#!/no/such/python\n")
    program.chmod(0o755)
    (user / "Machine").mkdir()
    (user / "Machine" / "settings.json").write_text(json.dumps({"wordhint.path": str(program)}))
    (tmp_path / "letter.txt").write_text(LETTER)
    with vscode(extensions, user, tmp_path) as editor:
        editor.open("letter.txt")
        expect(editor.messages).to_contain_text(["could not start: the Python that it was installed with is gone"])
        program.write_text(f"#!{sys.executable}\nimport no_such_library\n")
        editor.page.get_by_role("button", name="Try Again").click()
        expect(editor.messages).to_contain_text(["could not start: ModuleNotFoundError: No module named 'no_such_"])
        expect(editor.messages).to_have_count(1)
        editor.page.get_by_role("button", name="Open Setting").click()
        expect(editor.page.locator('.setting-item-contents[data-key="wordhint.path"] input')).to_have_value(
            str(program)
        )


def test_setup_installs_the_extension_for_a_program_off_the_path(user, tmp_path, monkeypatch):
    folders = [folder for folder in os.get_exec_path() if not shutil.which("wordhint", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join([str(user), *folders]))
    (user / "code").write_text(f'#!/bin/sh\nexec {find("code-server", "vscode")} --extensions-dir ~/extensions "$@"\n')
    (user / "code").chmod(0o755)
    set_up("vscode", "--yes")
    (tmp_path / "letter.txt").write_text(LETTER)
    with vscode(user / "extensions", user, tmp_path) as editor:
        editor.open("letter.txt")
        expect(editor.status).to_have_text("English")


def test_says_how_to_install_a_missing_program(extensions, user, tmp_path, monkeypatch):
    folders = [folder for folder in os.get_exec_path() if not shutil.which("wordhint", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))
    (tmp_path / "letter.txt").write_text(LETTER)
    with vscode(extensions, user, tmp_path) as editor:
        editor.open("letter.txt")
        expect(editor.messages.filter(has_text="pipx install")).to_be_visible()
        (user / ".local" / "bin").mkdir(parents=True)
        (user / ".local" / "bin" / "wordhint").symlink_to(shutil.which("wordhint", path=sysconfig.get_path("scripts")))
        editor.page.get_by_role("button", name="Try Again").click()
        expect(editor.status).to_have_text("English")
