import gc
import random
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.models.loading import Models
from wordhint.text.declaration import find_off
from wordhint.text.formats.registry import format_of
from wordhint.text.words import fold, normalise

ENGLISH = "The weather was fine, so we walked along the river and talked about the plans for the coming year. "
GERMAN = "Am Nachmittag besuchen wir gemeinsam die Altstadt und trinken dort einen Kaffee. "
PIECES = [ENGLISH, GERMAN, "th", " ", "\n", "\n\n", "\r\n", "```", "*", "<p>", "\\emph{", "}", "# ", "’", "🙂", "語"]
PIECES += ["---\nlang: de\n---\n", "<!-- wordhint: off -->\n", "e\u0301", "\x00"]
texts = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
MODELS = Models()


def document(text, kind="plaintext"):
    return Document(text, format_of(kind, None), MODELS.detector())


def completer(text):
    return Completer(document(text), MODELS.draft)


@pytest.mark.parametrize("kind", ["plaintext", "markdown", "html", "latex", "python"])
@settings(max_examples=40)
@given(text=texts, data=st.data())
def test_any_edits_and_requests_agree_with_the_text(kind, text, data):
    edited = document(text, kind)
    completing = Completer(edited, MODELS.draft)
    for _ in range(5):
        start = data.draw(st.integers(0, len(text)))
        end, new = min(len(text), start + data.draw(st.integers(0, 30))), data.draw(texts | st.sampled_from(PIECES))
        text = text[:start] + new + text[end:]
        edited.edit(start, end, new)
        for cursor in (start + len(new), data.draw(st.integers(0, len(text)))):
            begun = completing.begun(cursor)
            assert text[:cursor].endswith(begun)
            assert completing.language_at(cursor) != "und"
            for suggestion in completing.suggest(cursor):
                assert suggestion.is_correction or fold(normalise(suggestion.word)).startswith(fold(normalise(begun)))
        completing.prepare(start)
    fresh = document(text, kind)
    assert edited.buffer.read_on(len(text)) and fresh.buffer.read_on(len(text))
    assert (edited.verdict() is None) == (fresh.verdict() is None)


@pytest.mark.parametrize(
    ("kind", "comment", "opening", "closing"),
    [
        ("plaintext", "wordhint: off", "", ""),
        ("python", "# wordhint: off", "", ""),
        ("markdown", "<!-- mine, Wordhint: OFF -->", "```", "```"),
        ("html", "<!--\r\nwordhint: off -->", "<pre>", "</pre>"),
        ("latex", "% wordhint: off", "\\begin{verbatim}", "\\end{verbatim}"),
        ("typst", "// wordhint: off", "```", "```"),
        ("git-commit", "# wordhint: off", "diff --git a b", ""),
    ],
)
def test_a_long_document_is_off_just_when_learn_would_skip_it(kind, comment, opening, closing):
    chance, paragraph, seen = random.Random(1), f"{ENGLISH}\n\n", set()
    text = f"{paragraph * 250}{opening}\n{paragraph * 100}{comment}\n\n{closing}\n\n{paragraph * 50}"
    edited = document(text, kind)
    for _ in range(25):
        at = chance.choice([0, text.find(opening), text.find(comment) + chance.randrange(len(comment)), len(text) - 1])
        was, typed = text[at : at + chance.choice([0, 1, 300])], chance.choice(["", "x", paragraph])
        for old, new in [(was, typed), (typed, was)]:
            text = text[:at] + new + text[at + len(old) :]
            edited.edit(at, at + len(old), new)
            edited.verdict()
            assert edited.is_off == bool(find_off(text, edited.format))
            seen.add(edited.is_off)
    assert seen == {True, False}


def test_typing_in_a_long_document_reads_it_again_only_when_asked_to():
    edited, cursor = document(f"{ENGLISH}\n\n" * 50), len(ENGLISH)
    completing = Completer(edited, MODELS.draft)
    completing.suggest(cursor)
    for key in "We met Zorblat there.\n\nAnd then we thanked Zorb":
        edited.edit(cursor, cursor, key)
        cursor += 1
        words = [suggestion.word for suggestion in completing.suggest(cursor)]
    assert words[0] == "Zorblat"
    assert edited.changes.characters == cursor - len(ENGLISH)
    completing.prepare(cursor)
    assert edited.changes.characters == 0
    assert completing.suggest(cursor)[0].word == "Zorblat"


def test_the_words_of_a_passage_serve_its_own_language_only():
    text = f"{ENGLISH}We met Zorblat there. {GERMAN}Dort trafen wir Zorwick und seine Frau. \n\n"
    for ending, expected in [(ENGLISH + "We met Zor", {"Zorblat"}), (GERMAN + "Dort trafen wir Zor", {"Zorwick"})]:
        words = {suggestion.word for suggestion in completer(text + ending).suggest(len(text + ending), 10)}
        assert words & {"Zorblat", "Zorwick"} == expected


@pytest.mark.parametrize(
    ("text", "languages"),
    [("Dea", "en"), ("Hi Marta, I ", "en"), ("Je ", "fr"), ("la mi", "es it"), ("Ik heb een ", "nl"), ("Это ", "ru")],
)
def test_thin_evidence_goes_to_a_language_with_counts(text, languages):
    assert completer(text).language_at(len(text)) in languages.split()


@pytest.mark.parametrize(
    ("begun", "word"),
    [
        ("reciev", "receive"),
        ("Definat", "Definitely"),
        ("recievi", "receiving"),
        ("seperat", "separate"),
        ("Querid", "Querida"),
        ("Wahrscheinl", "Wahrscheinlich"),
        ("L'écol", "L'école"),
        ("Приве", "Привет"),
    ],
)
def test_a_first_word_is_completed_in_the_language_that_explains_its_letters(begun, word):
    assert word in [choice.word for choice in completer(begun).suggest(len(begun))]


@pytest.mark.parametrize(("text", "language"), [("Diolch", "cy"), ("<!-- wordhint: lang=es -->\nreciev", "es")])
def test_a_first_word_keeps_a_declared_language_and_one_without_counts(text, language):
    assert Completer(document(text, "markdown"), MODELS.draft).language_at(len(text)) == language


@pytest.mark.parametrize(("text", "language"), [("", "en"), (GERMAN, "de")])
def test_a_pause_after_opening_loads_what_the_first_key_needs(text, language):
    asked = []
    opened = Completer(document(text), lambda code, _: asked.append(code) or MODELS.draft(code))
    opened.prepare(None)
    assert asked == [language]
    opened.suggest(len(text))
    assert len(asked) == 1


def test_a_closed_document_and_outdated_models_are_freed_without_the_garbage_collector():
    """A server allocates few objects, so a full collection may be hundreds of saves away."""
    models = Models()
    closed = document(ENGLISH + "We th", "markdown")
    completing = Completer(closed, models.draft)
    assert completing.suggest(len(closed.buffer))
    parts = [weakref.ref(part) for part in (closed, closed.buffer, completing, models.predictor("en"))]
    gc.disable()
    try:
        del closed, completing, models
        assert [part() for part in parts] == [None] * 4
    finally:
        gc.enable()
