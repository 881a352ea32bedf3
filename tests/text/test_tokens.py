import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhint.languages.rules import rules_of
from wordhint.text.tokens import BOUNDARY, short_tokens, tokenize
from wordhint.text.words import begun_word, sort_key

RULES = rules_of("fr")


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("Thank you, Anna. Bye", "Thank you <pause> Anna <s> Bye"),
        ("a hard\nwrapped\r\nline\r\n\r\nNext\n \nLast\x1eone", "a hard wrapped line <s> Next <s> Last <s> one"),
        ("I have 3 cats on the 2nd floor", "I have <number> cats on the <number> floor"),
        ("see https://example.org/a, #tag or me@example.org.", "see <gap> <pause> <gap> or <gap> <s>"),
        ("the key is Tr0ub4dor or xKcdPqWzRt or pass$word", "the key is <gap> or <gap> or <gap>"),
        ("AKIAQWERTZUIOPASDFGH, abcDEFghiJKL or qwer-tzui-opas-dfgh.", "<gap> <pause> <gap> or <gap> <s>"),
        ("PostgreSQL LehrerInnen INTERNATIONAL", "PostgreSQL LehrerInnen INTERNATIONAL"),
        ("my word, so:\nnext", "my word <pause> so <pause> next"),
        ("L’e\u0301cole d'aujourd'hui don’t", "L' école d' aujourd'hui don't"),
        ("Dr. Smith, e.g. on GitHub", "Dr Smith <pause> <gap> on GitHub"),
        ("'well-known' \x1fvery\x1f \x1a\x1a (yes)!", "well <hyphen> known very <gap> <pause> yes <pause> <s>"),
        ("a" * 100_000, "<gap>"),
    ],
    ids=lambda value: value[:20],
)
def test_tokens(prose, expected):
    assert short_tokens(prose, RULES) == [BOUNDARY, *expected.split()]


@given(st.text("abÉl' .,\n\r-1#\x1a\x1e\x1f\u0301\ud800\0", max_size=40))
def test_bulk_and_short_tokens_agree(prose):
    tokens = tokenize(prose, RULES)
    assert [tokens.forms[index] for index in tokens.ids] == short_tokens(prose + " .", RULES)


@pytest.mark.parametrize(
    ("before", "begun"),
    [("🙂 café, I don’", "don’"), ("so scho\u0308", "scho\u0308"), ("say 'hel", "hel"), ("done ", ""), ("x-ra", "ra")],
)
def test_begun_word(before, begun):
    assert begun_word(before) == begun


def test_an_accented_letter_sorts_with_its_base_letter():
    assert sorted(["ez", "éa", "fa", "ea"], key=sort_key) == ["ea", "éa", "ez", "fa"]


@given(st.lists(st.sampled_from([*"aÉlI語 \"'’(.,;—-", "Dr", "word", "e\u0301", "aB"]), max_size=8).map("".join))
def test_the_short_cut_for_plain_words_changes_nothing(chunk):
    """No short cut takes a chunk with an asterisk, which is itself no token."""
    assert short_tokens(chunk, RULES) == short_tokens("*" + chunk, RULES)


@pytest.mark.parametrize("piece", ["a", "aB", "A", "pwd:"])
def test_an_enormous_token_is_never_a_word(piece):
    assert short_tokens(piece * 100_000, RULES)[-1] == "<gap>"
