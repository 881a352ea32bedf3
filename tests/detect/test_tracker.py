from itertools import groupby
from pathlib import Path

import pytest

from wordhint.detect.tracker import Tracker
from wordhint.models.detectors import load_detector

LEARNING = Path(__file__).parents[2] / "Learning"
ENGLISH = "The train was late again, so we waited in the cold for nearly an hour.\n\n"
GERMAN = "Danach fahren wir mit dem Bus in die Stadt und essen etwas.\n\n"

detector = load_detector()


def verdicts_while_typing(text, earlier=()):
    tracker = Tracker(detector)
    return [tracker.update([*earlier, text[:end]]) for end in range(len(text) + 1)]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Hi Marta,\n\nthanks for the photos of Rio de Janeiro. Is it still on for Friday?", "en"),
        ("Salut Tom, on se voit demain au café de la gare ?", "fr"),
        ("Hallo Anna, was war das denn? Ich bin in Berlin.", "de"),
        ("La casa de mi madre está cerca de la playa.", "es"),
        ("A me non piace la pizza con ananas.", "it"),
    ],
)
def test_the_verdict_changes_once_while_a_text_is_typed(text, language):
    verdicts = [found.language for found in verdicts_while_typing(text)]
    assert [verdict for verdict, _ in groupby(verdicts)] == ["und", language]
    assert set(verdicts[: len("Hi Marta,") + 1]) == {"und"}


@pytest.mark.parametrize(("text", "language"), [("Hi Marta,", "und"), ("to lond", "und"), ("Καλημέρα σας", "el")])
def test_an_opened_document_of_a_word_or_two_must_be_very_clear(text, language):
    assert Tracker(detector).update([text]).language == language


def test_a_passage_appears_once_while_it_is_typed():
    languages = [[span.language for span in found.spans] for found in verdicts_while_typing(GERMAN, [ENGLISH] * 2)]
    assert [found for found, _ in groupby(languages)] == [["en"], ["en", "de"]]


def test_the_verdict_follows_a_replaced_and_an_emptied_text():
    tracker = Tracker(detector)
    assert [tracker.update(blocks).language for blocks in ([ENGLISH], [GERMAN], [""], [])] == ["en", "de", "und", "und"]


def test_a_short_paragraph_leans_on_its_neighbours():
    for around, language in ((ENGLISH, "en"), (GERMAN, "de")):
        [span] = Tracker(detector).update([around, "Winter in Berlin, Hamburg, Amsterdam\n\n", around]).spans
        assert span.language == language


def test_an_opened_document_gets_the_same_result_as_a_file():
    blocks = [line for path in sorted(LEARNING.glob("*.txt")) for line in path.read_text("utf-8").splitlines(True)]
    found = Tracker(detector).update(blocks)
    assert found == detector.identify("".join(blocks))
    assert [span.language for span in found.spans] == ["en", "fr", "de", "it", "es"]


def test_only_changed_blocks_are_scored_again(monkeypatch):
    tracker, scored, score = Tracker(detector), [], detector.scorer.sentences
    tracker.update([ENGLISH, GERMAN, "We went"])
    monkeypatch.setattr(detector.scorer, "sentences", lambda prose: scored.append(prose) or score(prose))
    assert tracker.update([GERMAN, ENGLISH, "We went home"]).spans[1].start == len(GERMAN)
    assert scored == ["We went home"]


@pytest.mark.parametrize(
    ("before", "around", "language"),
    [
        ("Danach fahren wir mit dem ", "en", "de"),
        (ENGLISH.strip() + " Danach fahren wir mit dem ", "en", "de"),
        ("Das ist th", "en", "de"),
        ("Je ne sais pas. On ", None, "fr"),
        ("We flew to Rio de Janeiro ", "en", "en"),
        ("In ", "de", "de"),
        ("", "it", "it"),
        ("", None, "en"),
        ("", "tlh", "en"),
        ("Üb", None, "de"),
        ("I don’", None, "en"),
        ("🙂 café, I don’", None, "en"),
        ("Je ", None, "fr"),
        ("Je ", "sl", "sl"),
        ("Jutro rano pójdziemy ", "en", "pl"),
    ],
)
def test_the_language_at_the_cursor(before, around, language):
    assert Tracker(detector).language_at(before, around, ["en", "fr", "de", "it", "es"]) == language
