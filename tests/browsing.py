"""The playground as a process, and its page as a visitor sees it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@contextmanager
def playground(*options, home, port=0):
    """Gives the address that `wordhint web` prints, and its process."""
    command = [sys.executable, "-m", "wordhint_cli", "web", "--port", str(port), *options]
    environment = os.environ | {"WORDHINT_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield server.stdout.readline().strip(), server
        finally:
            server.kill()


@contextmanager
def launched(browser):
    with sync_playwright() as playwright:
        if browser == "chromium":
            program = _found("chromium", "chromium-browser", "google-chrome", "chrome")
            yield playwright.chromium.launch(executable_path=program)
        else:  # This channel drives a stock Firefox, by WebDriver BiDi. Without DNS, it cannot call home.
            program, offline = _found("firefox-esr", "firefox"), {"network.dns.disabled": True}
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=program, firefox_user_prefs=offline)


def _found(*programs):
    if not (found := next(filter(None, map(shutil.which, programs)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {programs[0]} on PATH.")
    return found


def box(page):
    return page.get_by_role("textbox", name="Your text")


def suggestions(page):
    return page.get_by_role("group", name="Suggested words").get_by_role("button")


def settle(page):
    """Wait for the reply that fits the text."""
    expect(page.locator("#suggestions[aria-busy=false] + #problem:empty")).to_be_attached()


def write(page, text):
    """Replace the text, and put the cursor at its `‸` or else at its end."""
    before, _, after = text.partition("‸")
    box(page).fill(before + after)
    box(page).evaluate(
        """(box, before) => {
            box.setSelectionRange(before.length, before.length);
            document.dispatchEvent(new Event("selectionchange"));
        }""",
        before,
    )
    settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def hold_replies(page, before):
    """Keeps back the reply for one text. Returns a function that lets it arrive."""
    page.evaluate(
        """(before) => {
            const send = fetch, held = new Promise((resolve) => (window.letGo = resolve));
            window.fetch = async (url, options) => {
                const response = await send(url, options);
                if (JSON.parse(options.body).before !== before) return response;
                const reply = await response.json();
                window.isHeld = true;
                return { ok: true, json: () => held.then(() => reply) };
            };
        }""",
        before,
    )
    return lambda: page.evaluate(
        """async () => {
            const pause = () => new Promise((resolve) => {  // Unlike a timer, it runs while the clock is paused.
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = resolve;
                port2.postMessage(null);
            });
            while (!window.isHeld) await pause();
            letGo();
            await pause();
        }"""
    )
