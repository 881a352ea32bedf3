"""Taking a word never damages the text, in a headless browser."""

import pytest
from playwright.sync_api import expect

from browsing import box, hold_replies, press, settle, suggestions, write

UNDO, REDO = "ControlOrMeta+z", "ControlOrMeta+Shift+z"
NAMED = "We met Quorbleton there. "
"""It makes one completion certain, whatever the starter holds."""


def stop_clock(page):
    """So that the page behaves alike however slow this machine is."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)


def test_typing_and_taking_a_word_with_tab(page):
    page.keyboard.type("Thank you very m")
    settle(page)
    press(page, "Tab")
    expect(box(page)).to_have_value("Thank you very much ")
    expect(page.locator("#saved")).to_have_text("2")
    expect(page.locator("#saved-share")).to_have_text("13% of the letters")  # 2 of 16
    expect(page.get_by_role("status")).to_contain_text("English. Suggestions:")


def test_tab_without_a_suggestion_stays_in_the_box(page):
    write(page, "My name is Xqzwvk")
    expect(suggestions(page)).to_have_count(0)
    press(page, "Tab", " ")
    expect(box(page)).to_have_value("My name is Xqzwvk ")
    press(page, "Backspace")
    page.reload()
    settle(page)
    expect(box(page)).to_be_focused()
    press(page, "Tab", " ")
    expect(box(page)).to_have_value("My name is Xqzwvk ")


def test_the_keyboard_can_leave_the_box(page):
    write(page, "Thank you very ")
    press(page, "Escape", "Tab")
    expect(suggestions(page).first).to_be_focused()
    press(page, "Shift+Tab", "Tab")  # Only passing through.
    expect(suggestions(page).first).to_be_focused()
    press(page, "Enter")
    expect(box(page)).to_have_value("Thank you very much ")


def test_a_word_after_a_full_stop_gets_its_space(page):
    write(page, "Thank you very m")
    press(page, "Tab", ".")
    settle(page)
    word = suggestions(page).first.inner_text()
    press(page, "Tab")
    assert word[0].isupper()
    expect(box(page)).to_have_value(f"Thank you very much. {word} ")


def test_only_the_rest_of_the_same_word_is_replaced(page):
    for text, expected in [
        ("Merci beauc‸pour votre aide", "Merci beaucoup pour votre aide"),
        ("For more informa‸tion, call us", "For more information, call us"),
        ("😀 Thank you very mu‸ for coming.", "😀 Thank you very much for coming."),
    ]:
        write(page, text)
        press(page, "Tab")
        expect(box(page)).to_have_value(expected)


def test_selected_text_stays(page):
    write(page, "Thank you very m")
    press(page, "ControlOrMeta+a", "Tab")
    expect(box(page)).to_have_value("Thank you very much ")


def test_the_added_space_gives_way(page):
    for text, keys, expected in [
        ("I saw Quorb", "'s", "I saw Quorbleton's"),
        ("I saw Quorb", "-like", "I saw Quorbleton-like"),
        ("I saw Quorb", ["Enter"], "I saw Quorbleton\n"),
        ("I saw Quorb", " a", "I saw Quorbleton a"),
        ("I saw Quorb", " - ", "I saw Quorbleton - "),
        ('I said "Quorb', '"', 'I said "Quorbleton"'),
        ("I told Quorb", '"', 'I told Quorbleton "'),
        ("I saw Quorb‸ and left", ",", "I saw Quorbleton, and left"),
        ("I saw Quorb‸and left", ",", "I saw Quorbleton, and left"),
    ]:
        write(page, NAMED + text)
        press(page, "Tab", *keys)
        expect(box(page)).to_have_value(NAMED + expected)


def test_french_keeps_its_space_before_a_question_mark(page):
    write(page, "Est-ce que je dois vous dire merci beauc")
    press(page, "Tab", "?")
    expect(box(page)).to_have_value("Est-ce que je dois vous dire merci beaucoup ?")


@pytest.mark.parametrize("begun", ["Manch", ""])
def test_undo_takes_back_the_word_alone_and_typing_goes_on(page, begun):
    page.keyboard.type(f"We flew to {begun}")
    settle(page)
    press(page, "Tab")
    expect(box(page)).not_to_have_value(f"We flew to {begun}")
    press(page, UNDO, *"uria")
    expect(box(page)).to_have_value(f"We flew to {begun}uria")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("for", "much for"),
        ([*", fot", "Backspace", "r", "Enter"], "much, for\n"),
        ([*"Quorb", "Tab"], "much Quorbleton "),
    ],
)
def test_keys_ahead_of_the_reply_keep_their_order(page, keys, expected):
    write(page, NAMED + "Thank you very ")
    stop_clock(page)
    let_go = hold_replies(page, NAMED + "Thank you very m")
    press(page, "m", "Tab", *keys)
    let_go()
    expect(box(page)).to_have_value(f"{NAMED}Thank you very {expected}")


def test_moving_the_cursor_ahead_of_the_reply_loses_no_key(page):
    write(page, "Thank you very ")
    let_go = hold_replies(page, "Thank you very m")
    press(page, "m", "Tab", *"an", "Home")
    let_go()
    expect(box(page)).to_have_value("Thank you very man")


def test_a_click_takes_a_word_and_a_double_click_no_more(page):
    write(page, "I would like to ")
    stop_clock(page)
    word = suggestions(page).nth(1).inner_text()
    suggestions(page).nth(1).dblclick(delay=100)
    settle(page)
    suggestions(page).nth(1).click()  # As a device that counts no clicks sends it.
    expect(box(page)).to_have_value(f"I would like to {word} ")
    expect(box(page)).to_be_focused()
    page.clock.run_for(1000)
    following = suggestions(page).first.inner_text()
    suggestions(page).first.click()
    expect(box(page)).to_have_value(f"I would like to {word} {following} ")


def test_the_savings_count_the_words_that_stand(page):
    saved = page.locator("#saved")
    write(page, NAMED + "I saw Quorb")
    for keys, count in [
        (["Tab"], 4),
        ([UNDO], 0),
        ([REDO], 4),
        (["Home", *"So "], 4),
        (["End", *["Backspace"] * 2], 0),
    ]:
        press(page, *keys)
        expect(saved).to_have_text(str(count))
    write(page, "Thank you very m")
    press(page, "Tab")
    expect(saved).to_have_text("2")
    page.get_by_role("button", name="Clear").click()
    expect(saved).to_have_text("0")
    press(page, UNDO)
    expect(saved).to_have_text("2")
