"""A pool must hold just what its files' own rows would add up to."""

import os
import random

import pytest

from learning import (
    ENGLISH,
    detector,
    learn,
    query,
    random_text,
    store_bytes,
    stored,
    sync_files,
    sync_workspace,
    write,
)
from wordhint.learn import batches, personal_layer, totals, workspace_layer
from wordhint.learn.forget import forget_sources, forget_word, undo_forgetting
from wordhint.models.stored import load_counts, load_learned, load_update


def everything():
    """Summed by language alone, as the store's page shows."""
    keys = {"word_ngrams": "ngram", "spellings": "spelling", "letter_ngrams": "ngram"}
    sql = "SELECT {}, sum(count) FROM {} JOIN parts ON parts.id = part_id WHERE language = 'en' GROUP BY 1"
    return [dict(query(sql.format(key, table))) for table, key in keys.items()]


def test_each_long_file_takes_its_own_share_out_of_a_pool(tmp_path):
    paths = [write(tmp_path / f"{seed}.txt", random_text(40_000, seed)) for seed in range(3)]
    learn(paths[1:2], "en", 1)
    alone = everything()
    learn(paths, "en", 1)
    forget_sources(paths[::2])
    assert everything() == alone


@pytest.mark.parametrize("min_count", [1, 3])
def test_a_pool_follows_learning_and_forgetting_as_plain_rows_do(tmp_path, monkeypatch, min_count):
    texts = [f"{random_text(1500, seed)} We met Zorblat at NASA." for seed in range(5)]
    common = max(set(texts[0].split()), key=texts[0].split().count)
    histories = []
    for worth_pooling in (1, 10**9):
        monkeypatch.setenv("WORDHINT_HOME", str(tmp_path / f"store{worth_pooling}"))
        monkeypatch.setattr(personal_layer, "WORTH_POOLING", worth_pooling)
        paths = [write(tmp_path / f"{number}.txt", text) for number, text in enumerate(texts)]
        learn(paths, "en", min_count)
        assert len(query("SELECT DISTINCT part_id FROM word_ngrams")) == (1 if worth_pooling == 1 else 5)
        histories.append(history := [everything()])
        forget_sources(paths[:1])
        history.append(everything())
        undo_forgetting(forget_word(common))
        assert everything() == history[-1]
        forget_word("zorblat", common)
        history.append(everything())
        learn([write(paths[1], ENGLISH)], "en")
        history += everything(), load_counts("en").ngrams.rows(4)[1].tolist()
        forget_sources(paths[1:])
        assert everything() == [{}, {}, {}]
        assert query("SELECT * FROM parts") == query("SELECT * FROM shares") == []
    assert histories[0] == histories[1]


def test_learning_caches_what_the_rows_give(tmp_path, monkeypatch):
    monkeypatch.setattr(personal_layer, "WORTH_POOLING", 1)
    monkeypatch.setattr(totals, "WORTH_CACHING", 1)
    learn([write(tmp_path / "earlier.txt", ENGLISH)], "en")
    learn([write(tmp_path / f"{seed}.txt", f"{random_text(900, seed)} at NASA") for seed in range(3)], "en", 2)
    assert query("SELECT key FROM cache") == [("en",)]
    cached = load_counts("en")
    monkeypatch.setattr(totals, "WORTH_CACHING", 10**9)
    read = load_counts("en")
    assert (cached.words, cached.spellings, cached.ngrams.dropped) == (
        read.words,
        {"nasa": "NASA"},
        read.ngrams.dropped,
    )
    for ours, theirs in zip(cached.ngrams.levels, read.ngrams.levels, strict=True):
        assert (ours.keys.tolist(), ours.counts.tolist()) == (theirs.keys.tolist(), theirs.counts.tolist())


@pytest.fixture
def large(tmp_path, monkeypatch):
    """Twelve notes, of which the two newest stay out of the archive's pools of four."""
    for limit, notes in {"MOST_RECENT": 4, "KEPT_RECENT": 2, "POOL": 4, "UNPRUNED": 0}.items():
        monkeypatch.setattr(batches, f"{limit}_BYTES", notes * 2000)
    for number, letter in enumerate("abcdefghijkl"):
        os.utime(write(tmp_path / f"{letter}.md", f"{ENGLISH}Then we met Zorb{letter}t."), (number, number))
    sync_workspace(tmp_path)
    return tmp_path


def names(root):
    learned = load_learned(root)
    layers = learned.workspace["en"], learned.archive["en"]
    return ["".join(word[4] for word in layer.words if word.startswith("zorb")) for layer in layers]


def test_an_archive_keeps_every_word_and_the_repeated_phrases(large):
    assert names(large) == ["kl", "abcdefghij"]
    assert (everything()[0]["along the river"], everything()[0].get("met zorbat")) == (12, None)
    assert load_learned(large).names["Zorbat"] == 1


def test_a_save_takes_a_file_out_of_the_archive_and_then_leaves_that_alone(large):
    sync_files(large, [write(large / "a.md", f"{ENGLISH}Then we met Zorbxt.")])
    assert names(large) == ["klx", "bcdefghij"]
    assert b"zorbat" not in store_bytes()
    stamps = load_update(large, {}).stamps
    sync_files(large, [write(large / "a.md", f"{ENGLISH}Then we met Zorbyt.")])
    assert set(load_update(large, stamps).changed) == {("workspace", "en"), ("names_by_layer", "workspace")}
    assert stored(name="a.md")["met zorbyt"] == 1


def test_any_series_of_changes_gives_the_words_of_the_files_as_they_are(large):
    pick = random.Random(1)
    for _ in range(25):
        path = large / f"{pick.choice('abcdefghijklmnop')}.md"
        if pick.random() < 0.25:
            path.unlink(missing_ok=True)
        else:
            write(path, f"{ENGLISH * pick.randint(1, 3)}Then we met Zorb{pick.choice('mnopq')}t.")
        sync_files(large, [path]) if pick.random() < 0.7 else sync_workspace(large)
    sync_workspace(large)
    words = " ".join(path.read_text() for path in large.iterdir()).lower().replace(".", " ").split()
    counted = {word: count for word, count in everything()[0].items() if word.isalpha()}
    assert counted == {word: words.count(word) for word in words}
    assert len(query("SELECT * FROM parts WHERE source_id AND pool_id IS NULL")) <= 4


def test_a_file_that_is_saved_between_two_batches_is_left_as_saved(large):
    for path in large.iterdir():
        os.utime(path, (path.stat().st_mtime + 100,) * 2)
    steps = workspace_layer.sync_workspace(large, detector)
    next(steps)
    sync_files(large, [write(large / "a.md", f"{ENGLISH}Then we met Zorbxt.")])
    list(steps)
    assert names(large) == ["klx", "bcdefghij"]
    assert not sync_workspace(large)
