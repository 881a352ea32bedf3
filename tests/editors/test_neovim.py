"""Headless Neovim after `wordhint setup neovim`, typed into key by key."""

import shutil
import time
from contextlib import contextmanager, suppress

import pynvim
import pytest

from editor_driver import EDITORS, FORMATS, LETTER, ROOT, find, set_up, vault, wait_until

AWAITING_WORDS = """
return vim.iter(vim.tbl_values(vim.lsp.get_clients({ bufnr = 0 })[1].requests)):any(function(request)
  return request.type == 'pending' and request.method == 'textDocument/completion'
end)"""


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
        """Its words, once the server has answered the last key."""
        if self.nvim.exec_lua(AWAITING_WORDS):
            return []
        state = self.nvim.funcs.complete_info(["pum_visible", "items"])
        return [item["abbr"] for item in state["items"]] if state["pum_visible"] else []

    def suggests(self, word, retry=None):
        wait_until(self.menu, lambda words: words[:1] == [word], retry)

    def ends_with(self, *lines):
        wait_until(lambda: self.nvim.current.buffer[-len(lines) :], lambda found: found == list(lines))

    def configure(self, **settings):
        self.nvim.exec_lua("vim.lsp.config('wordhint', { settings = { wordhint = ... } })", settings)

    def load_plugin(self, module):
        """Loads a stand-in for a completion plugin, from this folder."""
        self.nvim.exec_lua("dofile(...)", str(ROOT / "tests" / "editors" / f"{module}.lua"))


@contextmanager
def started(folder, *options):
    command = [find("nvim", "nvim"), *options, "-n", "-i", "NONE", "--embed", "--headless", "-c", "set columns=160"]
    with pynvim.attach("child", argv=command) as nvim:
        yield Neovim(nvim, folder)
        assert nvim.vvars["errmsg"] == ""
        with suppress(EOFError):
            nvim.quit()


@pytest.fixture
def neovim(tmp_path):
    set_up("neovim")
    with started(tmp_path) as running:
        yield running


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
    neovim.type("Thank you very ")
    neovim.suggests("much")
    neovim.press("<Esc>:write<CR>")
    neovim.open("page.html", f"<p>{LETTER}</p>\n")
    neovim.type("Thank")
    neovim.ends_with("Thank")
    assert neovim.nvim.eval("&completeopt") == usual


def test_settings_reach_the_server(neovim):
    neovim.configure(suggestions=2)
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very ")
    neovim.suggests("much")
    assert len(neovim.menu()) == 2


def test_the_folder_in_runtimepath_is_enough(tmp_path):
    with started(tmp_path, "--clean", "--cmd", f"lua vim.opt.runtimepath:append([[{EDITORS / 'neovim'}]])") as neovim:
        neovim.open("letter.txt", LETTER)
        neovim.type("Thank you very ")
        neovim.suggests("much")


def test_reads_each_format(neovim, tmp_path):
    for name, text in FORMATS.items():
        (tmp_path / name).write_text(text)
        neovim.nvim.command(f"edit {tmp_path / name}")
        found = wait_until(lambda: neovim.nvim.exec_lua("return vim.diagnostic.get(0)"), bool)
        assert (name, [diagnostic["code"] for diagnostic in found]) == (name, ["en"])


def test_a_vault_is_a_workspace(neovim, tmp_path):
    neovim.open(vault(tmp_path), LETTER)
    neovim.type("We feed the quiet zo")
    neovim.suggests("zorblat", retry=lambda: neovim.press("<BS>o"))


def test_a_correction_survives_the_filter(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("We went to teh")
    neovim.suggests("the")
    neovim.press("<C-n> sea")
    neovim.ends_with("We went to the sea")


@pytest.mark.parametrize("accept", ["<C-y>", "<Esc>a", ""])
@pytest.mark.parametrize(("after", "expected"), [("tion here", "information! here"), ("today", "information !today")])
def test_replaces_the_rest_of_the_same_word_and_no_other(neovim, accept, after, expected):
    neovim.open("letter.txt", LETTER)
    neovim.press(f"🙂 For more {after}" + "<Left>" * len(after))
    neovim.type("informa")
    neovim.suggests("information")
    neovim.press(f"<C-n>{accept}!")
    neovim.ends_with(f"🙂 For more {expected}")


def test_the_menu_comes_back_after_backspace(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very mu.")
    wait_until(neovim.menu, lambda words: not words)
    neovim.press("<BS>")
    neovim.suggests("much")


@pytest.mark.parametrize("accept", ["<C-y>", ""])
@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        (". So", ["much. So"]),
        ("… So", ["much… So"]),
        ("for", ["much for"]),
        (" for", ["much for"]),
        ("<CR>So", ["much", "So"]),
    ],
)
def test_an_added_space_gives_way(neovim, accept, keys, lines):
    neovim.configure(addSpace=True)
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very mu")
    neovim.suggests("much")
    neovim.press(f"<C-n>{accept}{keys}")
    neovim.ends_with(f"Thank you very {lines[0]}", *lines[1:])


def test_one_key_picks_a_word_and_brings_up_the_next(neovim):
    neovim.configure(addSpace=True, pickKeys=True)
    neovim.open("letter.txt", LETTER)
    neovim.type("Thank you very ")
    neovim.suggests("much")
    second = neovim.menu()[1]
    neovim.press("<M-2>")
    neovim.ends_with(f"Thank you very {second} ")
    wait_until(neovim.menu, bool)
    neovim.type(", a .")
    neovim.ends_with(f"Thank you very {second}, a .")


def test_blink_loaded_late_shows_the_next_word_in_the_only_menu(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("That is all.")
    neovim.load_plugin("blink_stand_in")
    neovim.type(" Thank you very ")
    shown = wait_until(lambda: neovim.nvim.vars.get("blink"), lambda now: now and now["line"].endswith("very "))
    wait_until(lambda: neovim.nvim.vars["blink"], lambda now: "selected" not in now)
    assert shown["providers"] == ["lsp"]
    assert "That is all. " not in neovim.nvim.vars["blink_lines"]
    assert neovim.menu() == []


def test_nvim_cmp_loaded_late_keeps_our_order_in_the_only_menu(neovim):
    neovim.open("letter.txt", LETTER)
    neovim.type("That is all.")
    neovim.load_plugin("cmp_stand_in")
    neovim.type(" Thank you very ")
    entries = [["buffer", "a", None], ["nvim_lsp:wordhint", "so", "01"], ["nvim_lsp:wordhint", "much", "00"]]
    assert neovim.nvim.exec_lua("return require('cmp').sorted(...)", entries) == ["much", "so", "a"]
    assert neovim.menu() == []


def test_forgetting_offers_undo(neovim):
    neovim.open("pets.txt", LETTER + "We feed the quiet zorblat\n" * 5)
    neovim.nvim.exec_lua("vim.ui.select = function(items, _, choose) Choice = { items = items, choose = choose } end")
    neovim.press("<Esc>k$gra")

    def choose(title):
        titles = (
            "return vim.tbl_map(function(item) return (item.action or item).title end, Choice and Choice.items or {})"
        )
        found = wait_until(lambda: neovim.nvim.exec_lua(titles), lambda found: title in found)
        neovim.nvim.exec_lua("Choice.choose(Choice.items[...])", found.index(title) + 1)

    choose("Forget “zorblat” and never suggest it")
    neovim.press("Ga")
    neovim.type("We feed the quiet z")
    assert "zorblat" not in wait_until(neovim.menu, bool)
    choose("Undo")
    neovim.type("o")
    neovim.suggests("zorblat", retry=lambda: neovim.press("<BS>o"))
