import os
import sqlite3
from contextlib import closing

import pytest

from learning import (
    ENGLISH,
    learn,
    learned_files,
    query,
    random_text,
    store_bytes,
    stored,
    sync_files,
    sync_workspace,
    write,
)
from wordhint.errors import WordhintError
from wordhint.learn import totals
from wordhint.learn.forget import allow_word, forget_sources, forget_word, forget_workspace
from wordhint.models.loading import user_models
from wordhint.models.stored import load_counts, load_learned
from wordhint.suggest.draft import Draft
from wordhint.suggest.vocabulary import is_forgotten
from wordhint_store.location import database_path

TEXT = f"{ENGLISH * 2}We met Zórblat there, and ZO\u0301RBLAT’s dog, and zórblat-like cats. Zórblat'll go."
TRACE = "zórblat".encode()


@pytest.fixture
def filled(tmp_path, monkeypatch):
    """A store with the word in both layers and in the cache, held open as by another server."""
    monkeypatch.setattr(totals, "WORTH_CACHING", 1)
    learn([write(tmp_path / "other.txt", random_text(5000))], "en")
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("SELECT * FROM parts").fetchall()
        learn([write(tmp_path / "notes" / "a.txt", TEXT)], "en")
        sync_workspace(tmp_path / "notes")
        assert "zórblat" in load_counts("en").words
        assert TRACE in store_bytes()
        assert query("SELECT key FROM cache") == [("en",)]
        yield tmp_path / "notes"


def test_a_word_leaves_no_trace_in_any_case_or_composition(filled):
    forget_word("ZO\u0301RBLAT")
    assert b"rblat" not in store_bytes()
    assert not {"zó", "ór", "rb", "bl"} & stored("letter_ngrams", name="a.txt").keys()
    assert stored()["we met"] == 2
    assert "zórblat" in load_learned().forgotten
    assert query("PRAGMA integrity_check") == [("ok",)]
    assert "river" in load_learned(filled).workspace["en"].words


def test_learning_after_forgetting_gives_the_same_rows_as_forgetting_after_learning(tmp_path):
    learn([path := write(tmp_path / "English.txt", TEXT)])
    forget_word("zórblat", "the")
    after = stored(), stored("letter_ngrams"), stored("spellings")
    learn([path])
    assert (stored(), stored("letter_ngrams"), stored("spellings")) == after
    allow_word("The")
    learn([path])
    assert stored()["the river"] == 2


@pytest.mark.parametrize(("slip", "word"), [("want's", "want"), ("daß", "dass"), ("strasse", "straße")])
def test_forgetting_a_slip_leaves_the_right_word(tmp_path, slip, word):
    learn([write(tmp_path / "a.txt", f"{slip} {word}")], "en")
    forget_word(slip)
    assert {slip, word} & stored().keys() == {word}
    assert word not in load_learned().forgotten


def test_a_forgotten_word_goes_from_the_starter_too():
    def suggested():
        return [each.word for each in Draft(user_models().predictor("en")).choose("Thank you very mu")]

    assert "much" in suggested()
    forget_word("much")
    assert "much" not in suggested()


@pytest.mark.parametrize("text", ["", "42", "two words", "well-known"])
def test_only_a_single_word_can_be_forgotten(text, home):
    with pytest.raises(WordhintError, match=f'"{text}"'):
        forget_word(text)
    assert not list(home.iterdir())


def test_a_source_is_forgotten_wherever_it_was_learned_even_once_deleted(filled):
    (filled / "a.txt").unlink()
    with pytest.raises(WordhintError, match="Nothing was learned from"):
        forget_sources([filled, filled.with_name("note")])
    assert forget_sources([filled]) == dict.fromkeys((None, str(filled)), [str(filled / "a.txt")])  # noqa: RUF024
    assert learned_files() == {"other.txt"}
    assert b"rblat" not in store_bytes()


def test_a_forgotten_workspace_file_stays_out_until_it_changes(filled):
    forget_sources([filled / "a.txt"])
    assert not sync_workspace(filled)
    assert b"rblat" not in store_bytes()
    write(filled / "a.txt", ENGLISH)
    assert sync_workspace(filled)
    assert "a.txt" in learned_files()


