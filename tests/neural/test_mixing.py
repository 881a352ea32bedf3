"""What the language model is shown, and what its answers do to the suggestions."""

from concurrent.futures import Future
from zlib import crc32

import numpy as np
import pytest

from suggesting import STARTER, layer
from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.models.stored import Learned
from wordhint.suggest.choice import Setting
from wordhint.suggest.rescoring.answers import SecondTokens
from wordhint.suggest.rescoring.neural_draft import NeuralDraft
from wordhint.suggest.rescoring.prompt import PROMPT_CHARACTERS, prompt
from wordhint.suggest.rescoring.reranker import Reranker
from wordhint.suggest.rescoring.reweighting import TokenClasses
from wordhint.text.formats.registry import format_of
from wordhint.text.words import WORD

TOKENS = 1 << 18


def token(form):
    """The first of a word's tokens, which has up to eight letters."""
    return crc32(form[:8].encode()) % TOKENS


class Scripted:
    """A language model that expects the word which `expect` gives for a text, and answers at once if `is_awake`."""

    def __init__(self, expect, seconds=None):
        self.expect, self.seconds, self.is_awake = expect, seconds, True
        self.texts, self.guesses, self.words = [], [], []

    def first_tokens(self, vocabulary):
        words = list(vocabulary.words)
        self.words += [] if vocabulary.is_public else words
        cases = [list(map(token, words)), [token(word.title()) for word in words]]
        return self._answer(np.array([cases, cases], np.int32))

    def next_token(self, text, is_guess=False):
        (self.guesses if is_guess else self.texts).append(text)
        probabilities = np.full(TOKENS, 1e-9, np.float32)
        probabilities[token(self.expect(text))] = 1 - TOKENS * 1e-9
        return self._answer(probabilities) if self.is_awake else Future()

    def second_tokens(self, text, forms):
        self.texts.append(text + "".join(forms))
        probabilities = np.array([form == " " + self.expect(text) for form in forms], np.float32)
        return self._answer(SecondTokens(np.arange(len(forms)), probabilities))

    def seconds_to_wait(self):
        return self.seconds

    def _answer(self, value):
        (answer := Future()).set_result(value)
        return answer


def draft(model, models=STARTER, language="en"):
    return NeuralDraft(models.predictor(language), Reranker(model))


def words(suggester, before):
    return [choice.word for choice in suggester.choose(before)]


def test_the_formula_on_paper():
    """`cat` and `car` share token 0, in the counts' ratio of 3 to 1. `dog` is token 1, and as `Dog` token 2."""
    counted, capitals = np.array([0.6, 0.2, 0.2], np.float32), np.array([0, 0, 0.5], np.float32)
    classes = TokenClasses(counted, capitals, np.array([[0, 0, 1], [2, 2, 2]]))
    assert classes.masses(3) == pytest.approx([0.8, 0.1, 0.1])
    assert classes.scaled(np.array([0.4, 0.5, 0.1]) / classes.masses(3)) == pytest.approx([0.3, 0.1, 0.6])


def test_it_reranks_and_is_named_among_the_reasons():
    best = draft(Scripted(lambda _: "kitchen")).choose("We ate in the ")[0]
    assert best.word == "kitchen"
    assert best.reasons().shares["neural"] > 0.5
    assert sum(best.reasons().shares.values()) == pytest.approx(1)


def test_it_chooses_the_case_of_a_word_that_has_both():
    assert [words(draft(Scripted(lambda _, w=word: w)), "We saw ")[0] for word in ("bill", "Bill")] == ["bill", "Bill"]
    assert words(draft(Scripted(lambda _: "london")), "We saw ")[0] == "London"


def test_a_second_step_tells_apart_words_that_share_their_first_token():
    suggester = draft(model := Scripted(lambda _: "photography"))
    assert words(suggester, "We saw the ")[0] != "photography"
    assert [words(suggester, "We saw the " + begun)[0] for begun in ("p", "ph")] == ["photography"] * 2
    assert len(model.texts) == 2
    assert suggester.forecast("We saw the ").probabilities(np.arange(200_000)).sum() == pytest.approx(1, abs=0.01)


def test_the_probabilities_still_sum_to_one():
    forecast = draft(Scripted(lambda _: "kitchen")).forecast("We ate in the ")
    assert forecast.probabilities(np.arange(len(forecast.lexicon))).sum() == pytest.approx(1, abs=0.01)


def test_it_reaches_the_words_of_the_workspace_and_of_the_document():
    models = Models(Learned(workspace={"en": layer("We feed a qxorblat. " * 3)}))
    assert words(draft(Scripted(lambda _: "qxorblat"), models), "They saw the ")[0] == "qxorblat"
    assert words(draft(Scripted(lambda _: "qxumble")), "A qxumble is small. They saw the ")[0] == "qxumble"


