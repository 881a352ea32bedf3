"""Emacs in a terminal, after `wordhint setup emacs`."""

import json
import random
import re
import subprocess
import time
from contextlib import contextmanager

import pytest

from editor_driver import EDITORS, FORMATS, LETTER, find, set_up, terminal, vault, wait_until

pytestmark = pytest.mark.editors


# In a new home folder, Emacs would compile its own libraries in the background throughout each test.
QUIET = ["--eval", "(setq native-comp-jit-compilation nil inhibit-startup-screen t)"]


def emacs(*arguments):
    set_up("emacs")
    return [find("emacs", "emacs"), "-nw", *QUIET, *arguments]


@contextmanager
def writing(file, *settings):
    """Emacs at the end of an English file, connected."""
    options = [part for setting in settings for part in ("--eval", setting)]
    with terminal("emacs", emacs(*options, file.name), file.parent) as editor:
        editor.shows("English", retry=lambda: editor.press("C-a"))
        editor.press("M->")
        yield editor


def saves(editor, file, ending):
    editor.press("C-x", "C-s")
    wait_until(file.read_text, lambda text: text == LETTER + ending + "\n")


def batch(script, folder):
    """What a script prints, with the checkout's folder in `load-path`."""
    setup = ["-L", EDITORS / "emacs", "--eval", "(progn (require 'wordhint) (global-wordhint-mode))"]
    command = [find("emacs", "emacs"), "-Q", "--batch", *setup, "--eval", "(setq eglot-sync-connect 60)"]
    done = subprocess.run([*command, "--eval", script], cwd=folder, capture_output=True, encoding="utf-8", timeout=240)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text(LETTER)
    return tmp_path / "letter.txt"


@pytest.mark.parametrize("name", ["letter.txt", "letter.md"])
def test_shows_the_language_accepts_a_word_and_leaves_enter_alone(tmp_path, name):
    file = tmp_path / name
    file.write_text(LETTER)
    with writing(file) as editor:
        editor.type("Thank you very ")
        editor.shows("Thank you very much")
        editor.press("Enter")
        editor.type("🙂 café, I don’")
        editor.shows("I don’t")
        editor.press("Tab")
        saves(editor, file, "Thank you very\n🙂 café, I don’t")


def test_completes_after_an_elision_and_restores_accents(tmp_path):
    (tmp_path / "lettre.txt").write_text("Tous les matins, les enfants du village vont à l'", encoding="utf-8")
    settings = "(setq-default eglot-workspace-configuration '(:wordhint (:suggestions 1)))"
    with terminal("emacs", emacs("--eval", settings, "lettre.txt"), tmp_path) as editor:
        editor.shows("French", retry=lambda: editor.press("C-a"))
        editor.press("M->")
        editor.type("ecol")
        editor.press("C-M-i")
        editor.shows("vont à l'école")


def test_no_key_is_lost_while_a_reply_is_awaited(letter):
    typed, pauses = "🙂 I don’t know the café. " * 10, random.Random(0)
    with writing(letter) as editor:
        for character in typed:
            editor.type(character)
            time.sleep(pauses.uniform(0, 0.05))
        editor.press("Enter", "C-x", "C-s")
        editor.shows("Wrote")
    assert letter.read_text().strip() == LETTER + typed.strip()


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
            (princ (if (eglot-managed-p) "on " "off ")))
          (with-current-buffer "guide.rst"
            (princ (if (eglot-managed-p) "on" "off"))))"""
    assert batch(script, tmp_path) == ["letter.txt", "guide.rst", "off", "on"]


def test_reads_each_format(tmp_path):
    for name, text in FORMATS.items():
        (tmp_path / name).write_text(text)
    script = f"""
        (dolist (name '({" ".join(map(json.dumps, FORMATS))}))
          (find-file name)
          (run-hooks 'post-command-hook)
          (with-timeout (60)
            (while (not (flymake-diagnostics))
              (flymake-start)
              (accept-process-output nil 0.1)))
          (princ (format "%s " (mapcar (lambda (found) (plist-get (cdar (flymake-diagnostic-data found)) :code))
                                       (flymake-diagnostics)))))"""
    assert batch(script, tmp_path) == ["(en)"] * len(FORMATS)


def test_watches_no_folder(letter, tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    (tmp_path / ".gitignore").write_text("node_modules\n")
    (tmp_path / "node_modules" / "package").mkdir(parents=True)
    script = """
        (progn
          (find-file "letter.txt")
          (run-hooks 'post-command-hook)
          (goto-char (point-max))
          (insert "Thank you very mu")
          (princ (car (all-completions "" (nth 2 (run-hook-with-args-until-success 'completion-at-point-functions)))))
          (princ (format " %d" (hash-table-count file-notify-descriptors))))"""
    assert batch(script, tmp_path) == ["much", "0"]


def test_a_mere_folder_is_no_workspace(letter, cli):
    with writing(letter) as editor:
        editor.type("Thank you very ")
        editor.shows("Thank you very much")
    assert "Workspace" not in cli("status").stdout


def test_a_vault_is_a_workspace(tmp_path):
    with writing(vault(tmp_path)) as editor:
        editor.type("We feed the quiet zo")
        editor.shows("quiet zorblat", retry=lambda: editor.press("BSpace", "o"))


def test_corrects_completes_inside_a_word_and_returns_after_backspace(letter):
    with writing(letter) as editor:
        editor.type("We went to teh")
        editor.shows("teh → the")
        editor.press("Tab")
        editor.type(" sea. Thank you very mu.")
        editor.press("BSpace")
        editor.shows("Thank you very much")
        editor.press("Tab")
        editor.type(". For more tion here")
        editor.press("M-b", "M-b")
        editor.type("inform")
        editor.shows("inform → informationtion here")
        editor.press("Tab", "!")
        saves(editor, letter, "We went to the sea. Thank you very much. For more information! here")


def test_the_list_replaces_the_rest_of_a_word(letter):
    with writing(letter, "(setq-default eglot-workspace-configuration '(:wordhint (:suggestions 1)))") as editor:
        editor.type("For more informtion")
        editor.press("C-b", "C-b", "C-b", "C-b", "C-M-i", "!")
        saves(editor, letter, "For more information!")


def test_an_added_space_gives_way_and_one_key_picks(letter):
    settings = "(setq-default eglot-workspace-configuration '(:wordhint (:addSpace t)) wordhint-pick-keys t)"
    with writing(letter, settings) as editor:
        for key in (".", "Space", "Enter"):
            editor.type("Thank you very mu" if key != "Space" else " Thank you very mu")
            wait_until(editor.screen, lambda screen: re.search(r"much  2 \w", screen))
            editor.press("Tab", key)
        editor.type("Thank you very")
        editor.press("Space")
        second = wait_until(lambda: re.search(r"very much  2 (\w+)  3", editor.screen()), bool)[1]
        editor.press("M-2")
        wait_until(editor.screen, lambda screen: re.search(rf"very {second} \w+  2 ", screen))
        editor.type(", a .")
        thanks = "Thank you very much"
        saves(editor, letter, f"{thanks}. {thanks} {thanks}\nThank you very {second}, a .")
