import os
import pickle
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import date, timedelta
from importlib.metadata import version

import pytest

from learning import (
    ENGLISH,
    GERMAN,
    detector,
    learn,
    learned_files,
    query,
    store_bytes,
    stored,
    sync_files,
    sync_workspace,
    write,
)
from wordhint.learn import survey, workspace_layer
from wordhint.learn.forget import forget_sources, forget_word
from wordhint.models.loading import Models
from wordhint.models.stored import Learned, load_learned, load_update, store_revision
from wordhint.suggest.draft import Draft
from wordhint_store.location import database_path


@pytest.fixture
def root(tmp_path):
    (tmp_path / "project").mkdir()
    return tmp_path / "project"


def save(root, name, text):
    return sync_files(root, [write(root / name, text)])


def suggested(root, before, language="en"):
    return [each.word for each in Draft(Models(load_learned(root)).predictor(language)).choose(before, top=10)]


def test_a_corrected_typo_is_never_suggested(root):
    save(root, "a.md", f"{ENGLISH}We hope to zorbliate it.")
    assert "zorbliate" in suggested(root, "We hope to zorb")
    save(root, "a.md", f"{ENGLISH}We hope to receive it.")
    assert "zorbliate" not in suggested(root, "We hope to zorb")


def test_forgetting_lasts_when_the_file_is_saved_again(root):
    save(root, "a.md", f"{ENGLISH}Then we met Zorblat there.")
    assert suggested(root, "we met Zorb")[0] == "Zorblat"
    forget_word("Zorblat")
    save(root, "a.md", f"{ENGLISH}Then we met Zorblat again.")
    assert "Zorblat" not in suggested(root, "we met Zorb")
    assert b"zorblat" not in store_bytes()


def test_secrets_are_not_learned(root):
    save(root, "a.md", f"{ENGLISH}the key is Tr0ub4dor")
    assert "the key is" in stored()
    assert not {"tr0ub4dor", "tr"} & {word.lower() for word in suggested(root, "the key is ")}
    assert b"ub4dor" not in store_bytes()


def test_languages_do_not_leak(root):
    save(root, "a.md", f"{ENGLISH * 5}\n\n{GERMAN * 3}")
    assert "zug" in stored(language="de")
    assert "the" not in stored(language="de")
    assert "the" not in suggested(root, "Das ist th", "de")


def test_a_file_is_read_again_once_its_language_is_learned(root, tmp_path):
    elvish = "Qzkv wrtp xnbl ghjd mmfq, ghjd qzkv xnbl wrtp. "
    write(root / "a.md", elvish * 3)
    write(root / "private.md", f"{ENGLISH}Zorblat.")
    sync_workspace(root)
    forget_sources([root / "private.md"])
    assert not learned_files()
    learn([write(tmp_path / "Learning" / "Elvish.txt", elvish * 50)])
    assert sync_workspace(root)
    assert stored(language="elvish", name="a.md")["mmfq"] == 3
    assert learned_files() == {"a.md", "Elvish.txt"}
    assert not sync_workspace(root)


def test_fifty_saves_count_as_one(root):
    save(root, "a.md", ENGLISH)
    once = stored(), stored("letter_ngrams"), stored("spellings")
    for _ in range(50):
        assert save(root, "a.md", ENGLISH)
    assert (stored(), stored("letter_ngrams"), stored("spellings")) == once
    assert query("SELECT count(DISTINCT part_id) FROM word_ngrams") == [(1,)]


def test_what_one_workspace_teaches_stays_there(root, tmp_path):
    save(root, "English.txt", f"{ENGLISH}Then we met Zorblat there.")
    save(other := tmp_path / "project-two", "a.md", ENGLISH)
    assert "Zorblat" in suggested(root, "we met Zorb")
    assert "Zorblat" not in suggested(other, "we met Zorb") + suggested(None, "we met Zorb")
    assert not load_learned(root).profiles


def test_an_unchanged_workspace_is_neither_read_nor_written(root):
    for name, text in {"a.md": ENGLISH, "odd.txt": "qzkv wrtp xnbl", "binary.txt": "\0\1\2\3" * 99}.items():
        write(root / name, text)
    steps = []
    assert sync_workspace(root, lambda *step: steps.append(step))
    assert steps == [(1, 3), (2, 3), (3, 3)]
    revision = store_revision()
    assert not sync_workspace(root, lambda *step: pytest.fail("read again"))
    assert store_revision() == revision
    assert learned_files() == {"a.md"}


