"""The page in headless Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome", "chrome"])), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def visit(browser, address):
    """Opens the page. Whatever the test does, no script may fail and nothing may load from elsewhere."""
    faults, pages = [], []

    def open_page(**options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address)
        expect(suggestions(page)).to_have_count(3)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def page(visit):
    return visit()


def box(page):
    return page.get_by_role("textbox", name="Your text")


def suggestions(page):
    return page.get_by_role("group", name="Suggested words").get_by_role("button")


def hold_replies(page, when):
    """Keeps back the requests for one text, until the test lets them go on."""
    held = []
    page.route(
        "**/api/suggest",
        lambda route: held.append(route) if route.request.post_data_json["before"] == when else route.continue_(),
    )
    return held


def test_typing_and_taking_a_word_with_tab(page):
    page.keyboard.type("Thank you very m")
    expect(suggestions(page).first).to_have_text("much")
    page.keyboard.press("Tab")
    expect(box(page)).to_have_value("Thank you very much ")
    expect(page.locator("#saved")).to_have_text("2")
    expect(page.locator("#saved-share")).to_have_text("13% of your letters")  # 2 of 16
    page.keyboard.type(". ")
    expect(box(page)).to_have_value("Thank you very much. ")
    expect(page.get_by_role("status")).to_contain_text("English. Suggestions:")


def test_a_click_takes_a_word_and_undo_gives_it_back(page):
    box(page).fill("I would like to ")
    expect(page.locator("#reasons .ngram").first).to_contain_text("like to")
    word = suggestions(page).nth(1).inner_text()
    suggestions(page).nth(1).click()
    expect(box(page)).to_have_value(f"I would like to {word} ")
    expect(box(page)).to_be_focused()
    page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).not_to_have_value(re.compile(word))


def test_a_word_is_completed_inside_the_text_after_an_emoji(page):
    box(page).fill("😀 Thank you very mu for coming.")
    for _ in " for coming.":
        page.keyboard.press("ArrowLeft")
    expect(suggestions(page).first).to_have_text("much")
    page.keyboard.press("Tab")
    expect(box(page)).to_have_value("😀 Thank you very much for coming.")


def test_the_keyboard_can_leave_the_box(page):
    page.keyboard.type("Thank you very ")
    expect(suggestions(page).first).to_have_text("much")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(suggestions(page).first).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")  # Only passing through.
    expect(suggestions(page).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(box(page)).to_have_value("Thank you very much ")


def test_the_language_follows_the_text(page):
    page.keyboard.type("Where is the station?")
    expect(page.locator("#language")).to_have_text("English")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Vielen Dank für die Blumen")
    expect(page.locator("#language")).to_have_text("German")
    for label, name in [("Français", "French"), ("Deutsch", "German"), ("Italiano", "Italian"), ("Español", "Spanish")]:
        page.get_by_role("button", name=label).click()
        expect(page.locator("#language")).to_have_text(name)
    page.get_by_role("button", name="Clear").click()
    expect(box(page)).to_have_value("")
    expect(page.locator("#language")).to_have_text("–")


def test_a_doubtful_word_has_runners_up(page):
    box(page).fill("la")
    expect(page.locator("#candidates li")).to_have_count(3)


def test_a_language_without_counts_is_explained(page):
    box(page).fill("Dziękuję bardzo za pomoc w tej sprawie ")
    expect(page.locator("#remark")).to_contain_text("no counts for Polish")


def test_passages_are_coloured_and_named(page):
    french = "Prenez la première rue à gauche, puis continuez jusqu'à l'église."
    box(page).fill(f"😀😀 We reached the village late, and asked the baker for the way to the inn. {french}")
    expect(page.locator("mark[lang=fr]")).to_have_text(french)
    colours = page.locator("mark").evaluate_all("marks => marks.map(mark => getComputedStyle(mark).backgroundColor)")
    assert len(set(colours)) == 2
    expect(page.get_by_role("list", name="Passages")).to_contain_text("French: Prenez")


def test_the_sentence_being_typed_has_the_colour_of_its_suggestions(page):
    german = "Wir sind schon unterwegs 😀 und warten oben an der Hütte auf euch."
    box(page).fill(f"{german} It was one of the ")
    expect(page.locator("mark")).to_have_text([german, "It was one of the"])
    expect(page.locator("mark").last).to_have_attribute("lang", "en")


def test_the_reasons_follow_the_model(page):
    box(page).fill("We met Zorblatt there. Then we met Zorb")
    reasons = page.locator("#reasons")
    expect(reasons.locator("li").first).to_contain_text(re.compile(r"Zorblatt.*3-gram.*your text"))
    page.get_by_label("Katz").check()
    expect(reasons).not_to_contain_text("Zorblatt")
    box(page).fill("Thank you very ")
    expect(reasons.locator("li").first).to_contain_text(re.compile(r"much \S+%.*4-gram.*No cost"))
    expect(reasons.locator("li").last).to_contain_text(re.compile(r"×0\.\d+: cost \S+% of its chance"))


def test_a_late_reply_never_overwrites_a_newer_one(page):
    old = "Vielen Dank für die "
    held = hold_replies(page, old)
    box(page).fill(old)
    box(page).fill("Thank you very ")
    expect(suggestions(page).first).to_have_text("much")
    with page.expect_request_finished(lambda request: request.post_data_json["before"] == old):
        held[0].continue_()
    page.evaluate("fetch('icon.svg').then(response => response.text())")  # The late reply has now been handled.
    assert page.locator("#language").inner_text() == "English"
    assert suggestions(page).first.inner_text() == "much"


def test_tab_ahead_of_the_reply_takes_the_right_word(page):
    held = hold_replies(page, "Thank you very mu")
    with page.expect_request("**/api/suggest"):
        box(page).fill("Thank you very mu")
    page.keyboard.press("Tab")
    expect(box(page)).to_have_value("Thank you very mu")
    held[0].continue_()
    expect(box(page)).to_have_value("Thank you very much ")


def test_typed_markup_stays_text(page):
    text = 'This is how we write <img src="x" onerror="document.title = 1"> and <b>bold</b> words.'
    box(page).fill(text)
    expect(page.locator("mark").first).to_be_attached()
    expect(page.locator("#backdrop")).to_contain_text(text)
    expect(page.locator("main img, #backdrop b")).to_have_count(0)


def test_problems_are_named_and_pass(page):
    box(page).fill("word " * 10_001)
    expect(page.get_by_role("alert")).to_contain_text("up to 50,000 characters")
    page.route("**/api/suggest", lambda route: route.abort())
    box(page).fill("Thank you")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.unroute("**/api/suggest")
    page.keyboard.type(" very ")
    expect(suggestions(page).first).to_have_text("much")
    expect(page.locator("#problem")).to_be_empty()


def test_a_long_text_scrolls_with_its_colours(page):
    box(page).fill("This is one more line of a rather long text.\n" * 60)
    page.keyboard.type("Thank you very ")
    expect(page.locator(".ghost")).to_have_text("much")
    expect(page.locator(".ghost")).to_be_in_viewport()
    expect(suggestions(page).first).to_be_in_viewport()
    assert box(page).evaluate("box => [box.scrollTop, box.scrollHeight - box.clientHeight]") == [0, 0]


def test_a_phone_in_the_dark(visit):
    page = visit(viewport={"width": 320, "height": 600}, has_touch=True, is_mobile=True, color_scheme="dark")
    page.get_by_role("button", name="Deutsch").tap()
    expect(suggestions(page).first).to_have_text(re.compile("[Ll]eid"))
    suggestions(page).first.tap()
    expect(box(page)).to_have_value(re.compile("Es tut mir [Ll]eid $"))
    expect(page.get_by_text("Tap a word")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 21, 27)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
