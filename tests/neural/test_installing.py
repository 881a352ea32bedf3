"""`wordhint neural`, from folders and from a stand-in for Hugging Face on this machine."""

import hashlib
import json
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from safetensors.numpy import save_file

from tiny_models import random_weights, save
from wordhint.errors import WordhintError
from wordhint.neural.manifest import read_manifest


@pytest.fixture
def hub(zealot, monkeypatch, tmp_path):
    """Serves the zealot as tiny/zealot. Its weights come only once `flowing` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            file = zealot / self.path.rpartition("/")[2]
            missing = "RepoNotFound" if "/tiny/zealot/" not in self.path else "" if file.is_file() else "EntryNotFound"
            data = b"" if missing else file.read_bytes()
            self.send_response(404 if missing else 200)
            headers = {"X-Error-Code": missing, "X-Repo-Commit": "a" * 40, "Content-Length": len(data)}
            for name, value in (headers | {"ETag": hashlib.sha256(data).hexdigest()}).items():
                self.send_header(name, value)
            self.end_headers()
            return data

        def do_GET(self):
            data = self.do_HEAD()
            server.fetched.append(self.path.rpartition("/")[2])
            if self.path.endswith(".safetensors"):
                server.reached.set()
                server.flowing.wait()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fetched, server.reached, server.flowing = [], threading.Event(), threading.Event()
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.flowing.set()
        server.shutdown()


def left_in(home):
    return sorted(path.name for path in home.iterdir() if path.suffix != ".lock")


def test_install_status_predict_and_remove(cli, hub, home, zealot, tmp_path):
    hub.flowing.set()
    assert "Language model: none" in cli("status").stdout
    done = cli("neural", "install", "tiny/zealot")
    size = sum((zealot / file).stat().st_size for file in ("tokenizer.json", "model.safetensors"))
    assert f"Downloading tiny/zealot from Hugging Face: {size / 1e6:.1f} MB." in done.stderr
    assert "Installed tiny/zealot" in done.stdout
    assert hub.fetched == ["config.json", "tokenizer.json", "model.safetensors"]
    assert (left_in(home), list(tmp_path.rglob("*.safetensors"))) == (["neural"], [])
    assert "Language model: tiny/zealot" in cli("status").stdout
    assert cli("predict", "--model", "neural", "We went to the ").stdout.startswith("zoo")
    assert not cli("predict", "We went to the ").stdout.startswith("zoo")

    assert cli("neural", "remove").stdout == "Removed tiny/zealot.\n"
    assert left_in(home) == []
    assert "wordhint neural install" in cli("predict", "--model", "neural", "We went to the ").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interrupted_installation_leaves_the_old_model(cli, hub, home, installed, name):
    old = read_manifest(installed)
    with subprocess.Popen([sys.executable, "-m", "wordhint_cli", "neural", "install", "tiny/zealot"]) as process:
        assert hub.reached.wait(120)
        if name == "SIGKILL":
            assert "is running" in cli("neural", "remove").stderr
        process.send_signal(getattr(signal, name))
    assert process.returncode
    assert read_manifest(installed) == old
    assert left_in(home) == ["neural", "neural.partial"][: 1 + (name == "SIGKILL")]
    cli("neural", "remove")
    assert left_in(home) == []


@pytest.mark.parametrize(
    ("name", "message"), [("tiny/absent", "tiny/absent (HTTP 404)"), ("../a/b", "neither a folder")]
)
def test_a_name_that_leads_nowhere_is_refused(cli, hub, home, name, message):
    done = cli("neural", "install", name)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert left_in(home) == []


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"model_type": "gpt2"}, "of the type 'gpt2'"),
        ({"rope_scaling": {"rope_type": "yarn"}}, "yarn"),
        ({"num_hidden_layers": 3}, "lack model.layers.2"),
        ({"num_hidden_layers": 100_000}, "billion"),
        ({"intermediate_size": 32}, "has the shape"),
        ({"vocab_size": 10}, "more tokens"),
        ({"hidden_size": "wide"}, "not valid"),
    ],
)
def test_a_model_that_cannot_be_run_is_refused_by_name(install_folder, home, tmp_path, changes, reason):
    with pytest.raises(WordhintError, match=f"Cannot run .*{tmp_path.name}: .*{reason}"):
        install_folder(save(tmp_path, random_weights(), **changes))
    assert left_in(home) == []


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
@pytest.mark.parametrize("is_there", [True, False])
def test_a_missing_or_damaged_file_is_refused(install_folder, tmp_path, file, is_there):
    path = save(tmp_path, random_weights()) / file
    path.write_bytes(path.read_bytes()[:50]) if is_there else path.unlink()
    with pytest.raises(WordhintError, match="not valid|damaged" if is_there else f"has no {file}"):
        install_folder(tmp_path)


def test_a_model_that_gives_no_numbers_is_refused(install_folder, tmp_path):
    weights = random_weights() | {"model.norm.weight": np.full(64, np.nan, np.float32)}
    with pytest.raises(WordhintError, match="not finite"):
        install_folder(save(tmp_path, weights))


def test_weights_may_come_in_shards(install_folder, tmp_path):
    (save(tmp_path, weights := random_weights()) / "model.safetensors").unlink()
    places = {name: f"part-{len(name) % 2}.safetensors" for name in weights}
    for file in set(places.values()):
        save_file({name: weights[name] for name in weights if places[name] == file}, tmp_path / file)
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": places}))
    assert install_folder(tmp_path)[1].layers == 2