def test_a_workspace_is_forgotten_alone(filled):
    write(filled / "b.md", f"{ENGLISH}And a quuxfish.")
    sync_workspace(filled)
    assert forget_workspace(filled) == 2
    assert b"quuxfish" not in store_bytes()
    assert learned_files() == {"other.txt", "a.txt"}
    with pytest.raises(WordhintError, match="has not been learned as a workspace"):
        forget_workspace(filled)


def test_forgetting_everything_needs_a_yes(cli, filled):
    forget_word("river")
    refused = cli("forget", "--all")
    assert (refused.returncode, "--yes" in refused.stderr) == (2, True)
    assert learned_files() == {"other.txt", "a.txt"}
    assert cli("forget", "--all", "--yes").returncode == 0
    assert not any(trace in store_bytes() for trace in (b"rblat", b"summer", b"a.txt", str(filled).lower().encode()))
    assert "river" in load_learned().forgotten


def test_a_path_is_not_taken_for_a_word(cli, filled):
    assert "--source a.txt" in cli("forget", "a.txt", cwd=filled).stderr


def test_the_cache_follows_the_rows(filled):
    assert "zórblat" in load_counts("en").words
    learn([write(filled / "b.txt", "A quuxfish at NASA.")], "en")
    fresh, cached = load_counts("en"), load_counts("en")
    assert "quuxfish" in fresh.words
    assert (cached.words, cached.spellings, cached.ngrams.dropped) == (
        fresh.words,
        fresh.spellings,
        fresh.ngrams.dropped,
    )
    assert [rows.tolist() for rows in cached.ngrams.rows(4)] == [rows.tolist() for rows in fresh.ngrams.rows(4)]


def test_a_damaged_cache_is_made_anew(filled):
    with closing(sqlite3.connect(database_path())) as database, database:
        database.execute("UPDATE cache SET data = substr(data, 1, 999)")
    assert "zórblat" in load_counts("en").words
    assert query("SELECT length(data) > 999 FROM cache") == [(1,)]


def test_status_shows_what_is_stored_and_where(cli, filled):
    forget_word("river")
    lines = cli("status", "--sources").stdout.splitlines()
    assert str(database_path()) in lines[0]
    assert "  English: 5,051 words from 2 files" in lines  # Of the 5,000, two are the abbreviation `ca.`
    assert lines.count(f"    {filled / 'a.txt'} (53 words)") == 2
    assert any(line.startswith(f"Workspace {filled},") for line in lines)
    assert lines[-1] == "Forgotten for good: 1 word"


def test_status_creates_nothing(cli, home):
    assert "not created yet" in cli("status").stdout
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("word", "going", "staying"),
    [
        ("bob", "bob's bob'll", "bobs"),
        ("zorblat", "o'zorblat zorblat'ın o'zorblat's", "zorblats"),
        ("won", "won", "won't"),
        ("o", "o", "o'brien"),
    ],
)
def test_deleting_learning_and_suggesting_agree_on_a_words_forms(tmp_path, word, going, staying):
    learn([path := write(tmp_path / "a.txt", f"{going} {staying}")], "en")
    assert set(going.split()) <= stored().keys()
    forget_word(word)
    deleted = stored()
    learn([path], "en")
    assert stored() == deleted
    forms = f"{going} {staying}".split()
    assert [form for form in forms if form in deleted] == [staying]
    assert [form for form in forms if not is_forgotten(form, load_learned().forgotten)] == [staying]


def test_a_hyphenated_name_goes_as_a_whole():
    assert forget_word("Zorblat-Quimbly").words == ["Zorblat", "Quimbly"]
    assert forget_word("Farnwick-like").words == ["Farnwick"]
    allow_word("Zorblat-Quimbly")
    assert [word in load_learned().forgotten for word in ("zorblat", "quimbly", "farnwick")] == [False, False, True]


def test_neither_a_watcher_nor_a_touch_brings_a_forgotten_file_back(filled):
    forget_sources([path := filled / "a.txt"])
    assert not sync_files(filled, [path])
    os.utime(path, (1, 1))
    assert not sync_files(filled, [path])
    assert b"rblat" not in store_bytes()
