"""Helix in a terminal, after `wordhint setup helix`."""

import re
import shutil
import subprocess
import tomllib
from contextlib import contextmanager

import pytest

from editor_driver import EDITORS, FORMATS, LETTER, find, set_up, terminal, vault, wait_until

pytestmark = pytest.mark.editors

SHIPPED = EDITORS / "helix" / "languages.toml"


KEYS = """
[keys.insert]
A-2 = "@<C-n><C-n><ret>"
backspace = ["delete_char_backward", "completion"]
"""


def copy_the_sample(user):
    (user / ".config" / "helix").mkdir(parents=True, exist_ok=True)
    shutil.copy(SHIPPED, user / ".config" / "helix")


def append(file, text):
    with file.open("a") as opened:
        opened.write(text)


@contextmanager
def writing(file):
    with terminal("helix", [find("hx", "helix"), file.name], file.parent) as helix:
        helix.shows("English")
        helix.type("geo")
        yield helix


def menu(helix):
    return re.findall(r"(\S+) +text\b", helix.screen())


def suggests(helix, word, retry=None):
    return wait_until(lambda: menu(helix), lambda words: words[:1] == [word], retry)


def saves(helix, file, ending):
    helix.press("Escape")
    helix.type(":write\r")
    wait_until(file.read_text, lambda text: text == f"{LETTER}{ending}\n")


@pytest.fixture
def letter(tmp_path):
    set_up("helix")
    (tmp_path / "letter.txt").write_text(LETTER)
    return tmp_path / "letter.txt"


@pytest.mark.parametrize("name", ["letter.txt", "letter.md"])
def test_shows_the_language_accepts_a_word_and_leaves_enter_alone(user, tmp_path, name):
    copy_the_sample(user)
    file = tmp_path / name
    file.write_text(LETTER)
    with terminal("helix", [find("hx", "helix"), name], tmp_path) as helix:
        helix.shows("English")
        helix.type("oThank you very ")
        helix.shows("much")
        helix.press("Enter")
        helix.type("Thank you very mu")
        helix.shows("much")
        helix.press("Tab", "Enter", "Escape")
        helix.type(":write\r")
        wait_until(file.read_text, lambda text: text == f"{LETTER}Thank you very\nThank you very much\n")


@pytest.mark.parametrize("configure", [copy_the_sample, lambda _: set_up("helix")], ids=["sample", "setup"])
def test_keeps_the_servers_that_helix_has_by_default(user, configure):
    def servers(language):
        health = subprocess.run([find("hx", "helix"), "--health", language], capture_output=True, encoding="utf-8")
        return re.findall(r"^  \S+ ([\w-]+):", health.stdout, re.MULTILINE)

    defaults = {
        language["name"]: servers(language["name"]) for language in tomllib.loads(SHIPPED.read_text())["language"]
    }
    configure(user)
    assert {name: servers(name) for name in defaults} == {
        name: [*found, "wordhint"] for name, found in defaults.items()
    }


@pytest.mark.parametrize("name", FORMATS)
def test_reads_each_format(tmp_path, name):
    set_up("helix")
    (tmp_path / name).write_text(FORMATS[name])
    with terminal("helix", [find("hx", "helix"), name], tmp_path) as helix:
        helix.shows("●")
        helix.type(" d")
        wait_until(helix.screen, lambda screen: re.search(r"(?s) 1/1 .*wordhint +en ", screen))


def test_a_vault_is_a_workspace_and_outside_changes_are_seen(tmp_path):
    set_up("helix")
    with writing(vault(tmp_path)) as helix:
        helix.type("We feed the quiet zo")
        suggests(helix, "zorblat", retry=lambda: helix.press("BSpace", "o"))
        (tmp_path / "more.md").write_text(LETTER + "We walk the noisy quibbet every day.\n" * 5)
        helix.type("o. We walk the noisy qui")
        suggests(helix, "quibbet", retry=lambda: helix.press("BSpace", "i"))


def test_corrects_and_completes_inside_a_word(letter):
    with writing(letter) as helix:
        helix.type("We went to teh")
        # Helix does not ask again for a key that comes while it waits, as for the first answer.
        suggests(helix, "the", retry=lambda: helix.press("BSpace", "h"))
        helix.press("Tab")
        helix.type(" sea. For more informtion")
        helix.press("Left", "Left", "Left", "Left", "C-x")
        suggests(helix, "information")
        helix.press("Tab", "Enter")
        saves(helix, letter, "We went to the sea. For more information")


def test_an_added_space_gives_way_and_the_documented_keys_work(user, letter):
    append(
        user / ".config" / "helix" / "languages.toml", "[language-server.wordhint.config.wordhint]\naddSpace = true\n"
    )
    append(user / ".config" / "helix" / "config.toml", KEYS)
    assert KEYS in (EDITORS.parent / "docs" / "editors" / "helix.md").read_text()
    with writing(letter) as helix:
        helix.type("Thank you very mu.")
        helix.press("BSpace")
        suggests(helix, "much")
        helix.press("Tab", "Enter")
        suggests(helix, "for")
        helix.type(".")
        helix.shows("very much.")
        helix.type(" Thank you very ")
        second = suggests(helix, "much")[1]
        helix.press("M-2")
        helix.type(",")
        helix.shows(f"very {second},")
        helix.type(" thank you very mu")
        suggests(helix, "much")
        helix.press("Tab", "!")
        helix.shows("very much!")
        saves(helix, letter, f"Thank you very much. Thank you very {second}, thank you very much!")
