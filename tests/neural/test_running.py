"""The model's process, behind the server, the library and the commands."""

import json
import subprocess
import sys

import psutil
import pytest

import wordhint
from lsp_client import eventually, started
from wordhint.errors import WordhintError
from wordhint.neural.client import MOST_CRASHES, Client
from wordhint.neural.manifest import WEIGHTS, read_manifest

TEXT = "The children had been good all week, so we went out with the "


def model_processes(pid=None):
    found = []
    for child in psutil.Process(pid).children():
        try:
            found += [child] * ("wordhint.neural.process" in child.cmdline())
        except psutil.NoSuchProcess:
            continue
    return found


def is_neural(tab):
    return tab.words()[0].startswith("zoo")


def test_the_server_uses_it_until_a_setting_turns_it_off(installed, home):
    with started(home) as editor:
        tab = editor.tab(TEXT)
        eventually(lambda: is_neural(tab))
        [process] = model_processes(editor.process.pid)
        assert process.net_connections() == []
        editor.configure(neural=False)
        eventually(lambda: not is_neural(tab) and not model_processes(editor.process.pid))
        editor.configure()
        eventually(lambda: is_neural(tab))
        [process] = model_processes(editor.process.pid)
        assert editor.log() == ""
    eventually(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)


def test_typing_goes_on_while_it_hangs_and_after_it_dies(installed, home):
    with started(home) as editor:
        tab = editor.tab(TEXT)
        for _ in range(MOST_CRASHES):
            eventually(lambda: is_neural(tab))
            [process] = model_processes(editor.process.pid)
            process.suspend()
            tab.type("old ")
            assert not is_neural(tab)
            process.kill()
            eventually(lambda process=process: not process.is_running())
        tab.type("new ")
        assert not is_neural(tab)
        assert (model_processes(editor.process.pid), editor.warnings()) == ([], [])


def test_it_ends_when_idle_and_comes_back(installed):
    others, client = model_processes(), Client(installed, read_manifest(installed).stamp, None, idle_seconds=0.2)
    for text in "one", "two":
        eventually(lambda text=text: client.next_token(text).result() is not None)
        eventually(lambda: not set(model_processes()) - set(others))


def test_it_gives_the_second_tokens_of_words(installed):
    client = Client(installed, read_manifest(installed).stamp, None)
    tokens, probabilities = client.second_tokens("so", (" q", " qxa", " qxb", " qy")).result()
    client.stop()
    assert tokens.tolist() == [0, 1, 1, 2]
    assert probabilities[[0, 1, 3]].sum() == pytest.approx(1)


def test_the_library_waits_for_it(installed):
    assert wordhint.predict(TEXT, model="neural")[0].word.startswith("zoo")


def test_the_library_says_when_it_is_broken(installed):
    (installed / WEIGHTS).write_bytes(b"")
    with pytest.raises(WordhintError, match="Install it again"):
        wordhint.predict(TEXT, model="neural")


def test_evaluate_compares_it_with_the_counts(installed, cli, tmp_path):
    (tmp_path / "a.txt").write_text("We like zebras and zoos and zones.", "utf-8")
    found = json.loads(cli("evaluate", "suggestions", tmp_path, "--language", "en", "--json").stdout)
    assert found["neural"]["perplexity"] != found["default"]["perplexity"]
    assert "Neural" not in cli("evaluate", "suggestions", tmp_path, "--language", "en", "--model", "default").stdout


def test_the_default_model_imports_nothing_of_it(installed):
    script = "import sys, wordhint; wordhint.predict('so '); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "wordhint.suggest.draft" in modules
    assert not {"onnxruntime", "tokenizers", "wordhint.suggest.rescoring.reranker"} & set(modules)
