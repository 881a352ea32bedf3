import pytest
from hypothesis import given
from hypothesis import strategies as st

from suggesting import STARTER, layer, offered
from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.models.stored import Learned
from wordhint.suggest import slips


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "I did not reciev", "receive"),
        ("en", "I stayed at home becua", "because"),
        ("en", "It is one of teh", "the"),
        ("en", "I think we dont", "don't"),
        ("en", "See you on Wens", "Wednesday"),
        ("en", "Please answer the fone", "phone"),
        ("en", "See you tommor", "tomorrow"),
        ("en", "It is not neccesa", "necessary"),
        ("en", "It is very impirta", "important"),
        ("en", "Teh", "The"),
        ("de", "Ich moech", "möchte"),
        ("de", "Das ist nähmli", "nämlich"),
        ("es", "Yo tanbi", "también"),
        ("it", "Non so perchè", "perché"),
        ("fr", "Je crois que cest", "c'est"),
        ("fr", "Il va à lecol", "l'école"),
        ("fr", "Je viendrai peutet", "peut-être"),
    ],
)
def test_a_slip_is_forgiven(language, text, first):
    assert offered(text, language)[0] == first


@pytest.mark.parametrize(
    ("typed", "word", "likelihood"),
    [
        ("fro", "forest", slips.SWAP),
        ("frest", "forest", slips.OMISSION),
        ("foore", "forest", slips.DOUBLING),
        ("fpre", "forest", slips.NEIGHBOUR),
        ("fmre", "forest", slips.ANY_LETTER),
        ("leter", "letters", slips.UNDOUBLING),
        ("dont", "don't", slips.MISSING_JOINER),
        ("olce", "écoles", 0),
        ("ecloe", "écoles", slips.SWAP * slips.MISSING_ACCENT),
        ("fore", "forest", 0),
    ],
)
def test_each_kind_of_slip_has_its_probability(typed, word, likelihood):
    beginnings = slips.with_one_slip(typed, rules_of("und"), "abcdefghijklmnopqrstuvwxyz")
    assert beginnings.likelihood(word) == pytest.approx(likelihood)


@given(st.sampled_from(["government", "restaurant", "particularly", "beautiful"]), st.integers(0, 6), st.integers(0, 2))
def test_a_long_word_is_found_wherever_the_slip_is(word, at, kind):
    head, letter, tail = word[:at], word[at], word[at + 1 : -1]
    typed = head + [tail[0] + letter + tail[1:], tail, letter * 2 + tail][kind]
    assert word in offered(f"It is the {typed}")


def test_a_well_typed_beginning_keeps_its_words():
    assert not any(choice.is_correction for choice in STARTER.draft("en").choose("We went to lond", top=1))
    assert all(word.startswith("pre") for word in offered("It is a pre", top=10))


def test_the_writers_own_words_are_found_through_a_slip():
    assert offered("We met Zorblat today. Ask Zrobl")[0] == "Zorblat"


@pytest.mark.parametrize(("slip", "word"), [("definately", "definitely"), ("recieve", "receive"), ("dont", "don't")])
def test_a_rare_near_miss_is_no_new_word(slip, word):
    learned = Models(Learned(workspace={"en": layer(f"We {slip} it. They {slip} it.")}))
    for found in offered(f"We {slip} it. We {slip[:3]}", top=9), offered(f"We {slip[:-1]}", models=learned, top=9):
        assert word in found and slip not in found


def test_a_near_miss_that_the_writer_keeps_using_is_meant():
    assert offered("We run the chekcer. Fix the chekcer. Stop the chekcer. Start the chek")[0] == "chekcer"


def test_a_name_or_an_inflection_is_no_near_miss():
    assert "Wintrer" in offered("We met Ms Wintrer. Ask Ms Win")
    assert "informations" in offered("Two informations. Three inform")
