"""What holds for every screen."""
import functools
import http.server
import threading

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from browser import PAGE
from harness import ANSWER, ROOT, SAMPLE, write

LONG_NAME = "Hangman" * 12


def visit_each_screen(page, address):
    """Gives each something to show, and yields its name."""
    page.open(address)
    page.paste("#probe-output", ANSWER)
    page.text("#probe-verdict .verdict")
    yield "bug"
    page.find("#compare-tab").click()
    page.press("take the sample")
    page.choose("#output-file", write(f"{LONG_NAME}.txt", LONG_NAME + ANSWER.upper()))
    yield "compare"
    page.find("#data-tab").click()
    page.press("Make an input")
    yield "data"
    page.find("#audit-tab").click()
    page.choose("#test-files", write(f"{LONG_NAME}.in", SAMPLE.read_text() + "x"))
    yield "audit"


def test_a_static_host_is_asked_for_one_small_file(page):
    requests = []

    class Host(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    host = functools.partial(Host, directory=ROOT / "build/web")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), host) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            list(visit_each_screen(page, f"http://127.0.0.1:{server.server_port}/"))
        finally:
            server.shutdown()
    assert requests == ["/"] and (ROOT / "build/web/index.html").stat().st_size < 2e6


@pytest.mark.parametrize("scheme, is_dark", [("light", False), ("dark", True)])
def test_it_fits_a_phone_in_light_and_dark(page, scheme, is_dark):
    with page.screen(320, scheme):
        for screen in visit_each_screen(page, PAGE):
            assert not page.scrolls_sideways(), screen
        red = page.script("return getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        assert (int(red) < 128) == is_dark


def test_the_keyboard_alone_gets_an_answer(page):
    def tab_to(identifier):
        for _ in range(30):
            ActionChains(page.driver).send_keys(Keys.TAB).perform()
            if page.script("return document.activeElement.id") == identifier:
                return page.driver.switch_to.active_element
        raise AssertionError(f"{identifier} cannot be reached")

    page.open(PAGE)
    tab_to("compare-tab").send_keys(Keys.ENTER)
    tab_to("input").send_keys("5\nab\nba\n-1\n")
    assert page.text("#answer pre") == "Round 5\nYou win.\n"
    tab_to("position").send_keys(Keys.TAB, Keys.ARROW_RIGHT)
    assert page.text(".board") == "_b"
