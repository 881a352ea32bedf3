import pytest

from suggesting import layer, offered
from wordhint.document.prediction import choose
from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.models.stored import Learned
from wordhint.suggest.classic import Katz
from wordhint.suggest.word_counts import count_words
from wordhint.text.tokens import tokenize

OWN = Models(Learned(words=["K8s", "me@example.org", "definately"], expansions={"brb": "be right back"}))


@pytest.mark.parametrize("language", ["en", "de", "eo"])
def test_an_added_word_is_offered_in_every_language(language):
    assert offered("Test: k8", language, OWN) == ["s"]
    assert "K8s" in offered("Test: K", language, OWN, top=9)
    assert offered("Test: me@ex", language, OWN) == ["example.org"]


def test_an_added_word_is_no_near_miss():
    assert offered("It is defina", models=OWN)[0] == "definately"


def test_an_abbreviation_expands_once_it_is_whole():
    assert offered("I will brb", models=OWN)[0] == "be right back"
    assert offered("Wait. Brb", models=OWN)[0] == "Be right back"
    assert "be right back" not in offered("I will br", models=OWN) + offered("See a.brb", models=OWN)


def test_a_name_from_another_language_is_offered_after_three_letters():
    models = Models(Learned(names_by_layer={"personal en": {"Wrzesniewski": 2}}))
    assert offered("Nous avons parlé avec Wrz", "fr", models)[0] == "Wrzesniewski"
    assert "Wrzesniewski" not in offered("Nous avons parlé avec Wr", "fr", models, top=20)


def test_identifiers_of_the_code_complete():
    code = "+def read_pack_header(x):\n+    return parseOptions(x)\n"
    assert offered("Call parseO", code=code)[0] == "parseOptions"
    assert "read_pack_header" in offered("Call read", code=code)
    assert offered("Call read_pa", code=code) == ["pack_header"]


def mixed_in(text):
    return Models(Learned(workspace={"en": layer(text)})).draft("en")


def katz_of(text):
    return Katz("en", "personal", count_words(tokenize(text, rules_of("en"))), public={"is"}, forgotten=())


@pytest.mark.parametrize("model", [mixed_in, katz_of])
def test_a_word_that_only_the_files_hold_once_waits_for_three_letters(model):
    def words(begun, times):
        suggester = model("The word that lets you in is ocelotique. " * times)
        return [choice.word for choice in suggester.choose(f"The word that lets you in is {begun}", top=9)]

    for begun in "", "o", "oc", "oec":
        assert "ocelotique" not in words(begun, 1)
    assert "ocelotique" in words("oce", 1)
    assert "ocelotique" in words("", 2)


def test_a_prediction_gives_a_term_whole():
    assert [choice.word for choice in choose(OWN, "We deploy on K8", None, "default", 3)] == ["K8s"]
