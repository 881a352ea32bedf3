from dataclasses import replace
from math import log

import pytest

from suggesting import STARTER
from wordhint.models.starters import load_starter
from wordhint.suggest.draft import Draft
from wordhint.suggest.gate import Gate, Model
from wordhint.suggest.predictor import Predictor


def test_worked_example():
    """After `<s> red fox red`, three models speak. Their constants of 0, 0 and ln 2 weigh them 1/4, 1/4 and 1/2.

    All words: none but the last three has been written, so fox gets 0.
    Recent words: at distance d a word votes d² / (d² + 36) / (d + 20), and fox stands at 2 of 1 to 4.
    2-grams: only fox has followed red, so it gets 1.
    """
    blank = load_starter("und")
    gate = {kind: (log(2) * (kind == "document 2-grams"), 0, 0, 0, 0, 0) for kind in blank.weights.gate}
    starter = replace(blank, weights=replace(blank.weights, gate=gate))
    votes = [d**2 / (d**2 + 36) / (d + 20) for d in (1, 2, 3, 4)]
    probability = Draft(Predictor("und", starter, {})).probability("red fox red ", "fox")
    assert probability == pytest.approx(0 / 4 + votes[1] / sum(votes) / 4 + 1 / 2, rel=1e-5)


def test_trust_moves_by_the_gradient():
    """Each of two models weighs 1/2, and one gave all of the word's probability: its log-odds rise by rate * 1."""
    right, wrong = Model("a", "kind"), Model("b", "kind")
    gate, evidence = Gate(rate=log(3)), dict.fromkeys([right, wrong], (0, 0, 0, 0))
    gate.adapt({right: 0.5, wrong: 0.5}, {right: 0.2, wrong: 0})
    assert gate.weights({"kind": (0,) * 6}, evidence, False) == pytest.approx({right: 0.75, wrong: 0.25})


@pytest.mark.parametrize(
    ("language", "text", "ending"),
    [
        ("fr", "Ce sont des questions saugren", "ues"),
        ("fr", "C'est un projet saugren", "u"),
        ("es", "Es un coche destartal", "ado"),
        ("it", "Sono delle idee strampal", "ate"),
        ("de", "Wir wohnen in einem baufäll", "igen"),
    ],
)
def test_a_rare_word_agrees_by_its_class(language, text, ending):
    assert STARTER.draft(language).choose(text, by_savings=False)[0].word.endswith(ending)


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("fr", "Les filles sont très conten", "contentes"),
        ("fr", "Les garçons ne sont pas vraiment heur", "heureux"),
        ("fr", "Je crois qu'elle est vraiment très heur", "heureuse"),
        ("fr", "Mes voitures ont été vend", "vendues"),
        ("es", "Las niñas están muy cans", "cansadas"),
        ("it", "Le ragazze sono molto stan", "stanche"),
        ("pt", "As meninas estão muito cans", "cansadas"),
    ],
)
def test_agreement_reaches_across_a_verb(language, text, word):
    assert STARTER.draft(language).choose(text, by_savings=False)[0].word == word


def test_a_noun_after_a_preposition_is_not_the_subject():
    assert STARTER.draft("fr").choose("Le père de la fille est très conten", by_savings=False)[0].word == "content"
