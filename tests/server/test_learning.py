import sqlite3
import time
from contextlib import closing

import psutil
import pytest

from learning import store_bytes
from lsp_client import eventually, started

OPENING = "We walked to the market in the morning and bought some bread for the journey. "


def note(name):
    return OPENING + f"In the evening we all went to see {name} at the old house. " * 3


def offers(editor, folder, word):
    """Whether a new document in the folder would complete the word."""
    tab = editor.tab(f"In the evening we all went to see {word[:-2]}", path=folder / "new.txt")
    return word in tab.words()


def all_rows(home):
    with closing(sqlite3.connect(home / "wordhint.db")) as database:
        return sorted(database.execute("SELECT ngram, count FROM word_ngrams"))


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    first, second = tmp_path_factory.mktemp("first"), tmp_path_factory.mktemp("second")
    (first / "notes.txt").write_text(note("Zorblat"))
    (second / "notes.md").write_text(note("Quimbly"))
    (first / "numpy.py").write_text("raise SystemExit")
    return first, second


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def editor(store, folders):
    with started(store, *folders) as editor:
        yield editor
        assert editor.log() == ""


def learned(editor, folder, name):
    """Save a file with a new name in it, and wait for that, so that all saved before it has been learned too."""
    editor.tab(note(name), path=folder / f"{name}.txt").save(folder / f"{name}.txt")
    eventually(lambda: offers(editor, folder, name))


def test_counts_are_in_use_when_progress_ends_and_stay_in_their_folder(editor, folders, tmp_path):
    kinds = [params["value"]["kind"] for params in editor.sent("$/progress")]
    assert (kinds[0], kinds[-1], kinds.count("end")) == ("begin", "end", 1)
    known = [[offers(editor, folder, name) for name in ("Zorblat", "Quimbly")] for folder in (*folders, tmp_path)]
    assert known == [[True, False], [False, True], [False, False]]


def test_changed_renamed_and_deleted_files(editor, folders):
    root = folders[0]
    (root / "drafts").mkdir()
    (root / "drafts/a.txt").write_text(note("Farnwick"))
    editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": (root / "drafts/a.txt").as_uri(), "type": 1}])
    eventually(lambda: offers(editor, root, "Farnwick"))
    moved = (root / "drafts").rename(folders[1] / "final")
    editor.notify("workspace/didRenameFiles", files=[{"oldUri": (root / "drafts").as_uri(), "newUri": moved.as_uri()}])
    eventually(lambda: offers(editor, folders[1], "Farnwick") and not offers(editor, root, "Farnwick"))
    (moved / "a.txt").unlink()
    editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": (moved / "a.txt").as_uri(), "type": 3}])
    eventually(lambda: not offers(editor, folders[1], "Farnwick"))


def test_typos_and_secrets_are_not_learned(editor, folders):
    root = folders[0]
    tab = editor.tab(OPENING, path=root / "mail.txt")
    tab.type("We will recieve it")
    tab.replace("recieve", "receive")
    tab.edit(len(tab.text), len(tab.text), ", and the key is Tr0ub4dor for now.")
    tab.save(root / "mail.txt")
    learned(editor, root, "Bramwick")
    for prefix in ("We will rec", "We will reci", "the key is ", "the key is Tr"):
        for where in (tab.text + " ", ""):
            words = editor.tab(where + prefix, path=root / "other.txt").words()
            assert not [word for word in words if word.lower() in ("recieve", "tr", "tr0ub4dor")]


def test_saving_again_does_not_multiply_counts(editor, folders, store):
    root = folders[0]
    learned(editor, root, "Tellwyn")
    once = all_rows(store)
    tab = editor.tab(note("Tellwyn"), path=root / "Tellwyn.txt")
    for _ in range(50):
        tab.save(root / "Tellwyn.txt")
    learned(editor, root, "Oxberrin")
    (root / "Oxberrin.txt").unlink()
    editor.notify("workspace/didDeleteFiles", files=[{"uri": (root / "Oxberrin.txt").as_uri()}])
    eventually(lambda: not offers(editor, root, "Oxberrin"))
    assert all_rows(store) == once


def test_a_forgotten_word_is_gone_at_once_and_for_good(editor, folders, store):
    root = folders[0]
    learned(editor, root, "Grindlow")
    tab = editor.tab(note("Grindlow").replace("Grindlow", "Grind‸low", 1), path=root / "Grindlow.txt")
    command = tab.actions()["Forget “Grindlow” and never suggest it"]["command"]
    assert "Grindlow" in tab.words()
    editor.send(id="forget", method="workspace/executeCommand", params=command)
    assert "Grindlow" not in tab.words()
    assert editor.reply("forget")["result"] is None
    tab.edit(0, 0, "Yes. ")
    tab.save(root / "Grindlow.txt")
    with started(store, root) as later:
        assert offers(later, root, "Zorblat") and not offers(later, root, "Grindlow")


def test_folders_and_the_setting_change_without_a_restart(editor, folders):
    root = folders[1]
    folder = [{"uri": root.as_uri(), "name": "second"}]
    editor.notify("workspace/didChangeWorkspaceFolders", event={"added": [], "removed": folder})
    assert not offers(editor, root, "Quimbly")
    editor.notify("workspace/didChangeWorkspaceFolders", event={"added": folder, "removed": []})
    eventually(lambda: offers(editor, root, "Quimbly"))
    editor.configure(learnWorkspace=False)
    assert not offers(editor, root, "Quimbly")
    editor.configure(learnWorkspace=True)
    editor.configure(learnWorkspace=False)
    editor.configure(learnWorkspace=True)
    eventually(lambda: offers(editor, root, "Quimbly"))


