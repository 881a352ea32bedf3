"""`wordhint setup` and the user's files. Editors are scripts here; the real ones are set up in the other tests."""

import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

PROGRAM = str(Path(sysconfig.get_path("scripts"), "wordhint"))
FILES = {
    "neovim": ".config/nvim/plugin/wordhint.lua",
    "helix": ".config/helix/languages.toml",
    "emacs": ".emacs.d/init.el",
}


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    """Makes a program out of Python code, on a PATH that holds nothing else."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def write(name, code):
        (tmp_path / "bin" / name).write_text(f"#!{sys.executable}\nimport sys\n{code}\n")
        (tmp_path / "bin" / name).chmod(0o755)

    return write


def own(user, editor, content):
    file = user / FILES[editor]
    file.parent.mkdir(parents=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


def helix_with(install, *servers):
    rows = "".join(f"  x {server}: not found\n" for server in servers)
    health = f"Configured language servers:\n{rows}Configured debug adapter: None"
    install("hx", f"print('helix 26.01' if '--version' in sys.argv else {health!r} if 'markdown' in sys.argv else '?')")


def servers(file, name):
    languages = tomllib.loads(file.read_text("utf-8-sig"))["language"]
    return [language["language-servers"] for language in languages if language["name"] == name]


@pytest.mark.parametrize("editor", FILES)
def test_says_what_it_writes_and_is_safe_to_repeat(cli, user, editor):
    file = user / FILES[editor]
    rehearsal = cli("setup", editor, "--dry-run")
    assert (f"Create {file}" in rehearsal.stdout, file.exists()) == (True, False)
    first = cli("setup", editor)
    assert (first.returncode, "was not found" in first.stdout) == (0, True)
    written = file.read_text()
    assert PROGRAM in written
    assert all(line in first.stdout for line in written.splitlines())
    assert "already set up" in cli("setup", editor).stdout
    assert file.read_text() == written


@pytest.mark.parametrize("editor", FILES)
def test_follows_a_program_that_has_moved(cli, user, editor):
    cli("setup", editor)
    file = user / FILES[editor]
    written = file.read_text()
    file.write_text(written.replace(PROGRAM, "/gone/wordhint"))
    cli("setup", editor)
    assert file.read_text() == written


def test_neovim_leaves_the_users_file_and_prints_the_step(cli, user):
    file = own(user, "neovim", "-- mine\n")
    result = cli("setup", "neovim")
    assert (result.returncode, file.read_text()) == (1, "-- mine\n")
    assert "require('wordhint')" in result.stdout.partition("Remaining steps")[2]


def test_an_old_editor_gets_nothing(cli, user, install):
    install("nvim", "print('NVIM v0.9.5')")
    result = cli("setup", "neovim")
    assert (result.returncode, "Install Neovim 0.11 or later" in result.stdout) == (1, True)
    assert not (user / FILES["neovim"]).exists()


@pytest.mark.parametrize("content", [b";; caf\xe9\r\n(setq a 1)\r\n", b"\xef\xbb\xbf(setq a 1) ; no newline"])
def test_emacs_keeps_every_byte_of_a_linked_init_file(cli, user, content):
    (user / "dotfile").write_bytes(content)
    (user / "dotfile").chmod(0o600)
    (user / ".emacs").symlink_to("dotfile")
    cli("setup", "emacs")
    written = (user / "dotfile").read_bytes()
    assert written.startswith(content)
    assert b"\n(when (load " in written
    assert written.count(b"\r\n") in (0, written.count(b"\n"))
    assert ((user / ".emacs").is_symlink(), (user / "dotfile").stat().st_mode & 0o777) == (True, 0o600)
    assert "already set up" in cli("setup", "emacs").stdout


def test_emacs_leaves_a_set_up_by_hand(cli, user):
    file = own(user, "emacs", "(require 'wordhint)\n")
    assert (cli("setup", "emacs").returncode, file.read_text()) == (0, "(require 'wordhint)\n")


def test_a_read_only_file_becomes_a_step(cli, user):
    file = own(user, "emacs", ";; generated\n")
    file.chmod(0o444)
    result = cli("setup", "emacs")
    assert (result.returncode, file.read_text()) == (1, ";; generated\n")
    assert "(global-wordhint-mode)" in result.stdout.partition("Remaining steps")[2]


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_helix_keeps_the_users_servers_settings_and_comments(cli, user, install, start, newline):
    helix_with(install, "marksman")
    lines = ["# mine", "[[language]]", 'name = "markdown"', 'language-servers = [{ name = "harper" }] # only this']
    lines += ["[[language]]", 'name = "plain"', 'scope = "text.plain"', 'file-types = ["txt"]']
    lines += ["[language-server.wordhint.config.wordhint]", "suggestions = 3", ""]
    file = own(user, "helix", start + newline.join(lines))
    assert cli("setup", "helix").returncode == 0
    assert servers(file, "markdown") == [[{"name": "harper"}, "wordhint"]]
    assert (servers(file, "plain"), servers(file, "text")) == ([["wordhint"]], [])
    text = file.read_text("utf-8-sig")
    assert tomllib.loads(text)["language-server"]["wordhint"]["config"] == {"wordhint": {"suggestions": 3}}
    assert ("# mine" in text, "# only this" in text) == (True, True)
    assert "already set up" in cli("setup", "helix").stdout


def test_helix_follows_the_defaults_of_a_new_release(cli, user, install):
    file = user / FILES["helix"]
    helix_with(install, "kept", "unwanted", "retired")
    cli("setup", "helix")
    assert servers(file, "markdown") == [["kept", "unwanted", "retired", "wordhint"]]
    file.write_text(file.read_text().replace('"unwanted", ', '"mine", '))
    helix_with(install, "kept", "unwanted", "new")
    cli("setup", "helix")
    assert servers(file, "markdown") == [["kept", "mine", "new", "wordhint"]]
    assert "already set up" in cli("setup", "helix").stdout


@pytest.mark.parametrize("content", [b"[[language]\n", b"language = 3\n", "# mine\n".encode("utf-16")])
def test_helix_leaves_a_file_that_it_cannot_read(cli, user, content):
    file = own(user, "helix", content)
    result = cli("setup", "helix")
    assert (result.returncode, file.read_bytes()) == (1, content)
    assert (str(file) in result.stdout + result.stderr, "Traceback" in result.stderr) == (True, False)


def test_vscode_names_what_is_missing(cli):
    result = cli("setup", "vscode")
    steps = result.stdout.partition("Remaining steps")[2]
    assert (result.returncode, "1. Install Node.js" in steps, "Install from VSIX" in steps) == (1, True, True)


def test_vscode_downloads_nothing_unasked_and_shows_why_npm_failed(cli, install):
    install("npm", "sys.exit('npm error: no network')")
    unasked, allowed = cli("setup", "vscode"), cli("setup", "vscode", "--yes")
    assert (unasked.returncode, "--yes" in unasked.stdout, "no network" in unasked.stderr) == (1, True, False)
    assert (allowed.returncode, "no network" in allowed.stderr) == (1, True)
