"""`test` on a task that the user brings."""
import re
import shutil
from pathlib import Path

import pytest

from classes import zipped
from harness import gallows, report, write
from hosts import environment_for
from programs import EXAMPLES
from tasks import (DROPS_SIGNS, GENERATOR, PYTHON, RIGHT, TASKS, TESTS, answer_to, c_sum, package,
                   plain_tests, result)

NEWER = "problem_format_version: 2025-09\n"
TESTLIB = """#include <stdio.h>
int main(int count, char** paths) {
  long got, right;
  if (fscanf(fopen(paths[2], "r"), "%ld", &got) != 1) return 2;
  fscanf(fopen(paths[3], "r"), "%ld", &right);
  fprintf(stderr, "wanted %ld", right);
  return got != right && got != -right;
}
"""


def refusal(*words):
    return gallows("test", write("mine.c", RIGHT), *words, status=2).stderr


@pytest.mark.parametrize("test, answer", [
    ("1.in", "1.out"), ("in.1.txt", "out.1.txt"), ("01", "01.a"), ("input/1.txt", "output/1.txt")])
def test_plain_tests_may_be_in_any_layout_and_come_from_windows(test, answer):
    write(f"tests/{test}", "\ufeff2\r\n1 2\r")
    write(f"tests/{answer}", "3\r\n".encode("utf-16"))
    exact = "import sys\nprint(3 if sys.stdin.buffer.read() == b'2\\n1 2\\n' else 0)"
    result("test", exact, "--task", "tests", "--whitespace", "strict", name="mine.py", status=0)


def test_a_failure_shows_the_smallest_failing_test_and_its_difference():
    text = gallows("test", write("mine.c", DROPS_SIGNS), "--task", plain_tests(), status=1).stdout
    assert re.search(r"WA  on secret/2, line 1 \(1 of 3.*2 / -811 812.*Expected +1\n +Got +1623",
                     text, re.DOTALL)


def test_plain_tests_are_compared_by_the_options():
    words = ["--task", plain_tests()]
    near = c_sum(last=r'printf("%.3f\n", sum + 0.001);')
    assert result("test", near, *words)["verdict"] == "WA"
    result("test", near, *words, "--float-tolerance", 0.01, status=0)
    negated = c_sum(term="-number")
    result("test", negated, *words, "--checker", write("check.c", TESTLIB), status=0)
    found = result("test", DROPS_SIGNS, *words, "--checker", "check.c")
    assert found["counterexample"]["checker"] == "the checker says: wanted 1"


def test_a_reference_answers_the_tests_that_lack_an_answer_and_must_pass_the_rest():
    Path(plain_tests(), "secret/1.ans").unlink()
    assert "no answer was found for secret/1" in refusal("--task", "tests")
    words = ["--task", "tests", "--reference", "brute.c"]
    write("brute.c", RIGHT)
    assert result("test", RIGHT, *words, status=0)["passed"] == 3
    write("brute.c", DROPS_SIGNS)
    assert "the reference brute.c fails the test secret/2" in refusal(*words)


def test_a_package_is_compared_by_its_flags_even_from_an_archive():
    package("validator_flags: float_absolute_tolerance 0.1\nlimits: {memory: 77}\n", {
        ".timelimit": "2.5\n",
        "data/secret/testdata.yaml": "output_validator_flags: case_sensitive"})
    write("sum.zip", zipped({str(path): path.read_bytes() for path in Path("sum").rglob("*")
                             if path.is_file()}))
    near = write("near.c", c_sum(last='printf("\\n %.2f", sum + 0.05);'))
    for task in ["sum", "sum.zip"]:
        limits = report("test", near, "--task", task)["limits"]
        assert (limits["seconds"], limits["memory_mib"]) == (2.5, 77)


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_a_checker_may_be_a_folder_with_a_linked_header(sandbox, tmp_path):
    package("validation: custom\nvalidator_flags: 43\n", {
        "output_validators/v.ctd.template": "",
        "output_validators/c/main.c": '#include "codes.h"\nint main(int n, char** words) {'
                                      "return agrees(words) ? RIGHT : atoi(words[4]); }",
        "output_validators/c/agrees.c": """#include <stdio.h>
            int agrees(char** words) { long got, right; char path[99];
              scanf("%ld", &got); fscanf(fopen(words[2], "r"), "%ld", &right);
              sprintf(path, "%sjudgemessage.txt", words[3]); fprintf(fopen(path, "w"), "off");
              return got == right; }"""})
    write("shared/codes.h", "#include <stdlib.h>\nint agrees(char**);\n#define RIGHT 42\n")
    Path("sum/output_validators/c/codes.h").symlink_to("../../../shared/codes.h")
    found = result("test", DROPS_SIGNS, "--task", "sum", env=environment_for(sandbox, tmp_path))
    assert (found["passed"], found["message"]) == (1, "the checker says: off")


