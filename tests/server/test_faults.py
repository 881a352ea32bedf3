import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import psutil
import pytest

from learning import query, random_text, stored, write
from lsp_client import START, Editor, eventually, started
from wordhint_cli.lsp_client import SERVE
from wordhint_server.limits import MAX_CHARACTERS

PROGRESS = {"window": {"workDoneProgress": True}}
NOTE = "We walked to the market in the morning, and in the evening we all went to see Zorblat at the old house."


def still_suggests(editor):
    return editor.tab("Thank you very ").words()[0] == "much"


def framed(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def test_malformed_messages_break_nothing_and_leave_no_text_in_the_log(home):
    with started(home) as editor:
        tab = editor.tab("Thank you very ")
        for body in (b'{"Zorblat', b"[]", b"7", b"{}", b"\xff\xfe", b"[" * 100_000, b'{"jsonrpc": "2.0", "id": 0}'):
            editor.write(framed(body))
        editor.write(b"Content-Length: 999999999999999\r\n\r\n")
        editor.write(b"Content-Length: 5\r\n\r\nZorblat, longer than stated")
        editor.notify("textDocument/didOpen", textDocument={"text": "Zorblat"})
        editor.notify("textDocument/didChange", textDocument={"uri": tab.uri}, contentChanges="Zorblat")
        editor.notify("workspace/didChangeWorkspaceFolders", event="Zorblat")
        editor.notify("Zorblat/unknown", text="Zorblat")
        assert editor.ask("completion", tab.uri, position={"line": "Zorblat", "character": 0}) is None
        editor.send(id="bad", method="textDocument/definition", params={"position": "Zorblat"})
        assert editor.reply("bad")["error"]["code"] == -32602
        assert tab.words()[0] == "much"
        assert "textDocument/completion failed with" in editor.log()
        assert "Zorblat" not in editor.log()
        assert editor.warnings() == []


def test_edits_out_of_range_land_at_the_nearest_end(editor):
    tab = editor.tab("you\nhere")
    editor.change(tab.uri, {"line": -1, "character": 5}, {"line": 0, "character": -3}, "Thank ")
    editor.change(tab.uri, {"line": 70, "character": 2}, {"line": 0, "character": 900}, " very ")
    (item, *_) = editor.ask("completion", tab.uri, position={"line": 9, "character": 9})["items"]
    assert (item["label"], item["textEdit"]["range"]["start"]) == ("much", {"line": 0, "character": 15})


def test_a_change_without_a_range_replaces_the_text(editor):
    tab = editor.tab("Bonjour\nà tous")
    tab.text, tab.cursor = "Thank you very ", 15
    editor.notify("textDocument/didChange", textDocument=tab.versioned, contentChanges=[{"text": tab.text}])
    assert tab.words()[0] == "much"


def test_unknown_documents_and_cancelled_requests(editor):
    editor.change("file:///unknown.txt", START, START, "text")
    editor.notify("textDocument/didClose", textDocument={"uri": "file:///unknown.txt"})
    assert editor.ask("completion", "file:///unknown.txt", position=START)["items"] == []
    tab = editor.tab("Thank you very ")
    params = {"textDocument": {"uri": tab.uri}, "position": tab.position()}
    editor.send(id="late", method="textDocument/completion", params=params)
    editor.notify("$/cancelRequest", id="late")
    assert editor.reply("late")["result"]["items"][0]["label"] == "much"


@pytest.mark.parametrize(
    ("odd", "kind"),
    [
        ("\ud83d and \ude42", "plaintext"),
        ("\x00\x00 \x1a\x1e\x1f", "markdown"),
        ("\ufeff", "plaintext"),
        ("w" * 100_000, "plaintext"),
        (">" * 5000 + " " + "[" * 5000 + "*" * 5000 + "\n", "markdown"),
        ("<div>" * 5000, "html"),
        ("\\emph{" * 5000 + "}" * 5000, "latex"),
    ],
    ids=["lone surrogates", "controls", "BOM", "long word", "nested Markdown", "nested HTML", "nested LaTeX"],
)
def test_odd_text_is_typed_in_like_any_other(editor, odd, kind):
    tab = editor.tab(odd, kind)
    tab.items()
    tab.edit(tab.cursor, tab.cursor, odd + "\n\nThank you")
    tab.type(" very mu")
    item = tab.items()[0]
    assert (item["label"], tab.marked(item["textEdit"])) == ("much", "mu")
    tab.close()


def test_bytes_that_are_not_utf8_keep_their_columns(home):
    with started(home, encoding="utf-8") as editor:
        item = b'{"uri": "untitled:1", "languageId": "", "version": 0, "text": "\xe9\xe8 Thank you very mu"}'
        editor.write(
            framed(b'{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": %s}}' % item)
        )
        edit = editor.ask("completion", "untitled:1", position={"line": 0, "character": 20})["items"][0]["textEdit"]
        assert (edit["newText"], edit["range"]["start"]["character"]) == ("much", 18)


def test_a_document_past_the_limit_is_refused_with_one_message(editor):
    huge, grown = "word " * (MAX_CHARACTERS // 5) + "!", editor.tab(NOTE)
    editor.open("file:///huge.txt", huge)
    editor.change("file:///huge.txt", START, START, "Thank ")
    assert editor.ask("completion", "file:///huge.txt", position=START)["items"] == []
    assert editor.warnings() == ["wordhint leaves huge.txt alone: it is over the limit of 16,000,000 characters."]
    editor.change(grown.uri, START, START, huge)
    assert (grown.diagnostics(), len(editor.warnings())) == ([], 2)


def test_memory_stays_flat_over_100_000_edits_and_1000_documents(editor):
    def work(round):
        for number in range(500):
            tab = editor.tab(f"{NOTE} It was day {round} {number}, and ")
            tab.items()
            tab.close()
        tab = editor.tab(f"{NOTE}\n\n" * 20)
        for number in range(500):
            letter = {"start": tab.position(50 + number % 40), "end": tab.position(51 + number % 40)}
            changes = [{"range": letter, "text": chr(ord("a") + (number + edit) % 26)} for edit in range(100)]
            editor.notify("textDocument/didChange", textDocument=tab.versioned, contentChanges=changes)
            editor.ask("completion", tab.uri, position=letter["end"])
        tab.close()
        editor.settle()
        editor.received.clear()
        return psutil.Process(editor.process.pid).memory_info().rss

    warm = work(0)
    assert work(1) - warm < 3_000_000


def newer(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE alembic_version AS SELECT 'from the future' AS version_num")


def read_only(path):
    path.touch(0o400)


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b"not a database" * 999), newer, read_only])
def test_a_store_that_cannot_be_used_is_named_once_and_left_alone(home, tmp_path, spoil):
    spoil(home / "wordhint.db")
    before = (home / "wordhint.db").read_bytes()
    (tmp_path / "notes.txt").write_text(NOTE)
    with started(home, tmp_path) as editor:
        assert still_suggests(editor)
        (warning,) = editor.warnings()
        assert str(home / "wordhint.db") in warning
        editor.request("workspace/executeCommand", command="wordhint.forgetWord", arguments=["much"])
        assert not still_suggests(editor)
        assert "only until the editor closes" in editor.warnings()[-1]
        assert editor.log() == ""
    assert (home / "wordhint.db").read_bytes() == before


