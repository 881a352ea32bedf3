import random
from math import log, log2, sqrt

import numpy as np
import pytest

from classify_samples import VOCABULARIES, script_text
from wordhint.classify.genres import lsi
from wordhint.classify.genres.axes import decompose, leading_axes
from wordhint.classify.genres.best import BestModel
from wordhint.classify.genres.comparison import GenreModels, LsiOptions
from wordhint.classify.genres.markov import MarkovModels
from wordhint.classify.genres.ridge import discriminant, fit_ridge
from wordhint.classify.genres.script import Tally, clean, count_script
from wordhint.classify.genres.tfidf import TfIdf


def script(text, genre=""):
    return count_script("a.txt", genre, text)


def bursty_counts(scripts, words):
    chance = np.random.default_rng(0)
    return chance.poisson(chance.gamma(0.3, 300, (scripts, words)) / np.arange(1, words + 1)).astype(float)


def test_cleaning():
    assert clean(" Don't  panic,\r\nMr. O’Neil-42 at the cafe\u0301!") == "dont panic mr oneil at the café"


def test_markov_on_paper():
    # N = 3: a, b and the space. "abab" has aba and bab, "abb" has abb, and "bbb" has bbb.
    scripts = [script("abab"), script("abb"), script("bbb")]
    models = MarkovModels(scripts, np.array([0, 0, 1]))
    assert models.scores(script("aba")) == pytest.approx([log2((1 + 1 / 3) / (2 + 1)), log2(1 / 3)])
    assert models.left_out_scores()[1] == pytest.approx([log2((0 + 1 / 3) / (1 + 1)), log2(1 / 3)])


def test_subtracting_a_script_equals_never_counting_it():
    scripts = [script(script_text(genre, seed)) for genre in VOCABULARIES for seed in range(2)]
    genres = np.array([0, 0, 1, 1, 2, 2])
    without = MarkovModels(scripts[1:], genres[1:]).scores(scripts[0])
    assert MarkovModels(scripts, genres).left_out_scores()[0] == pytest.approx(without)


def test_z_scores_come_from_the_known_scripts_alone():
    known, new = lsi.z_scores(np.array([[1.0, 5], [5, 5]]), np.array([9.0, 7]))
    assert (known.tolist(), new.tolist()) == ([[-1, 0], [1, 0]], [3, 0])


def test_ranks_are_the_sharpest_bends_from_5_to_20():
    drops = np.full(30, 0.01)
    drops[[2, 6, 14, 22]] = [0.9, 0.3, 0.5, 0.9]  # Into the 3rd, 7th, 15th and 23rd values.
    values = np.exp(-drops.cumsum())
    assert lsi.bends(values, highest=28) == (7, 15)
    assert lsi.bends(values[:8], highest=6) == (5, 6)


def test_the_neighbour_is_nearest_by_angle_not_by_distance():
    index = lsi.build_index(np.array([[30.0, 10], [1, 2]]), lsi.raw_counts)
    assert index.neighbours(np.array([3.0, 1]), (2, 2)) == [0, 0]
    assert index.neighbours(np.zeros(2), (1, 2)) == [None, None]


def test_an_axis_in_words():
    index = lsi.build_index(np.array([[3.0, -4], [6, -8]]), lsi.raw_counts)
    assert lsi.formula(index.axis(0, ["laugh", "kill"], top=2)) == '0.800*"kill" - 0.600*"laugh"'


@pytest.mark.parametrize("weighting", lsi.WEIGHTINGS.values())
@pytest.mark.parametrize("shape", [(70, 100), (100, 70)])
def test_each_fold_equals_a_fit_from_scratch(weighting, shape):
    counts = bursty_counts(*shape)
    index = lsi.build_index(counts, weighting)
    for left_out, neighbours in enumerate(index.leave_one_out((3, 8))):
        others = np.delete(np.arange(len(counts)), left_out)
        known, new = weighting(counts[others], counts[left_out])
        axes = np.linalg.svd(known, full_matrices=False).Vh[:8].T
        assert np.abs(leading_axes(known, 8, index.whole).T @ axes) == pytest.approx(np.eye(8), abs=1e-3)
        for rank, neighbour in zip((3, 8), neighbours, strict=True):
            points = known @ axes[:, :rank]
            assert neighbour == others[(points @ (new @ axes[:, :rank]) / np.linalg.norm(points, axis=1)).argmax()]