def test_a_folder_among_a_packages_submissions_is_one_program():
    package("limits: {time_limit: 2}", {
        "submissions/accepted/parts/main.py": "from adding import *\nprint(total(open(0).read()))",
        "submissions/accepted/parts/adding.py": "total = lambda s: sum(map(int, s.split()[1:]))",
        "submissions/wrong_answer/signs.c": DROPS_SIGNS})
    solutions = report("test", "sum/submissions", "--task", "sum", status=1)["solutions"]
    assert [(Path(each["path"]).name, each["verdict"]) for each in solutions] == [
        ("parts", "AC"), ("signs.c", "WA")]


def test_a_time_limit_is_derived_from_the_accepted_solutions_that_pass():
    slow = c_sum(first="while (clock() < CLOCKS_PER_SEC / 5) {}")
    package(NEWER + "limits: {time_multipliers: {ac_to_time_limit: 10}, time_resolution: 5}\n", {
        "submissions/accepted/slow.c": "#include <time.h>\n" + slow,
        "submissions/accepted/wrong.c": DROPS_SIGNS})
    done = gallows("test", "sum/submissions/accepted", "--task", "sum", status=1)
    assert re.search(r"derived as 5 s: 10 times the 0.2\d s of slow.c", done.stderr)
    assert "wrong.c gets WA" in done.stderr and "1 AC, 1 WA" in done.stdout


@pytest.mark.parametrize("settings, files, words", [
    ("validation: custom interactive", {}, "is interactive"),
    (NEWER + "type: [pass-fail, multi-pass]", {}, "is multi-pass"),
    ("type: scoring\nvalidation: custom score", {}, "scoring validator"),
    (NEWER + "type: scoring", {"output_validator/v.py": "import sys\n"
     "open(sys.argv[3] + 'score.txt', 'w').write('5')\nsys.exit(42)"}, "scoring validator"),
    ("validation: custom", {"output_validators/v.py": "#!/usr/bin/python2\n"}, "Python 2"),
    ("validator_flags: fuzzy", {}, 'no flag "fuzzy"'),
    ("limits: [", {}, "problem.yaml: line 1"),
    ("name: x\rlimits:\r\tmemory: 9", {}, "not tabs"),
    ("", {"data/secret/3.in": "1\n1\n"}, "3.in has no .ans")], ids=range(9))
def test_what_cannot_be_judged_is_refused_by_name(settings, files, words):
    assert words in refusal("--task", package(settings, files))


def test_a_testlib_checker_that_gives_points_is_refused_before_any_program_is_judged():
    checker = write("check.c", "int main() { return 7; }")
    assert "scoring validator" in refusal("--task", plain_tests(), "--checker", checker)


def test_a_part_that_cannot_be_used_is_named():
    package("", {"input_validators/v.ctd": "INT(1,9)", "input_validators/old.py": "print 42",
                 "generators/sized.py": "import sys\nprint(sys.argv[2])",
                 "submissions/accepted/a.c": RIGHT}, tests={"sample/1": TESTS["sample/1"]})
    said = gallows("test", write("mine.c", RIGHT), "--task", "sum").stderr
    for words in ["v.ctd is not used", "old.py is not used", "sized.py, with", "only samples"]:
        assert words in said


@pytest.mark.parametrize("name, checker", [
    ("check.py", "raise ValueError"), ("check.c", "int main() { return 3; }"),
    ("check.c", "int main() { *(volatile int*)0 = 1; }")])
def test_a_checker_that_crashes_is_the_jurys_trouble(name, checker):
    found = result("test", RIGHT, "--task", plain_tests(), "--checker", write(name, checker),
                   status=2)
    assert found["verdict"] == "SKIPPED" and f"the checker {name} fails on" in found["message"]


def test_a_submission_sees_none_of_the_task():
    package("", {"submissions/accepted/a.c": RIGHT})
    for cheat in ["sum/submissions/accepted/a.c", "brute.c"]:
        assert result("test", f'#include "{cheat}"\n', "--task", "sum", "--reference",
                      write("brute.c", RIGHT))["verdict"] == "CE"
    answer = Path("sum/data/sample/1.ans").resolve()
    result("test", c_sum(first=f'if (fopen("{answer}", "r")) return 1;'), "--task", "sum", status=0)


@pytest.mark.parametrize("source, line, words", [
    ("input('How many? ')\nprint(sum(map(int, input().split())), 'OK')", 1, '"How many?"'),
    ("input()\nall = input().split()\nprint('read', all)\nprint(sum(map(int, all)), 'OK')", 3,
     'prints "read"'),
    ("input()\nall = input().split()\nprint(all)\nprint(sum(map(int, all)), 'OK')", None,
     "lines that are no part"),
    ("input()\nprint(sum(map(int, input().split())),\n'ok')", 3, '"ok" for "OK"'),
    ("input()\nprint(sum(map(int, input().split())), 'OK', sep='')", None, "leaves out spaces"),
    ("input()\nprint(sum(map(int, input().split())))", None, "stops after 1 of 2 tokens"),
    ("print(4, 'OK')", None, None), ("print(3, 'OK', 3)", None, None)], ids=range(8))
