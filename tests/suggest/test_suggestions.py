import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suggesting import STARTER, layer, offered
from wordhint.languages.offensive import is_offensive
from wordhint.models.loading import Models
from wordhint.models.starters import load_starter, starter_languages
from wordhint.models.stored import Learned
from wordhint.suggest.choice import Setting
from wordhint.suggest.draft import Draft
from wordhint.suggest.gate import Model
from wordhint.text.words import WORD, begun_word, fold, normalise


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "Thank you very ‸", "much"),
        ("en", "Thank you\nvery ‸", "much"),
        ("en", "Thank you very muc‸", "much"),
        ("en", "Done. Tomo‸", "Tomorrow"),
        ("en", "to lond‸", "London"),
        ("en", "PLEASE CLO‸", "CLOSE"),
        ("en", "She works at UNE‸", "UNESCO"),
        ("en", "I sold my ipho‸", "iPhone"),
        ("en", "🙂 café, I don’‸", "don’t"),
        ("en", "It’s late and I didn‸", "didn’t"),
        ("de", "Üb‸", "Über"),
        ("de", "U\u0308b‸", "Über"),
        ("de", "Er wohnt in der stras‸", "Straße"),
        ("fr", "Il y a une ecol‸", "école"),
        ("fr", "Je vais à l’écol‸", "l’école"),
        ("fr", "Il arrive aujourd'‸", "aujourd'hui"),
        ("it", "Alla fine dell'ann‸", "dell'anno"),
        ("es", "Muchas grac‸", "gracias"),
    ],
)
def test_first_suggestion(language, text, first):
    assert offered(text, language)[0] == first


def test_an_elided_word_comes_with_the_next():
    assert "qu'il" in offered("Je pense q‸", "fr")
    assert not any(word.endswith("'") for word in offered("Je pense à ‸", "fr", top=20))


def test_the_case_of_typed_letters_is_evidence():
    assert "haben" in offered("Wir h‸", "de")
    assert "Haben" not in offered("Das ist mein H‸", "de")


def test_a_new_german_compound_is_completed():
    assert STARTER.predictor("de").words.symbols(["gartenzaunfarbe"]) == [-1]
    assert "Gartenzaunfarbe" in offered("Wir kaufen die Gartenzaunfar‸", "de")


def test_the_word_just_written_is_not_suggested_next():
    assert "very" not in offered("Thank you very ‸")
    assert "I" not in offered("Hi Marta, I ‸")


def test_nothing_is_glued_to_a_truncated_word():
    assert not any(word.startswith("po'") and word != "po'" for word in offered("Aspetta un po'‸", "it"))


def test_a_sentence_starts_with_a_capital():
    assert all(word[0].isupper() for word in offered("That is all. ‸", top=10))


@pytest.mark.parametrize("text", ["Thank you very ‸", "We will be able ‸", "‸"])
def test_as_many_as_asked_for(text):
    assert len(set(offered(text, top=12))) == 12


@pytest.mark.parametrize("text", ["Close the", "I will see you in Paris", "It is at the station"])
def test_the_first_suggestion_keeps_a_finished_word(text):
    assert offered(text)[0] == STARTER.katz("en").choose(text)[0].word == begun_word(text)


def test_a_word_that_is_hardly_finished_is_not_offered_again():
    assert "Than" not in offered("Done. Than", top=10)


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "recieve"), ("en", "dont"), ("en", "seperate"), ("it", "perche"), ("de", "the"), ("de", "strasse")],
)
def test_the_starter_lacks_misspelled_and_foreign_words(language, word):
    assert word not in load_starter(language)


@pytest.mark.parametrize("language", starter_languages())
def test_the_starter_holds_nothing_offensive(language):
    assert [word for word in load_starter(language).words if is_offensive(word, language)] == []


