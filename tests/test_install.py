"""The project as a newcomer installs it: into a new environment, and run from outside the checkout."""

import lzma
import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.install


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_main_job_runs_after_installing(source, wheel, tmp_path, home, monkeypatch):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", wheel if source == "wheel" else f"git+{ROOT.as_uri()}")

    assert "French" in run(scripts / "wordhint", "try", cwd=tmp_path)
    (tmp_path / "English.txt").write_text("We feed the quiet wombatine. " * 5, "utf-8")
    old_store = lzma.decompress((ROOT / "tests/store/release-0.1.0.db.xz").read_bytes())  # It needs the migrations.
    (home / "wordhint.db").write_bytes(old_store)
    run(scripts / "wordhint", "learn", "English.txt", cwd=tmp_path)
    assert run(scripts / "wordhint", "predict", "We feed the quiet ", cwd=tmp_path).startswith("wombatine")

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for editor in ("neovim", "helix", "emacs", "vscode"):
        said = subprocess.run([scripts / "wordhint", "setup", editor], input="", capture_output=True, encoding="utf-8")
        assert ("wordhint" in said.stdout, "Error" in said.stderr) == (True, False)
    loader = (tmp_path / "nvim" / "plugin" / "wordhint.lua").read_text("utf-8")
    plugin = Path(loader.split('"')[1])
    assert plugin.is_relative_to(tmp_path.resolve() / "venv")
    assert (plugin / "lua" / "wordhint" / "init.lua").exists()


def test_the_wheel_holds_every_pack_and_stays_under_90_mb(wheel):
    packs = [name for name in zipfile.ZipFile(wheel).namelist() if name.endswith(".sqlite")]
    assert len(packs) == len(list((ROOT / "store/wordhint_store/starter").glob("*.sqlite"))) > 40
    assert wheel.stat().st_size < 90e6