def test_a_workspace_without_prose_creates_no_store(root, home):
    write(root / "main.py", f"# {ENGLISH}")
    assert not sync_workspace(root)
    assert not list(home.iterdir())


def test_renames_deletions_and_new_rules_are_followed(root, tmp_path):
    for name in ("a.md", "b.md", "c.md", "old/d.md"):
        write(root / name, ENGLISH)
    sync_workspace(root)
    assert sync_files(root, [root / "old", (root / "old").rename(root / "new")])
    assert stored()["river"] == 4
    shutil.rmtree(root / "new")
    assert sync_files(root, [root / "new"])
    assert save(root, ".gitignore", "a.md")
    assert save(root, "b.md", f"<!-- wordhint: off -->\n{ENGLISH}")
    assert not sync_files(root, [write(tmp_path / "outside.md", ENGLISH), root / ".git" / "index", root / "a.md"])
    assert learned_files() == {"c.md"}
    assert save(root, "c.md", "")
    assert not stored()


def test_private_files_are_not_learned(root, tmp_path):
    names = [".diary.md", ".notes/a.md", "passwords.txt", "secrets/b.md", "API-keys.md", "id_rsa.txt", "Passwörter.txt"]
    paths = [
        write(root / name, ENGLISH) for name in (*names, "node_modules/x/README.md", "secretary.md", "keyboard.md")
    ]
    outside = write(tmp_path / "outside" / "far.md", ENGLISH)
    for name, target in {"file.md": outside, "folder": outside.parent, "loop": root, "shown.md": paths[0]}.items():
        (root / name).symlink_to(target)
    sync_files(root, [*paths, root / "file.md", root / "folder" / "far.md", root / "shown.md"])
    assert learned_files() == {"secretary.md", "keyboard.md"}
    assert not sync_workspace(root)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    "rules",
    [
        {".gitignore": "a.md\n/project/b.md\n!\n[\n\\", "project/deep/.gitignore": "!a.md\r\nc.md\r\n"},
        {".git/info/exclude": "deep/\nb.md", "project/.gitignore": "!b.md\n!deep/a.md"},
        {".gitignore": "*\n!*/\n!a.md"},
        {".gitignore": "c.md", "project/.gitignore": "!deep/\n**/er/*.md"},
        {".gitignore": "project/"},
        {".gitignore": "# a.md\nproject/deep/**\n!b.md  \nc.md/\n"},
        {"project/.gitignore": "/*.md\ndeep/*\n!deep/er\n[ab].m?"},
        {"config/git/ignore": "b.md"},
        {".gitignore": "A.MD\nDEEP/ER/", ".gitconfig": "[core]\n\tignorecase = true\n"},
        {".gitconfig": "[include]\n\tpath = more\n", "more": "[core]\nexcludesfile = ~/mine\n", "mine": "c.md"},
        {".gitconfig": '[includeIf "gitdir:~/"]\npath = ~/more\n', "more": "[core]\nexcludesfile=~/x\n", "x": "c.md"},
        {".gitconfig": '[includeIf "gitdir:/no/"]\npath = ~/more\n', "more": "[core]\nexcludesfile=~/x\n", "x": "c.md"},
        {".gitignore": "\ufeff[[:alpha:]].md\n![[:digit:]b].md"},
        {"config/git/config": "[core]\n\texcludesFile = ~/mine\n", "mine": "c.md"},
    ],
)
def test_git_and_we_ignore_the_same_files(root, tmp_path, monkeypatch, rules):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    for name, text in rules.items():
        write(tmp_path / name, text)
    for folder in ("", "deep", "deep/er"):
        for name in ("a.md", "b.md", "c.md"):
            write(root / folder / name, "12")
    listed = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard", "*.md"], cwd=root, text=True)
    learn([write(tmp_path / "English.txt", ENGLISH)])
    sync_workspace(root)
    ours = {path for (path,) in query("SELECT path FROM sources WHERE workspace_id")}
    assert ours == {str(root / name) for name in listed.split()}


def test_a_huge_workspace_keeps_its_newest_files_within_the_limits(root, monkeypatch):
    for number in range(10):
        os.utime(write(root / f"{number}.md", ENGLISH), (number, number))
    monkeypatch.setattr(survey, "MOST_BYTES", 3 * len(ENGLISH))
    sync_workspace(root)
    assert learned_files() == {"7.md", "8.md", "9.md"}
    write(root / "0.md", ENGLISH)
    sync_workspace(root)
    assert learned_files() == {"0.md", "8.md", "9.md"}
    monkeypatch.setattr(survey, "MOST_ENTRIES", 2)
    sync_workspace(root)
    assert learned_files() == {"0.md", "1.md"}


