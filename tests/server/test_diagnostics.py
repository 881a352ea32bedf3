import itertools
import time

import pytest

from lsp_client import eventually
from wordhint_server.upkeep import PAUSE_SECONDS

ENGLISH = "The weather was fine, so we walked along the river and talked about the plans for the coming year."
FRENCH = "Nous sommes très heureux de vous accueillir dans notre maison pour les vacances de cet été."
GERMAN = "Am Nachmittag besuchen wir gemeinsam die Altstadt und trinken dort einen Kaffee."
MIXED = f"{ENGLISH} {ENGLISH}\n\n{GERMAN}\n\n{ENGLISH}\n"


def test_the_language_is_a_diagnostic_on_the_first_word(editor):
    tab = editor.tab(f"\n  {FRENCH}")
    (found,) = tab.diagnostics()
    assert tab.marked(found) == "Nous"
    del found["range"]
    expected = {"source": "wordhint", "code": "fr", "severity": 3, "message": "French (99%)"}
    assert found == expected | {"data": {"scope": "document"}}


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("", []),
        (" \n12 + 7\n", []),
        ("Hi Marta,", []),
        ("qzkv wrtp xnbl ghjd mmfq", ["und"]),
        ("PLEASE CLOSE THE GATE BEHIND YOU", ["en"]),
        ("我們明天在車站見面", ["zh"]),
        (f"{FRENCH}\n\n```sh\n" + "echo this is what we have to do with all of the files\n" * 40 + "```\n", ["fr"]),
        (MIXED, ["en", "de"]),
    ],
    ids=["empty", "no words", "too little", "nonsense", "capitals", "no spaces", "fenced code", "mixed"],
)
def test_languages(editor, text, languages):
    assert editor.tab(text, "markdown").languages() == languages


def test_it_follows_the_text_is_sent_only_on_change_and_is_cleared_on_close(editor):
    tab = editor.tab(ENGLISH)
    tab.type(" We talked until it was dark.")
    tab.actions()
    tab.edit(0, len(tab.text), FRENCH)
    eventually(lambda: tab.languages() == ["fr"])
    tab.close()
    assert [[found["code"] for found in sent] for sent in tab.published()] == [["en"], ["fr"], []]


def test_no_flicker_as_a_letter_is_typed(editor):
    tab = editor.tab("")
    for word in ["Hi", "Marta,\n\nI", "hope", "you", "are", "well.", "Paolo", "and", "Ingrid", "say", "hello."]:
        tab.type(word + " ")
        time.sleep(1.2 * PAUSE_SECONDS)  # as a writer does, so that each word gets a verdict
    eventually(lambda: tab.languages() == ["en"])
    shown = [found["code"] for sent in tab.published() for found in sent]
    assert [code for code, _ in itertools.groupby(shown)] == ["en"]


def test_a_passage_is_marked_at_its_start_and_their_number_is_capped(editor):
    tab = editor.tab(MIXED)
    passage = tab.diagnostics()[1]
    assert (tab.marked(passage), passage["message"], passage["data"]) == (
        "Am",
        "Passage in German",
        {"scope": "passage"},
    )
    assert editor.tab(MIXED * 30).languages() == ["en"] + ["de"] * 20


def test_hover_shows_candidates_and_shares_on_a_diagnostic_only(editor):
    tab = editor.tab("‸" + MIXED)
    candidates, shares = tab.ask("hover")["contents"]["value"].split("\n")
    assert candidates.startswith("Candidates: English 99%")
    assert shares.startswith("Shares of the document: English 7") and ", German 2" in shares
    tab.cursor = MIXED.index(GERMAN)
    over_passage = tab.ask("hover")
    assert over_passage["contents"]["value"].startswith("Candidates: German 99%")
    assert tab.marked(over_passage).rstrip(".") == GERMAN.rstrip(".")
    tab.cursor = 30
    assert tab.ask("hover") is None


@pytest.mark.parametrize(
    ("language", "text", "message"),
    [
        ("nb", "Vi ses i morgen.", "Norwegian (declared)"),
        ("nb", "", "Norwegian (declared)"),
        ("nn", "Vi har kjøpt et nytt hus ved sjøen, og vi gleder oss til å flytte inn.", "Nynorsk (declared)"),
        ("de", "Thank you", "German (declared)"),
        ("de", FRENCH, "German (declared), but the text reads as French (99%)"),
    ],
)
def test_a_declaration_is_honoured(editor, language, text, message):
    (found,) = editor.tab(f"---\nlang: {language}\n---\n\n{text}", "markdown").diagnostics()
    assert (found["code"], found["message"]) == (language, message)


@pytest.mark.parametrize(
    ("text", "kind", "title"),
    [
        (FRENCH, "markdown", "Declare the language as French"),
        (f"<html><body><p>{FRENCH}</p></body></html>", "html", "Declare the language as French"),
        (f"---\nlang: de\n---\n\n{FRENCH}", "markdown", "Change the declared language to French"),
    ],
)
def test_a_code_action_declares_the_language(editor, text, kind, title):
    tab = editor.tab(text, kind)
    tab.cursor = tab.offsets(tab.diagnostics()[0]["range"])[0]
    (edit,) = tab.actions(triggerKind=2)[title]["edit"]["changes"][tab.uri]
    tab.apply(edit)
    eventually(lambda: [found["message"] for found in tab.diagnostics()] == ["French (declared)"])


def test_no_light_bulb_on_ordinary_words(editor):
    tab = editor.tab("The weather was fi‸ne, so we walked along the river.")
    assert tab.actions(triggerKind=2) == tab.actions(only=["source.fixAll"]) == {}
    tab.cursor = 1
    assert list(tab.actions(triggerKind=2, diagnostics=tab.diagnostics())) == ["Declare the language as English"]


@pytest.mark.parametrize("paragraphs", [0, 400])
def test_a_comment_turns_wordhint_off_and_on_again(editor, paragraphs):
    tab = editor.tab(f"{ENGLISH}\n\n" * paragraphs + f"<!-- wordhint: off -->\n\n{ENGLISH} Thank you very ", "markdown")
    assert tab.diagnostics() == tab.words() == []
    tab.replace("wordhint: off", "")
    tab.cursor = len(tab.text)
    assert tab.words()[0] == "much"
    eventually(lambda: tab.languages() == ["en"])


def test_a_status_bar_is_told(editor):
    tab = editor.tab(FRENCH)
    tab.close()
    assert [status for status in editor.sent("wordhint/language") if status["uri"] == tab.uri] == [
        {"uri": tab.uri, "language": "fr", "name": "French", "confidence": 0.99, "declared": False},
        {"uri": tab.uri, "language": None, "name": None, "confidence": 0, "declared": False},
    ]
