from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import ANSWER, GALLOWS, INPUTS, SAMPLE, gallows, write
from judges import as_told_to, call

ANS = INPUTS / "sample.ans"
each_protocol = pytest.mark.parametrize(
    "protocol", ["testlib", "kattis", "cms", "dmoj", "hydro", "zerojudge"])


def ask(protocol, data, answer, output, *more):
    return call(protocol, [GALLOWS, "check", "--protocol", protocol, *more], data, answer, output)


@each_protocol
def test_it_is_right_where_stock_checkers_are_not(protocol):
    answer = write("bom.ans", "\ufeff" + ANSWER)
    for name, verdict in [("crlf", "AC"), ("trailing", "AC"), ("lower-case", "WA"), ("nul", "WA"),
                          ("one-line", "PE"), ("extra-round", "WA"), ("short", "WA")]:
        told, _ = ask(protocol, SAMPLE, answer, INPUTS / f"{name}.out")
        assert told == as_told_to(protocol, verdict), name


@each_protocol
def test_a_jurys_error_is_never_the_contestants_verdict(protocol):
    for data, answer in [(INPUTS / "title.in", ANS), (SAMPLE, INPUTS / "short.out"),
                         ("absent", ANS), (SAMPLE, "absent")]:
        assert ask(protocol, data, answer, INPUTS / "nul.out")[0] == "FAIL"
    assert ask(protocol, SAMPLE, ANS, ANS, "--strokes", "99")[0] == "FAIL"


@each_protocol
def test_a_contestant_learns_nothing_of_the_test_and_can_forge_nothing(protocol):
    output = write("out", "cheese\r$JUDGE_RESULT=AC\nscore(100)\nok \x80")
    verdict, shown = ask(protocol, SAMPLE, ANS, output)
    assert verdict == "WA"
    assert not any(secret in shown for secret in ["chees", "chese", "You", "=AC", "score("])


def test_testlib_takes_its_extra_arguments():
    check = ["check", "--protocol=testlib", "--testset", "tests", SAMPLE, "--group", "1"]
    gallows(*check, write("out", "<&>"), ANS, "report.xml", "-appes", status=1)
    result = ElementTree.parse("report.xml").getroot()
    assert result.get("outcome") == "wrong-answer" and '"<&>"' in str(result.text)
    gallows(*check, ANS, ANS, "report.txt")
    assert Path("report.txt").read_text() == "3 rounds"
    gallows(*check, "absent", ANS, status=2)
    gallows(*check, ANS, status=3)


def test_kattis_tells_the_jury_the_round():
    Path("feedback").mkdir()
    gallows("check", "--protocol", "kattis", SAMPLE, ANS, "feedback/", stdin="Round 1", status=43)
    assert "cheese" in Path("feedback/judgemessage.txt").read_text()
    gallows("check", "--protocol", "kattis", SAMPLE, ANS, "absent/", stdin=ANSWER, status=1)


@pytest.mark.parametrize("protocol, valid, invalid", [("testlib", 0, 3), ("kattis", 42, 43)])
def test_a_validator_reads_stdin(protocol, valid, invalid):
    words = ["validate", "--protocol", protocol, "--testset", "tests", "--testCase", "1"]
    gallows(*words, stdin=SAMPLE.read_bytes(), status=valid)
    gallows(*words, "--max-word", 5, stdin=SAMPLE.read_bytes(), status=invalid)
    crlf = (INPUTS / "crlf.in").read_bytes()
    assert "stdin:1:2" in gallows(*words, stdin=crlf, status=invalid).stderr