@pytest.mark.parametrize(("begun", "word"), [("Judenschw", "Judenschwein"), ("Kinderfi", "Kinderficker")])
def test_no_offensive_compound_is_offered(begun, word):
    words = offered(f"Das ist ein {begun}", "de", top=20)
    assert words and word not in words


def test_an_obscenity_of_the_writers_own_is_offered():
    assert offered("What a clusterfuck. Such a clusterf")[0] == "clusterfuck"


@pytest.mark.parametrize(
    "text",
    ["the key is Tr0ub", "It was the 3r", "In 1990", "See foo_ba", "Mail john@exa", "See #hash", "Open notes.tx"],
)
def test_nothing_is_completed_within_a_token_that_is_not_a_word(text):
    assert offered(text) == STARTER.katz("en").choose(text) == []
    assert Draft(STARTER.predictor("en")).phrase(text) == ""


@pytest.mark.parametrize("text", ["It is well-kn", "It is _well kn", "It is 3-d", "Well...kn", "It is (kn"])
def test_a_word_after_punctuation_is_completed(text):
    assert offered(text)


def test_a_secret_in_the_document_is_not_suggested():
    for begun in ("", "T", "Tr", "x"):
        assert {"Tr0ub4dor", "Tr", "xKqPzLmWvB"}.isdisjoint(
            offered(f"It is Tr0ub4dor. It is xKqPzLmWvB. It is {begun}")
        )


@pytest.mark.parametrize(("language", "text"), [("zh", "我们明天见面。"), ("ja", "いいですね。"), ("th", "สวัสดีครับ ")])
def test_scripts_without_spaces_get_no_suggestions(language, text):
    draft = Draft(Models(Learned(personal={language: layer(text * 9)})).predictor(language))
    for typed in (text * 3, text * 3 + text[:2]):
        assert (draft.choose(typed), draft.phrase(typed)) == ([], "")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Bu iyi. İy", "İyi"),
        ("Bu film. Bu FİL", "FİLM"),
        ("Işık var. Bu ışık. Iş", "Işık"),
        ("Bu İzmir. Bu iz", "İzmir"),
    ],
)
def test_turkish_keeps_its_two_capital_is(text, first):
    assert offered(text, "tr")[0] == first


def test_a_line_in_capitals_goes_on_in_capitals_and_acronyms_do_not():
    assert offered("THANK YOU VERY ")[0] == offered("THANK YOU VERY M")[0] == "MUCH"
    assert offered("We asked the NASA JPL ")[0].islower()


@pytest.mark.parametrize("where", ["before", "after", "elsewhere"])
def test_a_slip_of_the_shift_key_is_gone_with_its_word(where):
    draft = Draft(STARTER.predictor("en"))
    for said, expected in [("We like LOndon. ", "LOndon"), ("We like it. ", "London")]:
        draft.surround(Setting([said * (where == "elsewhere")]))
        before, after = said * (where == "before") + "We went to lond", ". " + said * (where == "after")
        assert draft.choose(before, after)[0].word == expected


def test_deleting_and_typing_again_does_not_count_a_capital_twice():
    draft = Draft(STARTER.predictor("en"))
    for _ in range(9):
        draft.choose("We saw the Window, ")
        draft.choose("We saw the Window,")
    assert draft.choose("We saw the Window, and a windo")[0].word == "window"


def test_the_document_counts_on_both_sides_of_the_cursor():
    assert offered("We met Zorblat Quux today. Then we met Zorblat ‸")[0] == "Quux"
    assert offered("Ask zor‸ about it. We met Zorblat today.")[0] == "Zorblat"


def test_a_corrected_typo_is_gone():
    draft = Draft(STARTER.predictor("en"))
    assert "recombobulate" in [each.word for each in draft.choose("We recombobulate it and rec")]
    assert "recombobulate" not in [each.word for each in draft.choose("We receive it and recomb", top=50)]