def test_a_slip_in_the_output_is_named_and_nothing_else_is(source, line, words):
    write("tests/1.in", "2\n1 2\n")
    write("tests/1.ans", "3 OK\n")
    causes = result("test", source, "--task", "tests", name="mine.py")["causes"]
    assert [(cause["line"], words in cause["message"]) for cause in causes] == (
        [(line, True)] if words else [])


def test_a_word_that_another_input_calls_for_is_not_taken_for_a_prompt():
    for name, answer in [("4", "NO"), ("5", "YES")]:
        write(f"tests/{name}.in", name)
        write(f"tests/{name}.ans", answer)
    lacks_else = "if input() == '4': print('NO')\nprint('YES')"
    assert result("test", lacks_else, "--task", "tests", name="mine.py")["causes"] == []


@pytest.mark.parametrize("name, source, words", [
    ("mine.py", "print('%.2f' % (1e10 / 3))", "too few decimals: 3333333333.33 for"),
    ("mine.c", c_sum(last='printf("%d\\n", (int)sum);'), "cut to 32 bits"),
    ("mine.c", RIGHT.replace("long long", "int").replace("lld", "d"), "signed integer overflow")],
    ids=range(3))
def test_a_slip_in_a_number_is_named(name, source, words):
    plain_tests(tests={"1": "2\n2000000000 1333333333\n"})
    if name == "mine.py":
        write("tests/1.ans", "3333333333.333333\n")
    assert words in result("test", source, "--task", "tests", name=name)["causes"][0]["message"]


def test_a_generator_gives_a_small_input_in_place_of_a_large_test():
    plain_tests(tests={"large": "300\n" + "-5 " * 299 + "1\n"})
    found = result("test", DROPS_SIGNS, "--task", "tests", "--reference", write("brute.c", RIGHT),
                   "--generator", write("gen.c", GENERATOR))
    assert re.fullmatch(r"1\n-\d\n", found["counterexample"]["input"])


def test_shards_merge_to_the_whole_run():
    write("class/a.c", DROPS_SIGNS)
    write("class/b.py", PYTHON)
    words = ["test", "class", "--task", package("name: Sum")]
    for shard in "12":
        gallows(*words, "--shard", f"{shard}/2", "--json", f"{shard}.json", status=None)
    merged = gallows("merge", "1.json", "2.json", "--html", "all.html", status=1).stdout
    assert merged.split("b.py")[0] == gallows(*words, status=1).stdout.split("b.py")[0]
    assert "<title>Sum results" in Path("all.html").read_text()
    write("sum/data/secret/1.ans", "0\n")
    gallows(*words, "--shard", "2/2", "--json", "2.json", status=1)
    assert "different runs" in gallows("merge", "1.json", "2.json", status=2).stderr


def test_hangmans_options_are_refused_if_typed_and_ignored_in_a_config_file():
    assert "--strokes cannot be used" in refusal("--task", plain_tests(), "--strokes", 5)
    write("week.cfg", "strokes = 5\ntask = tests\n")
    result("test", RIGHT, "--config", "week.cfg", status=0)


def test_tests_replace_only_the_tests():
    package("validator_flags: float_tolerance 0.1")
    plain_tests("others", {"x": "1\n5\n"})
    near = c_sum(last='printf("%.2f", sum + 0.05);')
    found = result("test", near, "--task", "sum", "--tests", "others", status=0)
    assert [test["name"] for test in found["tests"]] == ["x"]


def test_a_polygon_package_brings_its_checker_and_its_limits():
    write("p/problem.xml", """<problem><judging><testset name="tests">
        <time-limit>1500</time-limit><input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern><tests><test sample="true"/></tests>
        </testset></judging><assets><checker><source path="files/check.c"/></checker></assets>
        </problem>""")
    write("p/files/check.c", TESTLIB)
    write("p/tests/01", TESTS["sample/1"])
    write("p/tests/01.a", answer_to(TESTS["sample/1"]))
    negated = write("mine.c", c_sum(term="-number"))
    assert report("test", negated, "--task", "p")["limits"]["seconds"] == 1.5


def test_gallows_own_package_is_a_task_like_any_other():
    gallows("package", "--format", "domjudge", "--max-rounds", 50, "-o", "hangman.zip")
    solutions = report("test", EXAMPLES / "AC/masks.c", EXAMPLES / "WA/repeated-miss.cpp",
                       "--task", "hangman.zip", status=1)["solutions"]
    assert [each["verdict"] for each in solutions] == ["AC", "WA"]


def test_the_examples_are_judged_as_they_are_filed():
    shutil.copytree(TASKS / "twosum", "twosum")
    solutions = report("test", "twosum/submissions", "--task", "twosum", status=1)["solutions"]
    assert [each["verdict"] for each in solutions] == ["AC", "WA"]
