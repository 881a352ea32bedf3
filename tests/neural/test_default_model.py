"""The real model, from Hugging Face, behind the real server."""

import json
from pathlib import Path

import pytest

from lsp_client import eventually, started

pytestmark = pytest.mark.neural

TEXTS = Path(__file__).parent.parent / "suggest/texts"


def test_it_installs_and_lifts_the_suggestions(cli, home):
    done = cli("neural", "install")
    assert done.returncode == 0, done.stderr
    assert "HuggingFaceTB/SmolLM2-135M" in cli("status").stdout

    with started(home) as editor:
        tab = editor.tab("")
        tab.type("The capital of Italy is Rome, and the capital of France is ")
        eventually(lambda: tab.words()[0] == "Paris")
        tab.replace("France", "Germany")
        tab.cursor = len(tab.text)
        eventually(lambda: tab.words()[0] == "Berlin")
        assert editor.log() == ""
        editor.configure(neural=False)
        eventually(lambda: tab.words()[0] != "Berlin")

    found = json.loads(cli("evaluate", "suggestions", TEXTS / "en.txt", "--words", 300, "--json").stdout)
    assert found["neural"]["keystrokes_saved"] > found["default"]["keystrokes_saved"] + 0.02
