import pytest

from lsp_client import SPACE

ENGLISH = "The weather was fine, so we walked along the river and talked about the plans for the coming year."
SCRIPT = "```sh\n" + "for file in the list of all these files; do echo this is what we have; done\n" * 40
COMMENT = "# Thank you very ‸\nanswer = 42\n"


@pytest.fixture
def check(editor):
    def check(text, best, kind="plaintext", **context):
        """The suggestions at ‸ begin with `best`, or there are none if `best` is empty."""
        words = editor.tab(text, kind).words(**context)
        assert (words[: len(best)] if best else words) == best

    return check


def test_the_next_word_and_a_begun_one(check):
    check("Thank you very ‸", ["much"])
    check("Thank you very ‸", ["much"], **SPACE)
    check("Thank you very m‸ for the letter.", ["much"])
    check("Thank you\nvery ‸", ["much"])
    check("Thank you *very* ‸", ["much"], "markdown")
    check("Nous allons dans une ecol‸", ["école"])
    check("Nous allons à l'ecol‸", ["l'école"])


def test_items_keep_their_order_in_every_editor_and_none_is_preselected(editor):
    tab = editor.tab("We would like to th‸")
    reply = tab.ask("completion")
    assert reply["isIncomplete"] is True
    assert [item["sortText"] for item in reply["items"]] == ["00", "01", "02", "03", "04"]
    for item in reply["items"]:
        assert item["filterText"][:2] == tab.marked(item["textEdit"]) == "th"
        assert item["label"] == item["textEdit"]["newText"]
        assert "preselect" not in item
    assert editor.tab("We went to lond").items()[0]["filterText"].startswith("london")


def test_case_is_the_writers(check):
    check("Done. Tomo‸", ["Tomorrow"])
    check("to lond‸", ["London"])
    check("Üb‸", ["Über"])


def test_only_the_begun_word_is_replaced_and_its_apostrophe_is_kept(editor):
    tab = editor.tab("🙂 café, I don’‸")
    edit = tab.items()[0]["textEdit"]
    assert (tab.marked(edit), edit["newText"]) == ("don’", "don’t")


@pytest.mark.parametrize(
    "text", ["That is all. ", "Is it? ", "He said “go.” ", "Vraiment ? » ", "A line break  ", "One\n ", " ", "(Yes.) "]
)
def test_enter_is_not_stolen_between_sentences(check, text):
    check(text, [], **SPACE)
    check(text, [], triggerKind=3)


@pytest.mark.parametrize(("text", "kind"), [("One\n- ", "plaintext"), ("> ", "markdown"), ("Done! 🙂 ", "plaintext")])
def test_enter_is_not_stolen_after_a_mark_that_stands_alone(check, text, kind):
    check(text, [], kind, **SPACE)


@pytest.mark.parametrize("text", ["Well, ", "He said “go” ", "It costs 20 ", "We saw **them** ", "Run `make` "])
def test_a_space_within_a_sentence_opens_the_menu(editor, text):
    assert editor.tab(text, "markdown").words(**SPACE)


def test_an_apostrophe_opens_the_menu_only_within_a_word_of_prose(check):
    check("I don’‸", ["don’t"], triggerKind=2, triggerCharacter="’")
    check("He said '‸", [], triggerKind=2, triggerCharacter="'")
    check("# I don'‸", [], "python", triggerKind=2, triggerCharacter="'")


