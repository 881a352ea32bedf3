import numpy as np
import pytest

from starter.words.clustering import cluster
from starter.words.correspondence import Document, documents, personal_names, without_names
from starter.words.dictionaries import ABSENT, Case
from starter.words.letter_case import capitals_in_context, capitals_of
from starter.words.material import Material
from starter.words.profiles import PROFILES
from starter.words.pruning import (
    GAP_SYMBOL,
    most_telling,
    thinned,
    without_pet_words,
    without_story_words,
    without_strays,
)
from starter.words.recipe import count_material
from starter.words.usage import usage_of
from wordhint.languages.rules import languages_with_rules, rules_of
from wordhint.ngrams.counts import count_ngrams
from wordhint.suggest.draft import Draft
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.starter_arrays import smooth, starter_of
from wordhint.suggest.starter_pack import pack_starter, unpack_starter
from wordhint.text.marks import GAP
from wordhint.text.tokens import MARKS, tokenize

FIRST = len(MARKS)


@pytest.mark.parametrize("language", PROFILES)
def test_each_language_has_rules_and_correspondence(language):
    assert language in languages_with_rules()
    written = documents(language)
    assert sum(len(document.text.split()) for document in written) >= 1500
    assert any(document.greeting and document.closing for document in written)


def test_the_people_in_a_mail_are_not_counted():
    mail = [
        Document("mail", "Hi Karen,\n\nTell Daniel about Monday.\n\nKind regards,\nDaniel"),
        Document("mail", "Dear Sir,\n\nPlease call.\n\nYours faithfully,"),
    ]
    assert [(each.greeting, each.closing) for each in mail] == [
        ("Hi Karen,", "Kind regards,"),
        ("Dear Sir,", "Yours faithfully,"),
    ]
    names = personal_names(mail, ordinary={"Sir"})
    assert (
        without_names("Dear Sir, tell Karen and Daniel on Monday", names) == f"Dear Sir, tell {GAP} and {GAP} on Monday"
    )


def test_capitals_come_from_running_text_and_the_dictionary():
    rules = rules_of("en")
    prose = "Then I saw a house in Paris. The House On The Hill. So I left with my iPad, and it was VERY late. " * 3
    usage = usage_of({"prose": tokenize(prose, rules), "technical": tokenize("Now click on Open please.", rules)})
    cases = {"i": Case.LOWER, "house": Case.LOWER, "open": Case.LOWER, "paris": Case.CAPITAL, "rome": Case.CAPITAL}
    cases |= {"ipad": ABSENT, "nasa": Case.IRREGULAR, "very": Case.LOWER}
    shares, spellings = capitals_of(list(cases), cases, {"nasa": "NASA"}, usage, rules)
    assert [word for word, share in zip(cases, shares, strict=True) if share > 0.5] == [
        "i",
        "paris",
        "rome",
        "ipad",
        "nasa",
    ]
    assert spellings == {"ipad": "iPad", "nasa": "NASA"}


def test_case_follows_the_class_before_and_a_pair_overrides_it():
    article, pronoun, odd_article, word = range(4)
    previous = np.array([article] * 40 + [pronoun] * 40 + [odd_article] * 4)
    is_capital = np.array([True] * 40 + [False] * 44)
    shares, classes = np.array([0, 0, 0, 0.5], np.float32), np.array([0, 1, 0, 2])
    pairs, odds = capitals_in_context(previous, np.full(84, word), is_capital, shares, classes)
    assert odds[0] > 1 and odds[1] < -1 and odds[2] == 0
    assert list(pairs) == [(odd_article, word)] and pairs[odd_article, word] < 0.2


def test_a_sources_pet_words_go_and_overused_ones_are_thinned():
    lord, we, the = range(FIRST, FIRST + 3)
    frequencies = np.array([0.1] * FIRST + [1e-4, 0.01, 0.5], np.float32)
    stream = np.tile([lord, we, the, 0], 1000)
    assert without_pet_words(stream, frequencies)[:4].tolist() == [GAP_SYMBOL, we, the, 0]
    counts = np.bincount(thinned(stream, frequencies, overuse=3))
    assert counts[we] == pytest.approx(3 * 0.01 * 4000, rel=0.25) and counts[the] == counts[0] == 1000


def test_a_story_keeps_the_overused_words_that_ample_letters_have_too():
    fight, you = FIRST, FIRST + 1
    frequencies, story = np.array([0.1] * FIRST + [0.05, 0.05], np.float32), np.tile([fight, you, 0], 100)
    assert without_story_words(story, frequencies, np.tile([you, 0], 6000))[:3].tolist() == [GAP_SYMBOL, you, 0]
    assert without_story_words(story, frequencies, np.tile([you, 0], 60))[:3].tolist() == [fight, you, 0]


def test_a_word_that_a_source_shuns_is_a_gap_there():
    hello, world = FIRST, FIRST + 1
    frequencies = np.array([0.1] * FIRST + [0.01, 0.01], np.float32)
    assert without_strays(np.array([hello, *[world, 0] * 1000]), frequencies)[:3].tolist() == [GAP_SYMBOL, world, 0]


def test_pruning_keeps_a_phrase_and_a_whole_tree():
    noise = np.random.default_rng(0).integers(1, 30, (300, 6))
    stream = np.concatenate([[0], *([*row, *[31, 32, 33] * (index % 20 == 0), 0] for index, row in enumerate(noise))])
    counts = count_ngrams(stream, 34, 3)
    pruned = most_telling(counts, 40)
    pairs, triples = ({tuple(row) for row in pruned.rows(length)[0].tolist()} for length in (2, 3))
    assert (31, 32, 33) in triples and len(pairs) + len(triples) <= 40
    assert all(triple[:2] in pairs and triple[1:] in pairs for triple in triples)
    assert len(pairs) + sum(pruned.dropped[1].values()) == len(counts.levels[1].keys)


def test_words_of_like_contexts_share_a_class():
    random = np.random.default_rng(0)
    stream = np.concatenate(
        [[0], *([random.choice([1, 4]), random.choice([2, 5]), random.choice([3, 6]), 0] for _ in range(200))]
    )
    classes = cluster(stream, 7, 1, 4).tolist()
    assert classes[1:4] == classes[4:] and len(set(classes)) == 4


def test_a_language_is_built_from_its_text_alone(dictionary, tmp_path):
    dictionary("hunspell-en-us", "the click London")
    material = Material(
        {"letters": ["Terima kasih atas bantuan anda."], "technical": ["Sila pilih satu fail. Click the fail."]},
        greetings="Salam sejahtera,",
        closings="Yang benar,",
        held_out={},
    )
    counts = unpack_starter(pack_starter(count_material("ms", material, tmp_path).counts))
    draft = Draft(Predictor("ms", starter_of(smooth(counts, rules_of("ms"))), {}))
    for before, expected in [("Terima kasih atas ", "bantuan"), ("Dia ke lond", "London"), ("Guna whatsa", "WhatsApp")]:
        assert draft.choose(before)[0].word == expected
    assert "the" not in counts.words
