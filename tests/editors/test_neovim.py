"""Headless Neovim with editors/neovim and nothing else, typed into key by key."""

import shutil
import time
from contextlib import suppress

import pynvim
import pytest

from editor_driver import EDITORS, LETTER, ROOT, find, wait_until


class Neovim:
    def __init__(self, nvim, folder):
        self.nvim, self.folder = nvim, folder

    def open(self, name, text):
        """Opens a new file, waits until "English" is on the screen, and starts a line at its end."""
        (self.folder / name).write_text(text, encoding="utf-8")
        self.press("<Esc>")
        self.nvim.api.cmd({"cmd": "edit", "args": [str(self.folder / name)]}, {})
        wait_until(self.first_row, lambda row: "English" in row)
        self.press("Go")
        self.ends_with("")

    def first_row(self):
        self.nvim.command("redraw")
        return self.nvim.eval("join(map(range(1, &columns), 'screenstring(1, v:val)'), '')")

    def press(self, keys):
        self.nvim.input(keys)

    def type(self, text):
        for character in text:
            self.press(character)
            time.sleep(0.02)

    def menu(self):
        state = self.nvim.funcs.complete_info(["pum_visible", "items"])
        return [item["word"] for item in state["items"]] if state["pum_visible"] else []

    def suggests(self, word, retry=None):
        wait_until(self.menu, lambda words: words[:1] == [word], retry)

    def ends_with(self, *lines):
        wait_until(lambda: self.nvim.current.buffer[-len(lines) :], lambda found: found == list(lines))


@pytest.fixture
def neovim(tmp_path):
    setup = f"lua vim.opt.runtimepath:append([[{EDITORS / 'neovim'}]])"
    command = [find("nvim", "nvim"), "--clean", "-n", "--embed", "--headless", "--cmd", setup, "-c", "set columns=160"]
    with pynvim.attach("child", argv=command) as nvim:
        yield Neovim(nvim, tmp_path)
        assert nvim.vvars["errmsg"] == ""
        with suppress(EOFError):
            nvim.quit()


@pytest.fixture
def samples_learned(cli, tmp_path):
    shutil.copytree(ROOT / "Learning", tmp_path / "Learning")
    result = cli("learn", cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_names_english_and_suggests_from_the_learned_samples(samples_learned, neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very ")
    neovim.suggests("much")
    neovim.press("<C-n><C-y>")
    neovim.type(" for a bowl of le")
    # Only Learning/English.txt teaches this, and the server loads what was learned in the background.
    neovim.suggests("leek", retry=lambda: neovim.press("<BS>e"))
    neovim.press("<C-n><C-y>")
    neovim.ends_with("Thank you very much for a bowl of leek")


@pytest.mark.parametrize("typed", ["Thank you very ", "Thank you very mu"])
def test_enter_makes_a_new_line_while_the_menu_is_open(neovim, typed):
    neovim.open("letter.md", LETTER)
    neovim.type(typed)
    neovim.suggests("much")
    neovim.press("<CR>")
    neovim.ends_with(typed, "")


def test_a_first_letter_opens_the_menu(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("Tomo")
    wait_until(neovim.menu, lambda words: "Tomorrow" in words)


def test_replaces_just_the_begun_word_after_wide_characters(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("🙂 café, I don’")
    neovim.suggests("don’t")
    neovim.press("<C-n><C-y>")
    neovim.ends_with("🙂 café, I don’t")


def test_a_commit_message_is_wrapped_as_it_is_without_the_menu(neovim):
    neovim.open("COMMIT_EDITMSG", "Explain why the letter was late\n\n")
    neovim.type("We hope that you had a good journey and that the weather was kind to everyone there")
    neovim.ends_with("We hope that you had a good journey and that the weather was kind to", "everyone there")


def test_code_keeps_the_users_completion_options(neovim):
    usual = neovim.nvim.eval("&completeopt")
    neovim.open("letter.txt", LETTER)
    neovim.open("page.html", f"<p>{LETTER}</p>\n")
    assert neovim.nvim.eval("&completeopt") == usual


def test_settings_reach_the_server(neovim):
    neovim.nvim.exec_lua("vim.lsp.config('wordhint', { settings = { wordhint = { suggestions = 2 } } })")
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very ")
    neovim.suggests("much")
    assert len(neovim.menu()) == 2
