import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from learning import ENGLISH, learn, query, random_text, store_bytes, stored, sync_workspace, write
from lsp_client import started
from wordhint.learn.forget import forget_everything, forget_word
from wordhint.models.stored import check_store, load_learned
from wordhint_store.errors import StoreError
from wordhint_store.location import database_path

WORDHINT = [sys.executable, "-m", "wordhint_cli"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def relearning(tmp_path):
    """A source that was learned small and has since grown large."""
    learn([path := write(tmp_path / "English.txt", ENGLISH)])
    return write(path, random_text(300_000, vocabulary=3000))


def _with_room_for(size, *args):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return subprocess.run([*WORDHINT, *args], preexec_fn=limit, capture_output=True, text=True)


@posix
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_counts(relearning):
    old = stored()
    code = """if True:
        import contextlib, os, pathlib, sys
        from wordhint.learn.personal_layer import Options, learn
        die = lambda done: os.kill(os.getpid(), 9)
        progress = lambda stage, size: contextlib.nullcontext(die if stage == "Counting" else int)
        learn([pathlib.Path(sys.argv[1])], object, Options('en'), progress)
    """
    assert subprocess.run([sys.executable, "-c", code, relearning]).returncode == -signal.SIGKILL
    assert stored() == old
    learn([relearning])
    assert "river" not in stored()


@posix
def test_ctrl_c_while_waiting_to_write_ends_quietly(relearning):
    old = stored()
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        with subprocess.Popen([*WORDHINT, "learn", relearning], stderr=subprocess.PIPE, text=True) as process:
            assert "Counting...\n" in iter(process.stderr.readline, "")
            process.send_signal(signal.SIGINT)
            assert process.stderr.read().strip() == "Aborted!"
    assert process.returncode == 1
    assert stored() == old


@posix
@pytest.mark.parametrize(("room", "place"), [(100_000, "temporary file"), (3_000_000, "wordhint.db")])
def test_a_full_disk_leaves_the_old_counts(relearning, room, place):
    old = stored()
    result = _with_room_for(room, "learn", relearning)
    assert result.returncode == 1
    assert place in result.stderr
    assert "Traceback" not in result.stderr
    assert stored() == old
    assert query("PRAGMA integrity_check") == [("ok",)]


@posix
def test_a_full_disk_leaves_no_export_half_written(tmp_path):
    learn([write(tmp_path / "English.txt", random_text(20_000))])
    earlier = write(tmp_path / "Models" / "EnglishNgrams.txt", "earlier\t1\n")
    result = _with_room_for(100_000, "export", "--to", earlier.parent)
    assert result.returncode == 1
    assert "EnglishNgrams.txt" in result.stderr
    assert earlier.read_text() == "earlier\t1\n"
    assert {path.name for path in earlier.parent.iterdir()} == {"EnglishModel.txt", "EnglishNgrams.txt"}


def test_processes_that_create_the_store_at_the_same_instant_lose_no_write():
    code = """if True:
        import wordhint_store.migrate
        from wordhint_store.database import writing
        from wordhint_store.sources import Source, add_sources, list_sources
        print(flush=True), input()
        for _ in range(10):
            with writing() as store:
                add_sources(store, None, [Source(str(len(list_sources(store, None))), 0, 0)])
    """
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    processes = [subprocess.Popen([sys.executable, "-c", code], **pipes, bufsize=0) for _ in range(6)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    assert not any(b"Error" in process.communicate()[1] for process in processes)
    assert query("SELECT count(*) FROM sources") == [(60,)]


def test_eight_servers_and_a_learn_share_a_new_store(home, tmp_path, cli):
    def serve(root):
        with started(home, root) as editor:
            return editor.warnings(), editor.log()

    roots = [write(tmp_path / str(number % 4) / "a.txt", ENGLISH * 10).parent for number in range(8)]
    with ThreadPoolExecutor(8) as threads:
        troubles = threads.map(serve, roots)
        assert cli("learn", write(tmp_path / "English.txt", ENGLISH * 7)).returncode == 0
        assert list(troubles) == [([], "")] * 8
    assert stored()["along the river"] == 4 * 10 + 7


def _garbage(path):
    path.write_bytes(b"This is no database. " * 500)


def _damaged_page(path):
    [(page,)] = query("SELECT rootpage FROM sqlite_master WHERE name = 'letter_ngrams'")
    [(size,)] = query("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def _truncated(path):
    path.write_bytes(path.read_bytes()[:20_000])


def _newer(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


def _foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


def _read_only(path):
    path.chmod(0o400)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (_garbage, "is damaged"),
        (_damaged_page, "is damaged"),
        (_truncated, "is damaged"),
        (_newer, "newer wordhint"),
        (_foreign, "not a wordhint database"),
        (_read_only, "is read-only"),
    ],
)
def test_an_unfit_store_is_named_and_never_written(home, tmp_path, spoil, message):
    learn([path := write(tmp_path / "English.txt", ENGLISH)])
    spoil(database_path())
    before = database_path().read_bytes()
    jobs = (
        check_store,
        forget_everything,
        lambda: learn([path]),
        lambda: sync_workspace(tmp_path),
        lambda: forget_word("a"),
    )
    for job in jobs:
        with pytest.raises(StoreError, match=f"wordhint.db.* {message}"):
            job()
    assert database_path().read_bytes() == before
    assert list(home.iterdir()) == [database_path()]


def test_a_read_only_store_can_still_be_read(tmp_path):
    learn([write(tmp_path / "English.txt", ENGLISH)])
    _read_only(database_path())
    assert "river" in load_learned().personal["en"].words


@posix
def test_forgetting_succeeds_on_a_nearly_full_disk_and_is_finished_later(tmp_path):
    learn([write(tmp_path / "a.txt", "We met Zorblat.")], "en")
    learn([write(tmp_path / "b.txt", random_text(30_000))], "en")
    assert database_path().stat().st_size > 1_000_000
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("SELECT * FROM parts").fetchall()
        result = _with_room_for(500_000, "forget", "Zorblat")
    assert (result.returncode, result.stdout) == (0, 'Forgot "zorblat" for good.\n')
    assert "room on the disk" in result.stderr
    assert "zorblat" not in stored()
    learn([write(tmp_path / "c.txt", ENGLISH)])
    assert query("PRAGMA user_version") == [(0,)]
    assert b"zorblat" not in store_bytes()


def test_forgetting_says_that_it_waits_for_a_reader(tmp_path):
    learn([write(tmp_path / "a.txt", "We met Zorblat.")], "en")
    with closing(sqlite3.connect(database_path())) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM parts").fetchall()
        with subprocess.Popen([*WORDHINT, "forget", "Zorblat"], stderr=subprocess.PIPE, text=True) as process:
            assert process.stderr.readline().startswith("Waiting for another program")
            other.rollback()
            assert process.stderr.read() == ""
        assert process.returncode == 0
        assert b"zorblat" not in store_bytes()


def test_an_export_clears_up_after_one_that_was_killed(tmp_path, cli):
    learn([write(tmp_path / "English.txt", ENGLISH)])
    code = """if True:
        import os, pathlib, sys
        from wordhint_store.model_files import write_ngram_counts
        write_ngram_counts(pathlib.Path(sys.argv[1]), "German", map(os._exit, [1]))
    """
    subprocess.run([sys.executable, "-c", code, folder := tmp_path / "Models"])
    assert len(list(folder.iterdir())) == 1
    cli("export", "--to", folder)
    assert {path.name for path in folder.iterdir()} == {"EnglishModel.txt", "EnglishNgrams.txt"}