def test_a_workspace_unused_for_months_expires(root, tmp_path):
    save(root, "a.md", ENGLISH)
    save(tmp_path / "abandoned", "b.md", f"{ENGLISH}Then we met Zorblat.")
    with closing(sqlite3.connect(database_path())) as database, database:
        database.execute("UPDATE workspaces SET last_used = ?", [str(date.today() - timedelta(days=200))])
    assert not sync_workspace(root)
    assert query("SELECT root, last_used FROM workspaces") == [(str(root), str(date.today()))]
    assert learned_files() == {"a.md"}
    assert b"zorblat" not in store_bytes()


def test_loading_again_follows_saves_and_forgetting(root):
    def occurrences():
        layer = load_learned(root).workspace["en"]
        return dict(zip(layer.words, layer.occurrences.tolist(), strict=True))

    save(root, "a.md", ENGLISH)
    save(root, "b.md", f"{ENGLISH}Then we met Zorblat.")
    assert occurrences()["river"] == 2
    save(root, "b.md", ENGLISH * 3)
    assert (occurrences()["river"], occurrences().get("zorblat")) == (4, None)
    forget_word("river")
    assert "river" not in occurrences()


def test_an_update_holds_only_what_changed(root, tmp_path):
    assert not load_update(root, {})
    learn([write(tmp_path / "English.txt", ENGLISH)])
    first = pickle.loads(pickle.dumps(load_update(root, {})))
    before = first.apply(Learned())
    assert not load_update(root, first.stamps)
    save(root, "a.md", GERMAN)
    second = load_update(root, first.stamps)
    after = second.apply(before)
    assert list(second.changed) == [("workspace", "de"), ("names_by_layer", "workspace")]
    assert after.personal is before.personal
    assert after.profiles is before.profiles
    save(root, "a.md", "")
    assert not load_update(root, second.stamps).apply(after).workspace
    assert "river" in pickle.loads(pickle.dumps(load_learned())).personal["en"].words


def test_large_files_never_push_notes_out_and_are_named_once(root, monkeypatch, cli):
    monkeypatch.setattr(survey, "MOST_BYTES", 50_000)
    monkeypatch.setattr(survey, "LARGEST_FILE", 200_000)
    os.utime(write(root / "note.md", ENGLISH), (1, 1))
    texts = {"readings.txt": "12.5, 3041, -7\n" * 10_000, "log.txt": ENGLISH * 499, "dump.txt": ENGLISH * 2000}
    paths = {str(write(root / name, text)) for name, text in texts.items()}

    def named():
        return {path for step in workspace_layer.sync_workspace(root, detector) for path in step.omitted}

    assert (named(), named()) == (paths, set())
    assert learned_files() == {"note.md"}
    assert f"  Left out {root / 'readings.txt'}: mostly numbers" in cli("status").stdout.splitlines()
    save(root, "readings.txt", ENGLISH)
    assert {path for (path,) in query("SELECT path FROM omissions")} == paths - {str(root / "readings.txt")}


def test_an_unreadable_file_is_named_once_with_its_line(root, cli):
    path = root / "mer.md"
    path.write_bytes("Nous sommes allés à la mer.\n".encode() + b"l\x92eau\n")

    def named():
        return [reason for step in workspace_layer.sync_workspace(root, detector) for reason in step.omitted.values()]

    reason = "it is in utf-8, but line 2 has a byte that is not. Save it all in UTF-8"
    assert (named(), named()) == ([reason], [])
    assert f"  Left out {path}: {reason}" in cli("status").stdout.splitlines()
    save(root, "mer.md", ENGLISH)
    assert not query("SELECT * FROM omissions")


def test_files_that_earlier_rules_read_are_read_again(root):
    write(root / "a.md", ENGLISH)
    sync_workspace(root)
    assert not sync_workspace(root)
    with closing(sqlite3.connect(database_path())) as database, database:
        database.execute("UPDATE sources SET read_by = ?", [version("wordhint")])
        database.execute("UPDATE word_ngrams SET ngram = 'zorblat' WHERE ngram = 'river'")
    assert sync_workspace(root)
    assert "river" in stored() and "zorblat" not in stored()
