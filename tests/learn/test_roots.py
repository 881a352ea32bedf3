import tempfile
from pathlib import Path

import pytest

from learning import ENGLISH, detector, learned_files, sync_workspace, write
from wordhint.learn.outside import learn_outside
from wordhint.models.stored import load_learned
from wordhint.sources.roots import Refusal, project_of, refusal


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home folder, beside a temporary one."""
    for variable, name in {"HOME": "keys", "USERPROFILE": "keys", "TMPDIR": "temporary"}.items():
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.setenv(variable, str(tmp_path / name))
    return tmp_path / "keys"


@pytest.mark.parametrize(
    ("folder", "reason"),
    [
        (".", Refusal.HOME),
        ("..", Refusal.ABOVE_HOME),
        ("../temporary", Refusal.TEMPORARY),
        ("../temporary/pass.Xy7Qk2ab", Refusal.SCRATCH),
        ("../temporary/gopass-edit1234567/sub", Refusal.SCRATCH),
        ("My Passwords", Refusal.SECRET),
        ("secrets/bank", Refusal.SECRET),
        (".password-store/web", Refusal.SECRET),
        (".ssh", Refusal.SECRET),
        (".diary", Refusal.HIDDEN),
        ("notes", None),
        ("passages", None),
        ("Obsidian Vault", None),
        (".local/share/notes", None),
        ("../temporary/checkout", None),
    ],
)
def test_a_refused_folder_is_never_learned(user, folder, reason):
    root = write(user / folder / "a.txt", ENGLISH).parent.resolve()
    assert refusal(root) is reason
    assert sync_workspace(root) == (reason is None)


def test_the_systems_own_folders_are_refused():
    assert refusal(Path(tempfile.gettempdir()).resolve()) in (Refusal.TEMPORARY, Refusal.ABOVE_HOME)
    assert refusal(Path(Path.home().anchor)) is Refusal.ABOVE_HOME


def test_the_nearest_marker_makes_the_project(user):
    write(user / "work/.git", "")
    write(user / "work/vault/.obsidian/app.json", "{}")
    assert project_of(user / "work/vault/daily/a.md") == user / "work/vault"
    assert project_of(user / "work/a.md") == user / "work"
    assert project_of(user / "todo.txt") is None


def test_outside_a_workspace_the_same_files_are_left_out(user):
    write(user / "work/.git", "")
    private = ["passwords.txt", ".diary.txt", ".mail/new/a.txt", "secrets/a.txt", "work/a.txt", "main.py"]
    private += ["../temporary/entry.txt", "../temporary/pass.Xy7Qk2ab/a.txt"]
    for name in ("todo.txt", "Drafts/letter.md", "../temporary/neomutt-box-1000-42-77", *private):
        learn_outside(write(user / name, ENGLISH), detector)
    learn_outside(write(user / "off.md", f"<!-- wordhint: off -->\n{ENGLISH}"), detector)
    assert learned_files() == {"todo.txt", "letter.md", "neomutt-box-1000-42-77"}
    assert "river" in load_learned().personal["en"].words
