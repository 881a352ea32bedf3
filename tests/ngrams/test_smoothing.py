from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhint.ngrams.counts import NgramCounts, count_ngrams
from wordhint.ngrams.smoothing import good_turing_discounts, katz, kneser_ney, kneser_ney_discounts

SIZE = 6
corpora = st.lists(st.lists(st.integers(1, SIZE - 1), min_size=1, max_size=7), max_size=30)
histories = st.lists(st.integers(-1, SIZE - 1), max_size=5)


def counted(sentences, order=4, size=SIZE):
    return count_ngrams(np.array([0, *(symbol for sentence in sentences for symbol in (*sentence, 0))]), size, order)


def as_dict(counts, length):
    grams, totals = counts.rows(length)
    return dict(zip(map(tuple, grams.tolist()), totals.tolist(), strict=True))


@given(corpora, st.integers(1, 3))
def test_counts_match_a_naive_count(sentences, least):
    counts = counted(sentences).pruned([least] * 4)
    for length in range(1, 5):
        padded = [(*sentence, 0) if length == 1 else (0, *sentence, 0) for sentence in sentences]
        naive = Counter(row[at : at + length] for row in padded for at in range(len(row) - length + 1))
        assert as_dict(counts, length) == {gram: total for gram, total in naive.items() if total >= least}
        assert counts.dropped[length - 1] == Counter(total for total in naive.values() if total < least)


@given(corpora, corpora)
def test_rows_of_two_texts_add_up(first, second):
    rows = [zip(counted(first).rows(length), counted(second).rows(length), strict=True) for length in range(1, 5)]
    merged = NgramCounts.from_rows(SIZE, [tuple(map(np.concatenate, pairs)) for pairs in rows])
    for length in range(1, 5):
        assert as_dict(merged, length) == as_dict(counted(first + second), length)


@pytest.mark.parametrize("smooth", [katz, kneser_ney])
@given(corpora, histories, st.integers(1, 3), st.sampled_from([1, 10]))
def test_each_context_sums_to_one(smooth, sentences, history, least, repeats):
    distribution = smooth(counted(sentences * repeats).pruned([least] * 4)).after(history)
    probabilities = [distribution.match(symbol).probability for symbol in range(-1, SIZE)]
    assert min(probabilities) > 0
    assert sum(probabilities) == pytest.approx(1, abs=1e-5)
    assert distribution.over(2, 5).tolist() == pytest.approx(probabilities[3:6], rel=1e-5)


@pytest.mark.parametrize("smooth", [katz, kneser_ney])
def test_contexts_sum_to_one_where_good_turing_holds(smooth):
    stream = np.random.default_rng(0).zipf(1.3, 30_000) % 3000
    sentences = [row[row > 0].tolist() for row in stream.reshape(-1, 10)]
    model = smooth(counted(sentences, size=3000).pruned([1, 2, 2, 2]))
    for sentence in sentences[:100]:
        distribution = model.after([0, *sentence[:3]])
        assert distribution.over(0, 3000).sum() + distribution.match(-1).probability == pytest.approx(1, abs=1e-5)


def test_good_turing_on_paper():
    # k falls to 2, so A = 3 * 10 / 100. A count of 1 keeps (0.6 - 0.3) / 0.7, and 2 keeps (1.0 - 0.6) / 0.7.
    discounts = good_turing_discounts(np.array([0.0, 100, 30, 10, 0, 0, 0]))
    assert discounts.tolist() == pytest.approx([0, 1 - 3 / 7, 2 - 4 / 7, 0])


def test_kneser_ney_discounts_on_paper():
    # Y = 100 / (100 + 2 * 50) = 0.5.
    discounts = kneser_ney_discounts(np.array([0.0, 100, 50, 20, 10, 0, 0]))
    assert discounts.tolist() == pytest.approx([0, 1 - 2 * 0.5 * 0.5, 2 - 3 * 0.5 * 0.4, 3 - 4 * 0.5 * 0.5])


def test_katz_on_paper():
    # "a b" and "a c". Unigrams: Y = 2 / (2 + 4), so P(a) = (2 - 1/3) / 6 and P(b) = P(c) = (1 - 1/3) / 6.
    # Bigrams: Y = 4 / (4 + 2), so P(b | a) = (1 - 2/3) / 2, and "a" backs off by (2/3) / (1 - 2/9) = 6/7.
    after_a = katz(counted([[1, 2], [1, 3]], order=2, size=4)).after([1])
    assert after_a.match(2) == pytest.approx((1 / 6, 2, 1))
    assert after_a.match(1) == pytest.approx((6 / 7 * 5 / 18, 1, 6 / 7))


def test_kneser_ney_on_paper():
    # "a b" and "a c". a, b and c each follow one symbol and the end follows two: Y = 3/5, P(b) = (1 - 3/5) / 5.
    after_a = kneser_ney(counted([[1, 2], [1, 3]], order=2, size=4)).after([1])
    assert after_a.match(2) == pytest.approx((1 / 6 + 2 / 3 * 0.08, 2, 1))
    assert after_a.match(1) == pytest.approx((2 / 3 * 0.08, 1, 2 / 3))