def test_other_blocks_count_while_they_are_there():
    draft = Draft(STARTER.predictor("en"))
    draft.surround(Setting(["We met Zorblat.\n\n"]))
    assert draft.choose("Ask Zorb")[0].word == "Zorblat"
    draft.surround(Setting([]))
    assert "Zorblat" not in [each.word for each in draft.choose("Ask Zorb")]


def test_a_passed_over_suggestion_keeps_its_place():
    draft = Draft(STARTER.predictor("en"))
    assert [draft.choose(f"Thank you very {begun}")[0].word for begun in ("", "m", "mu")] == ["much"] * 3


def test_a_language_without_a_starter_completes_from_what_is_learned():
    models = Models(Learned(personal={"eo": layer("Mi iros al Utrecht. Ni iras al Utrecht per trajno.", "eo")}))
    assert offered("Ili iras al ‸", "eo", models)[0] == "Utrecht"
    assert offered("Ili iras al ‸", "eo") != ["Utrecht"]


def test_a_forgotten_word_is_offered_by_no_layer():
    assert "much" not in offered("So much. Thank you very ‸", models=Models(Learned(forgotten={"much"})))


@pytest.mark.parametrize(
    ("language", "text", "forgotten", "gone"),
    [
        ("en", "We met Zorblat's dog. Zor", "zorblat", "Zorblat's"),
        ("tr", "Bu Zorblat'ın evi. Zor", "zorblat", "Zorblat'ın"),
        ("fr", "Je vais à l'écol", "école", "l'école"),
        ("de", "Wir kaufen die Gartenzaunfar", "farbe", "Gartenzaunfarbe"),
        ("de", "Wir kaufen die Gartenzaunfar", "gartenzaunfarbe", "Gartenzaunfarbe"),
    ],
)
def test_a_forgotten_word_does_not_return_within_another(language, text, forgotten, gone):
    assert gone in offered(text, language)
    assert gone not in offered(text, language, Models(Learned(forgotten={forgotten})))


def test_an_empty_layer_changes_nothing():
    assert offered("Thank you very ", models=Models(Learned(personal={"en": layer("")})))[0] == "much"


def test_katz_offers_whole_words():
    katz = STARTER.katz("fr")
    found = {each.word: each.probability for each in katz.choose("Je pense à l", top=8)}
    assert not any(word.endswith("'") for word in found)
    after = katz.choose("Je pense à l'", top=1)[0]
    assert found[after.word] == pytest.approx(katz.probability("Je pense à ", "l'") * after.probability)


def test_the_mixture_comes_to_trust_the_layer_that_is_right():
    text = "The purple heron files quarterly reports under the old bridge. "
    draft = Draft(Models(Learned(workspace={"en": layer(text * 2)})).predictor("en"))
    for word in WORD.finditer(text):
        forecast = draft.forecast(text[: word.start()])
    untrained = Draft(forecast.lexicon.predictor).forecast(text[: word.start()])
    assert (
        forecast.weights[Model("workspace", "learned n-grams")]
        > untrained.weights[Model("workspace", "learned n-grams")]
    )


def test_the_mixture_sums_to_one_but_for_unknown_words():
    models = Models(Learned(personal={"en": layer("We like tea. " * 9)}, workspace={"en": layer("We met Quux. " * 9)}))
    forecast = Draft(models.predictor("en")).forecast("We met Zorblat. Then we met ")
    probabilities = forecast.probabilities(np.arange(len(forecast.lexicon)))
    assert 0.95 < probabilities.sum() < 1.0001
    for word in ("quux", "zorblat", "the", "heron"):
        symbol = forecast.lexicon.symbol(word)
        assert sum(forecast.contributions(symbol).values()) == pytest.approx(probabilities[symbol], rel=1e-4)


def test_ghost_text_goes_as_far_as_it_is_sure():
    draft = Draft(STARTER.predictor("en"))
    assert draft.phrase("I saw the ") == ""
    repeated = "Please ring the quiet harbour office first. " * 6
    assert draft.phrase(repeated + "Please ring the qu") == "quiet harbour office first"