def test_no_word_is_glued_to_closing_punctuation(check):
    check("Thank you,‸", [])
    check("Thank you.‸", [])
    for text in ('He said "thank you"', "He said “thank you.”", "Il a dit « merci »", "यह बहुत अच्छा है।", "هل أنت بخير؟"):
        check(f"{text}‸", [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_word_follows_an_opening_quotation_mark_whatever_the_paragraph_before(editor, line_end):
    assert "I" in editor.tab(f'We bought a 12" pizza.{line_end * 2}It was good. "').words()


def test_a_sentence_starts_with_a_capital_on_request(editor):
    words = editor.tab("That is all. ").words()
    assert words and all(word[0].isupper() for word in words)


@pytest.mark.parametrize("separator", ["\n\n", "\n", " "])
def test_suggestions_follow_the_language_at_the_cursor(editor, separator):
    opened = editor.tab(f"{ENGLISH}{separator}Danach fahren wir mit dem ")
    typed = editor.tab("")
    typed.type(opened.text)
    for tab in (opened, typed):
        tab.type("Fahrr")
        assert tab.words()[0] == "Fahrrad"


@pytest.mark.parametrize("separator", ["\n\n", "\n", " "])
def test_languages_do_not_leak(editor, separator):
    opened = editor.tab(f"{ENGLISH}{separator}Das ist th")
    typed = editor.tab(ENGLISH + separator)
    typed.type("Das ist th")
    assert "the" not in opened.words() + typed.words()


def test_no_suggestions_in_code(check):
    check(f"Voici le script que nous lançons chaque matin.\n\n{SCRIPT}echo thank you very ‸\n```\n", [], "markdown")
    check("Thank you `very ‸` much", [], "markdown")
    check("answer = very ‸", [], "python")


def test_comments_get_suggestions_only_on_request(check):
    check(COMMENT, ["much"], "python")
    check(COMMENT, [], "python", **SPACE)


def test_the_documents_own_words_count_at_once_and_stay_in_it(editor):
    tab = editor.tab("")
    tab.type("We went to see Zorblat today.\n\nAfter that, all of us thanked Zorb")
    assert tab.words()[0] == "Zorblat"
    assert "Zorblat" not in editor.tab("After that, all of us thanked Zorb").words()


def test_a_word_deleted_elsewhere_is_gone_at_once(editor):
    tab = editor.tab(f"We went to see Zorblat today.\n\n{ENGLISH} We thanked Zor")
    assert tab.words()[0] == "Zorblat"
    tab.replace("blat", "wick")
    tab.cursor = len(tab.text)
    assert tab.words()[0] == "Zorwick"
    assert "Zorblat" not in tab.words()


def test_a_declared_language_is_written_in_from_the_first_letter(editor):
    assert "und" in editor.tab("---\nlang: de\n---\n\nx un‸", "markdown").words()


def test_ghost_text_goes_on_with_what_is_sure(editor):
    tab = editor.tab("Please find the signed form attached below. " * 6 + "Please find the si‸")
    (item,) = tab.ask("inlineCompletion", context={"triggerKind": 2})["items"]
    assert tab.marked(item) == "si"
    assert item["insertText"].startswith("signed form")
    editor.configure(phrases=False)
    assert tab.ask("inlineCompletion", context={"triggerKind": 2})["items"] == []


@pytest.mark.parametrize("text", ["Yesterday I saw a ", "Thank you very much. " * 6])
def test_no_ghost_text_when_unsure_or_between_sentences(editor, text):
    assert editor.tab(text).ask("inlineCompletion", context={"triggerKind": 2})["items"] == []


def test_no_ghost_text_unasked_where_the_menu_would_not_open(editor):
    tab = editor.tab("Please find the signed form attached below. " * 6 + "Please find the ‸")
    assert tab.ask("inlineCompletion", context={"triggerKind": 2})["items"]
    editor.configure(triggerOnSpace=False)
    assert tab.ask("inlineCompletion", context={"triggerKind": 2})["items"] == []
    assert tab.ask("inlineCompletion", context={"triggerKind": 1})["items"]


def test_ghost_text_does_not_repeat_the_first_row(editor):
    tab = editor.tab("We need more informat‸")
    (asked,) = tab.ask("inlineCompletion", context={"triggerKind": 1})["items"]
    assert asked["insertText"] == tab.words()[0]
    assert tab.ask("inlineCompletion", context={"triggerKind": 2})["items"] == []
    editor.configure(suggestions=0)
    assert tab.ask("inlineCompletion", context={"triggerKind": 2})["items"] == [asked]


@pytest.mark.parametrize(
    ("stem", "typed", "first"), [("It is at", "teh", "the"), ("I", "dont", "don't"), ("At the", "station", "station")]
)
def test_corrections_and_finished_words_match_the_typed_letters_as_well_as_any(editor, stem, typed, first):
    items = editor.tab(f"{ENGLISH} {stem} {typed}").items()
    assert items[0]["label"] == first
    assert all(item["filterText"].startswith(typed) and item["filterText"] != typed for item in items)


def test_an_identifier_is_offered_whole(editor):
    tab = editor.tab("def read_the_file(): ...\n\n\n# This one calls read_th‸\n", "python")
    item = tab.items()[0]
    assert (item["label"], tab.marked(item["textEdit"])) == ("read_the_file", "read_th")
    assert item["filterText"].startswith("read_th")


def test_the_first_request_in_a_source_file_replaces_the_begun_word(editor):
    tab = editor.tab("answer = 42\n" * 5000 + "# Thank you very mu‸\n", "python")
    item = tab.items()[0]
    assert (item["label"], tab.marked(item["textEdit"])) == ("much", "mu")