def test_a_forgotten_word_stays_forgotten():
    models = Models(Learned(forgotten={"kitchen"}))
    assert "kitchen" not in words(draft(Scripted(lambda _: "kitchen"), models), "We ate in the ")


def test_a_late_answer_leaves_the_counts_suggestions_and_serves_the_next_letter():
    model = Scripted(lambda _: "kitchen", seconds=0.001)
    model.is_awake, suggester = False, draft(model)
    assert words(suggester, "We ate in the ") == words(STARTER.draft("en"), "We ate in the ")
    assert not model.guesses
    model.is_awake = True
    assert "neural" in suggester.choose("We ate in the k")[0].reasons().shares


def test_it_takes_one_step_a_word_and_works_ahead_through_a_likely_one():
    suggester = draft(model := Scripted(lambda _: "much", seconds=1))
    for begun in "", "m", "mu", "muc":
        suggester.choose("Thank you very " + begun)
    assert (model.texts, model.guesses) == (["Thank you very"], ["Thank you very much"])


def test_a_model_that_is_always_wrong_loses_its_weight():
    text = "We went to the shop and then we went home, because it was late and the children were tired. " * 3
    suggester, counts = draft(Scripted(lambda _: "never")), STARTER.draft("en")
    assert words(suggester, "We ")[0] == "never"
    for word in WORD.finditer(text):
        suggester.choose(text[: word.start()])
        counts.choose(text[: word.start()])
    assert suggester.choose(text + "They ")[0].word == counts.choose(text + "They ")[0].word


def test_a_phrase_goes_on_while_the_model_is_sure():
    following = {"the": "United", "United": "States", "States": "of", "of": "America", "America": ". "}
    model = Scripted(lambda text: following.get(text.split()[-1], ". "))
    assert draft(model).phrase("The president of the ") == "United States of America"
    assert "The president of the United" in model.texts


def test_an_elided_word_is_part_of_the_text():
    suggester = draft(model := Scripted(lambda _: "école"), language="fr")
    assert words(suggester, "Il va à l'")[0] == "l'école"
    assert model.texts == ["Il va à l'"]


def test_earlier_paragraphs_lead_up_to_this_one():
    suggester = draft(model := Scripted(lambda _: "the"))
    suggester.surround(Setting(["Dear Ann,\n\n", "It rained.\n\n"], ["Later on."]))
    suggester.choose("So we ")
    assert model.texts == ["Dear Ann,\nIt rained.\nSo we"]


SECRETS = ["hunterhunter", "ghp_x7Kq9ZmP2vLw8RtY4nBc", "Tr0ub4dor", "4111", "ann@example.org", "inline", "fenced"]
NOTE = """The password is hunterhunter and that is all. We use ghp_x7Kq9ZmP2vLw8RtY4nBc, or else Tr0ub4dor.

```
fenced code
```

Pay with 4111 4111 4111 4111, run `inline code` and write to ann@example.org about **the rest** of it."""


def test_no_secret_reaches_the_model_as_a_note_is_typed():
    model = Scripted(lambda _: "the", seconds=1)
    reranker, document = Reranker(model), Document("", format_of("markdown", None), STARTER.detector(["en"]))
    completer = Completer(document, lambda code, earlier: NeuralDraft(STARTER.predictor(code), reranker, earlier))
    for at, key in enumerate(NOTE + " "):
        document.edit(at, at, key)
        completer.suggest(at + 1)
        completer.phrase(at + 1)
    seen = " ".join(model.texts + model.guesses + model.words)
    assert "about the rest of it." in seen
    # Until its closing mark is typed, inline code is prose.
    assert [secret for secret in SECRETS if secret in seen and secret != "inline"] == []
    assert "inline" not in model.texts[-1]


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        ("My password: swordfish and ", "My password: ___ "),
        ("See (https://example.org/a), then ", "See (___), then "),
        ("In 1987, 12 of 45,678 ", "In 2000, 12 of 45,200 "),
        ("It is \x1f\x1fbold\x1f\x1f, and\x1fso ", "It is bold, and so "),
        ("Title\x1e\x1e\n\nBest regards,\r\n", "Title\nBest regards,\n"),
        ("word " * 14 + "and\nso ", "word " * 14 + "and so "),
        ("  \n", ""),
    ],
)
def test_the_prompt(prose, shown):
    assert prompt(prose, rules_of("en")) == shown


def test_a_key_is_not_cut_in_two_at_the_start_of_a_long_prompt():
    rest = " word" * (PROMPT_CHARACTERS // 5 - 1)
    assert prompt("x7Kq9ZmP2vLw8_abcde" + rest, rules_of("en")) == rest.strip()
