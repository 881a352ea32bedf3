import random
import tracemalloc
from itertools import groupby
from pathlib import Path

import pytest

from wordhint.detect.tracker import Tracker
from wordhint.models.detection_pack import load_detector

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


def test_only_the_edited_part_of_a_long_text_is_scored_again(monkeypatch):
    blocks = [f"{number}. {ENGLISH}" for number in range(5000)]
    tracker, scored, score = Tracker(detector), [], detector.scorer.sentences
    tracker.update(blocks)
    monkeypatch.setattr(detector.scorer, "sentences", lambda prose, *rest: scored.append(prose) or score(prose, *rest))
    blocks[2500:2500] = [GERMAN]
    found = tracker.update(blocks)
    assert [span.language for span in found.spans] == ["en", "de", "en"]
    assert found.spans[1].start == sum(map(len, blocks[:2500]))
    assert 0 < sum(map(len, scored)) < sum(map(len, blocks)) / 5


def test_after_any_edits_the_passages_are_those_of_a_fresh_reading():
    generator, tracker = random.Random(0), Tracker(detector)
    blocks = [f"{number}. {ENGLISH}" * 4 for number in range(400)]
    for _ in range(25):
        place = generator.randrange(len(blocks))
        blocks[place : place + generator.choice([0, 1, 60])] = [generator.choice([ENGLISH, GERMAN]) * 30] * 2
        assert tracker.update(blocks).spans == detector.identify("".join(blocks)).spans


def test_paragraphs_of_one_word_take_no_more_memory_than_prose():
    def peak(blocks):
        tracemalloc.start()
        assert Tracker(detector).update(blocks).language == "en"
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak([f"{word}\n\n" for word in ENGLISH.split()] * 4000) < 2 * peak([ENGLISH] * 4000)
