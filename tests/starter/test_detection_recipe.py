"""The builders of the detection pack, on inputs small enough to check by hand."""

import json
from collections import Counter

import numpy as np
import pytest

from starter.detection import estimation, extraction, frequencies
from starter.detection.assembly import Column, word_costs
from starter.detection.coverage import LANGUAGES
from starter.detection.row_sharing import share_rows
from starter.detection.trigram_words import draw_words
from wordhint.detect.detector import Detector
from wordhint.detect.word_costs import Rows, WordCosts
from wordhint.models.detection_pack import starter_word_costs
from wordhint_store.packs import read_pack, write_pack


def test_the_pack_has_the_languages_of_the_recipe():
    assert starter_word_costs().languages == LANGUAGES


@pytest.mark.parametrize("pools", [0, 1, 2])
def test_a_pack_of_any_width_names_its_languages(tmp_path, pools):
    texts = [
        "the cat and the dog are in the house with their things this evening",
        "der hund und die katze sind heute abend mit ihren sachen in dem haus",
        "kesho asubuhi tutakwenda sokoni kununua mkate na maziwa kwa watoto",
        "заўтра раніцай мы пойдзем на рынак па хлеб",
    ]
    counts = [Counter(text.split()) for text in texts[: 2 + pools]]
    columns = [Column.from_words({word: 0.9 * n / found.total() for word, n in found.items()}, {}) for found in counts]
    write_pack(tmp_path / "pack.sqlite", word_costs(["en", "de"], columns).pack())
    detector = Detector(WordCosts.unpack(read_pack(tmp_path / "pack.sqlite")), {}, None)
    found = detector.identify_each(["the dog and their cat", "die katze und der hund", "mkate na maziwa kwa watoto"])
    assert [one.language for one in found[:2]] == ["en", "de"]
    assert found[2].language == "und" or not pools


def test_words_share_rows_with_their_like_and_keep_their_best_column():
    generator = np.random.default_rng(0)
    kinds = np.array([[0, 8, 40, 48], [0, 40, 8, 48], [20, 0, 48, 48], [48, 48, 48, 0]], np.uint8)
    chosen = generator.integers(4, size=400)
    costs = kinds[chosen] - (kinds[chosen] > 0) * generator.integers(2, size=(400, 4), dtype=np.uint8)
    ones = np.ones(400, np.float32)
    groups, rows = share_rows(Rows(costs, ones.astype(np.uint8)), ones, ones[:4], [np.arange(4)], most=4)
    assert len(rows.costs) == 4
    assert np.abs(rows.costs[groups].astype(int) - costs).max() <= 2
    assert (rows.costs[groups].argmin(axis=1) == costs.argmin(axis=1)).all()


def test_drawn_words_follow_the_trigrams_and_are_the_same_each_time():
    trigrams = {"<a>": 10, "<ba": 30, "ba>": 10, "ban": 20, "an>": 20}
    drawn = draw_words(trigrams, 8000)
    assert {word: round(count / 2000) for word, count in drawn.items()} == {"a": 1, "ba": 1, "ban": 2}
    assert drawn == draw_words(trigrams, 8000)


def test_a_mixture_ignores_sources_that_lack_the_language():
    parts = [(1, {"a": 0.8}), (3, {"a": 0.4, "b": 0.4}), (5, {})]
    assert estimation.mixture(parts) == pytest.approx({"a": 0.5, "b": 0.3})


def test_a_listed_word_borrows_from_a_relative_but_a_stray_stays_rare():
    spanish = {"casa": 1e-3, "mesa": 4e-5, "los": 1e-2}
    words = estimation.with_listed({"casa": 2e-4}, ["casa", "mesa", "los", "xeito"], [(0.5, spanish)])
    assert words == pytest.approx({"casa": 5e-4, "mesa": 2e-5, "los": 5e-5, "xeito": 3e-6})


def test_only_languages_of_one_script_compete_within_a_pool():
    pool = estimation.pooled([{"na": 0.4}, {"na": 0.2, "ka": 0.1}, {"ko": 0.2}, {"ki": 0.2}, {"на": 0.4}])
    assert pool == pytest.approx({"na": 0.2, "ka": 0.05, "ko": 0.1, "ki": 0.1, "на": 0.4})


def test_the_spellings_that_writers_use():
    assert list(frequencies.with_sharp_s("strasse")) == ["straße"]
    assert list(frequencies.in_cyrillic("ljubav")) == ["љубав"]
    assert frequencies.with_plain_letters({"été": 0.1, "a": 0.2}) == pytest.approx({"été": 0.1, "a": 0.2, "ete": 0.003})
    assert frequencies.with_traditional({"我们": 0.2}, {ord("們"): "们"}) == {"我": 0.2, "们": 0.2, "們": 0.1}


def test_japanese_keeps_up_with_chinese_only_in_the_characters_that_it_uses():
    japanese = frequencies.with_kanji_names({"林": 1e-4, "們": 1e-8}, {"林": 1e-3, "們": 1e-3})
    assert japanese == pytest.approx({"林": 8e-4, "們": 1e-8})


def test_translations_lose_their_markup_and_what_was_left_in_english(tmp_path):
    folder = tmp_path / "usr/share/mediawiki/languages/i18n"
    folder.mkdir(parents=True)
    (folder / "en.json").write_text(json.dumps({"save": "Save the wiki page $1"}))
    (folder / "af.json").write_text(json.dumps({"@metadata": {}, "save": "<b>Stoor</b> die wiki {{PLURAL:$1|bladsy}}"}))
    assert extraction.mediawiki_words(tmp_path, "af") == {"stoor": 1, "die": 1, "bladsy": 1}
