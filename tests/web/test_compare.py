import os

import pytest
from selenium.webdriver.common.keys import Keys

from browser import PAGE, until
from harness import INPUTS, SAMPLE, gallows, report, write


@pytest.fixture(autouse=True)
def on_the_screen(page):
    page.open(PAGE + "#compare")


def test_every_input_file_gets_what_the_binary_gives(page):
    paths = sorted(INPUTS.glob("*.in"))
    assert len(paths) > 10
    for path in paths:
        page.choose("#input-file", path)
        judged = gallows("judge", path, status=None)
        assert page.texts("#answer pre")[:1] == [judged.stdout] * (judged.returncode == 0), path
        (file,) = report("validate", path, status=None)["files"]
        assert page.texts("#answer td:first-child") == [
            f"{flaw['line']}:{flaw['column']}" for flaw in file["flaws"]], path
        assert all(flaw["message"] in page.text("#answer") for flaw in file["flaws"]), path
        fixed = gallows("validate", "--fix", path, status=None)
        has_clean_form = fixed.returncode == 0 and not file["legal"]
        assert page.texts("#answer pre")[1:] == [fixed.stdout] * has_clean_form, path


def test_every_output_file_gets_what_the_binary_gives(page):
    page.choose("#input-file", SAMPLE)
    paths = [*sorted(INPUTS.glob("*.out")), INPUTS / "sample.ans"]
    assert len(paths) > 10
    titles = {"AC": "Accepted", "WA": "Wrong answer", "PE": "Presentation error"}
    for path in paths:
        page.choose("#output-file", path)
        checked = report("check", SAMPLE, path, "--explain", status=None)
        if checked["every_round_is_right"] and checked["verdict"] != "AC":
            assert page.text("#comparison .verdict") in ["Every round is right", "Accepted"], path
            assert page.texts(".remarks") != [], path
        else:
            assert page.text("#comparison .verdict") == titles[checked["verdict"]], path
            assert checked["message"] in page.find(".detail").get_attribute("textContent"), path
        causes = [cause["message"] for cause in checked["causes"]]
        assert page.texts(".cause") == causes[:len(page.texts(".cause"))], path
        assert len(page.texts(".cause, .remarks pre, .remarks li")) == len(causes), path


def test_each_differing_round_can_be_stepped_through(page):
    page.press("take the sample")
    page.paste("#output", "Round 1\nYou win.\nRound 3\nYou win.\n")
    assert page.text("#comparison .card h3") == "2 differing rounds"
    assert page.texts("#comparison td:nth-child(3)") == ["nothing", "Round 3\nYou win."]
    page.press("Step through", "#comparison tr:nth-child(2)")

    def picture():
        return page.text(".board"), page.script(
            "return [...document.querySelectorAll('#play .drawn > *')]"
            ".filter(part => part.style.opacity == 1).length")

    assert picture() == ("______", 0)
    for _ in range(3):
        page.press("Next guess")
    assert picture() == ("c_____", 2)
    page.find("#play input").send_keys(Keys.END)
    assert picture() == ("c_ee_e", 7) and "You lose." in page.text(".status")
    page.type("#position", 4)
    assert "only 3 rounds" in page.text("#play [role=alert]")


def test_a_link_carries_the_input_and_the_rules(page):
    page.find("#rules summary").click()
    page.type("#strokes", 2)
    page.paste("#input", "1\na\nbc\n-1\n& #?%\n")
    page.text("#answer")
    page.open(page.copy("Copy a link to this input"))
    page.driver.refresh()
    assert page.find("#input").get_attribute("value") == "1\na\nbc\n-1\n& #?%\n"
    assert page.text("#answer pre") == "Round 1\nYou lose.\n"
    assert page.text("#given-rules") == "strokes 2"
    page.choose("#input-file", write("long.in", gallows("gen").stdout))
    assert "this input needs more" in page.text("#answer")


def test_a_rule_that_is_no_number_is_refused(page):
    page.open(PAGE + "#compare?input=1%0Aa%0Ab%0A-1%0A&strokes=abc")
    assert '"strokes" must be a whole number' in page.text("#answer [role=alert]")


def test_pasted_crlf_is_reported(page):
    page.paste("#input", "1\r\na\r\nb\r\n-1\r\n")
    assert "CR" in page.text("#answer td:nth-child(2)")
    page.type("#position", 0)
    assert "1844674" not in page.text("#play [role=alert]")


def test_pasted_markup_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    page.paste("#input", f"1\n{markup}\nb\n-1\n")
    assert "<" in page.text("#answer td:nth-child(2)")
    page.choose("#input-file", write(f"{markup}.in", SAMPLE.read_text()))
    page.paste("#output", markup)
    assert page.text("#comparison .remarks pre") == markup and markup in page.text(".chip")
    assert page.script("return document.images.length") == 0


def test_30_mb_is_answered_off_the_main_thread_and_more_than_the_limit_refused(page):
    gallows("gen", "--rounds", 600_000, "--max-rounds", 600_000, "-o", "big.in")
    gallows("judge", "big.in", "-o", "big.ans")
    assert os.path.getsize("big.in") > 30e6
    page.script("window.shares = new Set(); setInterval(() => "
                "shares.add(document.querySelector('#answer progress')?.value), 1)")
    page.drop("#input", "big.in")
    assert "600,000 rounds" in page.text("#answer h3")
    # The page could not have looked at the bar if it had been frozen.
    assert page.script("return [...shares].some(share => share > 0 && share < 1)")
    with open("big.ans", "rb") as answer:
        assert page.download("answer.txt") == answer.read()
    page.choose("#output-file", "big.ans")
    assert page.text("#comparison .verdict") == "Accepted"
    os.truncate("big.in", (64 << 20) + 1)
    page.choose("#input-file", "big.in")
    assert "more than the 64 MiB" in page.text("#answer [role=alert]")


def test_a_long_paste_stays_out_of_the_text_area(page):
    page.paste("#input", gallows("gen", "--rounds", 10_000).stdout)
    until(lambda: page.texts(".chip"))
    assert "10,000 rounds" in page.text("#answer h3")
    page.press("Clear")
    assert page.texts("#answer h3") == [] and page.find("#input").is_displayed()
