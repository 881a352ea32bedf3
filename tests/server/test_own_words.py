import pytest

from lsp_client import CAPABILITIES, eventually, started

NOTE = "We walked to the market in the morning, and in the evening we all went to see Zorblat at the old house.\n"
ASKING = CAPABILITIES | {"window": {"workDoneProgress": True, "showMessage": {}}}


def commands(tab, **context):
    found = (action["command"] for action in tab.actions(**context).values() if "command" in action)
    return [(command["command"].removeprefix("wordhint."), *command["arguments"]) for command in found]


def run(tab, title):
    command = tab.actions()[title]["command"]
    tab.editor.request("workspace/executeCommand", command=command["command"], arguments=command["arguments"])


@pytest.mark.parametrize(
    ("text", "added", "forgotten"),
    [
        ("We saw t‸he house.", "the", "the"),
        ("We saw Zor‸blat’s house.", "Zorblat", "Zorblat"),
        ("We saw Anne-Zor‸blat there.", "Anne-Zorblat", "Anne-Zorblat"),
        ("It is a well-kno‸wn house.", "well-known", "known"),
        ("Nous allons voir l'Or‸blat dans la maison.", "Orblat", "Orblat"),
        ("We run it on K‸8s now.", "K8s", None),
        ("Write to m‸e@example.org.", "me@example.org", None),
        ("It costs 1‸20 now.", None, None),
    ],
)
def test_what_is_offered_on_a_word(editor, text, added, forgotten):
    expected = [("addWord", added), ("forgetWord", forgotten)]
    assert commands(editor.tab(text)) == [command for command in expected if command[1]]


def test_a_first_word_can_be_forgotten_though_it_bears_the_diagnostic(editor):
    tab = editor.tab(f"Zor‸blat came. {NOTE}")
    assert ("forgetWord", "Zorblat") in commands(tab, diagnostics=tab.diagnostics())


def test_an_added_word_is_suggested_elsewhere_until_it_is_forgotten(home):
    with started(home) as editor:
        tab = editor.tab("We run it on Q‸8s now.")
        run(tab, "Add “Q8s” to your own words")
        assert editor.tab("We use Q8").words() == ["Q8s"]
        assert commands(tab) == [("forgetWord", "Q8s")]
        run(tab, "Forget “Q8s” and never suggest it")
        assert editor.tab("We use Q8").words() == []


@pytest.mark.parametrize("can_ask", [True, False])
def test_forgetting_is_confirmed_and_can_be_undone(home, tmp_path, can_ask):
    (tmp_path / "notes.txt").write_text(NOTE)
    with started(home, tmp_path, capabilities=ASKING if can_ask else CAPABILITIES) as editor:
        probe, tab = editor.tab("We all went to see Zorb"), editor.tab("We met Zor‸blat.")
        assert "Zorblat" in probe.words()
        editor.unanswered = {"window/showMessageRequest"}
        run(tab, "Forget “Zorblat” and never suggest it")
        assert "Zorblat" not in probe.words()
        message = editor.wait_for(lambda message: message["method"].startswith("window/showMessage"))
        assert "no longer suggest “Zorblat”" in message["params"]["message"]
        if can_ask:
            assert message["params"]["actions"] == [{"title": "Undo"}]
            editor.send(id=message["id"], result={"title": "Undo"})
        else:
            run(tab, "Undo forgetting “Zorblat”")
        eventually(lambda: "Zorblat" in probe.words())


def test_an_expansion_comes_first_and_matches_its_abbreviation(home, cli):
    assert cli("add", "--expand", "kr", "Kind regards,\nZorblat").returncode == 0
    with started(home) as editor:
        tab = editor.tab(f"{NOTE}\nkr")
        eventually(lambda: tab.words()[:1] == ["Kind regards,\nZorblat"])
        item = tab.items()[0]
        assert (item["label"], item["filterText"][:2], tab.marked(item["textEdit"])) == (
            "Kind regards, Zorblat",
            "kr",
            "kr",
        )
