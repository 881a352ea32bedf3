import itertools
import random

import numpy as np
import pytest

from wordhint.classify.confusion import confusion
from wordhint.classify.phrases.perplexity import perplexities, weighted_entropy
from wordhint.classify.phrases.phrase import Phrase, pooled, stem
from wordhint.classify.phrases.regression import verb_probabilities
from wordhint.ngrams.entropy import cross_entropy

TRAINING = [Phrase("ate", "pizza", "with", "forks"), Phrase("ate", "slab", "of", "ham")]
LABELS = ["V", "N"]


def test_confusion_counts_actual_by_predicted():
    result = confusion("VVVN", "VNNN")
    assert (result.labels, result.counts, result.accuracy) == (("N", "V"), ((1, 0), (2, 1)), 0.5)


def test_entropies():
    assert cross_entropy([1 / 2, 1 / 8]) == (1 + 3) / 2
    assert weighted_entropy([1 / 2, 1 / 8]) == 1 / 2 + 3 / 8


# The example of docs/phrases.md. A class's base gives its own noun, prep or object (1 + 4/5) / 5 = 9/25, the other
# class's 4/25 and an unknown one 12/25; it gives `ate` (1 + 4 × 2/3) / 5 = 11/15. A seen context keeps 1/2 for its one
# bigram and backs off with weight 1/2.
@pytest.mark.parametrize(
    ("phrase", "verb", "noun"),
    [
        ("ate,pizza,with,forks", [13 / 15, 17 / 25, 17 / 25, 17 / 25], [13 / 15, 2 / 25, 4 / 25, 4 / 25]),
        ("ate,kale,with,forks", [13 / 15, 6 / 25, 9 / 25, 17 / 25], [13 / 15, 6 / 25, 4 / 25, 4 / 25]),
        ("ate,,of,ham", [13 / 15, 4 / 25, 4 / 25], [13 / 15, 9 / 25, 17 / 25]),
    ],
)
def test_perplexities_on_paper(phrase, verb, noun):
    [found] = perplexities(TRAINING, LABELS, [Phrase(*phrase.split(","))])
    assert found == pytest.approx([np.prod(verb) ** (-1 / len(verb)), np.prod(noun) ** (-1 / len(noun))])
    assert found.label == ("V" if "with" in phrase else "N")


def test_the_weighted_entropy_on_paper():
    [found] = perplexities(TRAINING, LABELS, TRAINING[:1], weighted_entropy)
    assert found.verb == pytest.approx((15 / 13) ** (13 / 15) * (25 / 17) ** (3 * 17 / 25))


def test_an_attribute_that_training_never_had_is_certainly_unknown():
    [found] = perplexities([phrase._replace(prepobj="") for phrase in TRAINING], LABELS, [Phrase("", "", "", "ham")])
    assert found == (1, 1)


@pytest.mark.parametrize(
    ("phrase", "terms"),
    [
        ("Joined Acme in 1989", "joined NAME in YEAR"),
        ("sold ｃａｒｓ in 1989.", "sold cars in YEAR"),
        ("rose 3.5 to 1,200", "rose NUMBER to NUMBER"),
        ("ATE PIZZA WITH FRIENDS", "ate pizza with friends"),
        ("drank cup of cafe\u0301", "drank cup of café"),
    ],
)
def test_pooling(phrase, terms):
    assert " ".join(pooled(Phrase(*phrase.split()))) == terms


def test_stems():
    assert [stem(word) for word in ("share", "shares", "shared", "sharing", "is")] == ["shar"] * 4 + ["is"]


def test_best_gives_the_penalised_share_where_words_say_nothing():
    # Only the intercept w is left. With 30 V and 10 N its gradient is 40 p - 30 + 1.4 w, where w = ln(p / (1 - p)).
    blank = Phrase("", "", "", "")
    [p] = verb_probabilities([blank] * 40, "V" * 30 + "N" * 10, [blank])
    assert 40 * p - 30 + 1.4 * np.log(p / (1 - p)) == pytest.approx(0, abs=0.01)


def test_best_carries_what_it_learned_to_words_that_keep_the_same_company():
    tools, foods = ["fork", "spoon", "tongs", "ladle"], ["ham", "tuna", "basil", "onion"]
    rows = [(Phrase("ate", "pizza", "with", word), "V" if word in tools else "N") for word in tools[1:] + foods[1:]]
    for verbs, nouns in ((["wash", "drop", "bend"], tools), (["chew", "cook", "fry"], foods)):
        rows += [(Phrase(verb, noun, "in", "town"), "V") for verb, noun in itertools.product(verbs, nouns)]
    fork, ham = verb_probabilities(
        *zip(*rows * 3, strict=True), [Phrase("ate", "pizza", "with", w) for w in ("fork", "ham")]
    )
    assert fork > 0.55 > 0.45 > ham


def test_a_verdict_does_not_depend_on_the_other_test_phrases():
    chance = random.Random(1)
    phrases = [Phrase(*chance.choices("abcdefgh", k=4)) for _ in range(60)]
    labels = chance.choices("VN", k=40)
    together = verb_probabilities(phrases[:40], labels, phrases[40:])
    assert verb_probabilities(phrases[:40], labels, phrases[-1:]) == pytest.approx(together[-1:], abs=1e-5)
