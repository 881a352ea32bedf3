import pytest
from playwright.sync_api import expect

from browsing import launched, playground, settle

SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="
"""The hash of `body {}`, which Playwright adds to Firefox's page for a screenshot, and which the page refuses."""


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with playground(home=tmp_path_factory.mktemp("home")) as (printed, _):
        yield printed


@pytest.fixture(scope="module", params=["chromium", pytest.param("firefox", marks=pytest.mark.firefox)])
def browser(request):
    with launched(request.param) as running:
        yield running


@pytest.fixture
def visit(browser, address):
    """Opens the page. Whatever the test does, no script may fail and nothing may load from elsewhere."""
    faults, contexts = [], []

    def open_page(url=address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        page.goto(url)
        expect(page.get_by_role("button", name="English")).to_be_visible()
        settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not [fault for fault in faults if SCREENSHOT_STYLE not in str(fault)]


@pytest.fixture
def page(visit):
    return visit()
