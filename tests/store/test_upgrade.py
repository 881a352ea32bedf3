"""Opening a store that release 0.1.0 wrote, for a writer whose home folder was /tmp/writer.

It holds the workspaces `~`, `~/secrets`, `~/pass.Ab12Cd34` and `~/notes`, in the last of which `private.md` was
forgotten; two English letters learned with a minimum count of 2, and their cache; a letter under `hr`; and the
forgotten words `Zorblat` and `much`.
"""

import lzma
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from learning import ENGLISH, learned_files, query, store_bytes, stored, sync_workspace, write
from wordhint.learn.forget import forget_sources
from wordhint.learn.status import read_status
from wordhint.models.stored import load_counts, load_learned
from wordhint_store.location import database_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the store holds Linux paths")

WRITER = Path("/tmp/writer")
TRACES = (b"hometrace", b"secrettrace", b"scratchtrace", b"diary.txt", b"bank.txt", b"ab12cd34")


@pytest.fixture(autouse=True)
def old_store(monkeypatch):
    monkeypatch.setenv("HOME", str(WRITER))
    database_path().write_bytes(lzma.decompress(Path(__file__).with_name("release-0.1.0.db.xz").read_bytes()))


def test_the_wrong_folders_go_without_a_trace():
    assert all(trace in store_bytes() for trace in TRACES)
    assert [workspace.root for workspace in read_status().workspaces] == [str(WRITER / "notes")]
    assert not [trace for trace in TRACES if trace in store_bytes()]
    assert query("PRAGMA integrity_check") == [("ok",)]
    assert query("PRAGMA foreign_key_check") == query("SELECT * FROM cache") == []


def test_all_other_counts_and_the_forgotten_words_stay():
    def counts():
        tables = [stored(table, name=name) for table in ("word_ngrams", "spellings") for name in ("a.txt", "trip.md")]
        return [*tables, stored("letter_ngrams", name="b.txt"), query("SELECT * FROM dropped_ngrams")]

    before, croatian = counts(), stored(language="hr")
    learned = load_learned(WRITER / "notes")
    assert all(before)
    assert counts() == before
    assert stored(language="sh") == croatian != {}
    assert set(learned.personal) == set(learned.profiles) == {"en", "sh"}
    assert [word in learned.forgotten for word in ("zorblat", "much", "river")] == [True, True, False]
    assert "quimbly" in learned.workspace["en"].words
    assert load_counts("en").spellings == {"nasa": "NASA"}


def test_workspaces_are_due_to_be_read_again_but_for_forgotten_files():
    read_status()
    read_by = dict(query("SELECT path, read_by FROM sources WHERE workspace_id"))
    assert read_by == {str(WRITER / "notes/trip.md"): "outdated", str(WRITER / "notes/private.md"): None}


def test_an_old_source_can_be_forgotten():
    forget_sources([WRITER / "letters/a.txt"])
    assert b"farnwick" not in store_bytes()
    assert stored(name="b.txt")["river"] == 1


def test_a_forgotten_file_stays_so_when_it_is_only_touched(tmp_path):
    path = write(tmp_path / "notes" / "private.md", ENGLISH)
    with closing(sqlite3.connect(database_path())) as old, old:
        old.execute("UPDATE workspaces SET root = ? WHERE root = ?", (str(path.parent), str(WRITER / "notes")))
        moved = (str(path), path.stat().st_size, path.stat().st_mtime_ns, str(WRITER / "notes/private.md"))
        old.execute("UPDATE sources SET path = ?, size = ?, modified_ns = ? WHERE path = ? AND read_by IS NULL", moved)
    read_status()
    os.utime(path, (1, 1))
    write(path.with_name("public.md"), ENGLISH)
    sync_workspace(path.parent)
    assert {"private.md", "public.md"} & learned_files() == {"public.md"}
