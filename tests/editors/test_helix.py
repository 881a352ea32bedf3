"""Helix in a terminal, with editors/helix/languages.toml as its whole configuration."""

import re
import shutil
import subprocess
import tomllib

import pytest

from editor_driver import EDITORS, LETTER, find, terminal, wait_until

pytestmark = pytest.mark.editors

SHIPPED = EDITORS / "helix" / "languages.toml"


def configure(user):
    (user / ".config" / "helix").mkdir(parents=True, exist_ok=True)
    shutil.copy(SHIPPED, user / ".config" / "helix")


@pytest.mark.parametrize("name", ["letter.txt", "letter.md"])
def test_shows_the_language_accepts_a_word_and_leaves_enter_alone(user, tmp_path, name):
    configure(user)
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


def test_keeps_the_servers_that_helix_has_by_default(user):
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
