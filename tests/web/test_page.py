"""What the page shows, in a headless browser."""

import re
import signal
from io import BytesIO
from urllib.parse import urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import box, hold_replies, playground, press, settle, suggestions, write
from wordhint.models.loading import Models
from wordhint.models.starters import starter_languages

ENGLISH = "We reached the village late, and asked the baker for the way to the inn."
FRENCH = "Prenez la première rue à gauche, puis continuez jusqu'à l'église."
GERMAN = "Wir sind schon unterwegs und warten oben an der Hütte auf euch."
HEBREW = "תודה רבה על המכתב שלך, הוא שימח אותי מאוד."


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


def test_every_language_has_an_example_that_reads_as_that_language(page):
    page.locator("details").evaluate("more => more.open = true")
    buttons = page.locator(".examples button[lang]")
    examples = dict(buttons.evaluate_all("buttons => buttons.map(({lang, value}) => [lang, value])"))
    assert sorted(examples) == list(starter_languages())
    detector = Models().detector()
    assert [detector.identify(text).language for text in examples.values()] == list(examples)
    buttons.last.click()
    expect(box(page)).to_have_value([*examples.values()][-1])
    expect(suggestions(page).first).to_have_attribute("lang", [*examples][-1])


def test_a_mixed_text_is_headed_by_its_shares(page):
    write(page, f"{ENGLISH} {FRENCH} {GERMAN}")
    expect(page.locator("#language")).to_have_text("3 languages")
    expect(page.locator("#confidence")).to_have_text("English, French and German")
    expect(page.locator("#shares li")).to_have_count(3)


@pytest.mark.parametrize("text", [f"{HEBREW}\n{ENGLISH}\n\n12 (3).\n{HEBREW}", f"{ENGLISH}\n{HEBREW * 3}\n{ENGLISH}"])
def test_the_backdrop_lies_behind_its_text_in_either_direction(page, text):
    write(page, text)
    page.evaluate(
        """() => {
            for (const mark of document.querySelectorAll("mark")) mark.style.background = "none";
            document.activeElement.blur();
        }"""
    )

    def ink(shown, hidden):
        page.locator(shown).evaluate("layer => layer.style.color = 'black'")
        page.locator(hidden).evaluate("layer => layer.style.color = 'transparent'")
        return np.array(Image.open(BytesIO(page.locator(".layers").screenshot(caret="initial"))).convert("L")) < 128

    typed, behind = ink("#text", "#backdrop"), ink("#backdrop", "#text")
    assert (typed & behind).sum() > 0.8 * typed.sum() > 0  # Glyphs may be smoothed differently.


@pytest.mark.parametrize(
    ("text", "rest", "is_leftward"),
    [(f"{ENGLISH}\n{HEBREW}\n{HEBREW[:15]}", "תב", True), (f"{HEBREW}\n{ENGLISH}\nThank you very m", "uch", False)],
)
def test_the_preview_goes_on_from_the_last_letter(page, text, rest, is_leftward):
    write(page, text)
    expect(page.locator(".ghost")).to_have_text(rest)
    ghost, line = page.locator(".ghost").bounding_box(), page.locator("mark").last.bounding_box()
    left, right = (ghost, line) if is_leftward else (line, ghost)
    assert left["x"] + left["width"] == pytest.approx(right["x"], abs=1)


def test_a_doubtful_word_has_runners_up(page):
    box(page).fill("la")
    expect(page.locator("#candidates li")).to_have_count(3)


def test_a_language_without_counts_is_explained(page):
    box(page).fill("お手紙をどうもありがとうございました。またお会いできるのを楽しみにしています。")
    expect(page.locator("#remark")).to_contain_text("no counts for Japanese")


def test_passages_are_coloured_and_named(page):
    box(page).fill(f"😀😀 {ENGLISH} {FRENCH}")
    expect(page.locator("mark[lang=fr]")).to_have_text(FRENCH)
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


def test_the_reasons_name_a_likelier_word_that_is_missing(page):
    write(page, "We can talk about th")
    missing = page.locator("#passed-over li").first
    expect(missing).to_have_text(re.compile(r"the is likelier, at \d+%, but taking it would save no keys"))
    expect(page.locator("#reasons li").first).to_contain_text(re.compile(r"Saves \d"))


def test_a_correction_is_marked_and_explained(page):
    page.get_by_role("button", name="Typo").click()
    expect(suggestions(page).first).to_have_accessible_name("Correction: because")
    expect(page.locator("#reasons li").first).to_contain_text("Corrects “becuase”")
    press(page, "Tab")
    expect(box(page)).to_have_value(re.compile(", because $"))