def test_an_unsaved_buffer_belongs_to_the_only_folder_and_nothing_is_written_there(home, tmp_path):
    (tmp_path / "notes.txt").write_text(note("Zorblat"))
    with started(home, rootUri=tmp_path.as_uri()) as editor:
        eventually(lambda: "Zorblat" in editor.tab("We all went to see Zorb").words())
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_progress_ends_for_an_empty_workspace_and_the_worker_ends_with_the_server(home, tmp_path):
    with started(home, tmp_path) as editor:
        (worker,) = psutil.Process(editor.process.pid).children()
    eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_a_running_server_picks_up_what_learn_adds(home, tmp_path, cli):
    (tmp_path / "notes.txt").write_text(note("Zorblat"))
    with started(home, tmp_path, settings={"learnWorkspace": False}) as editor:
        tab = editor.tab("In the evening we all went to see Zorb")
        assert "Zorblat" not in tab.words()
        assert psutil.Process(editor.process.pid).children() == list(home.iterdir()) == []
        assert cli("learn", tmp_path).returncode == 0
        eventually(lambda: "Zorblat" in tab.words())
        assert cli("forget", "Zorblat").returncode == 0
        eventually(lambda: "Zorblat" not in tab.words())


def test_the_workspace_is_read_again_when_its_language_is_taught(home, tmp_path, cli):
    elvish = "Qzkv wrtp xnbl ghjd mmfq, ghjd qzkv xnbl wrtp. "
    folder, lesson = tmp_path / "work", tmp_path / "Learning" / "Elvish.txt"
    lesson.parent.mkdir()
    folder.mkdir()
    (folder / "notes.md").write_text(f"{elvish * 3}Qzkv wrtp xnblghjd mmfq. {elvish * 3}")
    lesson.write_text(elvish * 50)
    with started(home, folder) as editor:
        tab = editor.tab(f"{elvish}Qzkv wrtp xnbl", path=folder / "new.md")
        assert "xnblghjd" not in tab.words()
        assert cli("learn", lesson).returncode == 0
        eventually(lambda: "xnblghjd" in tab.words())


def test_a_refused_folder_is_explained_once_and_a_marked_one_is_found(home, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "diary.txt").write_text(note("Quimbly"))
    (tmp_path / "vault" / ".obsidian").mkdir(parents=True)
    (tmp_path / "vault" / "a.md").write_text(note("Zorblat"))
    with started(home, rootUri=tmp_path.as_uri()) as editor:
        editor.tab("", path=tmp_path / "todo.txt")
        eventually(lambda: offers(editor, tmp_path / "vault", "Zorblat"))
        assert not offers(editor, tmp_path, "Zorblat")
        assert editor.warnings() == [f"wordhint does not learn from {tmp_path}: it is your home folder."]
    assert b"quimbly" not in store_bytes()


def test_what_a_limit_leaves_out_is_named_once(home, tmp_path):
    (tmp_path / "readings.txt").write_text("12.5, 3041, -7\n" * 10_000)
    for expected in ([f"In {tmp_path}, wordhint does not learn readings.txt (mostly numbers)."], []):
        with started(home, tmp_path) as editor:
            assert editor.warnings() == expected


def test_the_worker_ends_when_idle_and_changes_are_found_without_being_reported(home, tmp_path):
    with started(home, tmp_path, clientInfo={"name": "Eglot"}) as editor:
        assert "didChangeWatchedFiles" not in str(editor.sent("client/registerCapability"))
        eventually(lambda: not psutil.Process(editor.process.pid).children())
        (tmp_path / "a.txt").write_text(note("Zorblat"))
        tab = editor.tab("In the evening we all went to see Zorbl", path=tmp_path / "new.txt")
        eventually(lambda: "Zorblat" in tab.words())


def test_a_workspace_that_is_not_learned_does_not_count_as_outside(home, tmp_path):
    (inside := tmp_path / "open" / "a.txt").parent.mkdir()
    with started(home, inside.parent, settings={"learnWorkspace": False, "learnOutsideWorkspace": True}) as editor:
        editor.tab(note("Quimbly"), path=inside).save(inside)
        time.sleep(0.5)
        editor.tab(note("Zorblat"), path=tmp_path / "b.txt").save(tmp_path / "b.txt")
        eventually(lambda: "Zorblat" in editor.tab("We all went to see Zorbl").words())
    assert b"quimbly" not in store_bytes()


def test_a_file_saved_outside_any_workspace_is_learned_only_when_asked(home, tmp_path):
    with started(home) as editor:
        editor.tab(note("Quimbly"), path=tmp_path / "a.txt").save(tmp_path / "a.txt")
        time.sleep(0.5)
        editor.configure(learnOutsideWorkspace=True)
        editor.tab(note("Zorblat"), path=tmp_path / "b.txt").save(tmp_path / "b.txt")
        eventually(lambda: "Zorblat" in editor.tab("We all went to see Zorbl").words())
    assert b"quimbly" not in store_bytes()
