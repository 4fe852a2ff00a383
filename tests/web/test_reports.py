"""The HTML reports, as a real browser reads them."""
from pathlib import Path

from selenium.webdriver.support.select import Select

from browser import until
from classes import GOOD, TEXTBOOK, folder, two_groups
from harness import gallows, write
from markup import require_markup_stayed_text, write_reports_of_markup
from programs import c_source

LONG_NAME = "Wolfeschlegelsteinhausen" * 3


def address_of(path):
    return Path(path).resolve().as_uri()


def test_markup_stays_text(page):
    def as_read(name):
        page.open(address_of(name))
        return page.driver.page_source

    write_reports_of_markup()
    require_markup_stayed_text(as_read("r.html"), as_read("a.html"))


def test_the_class_page_sorts_and_filters_300_people(page):
    odd = "<img src=x onerror=alert(1)> with a name that is very long indeed"
    files = {f"Student {number}.c": TEXTBOOK if number % 3 else GOOD for number in range(1, 299)}
    files.update({f"{odd}.c": c_source(first='puts("<script>alert(2)</script>");'), "Zed.pdf": ""})
    gallows("grade", folder(files), *two_groups(), "--html", "c.html", "--feedback", "out",
            status=2)
    page.open(address_of("c.html"))

    def column(number):
        return page.texts(f"#people > tr > :nth-child({number})")

    assert column(1)[:3] == [odd, "Student 1", "Student 2"] and len(column(1)) == 300
    assert page.script("return people.rows[1].offsetHeight == people.rows[3].offsetHeight")
    assert [text.strip() for text in page.texts(".spread td")][::5] == ["1", "199", "99"]
    page.press("Score")
    assert column(2)[:3] == ["–", "0", "50"] and column(2)[-1] == "100"
    page.press("Score")
    assert column(2)[0] == "100"
    page.type("#search", "student 29")
    assert page.text("#shown") == "10 of 300"
    page.type("#search", "")
    Select(page.find("#kind")).select_by_visible_text("To look at")
    assert column(1) == ["Zed"]
    Select(page.find("#kind")).select_by_value("cause-0")
    assert set(column(2)) == {"50"}

    for path in ["c.html", *Path("out").glob("*img*")]:
        page.open(address_of(path))
        assert page.script("return document.querySelectorAll('img, pre :not(a)').length") == 0
    assert "<script>alert(2)</script>" in page.text(".example")


def mark_a_class_with_long_names():
    crash = "\n" * 1000 + c_source(first="*(volatile int*)0 = 1;")
    files = {f"{LONG_NAME}/{LONG_NAME}.c": crash, "Reed.c": TEXTBOOK, "Ward.c": GOOD,
             "Zed.pdf": "%PDF-1.4"}
    gallows("grade", folder(files), *two_groups(), "--html", "c.html", "--feedback", "out",
            status=2)
    return crash


def test_every_report_fits_a_phone(page):
    mark_a_class_with_long_names()
    gallows("test", f"class/{LONG_NAME}", *two_groups(), "--html", "t.html", status=1)
    gallows("audit", write(f"{LONG_NAME}/1.in", "1\r\na\nb\n-1\n"), "--html", "a.html", status=1)
    with page.screen(320):
        for path in ["c.html", "t.html", "a.html", *Path("out").iterdir()]:
            page.open(address_of(path))
            page.script("for (const each of document.querySelectorAll('details')) each.open = true")
            assert not page.scrolls_sideways(), path
        page.open(address_of("out/Reed.html"))
        assert page.find(".findings td").size["width"] > 240


def test_feedback_leads_to_the_line_and_says_why_there_is_no_score(page):
    line = mark_a_class_with_long_names().split("volatile")[0].count("\n") + 1
    page.open(address_of(f"out/{LONG_NAME}.html"))
    page.find("article a").click()
    assert page.text(":target") == str(line) and "not shown" in page.text(".source .note")
    page.open(address_of("out/Zed.html"))
    assert "Zed.pdf may hold a program" in page.text("body")


def test_the_class_page_filters_exactly_and_opens_a_row_to_the_full_width(page):
    def names():
        return page.texts("#people > tr[data-verdict] > :first-child")

    mark_a_class_with_long_names()
    page.open(address_of("c.html"))
    Select(page.find("#verdict")).select_by_visible_text("WA")
    assert names() == ["Reed"]
    page.find("#people [data-verdict=WA] summary").click()
    page.text(".more")
    assert page.find(".more article").size["width"] > 0.9 * page.find("#people").size["width"]
    page.driver.get("about:blank")
    page.driver.back()
    until(lambda: names() == ["Reed"])
    assert page.find("#verdict").get_attribute("value") == "WA"