def test_the_page_says_what_each_model_has_counted(visit, cli, home, tmp_path):
    diary = tmp_path / "diary.txt"
    diary.write_text("Today we went to see Zorblatt at the office.\n" * 5)
    assert cli("learn", diary, "--language", "en").returncode == 0
    with playground("--personal", home=home) as (address, _):
        page = visit(address)
        expect(page.locator("#counted")).to_contain_text("built-in English texts, the 45 words that it has learned and")
        page.get_by_label("Katz").check()
        expect(page.locator("#counted")).to_contain_text("which in the 45 words that it has learned.")
        expect(page.get_by_label("Neural")).to_be_hidden()


def test_a_late_reply_never_overwrites_a_newer_one(page):
    let_go = hold_replies(page, "Vielen Dank für die ")
    box(page).fill("Vielen Dank für die ")
    write(page, "Thank you very ")
    let_go()
    assert page.locator("#language").inner_text() == "English"
    assert suggestions(page).first.inner_text() == "much"


def test_typed_markup_stays_text(page):
    text = 'This is how we write <img src="x" onerror="document.title = 1"> and <b>bold</b> words.'
    box(page).fill(text)
    expect(page.locator("mark").first).to_be_attached()
    expect(page.locator("#backdrop")).to_contain_text(text)
    expect(page.locator("main img, #backdrop b")).to_have_count(0)


def test_too_long_a_text_is_named_and_the_notice_passes(page):
    box(page).fill("word " * 10_001)
    expect(page.get_by_role("alert")).to_contain_text("up to 50,000 characters")
    write(page, "Thank you very ")
    expect(suggestions(page).first).to_have_text("much")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot pause a process")
def test_a_notice_stands_for_as_long_as_the_server_hangs_or_is_gone(visit, home):
    with playground(home=home) as (address, server):
        page = visit(address)
        server.send_signal(signal.SIGSTOP)
        press(page, *"Thank you", "Tab", *" very ")
        expect(page.get_by_role("alert")).to_contain_text("not answering")
        expect(suggestions(page)).to_have_count(0)
        expect(box(page)).to_have_value("Thank you very ")
        server.send_signal(signal.SIGCONT)
        settle(page)
        expect(suggestions(page).first).to_have_text("much")
    press(page, "m")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    with playground(home=home, port=urlsplit(address).port):
        settle(page)
        expect(page.locator(".ghost")).to_have_text("uch")


def test_the_text_outlives_reload_and_back_in_its_own_tab_alone(page, address):
    write(page, "Thank you very m‸\nGoodbye")
    press(page, "Tab")
    page.get_by_label("Katz").check()
    for come_back in (page.reload, lambda: (page.goto(f"{address}api/about"), page.evaluate("history.back()"))):
        come_back()
        expect(box(page)).to_have_value("Thank you very much \nGoodbye")
        expect(box(page)).to_have_js_property("selectionStart", len("Thank you very much "))
        expect(page.locator("#saved")).to_have_text("2")
        expect(page.get_by_label("Katz")).to_be_checked()
    other = page.context.new_page()
    other.goto(address)
    settle(other)
    expect(box(other)).to_have_value("")


def test_a_long_text_scrolls_with_its_colours(page):
    box(page).fill("This is one more line of a rather long text.\n" * 60)
    page.keyboard.type("Thank you very ")
    expect(page.locator(".ghost")).to_have_text("much")
    expect(page.locator(".ghost")).to_be_in_viewport()
    expect(suggestions(page).first).to_be_in_viewport()
    assert box(page).evaluate("box => [box.scrollTop, box.scrollHeight - box.clientHeight]") == [0, 0]


def test_a_long_word_stays_whole_in_its_button_on_a_phone(visit):
    page = visit(viewport={"width": 320, "height": 600})
    write(page, "Vielen Dank für Ihre Aufm")
    expect(suggestions(page).first).to_have_text("Aufmerksamkeit")
    lines = """buttons => buttons.map((button) => {
        const range = new Range();
        range.selectNodeContents(button);
        return range.getClientRects().length;
    })"""
    assert set(suggestions(page).evaluate_all(lines)) == {1}
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)  # Firefox cannot play a phone.
def test_a_phone_in_the_dark(visit):
    page = visit(viewport={"width": 320, "height": 600}, has_touch=True, is_mobile=True, color_scheme="dark")
    page.get_by_role("button", name="Deutsch").tap()
    expect(suggestions(page).first).to_have_text(re.compile("[Ll]eid"))
    suggestions(page).first.tap()
    expect(box(page)).to_have_value(re.compile("Es tut mir [Ll]eid $"))
    expect(page.get_by_text("Tap a word")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 21, 27)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
