import pytest

from lsp_client import started
from wordhint.document.accepting import accept, closers
from wordhint.languages.rules import rules_of
from wordhint.text.words import begun_word


def taken(text, word, language="en", add_space=False):
    before, after = text.split("‸")
    begun = begun_word(before)
    result = accept(word, begun, after, rules_of(language), add_space)
    return f"{before.removesuffix(begun)}{result.text}‸{after[result.replaced_after :]}"


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("informa‸tion is", "information", "information‸ is"),
        ("infroma‸tion", "information", "information‸"),
        ("inf‸tion", "information", "information‸"),
        ("caf‸e", "café", "café‸"),
        ("caf‸e\u0301.", "café", "café‸."),
        ("don‸’t go", "don't", "don't‸ go"),
        ("Zorb‸lat's hat", "Zorblat", "Zorblat‸'s hat"),
        ("peu‸t-être", "peut-être", "peut-être‸"),
        ("very ‸much", "much", "very much‸"),
        ("beauc‸pour", "beaucoup", "beaucoup ‸pour"),
        ("that‸at home", "that", "that ‸at home"),
        ("to ‸the air", "breathe", "to breathe ‸the air"),
        ("inform‸ationally", "information", "information ‸ationally"),
        ("mu‸ch2", "much", "much ‸ch2"),
        ("mu‸ ch", "much", "much‸ ch"),
    ],
)
def test_the_rest_of_a_word_is_replaced_and_never_another_word(text, word, expected):
    assert taken(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("mu‸", "much", "much ‸"),
        ("mu‸ch\n", "much", "much ‸\n"),
        ("mu‸.", "much", "much‸."),
        ("*mu‸*", "much", "*much‸*"),
        ("qu‸", "qu'", "qu'‸"),
        ("qu‸il", "qu’", "qu’‸il"),
    ],
)
def test_a_space_is_added_where_one_may_stand(text, word, expected):
    assert taken(text, word, "fr", add_space=True) == expected


def test_the_space_gives_way_to_the_languages_closing_marks():
    assert set(".,?)'") <= set(closers("Thank you ", rules_of("en")))
    assert set(".,?!:;") & set(closers("Merci ", rules_of("fr"))) == set(".,")
    assert '"' not in closers("He said ", rules_of("en")) + closers('He said "no" and ', rules_of("en"))
    assert "“" in closers("Er sagte „nein ", rules_of("de"))


def test_an_items_range_covers_the_rest_of_its_own_word_only(editor):
    tab = editor.tab("🙂 We need more informa‸tion now.")
    edits = {item["label"]: item["textEdit"] for item in tab.items()}
    assert tab.marked(edits.pop("information")) == "information"
    assert {(tab.marked(edit), edit["newText"][-1]) for edit in edits.values()} == {("informa", " ")}


def test_the_setting_adds_the_space_and_names_what_takes_it_back(editor):
    editor.configure(addSpace=True)
    tab = editor.tab("Thank you very mu")
    item = tab.items()[0]
    assert (item["label"], item["textEdit"]["newText"]) == ("much", "much ")
    assert "." in item["data"]["closers"]
    tab.apply(item["textEdit"])
    tab.type(".")
    assert editor.sent("workspace/applyEdit") == []


def test_in_helix_the_server_takes_its_own_space_back_and_no_other(home):
    with started(home, settings={"addSpace": True}, clientInfo={"name": "helix"}) as editor:

        def after(keys, take=True):
            editor.received.clear()
            tab = editor.tab("Thank you very mu")
            edit = tab.items()[0]["textEdit"]
            if take:
                tab.apply(edit)
            tab.type(keys)
            for request in editor.sent("workspace/applyEdit"):
                (change,) = request["edit"]["documentChanges"]
                assert change["textDocument"]["version"] > 0
                tab.apply(*change["edits"])
            return tab.text.removeprefix("Thank you very ")

        assert [after(keys) for keys in (".", "\n", " ", "for .")] == ["much.", "much\n", "much ", "much for ."]
        assert after("ch .", take=False) == "much ."
