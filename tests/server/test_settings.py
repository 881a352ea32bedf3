from pathlib import Path

import pytest

from lsp_client import SPACE, eventually, started
from wordhint_server.settings import READERS, Settings, read_settings

SPANISH = "Llegamos ayer por la tarde y el hotel está muy cerca del mar, al lado de la estación. "
MIXED = SPANISH * 3 + "\n\nAm Nachmittag besuchen wir gemeinsam die Altstadt und trinken dort einen Kaffee."


def test_diagnostics_follow_the_settings_without_a_restart(editor):
    tab = editor.tab(MIXED)
    assert tab.languages() == ["es", "de"]
    editor.configure(passages=False, severity="Warning")
    eventually(lambda: [(found["code"], found["severity"]) for found in tab.diagnostics()] == [("es", 2)])
    editor.configure(languages=["German", "en"])
    eventually(lambda: "es" not in tab.languages())
    editor.configure(severity="off")
    eventually(lambda: tab.languages() == [])


def test_diagnostics_in_source_files_are_opt_in(editor):
    tab = editor.tab(f"# {SPANISH}\nanswer = 42\n", "python")
    assert tab.languages() == []
    editor.configure(codeDiagnostics=True)
    eventually(lambda: tab.languages() == ["es"])


def test_suggestions_follow_the_settings(editor):
    tab = editor.tab("We went to the ")
    editor.configure(suggestions=12, triggerOnSpace=False)
    assert (len(tab.words()), tab.words(**SPACE)) == (12, [])
    editor.configure(suggestions=0)
    assert tab.words() == []


def test_a_bad_value_gets_one_message_and_the_default(editor):
    for _ in range(2):
        editor.configure(suggestions="many", severity="hint", languages=["es", "Klingon"])
    tab = editor.tab(SPANISH + "Muchas gracias por ")
    assert (len(tab.words()), tab.languages(), tab.diagnostics()[0]["severity"]) == (5, ["es"], 4)
    count, language = eventually(lambda: len(editor.warnings()) > 1 and editor.warnings())
    assert count == 'wordhint.suggestions must be a whole number from 0 to 50, not "many". Using the default.'
    assert language.startswith("wordhint.languages") and "klingon" in language.lower()


def test_a_language_that_cannot_be_detected_leaves_the_rest_of_the_list(editor):
    editor.configure(languages=["de", "Cornish"])
    assert editor.tab("Hand in Hand").languages() == ["de"]


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("value", [-1, 2.5, "yes", [3], {"a": 1}])
def test_each_setting_is_checked(name, value):
    settings, (complaint,) = read_settings({name: value})
    assert settings == Settings(learn_workspace=name != "learnWorkspace")
    assert complaint.startswith(f"wordhint.{name} must be")
    assert complaint.endswith("Using false." if name == "learnWorkspace" else "Using the default.")


def test_options_at_the_start_and_pushed_settings(home):
    with started(home, capabilities={}, initializationOptions={"wordhint": {"suggestions": 2}}) as editor:
        tab = editor.tab("We went to the ")
        assert len(tab.words()) == 2
        editor.notify("workspace/didChangeConfiguration", settings={"wordhint": {"suggestions": 7}})
        assert len(tab.words()) == 7
        editor.notify("workspace/didChangeConfiguration", settings={"wordhint": []})
        assert len(tab.words()) == 2


def test_each_setting_is_documented():
    page = (Path(__file__).parents[2] / "docs/settings.md").read_text("utf-8")
    assert [name for name in READERS if f"| `{name}` |" not in page] == []
