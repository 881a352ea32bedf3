from playwright.sync_api import expect

from browsing import launched, playground, suggestions, write


def test_the_playground_has_its_switch_and_its_share_in_the_reasons(installed, home):
    with playground(home=home) as (address, _), launched("chromium") as browser:
        page = browser.new_page()
        page.goto(address)
        write(page, "Yesterday we went to the ")
        expect(page.locator("#reasons")).not_to_contain_text("zoo")
        page.get_by_label("Neural").check()
        expect(suggestions(page).first).to_have_text("zoo")
        expect(page.locator("#reasons li").first).to_contain_text("% language model")
