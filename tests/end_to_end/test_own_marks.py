"""`grade` on a task that the user brings."""
import re
from pathlib import Path

import pytest

from classes import folder
from harness import gallows, report, write
from tasks import DROPS_SIGNS, GENERATOR, PYTHON, RIGHT, TESTS, c_sum, package, plain_tests

GROUPS = {"sample/1": TESTS["sample/1"], "secret/a/1": "1\n5\n", "secret/a/2": "1\n6\n",
          "secret/b/1": "1\n7\n", "secret/b/2": TESTS["secret/2"]}
LEGACY = "type: scoring\n"
NEWER = "problem_format_version: 2025-09\n" + LEGACY
FAILS_5 = c_sum(term="number + (number == 5)")


def person(source, *words, status=1):
    (only,) = report("grade", folder({"ann.c": source}), "--feedback", "out", *words,
                     status=status)["people"]
    return only


def feedback():
    (page,) = Path("out").iterdir()
    return re.sub(r"(?s)<style>.*</style>|<meta[^>]*>", "", page.read_text())


@pytest.mark.parametrize("settings, groups, source, earned", [
    ("", {}, DROPS_SIGNS, (50, 100)),
    (LEGACY, {"a/testdata.yaml": "accept_score: 30\ngrader_flags: min",
              "b/testdata.yaml": "accept_score: 70\ngrader_flags: min"}, DROPS_SIGNS, (30, 100)),
    (LEGACY, {"testdata.yaml": "on_reject: continue\naccept_score: 5"}, DROPS_SIGNS, (15, 20)),
    (NEWER, {}, DROPS_SIGNS, (75, 100)),
    (NEWER, {"a/test_group.yaml": "max_score: 20", "b/test_group.yaml":
             "max_score: 80\nscore_aggregation: sum"}, DROPS_SIGNS, (60, 100)),
    (NEWER, {"a/test_group.yaml": "max_score: 20", "b/test_group.yaml":
             "max_score: 80\nrequire_pass: secret/a"}, FAILS_5, (0, 100))], ids=range(6))
def test_points_come_from_the_package(settings, groups, source, earned):
    package(settings, {f"data/secret/{name}": text for name, text in groups.items()}, GROUPS)
    marked = person(source, "--task", "sum", "--html", "class.html")
    assert (marked["score"], sum(group["points"] for group in marked["groups"])) == earned
    assert marked["score_ignoring_format"] is None
    assert "lost points to format" not in Path("class.html").read_text()


def test_a_group_that_is_a_link_counts_in_both_places():
    package("", {}, GROUPS)
    Path("sum/data/secret/b/again").symlink_to("../a")
    tests = person(FAILS_5, "--task", "sum")["solution"]["tests"]
    assert [test["name"] for test in tests if test["verdict"] == "WA"] == [
        "secret/a/1", "secret/b/again/1"]


@pytest.mark.parametrize("source", [
    DROPS_SIGNS, c_sum(last='printf("%lld\\n", sum); if (sum != 3) printf("x%lld\\n", number);'),
    c_sum(term="number > 9 ? (int)number * 100000000 : number"),
    c_sum(last='char name[30]; sprintf(name, "%lld", number); if (!fopen(name, "r")) abort();')],
    ids=range(4))
def test_feedback_has_nothing_of_a_secret_test(source):
    person(source, "--task", package(tests={**TESTS, "secret/sample": "1\n-815\n"}))
    assert not re.search(r"70[1-4]|81[1-5]|1623", feedback())


def test_feedback_shows_a_sample_and_a_checkers_words_only_on_that():
    checker = write("check.py", "import sys\nright = open(sys.argv[3]).read()\n"
                    "sys.exit(open(sys.argv[2]).read() != right and 'wanted ' + right)")
    words = ["--task", plain_tests(), "--checker", checker]
    assert "wanted 1" in person(DROPS_SIGNS, *words)["solution"]["message"]
    assert "wanted" not in feedback()
    person(c_sum(term="0"), *words)
    assert "wanted 3" in feedback()
    write(checker, "import sys\nassert '1 2' in open(sys.argv[1]).read(), 'wanted 811'")
    assert person(RIGHT, *words, status=2)["score"] is None
    assert "wanted" not in feedback()


def test_feedback_shows_a_generated_input_that_is_no_secret_test():
    words = ["--reference", write("brute.c", RIGHT), "--generator", write("gen.c", GENERATOR)]
    shown = person(DROPS_SIGNS, "--task", plain_tests(), *words)["solution"]["counterexample"]
    assert len(shown["input"].split()) == 2 and " / ".join(shown["input"].split()) in feedback()
    plain_tests(tests={"secret/3": shown["input"].replace("\n", "  \n")})
    other = person(DROPS_SIGNS, "--task", "tests", *words)["solution"]["counterexample"]
    assert len(other["input"].split()) == 2 and other["input"] != shown["input"]
    assert "<title>tests: feedback for ann" in feedback()


def test_feedback_names_an_overflow_without_its_numbers():
    narrow = RIGHT.replace("long long", "int").replace("lld", "d")
    person(narrow, "--task", plain_tests(tests={"1": "2\n2000000000 1333333333\n"}))
    assert "signed integer overflow" in feedback() and "1333" not in feedback()


def test_the_gradebooks_column_is_that_of_the_task_and_never_hangmans():
    write("sheet.csv", "Student,ID,SIS Login ID,Hangman (1),Sum (2)\nPoints Possible,,,10,10\n"
                       "Ann,7,ann,,\n")
    words = ["grade", folder({"ann.c": RIGHT}), "--gradebook", "sheet.csv", "--csv", "-"]
    assert "--column" in gallows(*words, "--task", plain_tests(), status=2).stderr
    assert "Ann,7,ann,,10" in gallows(*words, "--task", package("name: Sum")).stdout


def test_marks_are_kept_until_an_answer_changes():
    words = ["grade", folder({"ann.c": RIGHT}), "--task", plain_tests(), "--previous", "m.json",
             "--json", "m.json"]
    gallows(*words)
    assert "1 mark kept" in gallows(*words).stdout
    write("tests/secret/2.ans", "0\n")
    assert "100 -> 50" in gallows(*words, status=1).stdout


def test_a_limit_that_an_accepted_python_solution_misses_costs_no_python_program_its_mark():
    slow = "import time\nwhile time.process_time() < 0.5: pass\n" + PYTHON
    task = package("limits:\n  time_limit: 0.3\n", {"submissions/accepted/slow.py": slow})
    words = ["grade", folder({"ann.py": slow, "bob.c": c_sum(first="for (;;) {}")}), "--task", task]

    def scores(*more, status):
        return [person["score"] for person in report(*words, *more, status=status)["people"]]
    assert scores(status=2) == [None, 0]
    assert scores("--time-limit", 0.3, status=1) == [0, 0]
    write(f"{task}/submissions/accepted/slow.py", PYTHON)
    assert scores(status=1) == [0, 0]
