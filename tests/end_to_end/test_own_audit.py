"""`audit` on a task that the user brings."""
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

from harness import gallows, report, run, write
from tasks import DROPS_SIGNS, PYTHON, c_sum, package, plain_tests
from terminal import screen_of

POSITIVE = {"sample/1": "2\n1 2\n", "secret/1": "3\n5 7 11\n", "secret/2": "1\n4\n"}
# No test above reaches its branch for negative numbers.
BY_SIGN = {
    "sum.c": '#include <stdio.h>\nint n, t;\nint main(void) {\n'
             '  for (getchar(), getchar(); scanf("%d", &n) > 0;)\n'
             '    t += n < 0 ? n * 1 : n;\n  printf("%d", t);\n}\n',
    "sum.py": "input()\nprint(sum(n * 1 if n < 0 else n for n in map(int, input().split())))\n"}
GENERATOR = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int count = 1 + rand() % 2;
  for (printf("%d\\n", count); count--;) printf("%d%c", rand() % 5 - 2, count ? ' ' : '\\n');
}
"""
WHOLE = ["--seconds", 600, "--seed", 1]


def audited(*words, status=1):
    return report("audit", *words, status=status)


@pytest.mark.parametrize("name", BY_SIGN)
def test_each_listed_mutant_passes_and_is_wrong_until_the_tests_are_completed(name):
    files = {f"submissions/accepted/{name}": BY_SIGN[name], "generators/gen.c": GENERATOR,
             "submissions/wrong_answer/signs.c": DROPS_SIGNS}
    words = ["--task", package("", files, POSITIVE), *WHOLE]
    audit = audited(*words, "--complete", "sum/data/secret/added", "--html", "a.html",
                    "--junit", "a.xml")
    mutants = audit["mutants"]
    assert mutants["edits"] == mutants["edits_tried"] and mutants["caught"] > 3 and mutants["alike"]
    (signs,) = [each for each in audit["submissions"] if each["folder"] == "wrong_answer"]
    assert signs["as_expected"] is False and signs["counterexample"]["input"].startswith("1\n-")
    assert "passes every test with this change, and is wrong" in Path("a.html").read_text()
    assert len(ElementTree.parse("a.xml").findall(".//failure")) == len(mutants["wrong"]) + 2

    mutant = mutants["wrong"][0]
    assert len(mutant["counterexample"]["input"].split()) <= 3
    write(name, BY_SIGN[name])
    run("patch", "-p0", stdin=mutant["diff"])
    gallows("test", name, "--task", "sum", "--tests", plain_tests("before", POSITIVE))
    gallows("test", name, "--task", "sum", status=1)
    assert 1 <= len(list(Path("sum/data/secret/added").glob("*.in"))) <= 3
    assert audited(*words, status=0)["mutants"]["wrong"] == []


def test_inputs_answers_and_verdicts_are_checked():
    package("", {"input_validators/v.py": "exit(43 if '-' in open(0).read() else 42)",
                 "data/secret/3.in": "1\n-3\n", "data/secret/3.ans": "3\n",
                 "submissions/accepted/sum.py": PYTHON,
                 "submissions/accepted/broken.c": "int main( {",
                 "submissions/run_time_error/exits.py": "exit(1)",
                 "submissions/time_limit_exceeded/wrong.py": "print(0)",
                 "submissions/ideas/sum.py": PYTHON}, POSITIVE)
    audit = audited("--task", "sum", *WHOLE)
    assert [each["test"] for each in audit["illegal"]] == ["secret/3"]
    by_name = {"/".join(each["path"].split("/")[-2:]): each for each in audit["submissions"]}
    assert {name: each["as_expected"] for name, each in by_name.items()} == {
        "accepted/sum.py": False, "accepted/broken.c": False, "run_time_error/exits.py": True,
        "time_limit_exceeded/wrong.py": False, "ideas/sum.py": None}
    assert by_name["accepted/sum.py"]["failed_tests"] == ["secret/3"]
    assert "it is wrong, or the answer is" in gallows("audit", "--task", "sum", status=1).stdout


def test_a_time_limit_needs_room():
    slow = c_sum(first="while (clock() < 0.3 * CLOCKS_PER_SEC) {}")
    slow = "#include <time.h>\n" + slow
    package("", {"submissions/accepted/sum.c": slow}, {"sample/1": "1\n1\n"})
    words = ["--task", "sum", "--seconds", 6, "--time-limit", 0.5]
    slower = write("brute.c", slow.replace("0.3", "0.4"))
    assert audited(*words, "--reference", slower)["time_limit_is_tight"]


def test_a_polygon_package_has_accepted_solutions():
    write("p/problem.xml", """<problem><judging><testset name="tests">
        <input-path-pattern>tests/%02d</input-path-pattern><tests><test/></tests>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern></testset></judging><assets>
        <solutions><solution tag="main"><source path="solutions/sum.py"/></solution></solutions>
        </assets></problem>""")
    write("p/tests/01", "1\n4\n")
    write("p/tests/01.a", "4\n")
    write("p/solutions/sum.py", PYTHON)
    (solution,) = audited("--task", "p", *WHOLE, status=0)["submissions"]
    assert (solution["folder"], solution["as_expected"]) == ("accepted", True)


@pytest.mark.parametrize("ending, is_measured", [
    ("import atexit\natexit.register(print, total)", True),
    ("import os\nprint(total, flush=True)\nos._exit(0)", True),
    ("import posix\nprint(total, flush=True)\nposix._exit(0)", False)], ids=range(3))
def test_a_mutant_is_not_caught_by_the_way_in_which_it_is_run(ending, is_measured):
    source = BY_SIGN["sum.py"].replace("print", "total = ") + ending
    text = gallows("audit", "--task", plain_tests(tests=POSITIVE), *WHOLE,
                   "--reference", write("sum.py", source)).stdout
    assert ("They may be harmless" if is_measured else "catch 0 of 0") in text
    assert "? Mutants" in text


def test_solutions_that_disagree_on_a_generated_input_blame_no_mutant():
    unsigned = PYTHON.replace("sum(", "sum(map(abs, ").replace("))", ")))", 1)
    package("", {"submissions/accepted/a.py": PYTHON, "submissions/accepted/b.py": unsigned,
                 "generators/gen.c": GENERATOR}, POSITIVE)
    audit = audited("--task", "sum", *WHOLE, "--complete", "added")
    assert "disagree" in audit["disagreements"][0]
    assert not any("-" in test.read_text() for test in Path().glob("added/*.in"))


def test_a_checker_that_fails_on_a_generated_input_is_a_finding_and_ends_nothing():
    checker = write("check.py", "import sys\ngot, right = (int(open(at).read()) for at in "
                                "sys.argv[2:])\nexit(3 if right < 0 < got else int(got != right))")
    package("", {"submissions/accepted/sum.py": PYTHON, "generators/gen.c": GENERATOR,
                 "submissions/wrong_answer/signs.c": DROPS_SIGNS}, POSITIVE)
    audit = audited("--task", "sum", "--checker", checker, *WHOLE)
    assert "check.py" in audit["disagreements"][0] and audit["mutants"]["caught"] > 0


def test_with_no_generator_survivors_may_be_harmless():
    words = ["audit", "--task", plain_tests(tests=POSITIVE), *WHOLE]
    assert "give a right solution with --reference" in gallows(*words).stdout
    words += ["--reference", write("sum.c", BY_SIGN["sum.c"])]
    screen = screen_of(*words)
    assert "They may be harmless" in screen and "sum.c:5" in screen and "Trying mutants" in screen
    assert "--complete needs a program" in gallows(*words, "--complete", "x", status=2).stderr


def test_it_stops_in_time_and_says_what_it_did_not_reach():
    package("", {"submissions/accepted/sum.py": "while True: pass"}, POSITIVE)
    start = time.monotonic()
    text = gallows("audit", "--task", "sum", "--seconds", 1).stdout
    assert "there was time for 0 of 3 tests" in text and "? Time limit" in text
    # Each of its runs would take that long.
    assert time.monotonic() - start < 30


def test_options_of_the_other_kind_of_audit_are_refused():
    words = ["audit", plain_tests()]
    assert "without a task of your own" in gallows(*words, "--seconds", 5, status=2).stderr
    assert "with --task or --tests" in gallows(*words, "--float-tolerance", 1, status=2).stderr
    assert "takes a folder" in gallows(*words, "--task", "tests", "--complete", write("a", "b"),
                                       status=2).stderr
    assert "needs a PATH" in gallows("audit", status=2).stderr
