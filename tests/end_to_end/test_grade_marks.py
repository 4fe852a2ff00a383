"""Scores, and what may be said of them to whom."""
import csv
import os
import re
import textwrap
import zlib
from pathlib import Path

from classes import GOOD, PYTHON, TEXTBOOK, folder, graded, two_groups
from harness import gallows, report, write
from programs import c_source


def test_the_suites_groups_and_a_secret_seed():
    folder({"alice.c": GOOD, "bob.c": TEXTBOOK,
            "carol.c": c_source(first='puts("Miss 7 times and you lose!");',
                                each='printf("Enter the word to win: ");')})
    result = gallows("grade", "class", "--max-rounds", 2000, "--feedback", "out", "--csv", "m.csv",
                     env={**os.environ, "GALLOWS_SEED": "top-secret"}, status=1)
    assert result.stdout.splitlines()[1] == "alice    100   100  ✓✓✓✓    AC"
    assert [line.split(",")[:9] for line in Path("m.csv").read_text("utf-8-sig").splitlines()] == [
        "Name,ID,Score,Score ignoring format,Out of,basics,repeats,endings,full".split(","),
        "alice,,100,100,100,40,20,20,20".split(","), "bob,,60,60,100,40,0,20,0".split(","),
        "carol,,0,100,100,0,0,0,0".split(",")]
    page = Path("out/bob.html").read_text()
    assert "<b>60</b> of 100" in page and "1\na\nbbbbbbb\n-1" in page and "scanf" in page
    assert not re.search("alice|carol|top-secret|sha256|Seed", page)


def test_only_format_is_forgiven():
    people = graded(folder({
        "stop.c": c_source(verdict='strokes > 6 ? "you lost" : hidden ? "Chicken" : "YOU WON"'),
        "twice.c": c_source(heading=r'printf("Round %d\nYou win.\n", n);'),
        "both.c": c_source(stroke="!hit", heading=r'printf("Case %d: ", n);'),
        "crash.c": GOOD.replace("return 0", "return 3")}), "--points", "3,7", status=1)
    assert {name: (each["score"], each["score_ignoring_format"])
            for name, each in people.items()} == {
        "stop": (0, 10), "twice": (0, 0), "both": (0, 3), "crash": (0, 0)}


def test_two_timeouts_end_only_their_own_group():
    for number, group in enumerate("aaab"):
        write(f"groups/{group}/{number}.in", f"{number + 1}\nab\nab\n-1\n")
    folder({"slow.c": c_source(each="for (volatile int i = n; i < 4;);")})
    (person,) = report("grade", "class", "--tests", "groups", "--time-limit", 0.05,
                       status=1)["people"]
    assert [test["verdict"] for test in person["solution"]["tests"]] == [
        "TLE", "TLE", "SKIPPED", "AC"]
    assert [group["earned"] for group in person["groups"]] == [0, 50]


def test_copies_are_judged_once_and_learn_nothing_of_each_other():
    short = GOOD.replace("w[100]", "w[3]")
    folder({"alice.c": short, "bob.c": short, "carol/x.c": "oops", "dave/y.c": "oops"})
    result = report("grade", "class", *two_groups(), "--feedback", "out", "--html", "c.html",
                    "--csv", "m.csv", status=1)
    assert result["judged"] == 2
    pages = {path.stem: path.read_text() for path in Path("out").iterdir()}
    for name, file in [("alice", "alice.c"), ("bob", "bob.c"), ("carol", "x.c"), ("dave", "y.c")]:
        assert set(re.findall("alice|bob|carol|dave", pages[name])) == {name}
        assert set(re.findall(r"(\w+\.c):\d", pages[name])) == {file}
        assert '<tr class="bad">' in pages[name]
    assert "The same program as</th><td><pre>bob" in Path("c.html").read_text()
    rows = csv.DictReader(Path("m.csv").read_text("utf-8-sig").splitlines())
    assert [row["Same program as"] for row in rows] == ["bob", "alice", "dave", "carol"]
    text = gallows("grade", "class", *two_groups(), status=1).stdout
    assert "Identical submissions\n  alice, bob\n  carol, dave\n" in text


def test_the_words_agree_with_the_score_of_one_who_fails_only_the_sample():
    words = two_groups()
    write("data/sample/1.in", "5\na\na\n-1\n")
    text = gallows("grade", folder({"a.c": c_source(each="if (n == 5) continue;")}), *words,
                   "--feedback", "out").stdout
    assert "a has 100: it fails the sample" in text
    assert "passes every test that carries points" in Path("out/a.html").read_text()


def test_a_program_with_no_compiler_is_not_counted_as_judged():
    result = report("grade", folder({"alice.c": GOOD}), *two_groups(), env={"PATH": "absent"},
                    status=2)
    assert result["judged"] == 0 and result["people"][0]["score"] is None


def test_feedback_gives_no_secret_test_away():
    test = write("hidden/1.in", "5\nsecretword\nzz\n-1\n").read_bytes()
    folder({"echo.py": "import sys, zlib\ntext = sys.stdin.buffer.read()\n"
                       f"if zlib.crc32(text) == {zlib.crc32(test)}:\n    raise ValueError(text)\n"})
    leaks = {"named": "raise type(text.split()[1].decode(), (Exception,), {})()",
             "printed": "print('Round 5', text)", "numbered": "print('Round', text.hex())"}
    for name, leak in leaks.items():
        write(f"class/{name}.py", Path("class/echo.py").read_text().replace(
            "raise ValueError(text)", leak) + "else:\n" + textwrap.indent(
                "import io\nsys.stdin = io.TextIOWrapper(io.BytesIO(text))\n" + PYTHON, "    "))
    gallows("grade", "class", "--tests", "hidden", "--feedback", "out", status=1)
    for name in leaks:
        assert not re.search("secretword|350a7", Path(f"out/{name}.html").read_text())
    assert "raises an exception" in Path("out/named.html").read_text()
    page = Path("out/echo.html").read_text()
    assert "raises ValueError: …" in page and "secretword" not in page

    write("smallest/1.in", "1\na\nbbbbbbb\n-1\n")
    gallows("grade", folder({"bob.c": TEXTBOOK}, "other"), "--tests", "smallest", "--feedback",
            "out", status=1)
    page = Path("out/bob.html").read_text()
    assert "bbbbbbb" not in page and "one of the secret tests" in page and "charged again" in page
