import math

import pytest

from wordhint.detect.bigram import FLOOR, bigram_probabilities, bigram_scores, count_bigrams


@pytest.mark.parametrize(
    ("text", "bigrams"),
    [
        ("language", "la an ng gu ua ag ge"),
        ("A mp3player, l'Été", "mp pl la ay ye er ét té"),
        ("E\u0301te\u0301", "ét té"),
        ("papa\r\npa", "pa ap pa pa"),
        ("a 1 _ ²", ""),
        ("", ""),
    ],
)
def test_the_classic_rule(text, bigrams):
    assert sorted(count_bigrams(text).elements()) == sorted(bigrams.split())


def test_counted_pieces_of_text():
    assert count_bigrams({"On,": 3, "no-on\nno": 2}) == {"on": 5, "no": 4}


def test_a_score_is_the_product_of_probabilities_with_one_floor():
    models = {"A": bigram_probabilities({"bl": 1, "le": 3}), "B": bigram_probabilities({"bl": 1, "le": 1, "eu": 2})}
    scores = bigram_scores(count_bigrams("bleu"), models)
    assert list(scores) == ["B", "A"]
    assert scores == pytest.approx({"B": math.log10(1 / 4 * 1 / 4 * 2 / 4), "A": math.log10(1 / 4 * 3 / 4 * FLOOR)})


def test_a_long_text_does_not_underflow():
    assert bigram_scores(count_bigrams("ab " * 5000), {"A": {"ab": 0.1}}) == {"A": pytest.approx(-5000)}
