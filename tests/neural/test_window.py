from hypothesis import given
from hypothesis import strategies as st

from wordhint.neural.window import FRESH, plan

TEXT = list(range(1000))


def test_a_new_word_costs_only_its_own_tokens():
    assert plan(TEXT[300:700], TEXT[:702]) == (400, [700, 701])


def test_an_edit_rewinds_to_where_it_is():
    assert plan(TEXT[300:700], [*TEXT[:690], -1, 691]) == (390, [-1, 691])


def test_going_back_to_the_start_of_what_was_read_fetches_more_context():
    assert plan(TEXT[300:700], TEXT[:305]) == (0, TEXT[305 - FRESH : 305])


@given(st.lists(st.integers(0, 2), max_size=400), st.lists(st.integers(0, 2), min_size=1, max_size=400))
def test_the_model_always_ends_up_with_the_end_of_the_text(read, wanted):
    kept, unread = plan(read, wanted)
    assert 1 <= len(unread) <= FRESH
    assert read[:kept] + unread == wanted[-kept - len(unread) :]