def test_axes_are_right_even_from_a_poor_start():
    counts = bursty_counts(80, 80)
    axes = leading_axes(counts[:, ::-1], 5, near=decompose(counts))
    assert np.abs(axes.T @ decompose(counts[:, ::-1]).axes[:, :5]) == pytest.approx(np.eye(5), abs=1e-3)


def test_tf_idf_on_paper():
    # Term 1 is in all three scripts and weighs 1, term 2 is in two, and term 9 is dropped.
    tallies = [
        Tally(np.array(keys), np.array(counts))
        for keys, counts in [([1, 2], [3, 1]), ([2, 1], [1, 1]), ([1, 9], [1, 5])]
    ]
    often, idf = 1 + log(3), 1 + log(4 / 3)
    expected = [often / sqrt(often**2 + idf**2), 1 / sqrt(1 + idf**2), 1]
    assert TfIdf(tallies).mutual_cosines()[2] == pytest.approx(expected)
    assert TfIdf(tallies).cosines(tallies[2]) == pytest.approx(expected)


def test_cosines_over_many_blocks_of_terms():
    chance = np.random.default_rng(0)
    tallies = [Tally(chance.permutation(9000)[:6000], chance.integers(1, 9, 6000)) for _ in range(4)]
    weights = TfIdf(tallies)
    assert weights.mutual_cosines() == pytest.approx(np.array([weights.cosines(tally) for tally in tallies]))


def test_ridge_on_paper():
    # Two unrelated scripts: b = 1/2 and α = ±(1/2) / (1 + λ).
    alpha = 0.5 / 1.15
    expected = np.array([[alpha, -alpha], [-alpha, alpha], [0.5, 0.5]])
    assert fit_ridge(np.eye(2), np.eye(2)).coefficients == pytest.approx(expected)


def test_without_evidence_the_discriminant_gives_the_shares():
    targets = np.eye(2)[[0, 0, 0, 1, 1]]
    shares_without_each = (targets.sum(axis=0) - targets) / 4
    assert discriminant(targets, shares_without_each, np.array([0.6, 0.4])) == pytest.approx(np.log([0.6, 0.4]))


def test_the_closed_form_equals_refitting_without_the_script():
    points = np.random.default_rng(0).random((12, 6))
    kernel, targets = points @ points.T, np.eye(3)[[0] * 6 + [1] * 4 + [2] * 2]
    for left_out, scores in enumerate(fit_ridge(kernel, targets).left_out_scores()):
        others = np.arange(12) != left_out
        refitted = fit_ridge(kernel[others][:, others], targets[others])
        assert scores == pytest.approx(refitted.scores(kernel[left_out, others]))


def test_a_scripts_own_genre_has_no_effect_on_its_scores():
    scripts = [script(script_text(genre, seed)) for genre in VOCABULARIES for seed in range(3)]
    true, false = np.repeat([0, 1, 2], 3), np.array([2, 0, 0, 1, 1, 1, 2, 2, 2])
    for model in (MarkovModels, BestModel):
        assert model(scripts, false).left_out_scores()[0] == pytest.approx(model(scripts, true).left_out_scores()[0])


def test_no_method_finds_genres_that_are_not_there():
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=5)) for _ in range(2000)]
    scripts = [script(" ".join(chance.choices(words, k=300)), genre) for genre in "abcd" * 15]
    accuracies = [result.accuracy for result in GenreModels(scripts, LsiOptions()).compare().confusions.values()]
    assert len(accuracies) == 6 and max(accuracies) < 0.45


@pytest.mark.parametrize("texts", [["a", "b", "c", "d"], ["one two three four five six seven"] * 10])
def test_scripts_with_nothing_to_tell_them_apart(texts):
    scripts = [script(text, "xy"[number % 2]) for number, text in enumerate(texts)]
    with np.errstate(all="raise", under="ignore"):
        results = GenreModels(scripts, LsiOptions()).compare().confusions
    assert all(result.total == len(texts) and result.accuracy <= 0.5 for result in results.values())
