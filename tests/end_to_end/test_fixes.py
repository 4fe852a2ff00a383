"""The search for a small edit that makes a wrong program right."""
import json
import signal
import subprocess
from pathlib import Path

import pytest

from classes import folder
from harness import GALLOWS, INPUTS, gallows, heed_sigint, report, run, write
from programs import judged
from tasks import GENERATOR, PYTHON, RIGHT, c_sum, plain_tests, result
from terminal import screen_of

SEARCH = ["--fix-seconds", 300]
TESTS = {"sample": "2\n1 2\n", "a": "3\n5 7 11\n", "b": "1\n4\n", "c": "4\n9 -8 30 2\n"}
SUBTRACTS = RIGHT.replace("sum +=", "sum -=")
WRONG = {
    "mine.c": (SUBTRACTS, "sum += number"),
    "mine.cpp": ("""#include <iostream>
#include <vector>
int main() {
  int count, sum = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  for (int i = 1; i < count; ++i) sum += numbers[i];
  std::cout << sum << '\\n';
}
""", "int i = 0;"),
    "Mine.java": ("""import java.util.Scanner;
public class Mine {
  static int sum;
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    new java.util.ArrayList().add("javac has a note on this line");
    for (int left = in.nextInt(); left > 1; left--) sum += in.nextInt();
    System.out.println(sum);
    System.exit(0);
  }
}
""", "left >= 1"),
    "mine.py": ("""input()
total = 0
for word in input().split():
    total += int(word)
    print(total)
""", "\n+print(total)")}


def task(tests=TESTS):
    return ["--task", plain_tests(tests=tests), "--validator", write("any.py", "")]


def assert_patch_mends(fix, *words):
    run("patch", "-p0", stdin=fix["diff"])
    gallows("test", fix["file"], *words)


@pytest.mark.parametrize("name", WRONG)
def test_a_fix_is_a_diff_that_makes_the_program_right(name):
    source, change = WRONG[name]
    solution = result("test", source, *task(), *SEARCH, name=name)
    fix = solution["fix"]
    assert solution["verdict"] == "WA" and Path(name).read_text() == source
    assert set(fix) == {"file", "line", "diff"} and change in fix["diff"]
    assert "-" + source.splitlines()[fix["line"] - 1] in fix["diff"].splitlines()
    assert solution["fix_passes"].startswith("all 4 tests")
    assert ("sanitizers" in solution["fix_passes"]) == name.startswith("mine.c")
    assert_patch_mends(fix, *task())


@pytest.mark.parametrize("name, saved", [
    ("my sum.c", lambda text: text.rstrip().encode()),
    ("mine.c", lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()),
    ("mine.c", lambda text: text.replace("sum = 0;", "sum = 0; // 和").encode("gbk"))], ids=range(3))
def test_the_diff_applies_however_the_file_was_saved(name, saved):
    fix = result("test", saved(SUBTRACTS), *task(), *SEARCH, name=name)["fix"]
    assert_patch_mends(fix, *task())


@pytest.mark.parametrize("files, entry, fixed", [
    ({"sum.py": "def add(a, b):\n    return a - b\n",
      "mine.py": "from functools import reduce\nfrom sum import add\ninput()\n"
                 "print(reduce(add, map(int, input().split())))\n"}, "mine.py", "sum.py"),
    ({"same.h": "long long same(long long x) { return x + 1; }\n",
      "mine.c": '#include "same.h"\n' + c_sum(term="same(number)")}, "mine.c", "same.h")],
    ids=range(2))
def test_a_fix_may_lie_in_another_file(files, entry, fixed):
    for name, text in files.items():
        write(name, text)
    assert judged(entry, *task(), *SEARCH)["fix"]["file"] == fixed


def test_one_edit_is_followed_by_others():
    source = c_sum(first='puts("How many?");', term="-number", last=r'printf("Sum: %lld\n", sum);')
    fix = result("test", source, *task(), *SEARCH)["fix"]
    assert fix["diff"].count("\n-  ") == 3
    assert_patch_mends(fix, *task())


def test_a_fix_must_pass_the_sanitizers():
    source = c_sum(first="char* room = malloc(8); ((volatile char*)room)[8] = 1;", term="-number")
    fix = result("test", source, *task(), *SEARCH)["fix"]
    assert fix["diff"].count("\n-  ") == 2
    assert_patch_mends(fix, *task(), "--sanitize")


@pytest.mark.parametrize("source, tests", [
    # Too few tests to vouch for any change of logic.
    (SUBTRACTS, {"a": "1\n4\n", "b": "1\n5\n"}),
    # They all have one answer.
    (SUBTRACTS, {"a": "1\n4\n", "b": "2\n1 3\n", "c": "2\n2 2\n"}),
    # One edit would pass them, by shutting off the only code that handles negative numbers.
    ("input()\nt = 0\nfor n in map(int, input().split()):\n    if n < -7:\n"
     "        t = (t ** 2) << abs(n)\n    else:\n        t += n\nprint(t)\n", TESTS)], ids=range(3))
def test_an_edit_that_only_suits_weak_tests_is_no_fix(source, tests):
    name = "mine.c" if source == SUBTRACTS else "mine.py"
    assert result("test", source, *task(tests), *SEARCH, name=name)["fix"] is None


