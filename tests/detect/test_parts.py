"""The speed tricks, each against a naive version."""

import unicodedata

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from wordhint.detect.arrays import NAT
from wordhint.detect.letter_model import LetterCosts, letter_model
from wordhint.detect.patched_rows import PatchedRows
from wordhint.detect.perfect_hash import PerfectHash
from wordhint.detect.row_sums import sum_groups, sum_numbered
from wordhint.detect.scan import scan
from wordhint.ngrams.counts import count_ngrams
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.text.words import APOSTROPHES, JOINERS, WORD


def letters(text):
    found = scan(text)
    return found.letters(np.arange(len(found.keys)))


def test_a_perfect_hash_finds_its_keys_and_hardly_any_others():
    keys = np.unique(np.random.default_rng(0).integers(1 << 32, size=40_000, dtype=np.uint32))
    present, absent = keys[::2].copy(), keys[1::2].copy()
    numbers = np.arange(len(present)) * 13 + 1
    table = PerfectHash.build(present, numbers)
    assert (table.find(present) == numbers).all()
    assert np.count_nonzero(table.find(absent)) < 10


def test_patched_rows_give_back_the_matrix_from_fewer_whole_rows():
    generator = np.random.default_rng(0)
    parents = np.repeat(np.arange(100), 5)
    rows = np.zeros((500, 40), np.uint8)
    for row, parent in list(enumerate(parents))[1:]:
        rows[row] = rows[parent]
        rows[row, generator.choice(40, generator.choice([0, 1, 3, 20]))] = generator.integers(256)
    patched = PatchedRows.build(rows, parents)
    assert (patched.take(np.arange(500, dtype=np.uint32)) == rows).all()
    assert len(patched.bases) < 200


@pytest.mark.parametrize(("groups", "longest", "width"), [(3, 9, 8), (200, 3, 5), (200, 256, 128), (40, 1, 4)])
def test_sums_of_rows(groups, longest, width):
    generator = np.random.default_rng(0)
    table, lengths = generator.integers(40, 49, (50, width), np.uint8), generator.integers(1, longest + 1, groups)
    numbers, firsts = generator.integers(50, size=lengths.sum(), dtype=np.uint32), lengths.cumsum() - lengths
    expected = np.add.reduceat(table[numbers].astype(int), firsts)
    assert (sum_numbered(table, 48, numbers, firsts, lengths) == expected).all()


@pytest.mark.parametrize("groups", [3, 200])
def test_sums_of_rows_that_fill_their_bytes(groups):
    generator = np.random.default_rng(0)
    lengths = generator.integers(1, 60, groups)
    rows, firsts = generator.integers(200, 256, (lengths.sum(), 8), np.uint8), lengths.cumsum() - lengths
    assert (sum_groups(rows, 255, firsts, lengths) == np.add.reduceat(rows.astype(int), firsts)).all()


def test_a_word_has_one_key_wherever_and_however_it_is_written():
    assert len(set(scan("été, ÉTÉ (e\u0301te\u0301) é\u00adté").keys.tolist())) == 1
    assert len(set(scan("été ete éte eté tée").keys.tolist())) == 5


SPACED_LETTERS = "abcÉßİжλשعकবதაአ"
words = st.from_regex(rf"[{SPACED_LETTERS}]([{JOINERS}]?[{SPACED_LETTERS}]\u0301?){{0,4}}", fullmatch=True)


@given(st.lists(st.tuples(words, st.sampled_from([" ", "-", ", ", "\n", "; ", " (", "' "])), max_size=8))
def test_words_are_those_of_the_shared_definition_divided_at_apostrophes(spaced):
    text = "".join(word + space for word, space in spaced)
    parts = [
        part for word in WORD.finditer(text) for part in regex.finditer(f"[^{APOSTROPHES}]+", text, 0, *word.span())
    ]
    found = scan(text)
    assert found.offsets(found.starts).tolist() == [part.start() for part in parts]
    assert found.keys.tolist() == [scan(unicodedata.normalize("NFC", part[0])).keys.item() for part in parts]


def test_addresses_and_identifiers_hold_no_words():
    text = "see a.b/c, mp3player or file_name@host.org now"
    assert [text[start:][:2] for start in scan(text).starts] == ["se", "or", "no"]


@pytest.mark.parametrize("word", ["banana", "ban", "nab", "bbnn", "anab"])
def test_folded_costs_add_up_to_the_back_off_model(word):
    text = "banana bandana nab ban dab and"
    symbols = " abdn"
    model = kneser_ney(count_ngrams(np.array([symbols.index(letter) for letter in f" {text} "]), 5, 4))
    history = [symbols.index(letter) for letter in f" {word} "]
    expected = -sum(np.log(model.after(history[:at]).match(history[at]).probability) for at in range(1, len(history)))
    other = letter_model(letters("bbnn anab")[0], (1, 1, 1, 1))
    table = LetterCosts.build([letter_model(letters(text)[0], (1, 1, 1, 1)), other], np.full(2, 13, np.float32))
    rounding = 0.25 * (len(word) + 1)
    assert table.of(*letters(word))[0, 0] / NAT == pytest.approx(expected, abs=rounding)