def test_no_ghost_text_in_the_middle_of_a_word():
    draft = Draft(STARTER.predictor("en"))
    assert (draft.phrase("Thank you very mu", " for it"), draft.phrase("Thank you very mu", "ch")) == ("much", "")


def test_ghost_text_without_a_starter_waits_for_evidence():
    draft, sentence = Draft(STARTER.predictor("af")), "Ons gaan vandag na Kaapstad met die trein. "
    assert draft.phrase(sentence + "Hulle is g") == ""
    assert draft.phrase(sentence * 9 + "Ons gaan v").startswith("vandag na")


PIECES = ["the", "Zed", "l'", "é", " ", " ", ". ", ",", "\n", "3", "Mr", "\x1e"]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
@example(["My password: hunter and "])
def test_typing_gives_the_same_history_as_pasting(pieces):
    typed = Draft(STARTER.predictor("fr"))
    text = "".join(pieces)
    for end in range(len(text)):
        typed.choose(text[:end])
    before = text.removesuffix(begun_word(text))
    forecasts = typed.forecast(before), Draft(STARTER.predictor("fr")).forecast(before)
    ours, theirs = ([each.lexicon.word(symbol) for symbol in each.memory.stream] for each in forecasts)
    assert ours == theirs


@given(st.text("aeLlsSßÉé\u0301İı'’ .\n\0\ud800", max_size=12), st.sampled_from(["de", "fr", "tr"]))
def test_a_suggestion_continues_what_was_typed(text, language):
    begun = fold(normalise(begun_word(text)).casefold())
    for choice in STARTER.draft(language).choose(text):
        assert choice.is_correction or fold(normalise(choice.word).casefold()).startswith(begun)


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "Hi Anna,\n\nThe report is attached.\n\nKind ", "regards"),
        ("en", "We host it on gith", "GitHub"),
        ("de", "Der Bericht liegt bei.\n\nMit freundlichen ", "Grüßen"),
        ("de", "Sehr geehrte Frau Müller,\n\nich danke ", "Ihnen"),
        ("de", "Wann ist das nächste treff", "Treffen"),
        ("es", "Fuimos al mercado. ¿Don", "Dónde"),
        ("fr", "Nous avons rend", "rendez-vous"),
        ("it", "Aspetta un po", "po'"),
        ("nl", "Het verslag zit erbij.\n\nMet vriendelijke gr", "groet"),
        ("pl", "Raport jest gotowy.\n\nZ poważ", "poważaniem"),
        ("el", "Πάμε με τους φιλο", "φίλους"),
        ("ko", "정말 감샇", "감사합니다"),
    ],
)
def test_words_come_whole_and_in_the_case_of_their_context(language, text, word):
    assert word in offered(text, language, top=2)


@pytest.mark.parametrize(
    ("language", "text", "variant", "word", "other"),
    [
        ("en", "It is my favo", "en-GB", "favourite", "favorite"),
        ("en", "It is my favo", "en-US", "favorite", "favourite"),
        ("en", "What a lovely colour. It is my favo", None, "favourite", "favorite"),
        ("de", "Ich wohne in der Stra", "de-CH", "Strasse", "Straße"),
        ("de", "Das Haus ist gross. Ich wohne in der Stra", None, "Strasse", "Straße"),
    ],
)
def test_a_declared_or_evident_variant_is_followed(language, text, variant, word, other):
    found = offered(text, language, top=9, variant=variant)
    assert found[0] == word and other not in found


def test_learned_text_tells_the_variant():
    models = Models(Learned(personal={"en": layer("The colour of the harbour.")}))
    assert "favorite" not in offered("It is my favo", models=models, top=9)


def test_a_term_that_starts_a_line_in_lower_case_stays_so():
    models = Models(Learned(workspace={"en": layer("wibblesort is fast.\n\nwibblesort has a manual.")}))
    assert offered("We like the wibb", models=models)[0] == "wibblesort"