def test_eight_servers_and_a_learn_on_one_new_store(home, tmp_path, cli):
    folders = [write(tmp_path / str(number % 4) / "notes.txt", NOTE).parent for number in range(8)]
    with ExitStack() as stack:
        editors = [stack.enter_context(Editor(home)) for _ in folders]
        for editor, folder in zip(editors, folders, strict=True):
            editor.initialize(PROGRESS, [folder])
        result = cli("learn", write(tmp_path / "own.txt", NOTE))
        assert result.returncode == 0, result.stderr
        for editor in editors:
            editor.wait_for_progress("end")
            assert editor.warnings() == []
    assert (stored(name="notes.txt")["zorblat"], stored(name="own.txt")["zorblat"]) == (4, 1)


def test_a_server_killed_while_learning_loses_nothing(home, tmp_path):
    for number in range(20):
        write(tmp_path / f"{number}.txt", f"wordhint: lang=en\n\n{NOTE} {random_text(2000, number)}")
    with Editor(home) as editor:
        editor.initialize(PROGRESS, [tmp_path])
        editor.wait_for_progress("report")
    with started(home, tmp_path) as editor:
        assert editor.warnings() == []
    assert (stored()["zorblat"], query("PRAGMA integrity_check")) == (20, [("ok",)])


def test_learning_goes_on_after_its_process_is_killed(home, tmp_path):
    with started(home, tmp_path) as editor:
        (worker,) = psutil.Process(editor.process.pid).children()
        worker.kill()
        (tmp_path / "notes.txt").write_text(NOTE)
        eventually(lambda: "Zorblat" in editor.tab("We all went to see Zorb").words())


@pytest.mark.parametrize("ending", ["exit", "closed input"])
def test_the_server_ends_cleanly(home, tmp_path, ending):
    with Editor(home, [*SERVE, "--stdio"]) as editor:
        editor.initialize(PROGRESS, [tmp_path])
        editor.wait_for_progress("begin")  # the worker is running
        if ending == "exit":
            assert editor.request("shutdown") is None
            editor.notify("exit")
        else:
            editor.process.stdin.close()
        assert editor.process.wait(60) == 0


def test_the_server_ends_when_its_editor_dies_with_the_input_still_open(home):
    stand_in = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with stand_in, started(home, processId=stand_in.pid) as editor:
        stand_in.kill()
        assert editor.process.wait(60) == 1


def test_a_long_document_holds_up_only_its_own_messages_which_keep_their_order(editor):
    note, uri = editor.tab("Thank you very "), "untitled:long"
    editor.open(uri, f"{NOTE} It was *very* late.\n\n" * 10_000, "markdown")
    editor.change(uri, START, START, "Thank you very mu\n\n")
    cursor = {"textDocument": {"uri": uri}, "position": {"line": 0, "character": 17}}
    editor.send(id="long", method="textDocument/completion", params=cursor)
    assert note.words()[0] == "much"
    assert editor.diagnostics(uri) == []
    assert editor.reply("long")["result"]["items"][0]["label"] == "much"
    assert [found["code"] for found in editor.diagnostics(uri)] == ["en"]
    editor.open(uri, f"{NOTE}\n\n" * 2_000)
    editor.notify("textDocument/didClose", textDocument={"uri": uri})
    assert editor.ask("completion", uri, position=START)["items"] == editor.diagnostics(uri) == []
