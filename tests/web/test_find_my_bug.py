import pytest

from browser import PAGE, Page, start_firefox
from harness import gallows, report, run, write
from programs import solution


def output_of(input_bytes, **changes):
    run("gcc", solution(**changes), "-o", "program")
    return run("./program", stdin=input_bytes).stdout


@pytest.fixture
def probe(page):
    page.open(PAGE)
    return page.download("probe.in")


def test_the_probe_names_the_bug_and_its_smallest_round(page, probe):
    assert probe.decode() == page.copy("Copy", "#probe-input") == gallows("probe").stdout
    output = output_of(probe, stroke="!hit")
    page.paste("#probe-output", output)
    assert page.text("#probe-verdict .verdict") == "Wrong answer"
    causes = report("check", write("p.in", probe), write("p.out", output), "--explain",
                    status=1)["causes"]
    assert page.texts(".cause") == [cause["message"] for cause in causes] != []
    assert page.texts("#probe-verdict pre") == [
        "1\na\nbbbbbbb\n-1\n", "Round 1\nYou chickened out.", "Round 1\nYou lose."]
    assert page.texts("#larger") == []


def test_a_bug_with_no_name_still_gets_a_round_that_was_played(page, probe):
    page.paste("#probe-output", output_of(probe, each="if (rounds % 7 == 3) g[0] = 0;"))
    assert "does not single out" in page.text("#probe-verdict .banner")
    assert "The smallest round that it got wrong" in page.text("#probe-verdict .card")


def test_what_a_console_adds_is_left_out_and_said(page, probe):
    console = f"C:\\work>a.exe\n{probe.decode()}{output_of(probe)}\n請按任意鍵繼續 . . .\n"
    page.paste("#probe-output", console)
    assert page.text("#probe-verdict .verdict") == "Every round is right"
    remarks = page.text(".remarks")
    assert all(text in remarks for text in ["a.exe", "請按任意鍵繼續", "lines of the input"])
    assert "cannot show" in page.text("#larger")


def test_a_crash_shows_the_round_that_it_did_not_answer(page, probe):
    output = output_of(probe)
    page.paste("#probe-output", output[:output.index("Round 4\n")] + "Segmentation fault\n")
    assert page.text("#probe-verdict .verdict") == "Runtime error"
    assert "did not answer" in page.text("#probe-verdict .card h3")
    assert page.texts("#probe-verdict .card pre")[0].startswith("4\n")


def test_a_crash_and_a_lost_start_are_not_wrong_answers(page, probe):
    output = output_of(probe)
    for console, title in [(output + "Process returned 3 (0x3)", "Runtime error"),
                           (output[output.index("Round 100"):], "This cannot be judged")]:
        page.choose("#probe-output-file", write("console.txt", console))
        assert page.text("#probe-verdict .verdict") == title


def test_the_larger_file_catches_what_the_probe_cannot(page, probe):
    def verdict_on(input_bytes, box, **changes):
        page.drop(f"#{box}-output ~ .buttons",
                  write("output.txt", output_of(input_bytes, **changes).encode("utf-16")))
        return page.text(f"#{box}-verdict .verdict")

    short_table = {"each": "if (rounds > 1000) break;"}
    assert verdict_on(probe, "probe", **short_table) == "Accepted"
    assert "cannot show" in page.text("#larger")
    larger = page.download("larger.in")
    assert report("audit", write("p.in", probe), write("l.in", larger))["faults"]["missed"] == []
    assert verdict_on(larger, "larger", **short_table) == "Wrong answer"
    assert page.texts("#all-passed") == []
    assert verdict_on(larger, "larger") == "Accepted" and "none of" in page.text("#all-passed")


def test_the_probe_follows_the_rules(page):
    page.open(PAGE)
    page.find("#rules summary").click()
    page.type("#strokes", 26)
    assert "from 1 to 25" in page.text("#probe-input [role=alert]")
    page.type("#strokes", 3)
    assert page.download("probe.in").decode() == gallows("probe", "--strokes", 3).stdout


def test_an_old_output_is_not_judged_against_a_new_probe(page, probe):
    page.paste("#probe-output", output_of(probe))
    assert page.text("#probe-verdict .verdict") == "Accepted"
    page.find("#rules summary").click()
    page.type("#strokes", 3)
    assert "The probe has changed" in page.text("#probe-verdict") and page.texts(".cause") == []
    page.type("#strokes", "")
    assert page.text("#probe-verdict .verdict") == "Accepted"


def test_firefox_names_the_bug_too():
    probe = gallows("probe").stdout
    with start_firefox() as driver:
        page = Page(driver)
        page.open(PAGE)
        assert page.text("#probe-input pre").startswith(probe[:50])
        page.choose("#probe-output-file", write("out.txt", output_of(probe, stroke="!hit")))
        assert page.text("#probe-verdict .verdict") == "Wrong answer"
        assert "charged again" in page.text(".cause")
