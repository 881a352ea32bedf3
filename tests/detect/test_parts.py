"""The table, the letter models and the cheapest path, each against a naive version."""

from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhint.detect.arrays import NAT
from wordhint.detect.scan import scan
from wordhint.detect.segment import label
from wordhint.detect.spelling import letter_model, spelling_costs, spelling_table
from wordhint.detect.stretches import Stretches
from wordhint.detect.table import Table
from wordhint.models.detectors import starter_lexicon
from wordhint.ngrams.counts import count_ngrams
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.text.words import WORD


def scanned(text):
    return scan(text, starter_lexicon().alphabet)


def letters(text):
    found = scanned(text)
    return found.letters(np.arange(len(found.keys)))


def test_a_table_finds_its_keys_and_hardly_any_others():
    keys = np.unique(np.random.default_rng(0).integers(1 << 32, size=40_000, dtype=np.uint32))
    present, absent = keys[::2].copy(), keys[1::2].copy()
    numbers = np.arange(len(present)) % 99 + 1
    table = Table.build(present, numbers, np.zeros((100, 4), np.uint8))
    assert (table.find(present) == numbers).all()
    assert np.count_nonzero(table.find(absent)) < 10


def test_a_word_has_one_key_wherever_and_however_it_is_written():
    assert len(set(scanned("été, ÉTÉ (e\u0301te\u0301) é\u00adté").keys.tolist())) == 1
    assert len(set(scanned("été ete éte eté tée").keys.tolist())) == 5


@given(st.text("abcÉßжλש -,;\n", max_size=40))
def test_words_begin_where_the_shared_definition_says(text):
    assert scanned(text).starts.tolist() == [word.start() for word in WORD.finditer(text)]


@pytest.mark.parametrize("word", ["banana", "ban", "nab", "bbnn", "anab"])
def test_folded_costs_add_up_to_the_back_off_model(word):
    text = "banana bandana nab ban dab and"
    symbols = " abdn"
    model = kneser_ney(count_ngrams(np.array([symbols.index(letter) for letter in f" {text} "]), 5, 4))
    history = [symbols.index(letter) for letter in f" {word} "]
    expected = -sum(np.log(model.after(history[:at]).match(history[at]).probability) for at in range(1, len(history)))
    other = letter_model(letters("bbnn anab")[0], (1, 1, 1, 1))
    table = spelling_table([letter_model(letters(text)[0], (1, 1, 1, 1)), other], np.full(4, 13, np.float32))
    rounding = 0.25 * (len(word) + 1)
    assert spelling_costs(table, *letters(word))[0, 0] / NAT == pytest.approx(expected, abs=rounding)


@pytest.mark.parametrize("seed", range(30))
def test_labels_follow_the_cheapest_path(seed):
    generator = np.random.default_rng(seed)
    costs = generator.uniform(0, 60, (7, 3)).astype(np.float32)
    switches = generator.choice([0, 10, 25, 25], 7).astype(np.float32)

    def cost(path):
        changed = sum(switches[at + 1] for at, (one, other) in enumerate(pairwise(path)) if one != other)
        return costs[range(7), path].sum() + changed

    places = np.arange(7)
    labels = label(Stretches(places, places, places, places, switches, costs), np.zeros(3, np.float32))
    assert tuple(labels) == min(product(range(3), repeat=7), key=cost)
