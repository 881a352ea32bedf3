from suggesting import STARTER, offered
from wordhint.suggest.choice import Choice
from wordhint.suggest.ranking import keys_left, rank

GAINS = (0, 0.05, 1, 1.2, 1.4)


def ranked(typed, fits, corrections=(), gains=GAINS):
    offers = [Choice(probability, word, (0,), None) for word, probability in dict(fits).items()]
    offers += [Choice(probability, word, (0,), None, True) for word, probability in dict(corrections).items()]
    return [choice.word for choice in rank(offers, typed, 4, gains)]


def test_a_word_that_saves_no_key_gives_way():
    fits = {"the": 0.5, "this": 0.2, "that": 0.15, "those": 0.1}
    assert ranked("th", fits) == ["this", "that", "those", "the"]
    assert ranked("th", fits, gains=None) == ["the", "this", "that", "those"]


def test_the_editor_ranks_by_savings_and_the_command_by_probability():
    assert "the" not in offered("We can talk about th")
    assert STARTER.draft("en").choose("We can talk about th", by_savings=False)[0].word == "the"


def test_what_is_seen_at_a_glance_is_in_order_of_probability():
    assert ranked("th", {"this": 0.31, "through": 0.3, "that": 0.1}) == ["this", "through", "that"]


def test_a_finished_word_comes_first_or_not_at_all():
    assert ranked("par", {"par": 0.6, "party": 0.4}) == ["par", "party"]
    assert ranked("par", {"par": 0.3, "party": 0.7}) == ["party"]


def test_a_clearly_likelier_correction_passes_the_words_that_fit():
    assert ranked("teh", {"tehran": 0.05}, {"the": 0.7, "ten": 0.2, "teal": 0.0001}) == ["the", "tehran", "ten"]
    assert ranked("lond", {"london": 0.4}, {"land": 0.6}) == ["london", "land"]


def test_keys_left_count_what_must_be_taken_back():
    assert (keys_left("th", "this"), keys_left("teh", "the"), keys_left("i", "I")) == (2, 4, 2)


def test_a_hopeless_word_does_not_fill_the_list():
    assert ranked("don'", {"don't": 0.99, "don's": 1e-9}) == ["don't"]