@pytest.mark.parametrize("command", ["stress", "fuzz"])
def test_a_search_holds_a_fix_to_fresh_inputs(command):
    solution = result(command, c_sum(term="number > 8 ? 0 : number"), *SEARCH, "--seed", 1,
                      "--generator", write("gen.c", GENERATOR),
                      "--reference", write("sum.c", RIGHT))
    assert solution["fix"]["line"] == 6
    assert solution["fix_passes"].startswith("the failing input and ")
    assert "fresh inputs" in solution["fix_passes"]


def test_hangman_gets_a_fix_for_a_mistake_that_has_no_name():
    source = write("a.c", (INPUTS / "students/only-last-repeat.c.txt").read_bytes())
    solution = judged(source, "--max-rounds", 300, *SEARCH, "--html", "a.html")
    assert "with another in between" in solution["causes"][0]["message"]
    assert "+        if (g->guess[i] == g->guess[n])" in solution["fix"]["diff"]
    page = Path("a.html").read_text()
    assert "With this change to line 13" in page
    assert '<tr class="bad"><th scope="row" id="s0-0-13">' in page


def test_only_one_program_on_a_terminal_is_searched_unasked():
    words = ["test", write("mine.c", SUBTRACTS), *task()]
    screen = screen_of(*words, status=1, NO_COLOR="1")
    order = [screen.index(part) for part in ["WA  on", "Expected", "Looking for a fix",
                                             "With this change to line 6", "Sandbox:"]]
    assert order == sorted(order)
    assert "Fix" not in gallows(*words, status=1).stdout
    assert "Fix" not in screen_of(*words, write("other.c", SUBTRACTS), status=1)
    assert "Fix" not in screen_of(*words, "--fix-seconds", 0, status=1)


def test_ctrl_c_ends_the_search_and_keeps_the_verdicts_and_the_fixes_so_far():
    words = ["test", write("a.c", SUBTRACTS), write("b.java", WRONG["Mine.java"][0]), *task(),
             *SEARCH, "--json", "r.json"]
    with subprocess.Popen([GALLOWS, *map(str, words)], stdout=subprocess.PIPE,
                          preexec_fn=heed_sigint) as process:
        assert any(b"With this change" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        process.stdout.read()
    assert process.returncode == -signal.SIGINT
    assert [(each["verdict"], each["fix"] is not None) for each in json.loads(
        Path("r.json").read_text())["solutions"]] == [("WA", True), ("WA", False)]


def test_a_signal_that_comes_while_a_fix_is_printed_does_not_keep_it_from_the_report():
    words = ["test", write("a.c", SUBTRACTS), write("b.java", WRONG["Mine.java"][0]), *task(),
             *SEARCH, "--json", "r.json"]
    with subprocess.Popen([GALLOWS, *map(str, words)], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
    assert process.returncode == -signal.SIGPIPE
    assert json.loads(Path("r.json").read_text())["solutions"][0]["fix"]["file"] == "a.c"


def test_one_text_in_two_languages_gets_a_fix_in_each():
    found = report("test", write("a.c", SUBTRACTS), write("a.cpp", SUBTRACTS), *task(), *SEARCH,
                   status=1)
    assert [each["fix"]["file"] for each in found["solutions"]] == ["a.c", "a.cpp"]


def test_the_answer_of_one_test_is_not_copied():
    write("tests/1.in", "1\n")
    write("tests/1.ans", "hello world\n")
    assert result("test", 'print("x")\n', "--task", "tests", *SEARCH, name="a.py")["fix"] is None


def test_shards_keep_their_fixes():
    words = ["test", write("mine.c", SUBTRACTS), *task(), *SEARCH]
    shown = gallows(*words, "--shard", "1/1", "--json", "1.json", status=1).stdout
    merged = gallows("merge", "1.json", "--json", "2.json", status=1).stdout
    assert "With this change" in merged and shown.split("\n")[:7] == merged.split("\n")[:7]
    first, second = (json.loads(Path(f"{n}.json").read_text())["solutions"] for n in [1, 2])
    assert first == second


def test_a_teacher_sees_the_edit_and_a_student_only_the_line():
    uploads = folder({"ann.c": SUBTRACTS, "bob.c": SUBTRACTS, "cy.py": PYTHON})
    words = ["grade", uploads, *task(), "--feedback", "out", "--html", "class.html",
             "--previous", "marks.json", "--json", "marks.json"]
    assert gallows(*words, status=1).stdout.endswith(
        "With --fix-seconds 20, Gallows would look for a fix to 1 wrong program, in up to 1 min.\n"
        "You would see each fix, and its author only the line.\n")

    searched = gallows(*words, *SEARCH, status=1)
    assert searched.stdout.count("sum += number") == 2 and "--fix-seconds" not in searched.stdout
    assert searched.stderr.count("wrote 3 feedback pages") == 1
    marks = json.loads(Path("marks.json").read_text())
    assert marks["kept"] == 3
    assert [(person["solution"]["fix"] or {}).get("file") for person in marks["people"]] == [
        "ann.c", "bob.c", None]
    assert "sum += number" in Path("class.html").read_text()
    page = Path("out", marks["people"][0]["feedback"]).read_text()
    assert "A small change at line 6" in page and 'id="line-0-6"' in page
    assert "sum +=" not in page and "bob" not in page
    assert report(*words[:-4], "--previous", "marks.json", status=1)["people"][0]["solution"]["fix"]
