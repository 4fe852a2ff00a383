import hashlib
import io
import zipfile
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser import PAGE
from classes import zipped
from harness import ANSWER, ROOT, SAMPLE, gallows, report, run, write


def test_the_golden_seeds_give_the_same_bytes(page):
    lines = (ROOT / "tests/golden.txt").read_text().splitlines()
    assert len(lines) > 20
    for expected, _, *words in map(str.split, lines):
        page.open(PAGE + "#data")
        page.script("for (const each of document.querySelectorAll('details')) each.open = true")
        for flag, value in zip(words[::2], words[1::2]):
            if flag == "--family":
                page.find(f"#families [value='{value}']").click()
            elif flag == "--verdict":
                Select(page.find("#verdict")).select_by_visible_text(value)
            else:
                page.type("#" + flag[2:], value)
        page.press("Make an input")
        assert hashlib.sha256(page.download("hangman.in")).hexdigest() == expected, words


def test_the_suite_is_that_of_the_binary(page):
    page.open(PAGE + "#data")
    page.type("#suite-seed", "finals")
    page.find("#scored").click()
    page.press("Make the suite")
    gallows("suite", "data", "--seed", "finals", "--scored")
    with zipfile.ZipFile(io.BytesIO(page.download("hangman-suite.zip"))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            path.name: path.read_bytes() for path in Path("data").iterdir()}


def test_the_suites_seed_starts_fresh_and_enter_makes_the_data(page):
    seeds = set()
    for _ in range(2):
        page.open(PAGE + "#data")
        seeds.add(page.find("#suite-seed").get_attribute("value"))
    assert [len(seed) for seed in seeds] == [32, 32]
    page.find("#seed").send_keys("2", Keys.ENTER)
    page.settle()
    assert page.download("hangman.in").decode() == gallows("gen", "--seed", 12).stdout


def test_the_first_click_after_a_change_of_rules_counts(page):
    with page.screen(390):
        page.open(PAGE + "#data")
        page.press("Make an input")
        page.find("#rules summary").click()
        page.find("#strokes").send_keys("3")
        page.script("scrollTo(0, document.body.scrollHeight)")
        button = page.find("#whole-suite button")
        ActionChains(page.driver).click_and_hold(button).pause(0.2).release().perform()
        assert "hangman-suite.zip" in page.text("#made")


def test_what_cannot_be_made_is_refused_and_long_work_can_be_stopped(page):
    page.open(PAGE + "#data?max-word=5&max-rounds=9000000")
    page.type("#rounds", 0)
    page.press("Make an input")
    assert "from 1 to 9000000" in page.text("#made [role=alert]")
    page.type("#rounds", 9_000_000)
    page.script("document.querySelector('#one-input').requestSubmit();"
                "document.querySelector('#made button').click()")
    page.press("Try again")
    assert "more than 64 MiB" in page.text("#made [role=alert]")
    page.find("#one-input summary").click()
    page.find("#families [value='26-letters']").click()
    page.press("Make an input")
    assert gallows("gen", "--family", "26-letters", "--max-word", 5, status=2).stderr[9:-1] in (
        page.text("#made [role=alert]"))


def test_an_audit_agrees_with_the_binary_and_its_rounds_complete_the_data(page):
    files = {"in/1.txt": SAMPLE.read_text(), "out/1.txt": ANSWER.replace("win", "lose"),
             "in/2.txt": "1\r\nab\r\nba\r\n-1\r\n", "notes.md": ""}
    for name, text in files.items():
        write(f"data/{name}", text)
    audit = report("audit", "data", "--complete", "extra.in", status=1)
    for path in ["data", write("data.zip", zipped(files))]:
        page.open(PAGE + "#audit")
        page.drop("#drop", path)
        shown = page.text("#audited")
        assert page.texts("#audited td:first-child code") == audit["faults"]["missed"], shown
        assert len(page.texts(".grid .covered")) == audit["transitions"]["covered"]
        assert all(text in shown for text in ["out/1.txt is wrong", "in/2.txt:1:2", "notes.md"])
        assert page.download("extra.in") == Path("extra.in").read_bytes()
        assert page.download("extra.ans").decode() == gallows("judge", "extra.in").stdout
    page.choose("#test-files", "extra.in")
    assert page.text(".tiles b") == "91 of 91" and "3 inputs audited" in page.text("#audited")
    page.press("Start again")
    assert page.texts(".tiles") == []


def test_an_audit_finds_the_tests_that_the_binary_finds(page):
    sample = SAMPLE.read_text()
    write("folder/1.in", sample)
    write("folder/inner.zip", zipped({"2.in": sample}))
    write("folder/.git/objects/pack", bytes(65 << 20))
    for path in ["folder", write("dotted.zip", zipped({"./1.in": sample, ".hidden/2.in": sample}))]:
        page.open(PAGE + "#audit")
        page.drop("#drop", path)
        (file,) = report("audit", path, status=1)["files"]
        assert "1 input audited" in page.text("#audited") and file["path"] in page.text("#audited")


def test_what_cannot_be_audited_is_said(page):
    page.open(PAGE + "#audit")
    run("zip", "-P", "secret", "locked.zip", write("1.in", SAMPLE.read_text()))
    for name, contents, reason in [
            ("locked.zip", Path("locked.zip").read_bytes(), "locked with a password"),
            ("cut.zip", zipped({"1.in": ""})[:30], "cannot unpack cut.zip"),
            ("bomb.zip", zipped({"1.in": bytes(65 << 20)}), "more than the 64 MiB"),
            ("other.zip", zipped({"a.pdf": ""}), "there are no inputs"),
            ("words.txt", "hello", "Nothing measured")]:
        page.choose("#test-files", write(name, contents))
        assert reason in page.text("#audited")
        page.press("Start again")
