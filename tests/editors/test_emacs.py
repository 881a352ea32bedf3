"""Emacs in a terminal, with editors/emacs/wordhint.el and no other configuration."""

import json
import random
import subprocess
import time

import pytest

from editor_driver import EDITORS, LETTER, find, terminal, wait_until

pytestmark = pytest.mark.editors


def emacs(*arguments):
    setup = ["-L", EDITORS / "emacs", "-l", "wordhint", "-f", "global-wordhint-mode"]
    return [find("emacs", "emacs"), "-Q", "-nw", *setup, *arguments]


@pytest.mark.parametrize("name", ["letter.txt", "letter.md"])
def test_shows_the_language_accepts_a_word_and_leaves_enter_alone(tmp_path, name):
    file = tmp_path / name
    file.write_text(LETTER)
    with terminal("emacs", emacs(name), tmp_path) as editor:
        editor.shows("English", retry=lambda: editor.press("C-a"))
        editor.press("M->")
        editor.type("Thank you very ")
        editor.shows("Thank you very much")
        editor.press("Enter")
        editor.type("🙂 café, I don’")
        editor.shows("I don’t")
        editor.press("Tab", "C-x", "C-s")
        wait_until(file.read_text, lambda text: text == f"{LETTER}Thank you very\n🙂 café, I don’t\n")


def test_completes_after_an_elision_and_restores_accents(tmp_path):
    (tmp_path / "lettre.txt").write_text("Tous les matins, les enfants du village vont à l'", encoding="utf-8")
    settings = "(setq-default eglot-workspace-configuration '(:wordhint (:suggestions 1)))"
    with terminal("emacs", emacs("--eval", settings, "lettre.txt"), tmp_path) as editor:
        editor.shows("French", retry=lambda: editor.press("C-a"))
        editor.press("M->")
        editor.type("ecol")
        editor.press("C-M-i")
        editor.shows("vont à l'école")


def test_no_key_is_lost_while_a_reply_is_awaited(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text(LETTER)
    typed, pauses = "🙂 I don’t know the café. " * 10, random.Random(0)
    with terminal("emacs", emacs(file.name), tmp_path) as editor:
        editor.shows("English", retry=lambda: editor.press("C-a"))
        editor.press("M->")
        for character in typed:
            editor.type(character)
            time.sleep(pauses.uniform(0, 0.05))
        editor.press("Enter", "C-x", "C-s")
        editor.shows("Wrote")
    assert file.read_text().strip() == LETTER + typed.strip()


def test_takes_only_prose_that_no_other_server_claims(tmp_path):
    names = ["letter.txt", "guide.rst", "paper.tex", "data.xml", "script.py"]
    script = f"""
        (progn
          (push '(tex-mode "cat") eglot-server-programs)
          (dolist (name '({" ".join(map(json.dumps, names))}))
            (find-file name)
            (run-hooks 'post-command-hook)
            (when (eglot-managed-p) (princ (concat name "\\n"))))
          (with-current-buffer "letter.txt"
            (wordhint-mode -1)
            (princ (if (or (eglot-managed-p) completion-preview-mode) "on" "off"))))"""
    command = emacs("--batch", "--eval", "(setq eglot-sync-connect 60)", "--eval", script)
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120)
    assert result.stdout.split() == ["letter.txt", "guide.rst", "off"], result.stderr
