"""The cause of a wrong program, with its line, and how it is shown."""
import csv
import re
from pathlib import Path

import pytest

from harness import INPUTS, gallows, report, run, write
from hosts import environment_for
from programs import EXAMPLES, c_source, judged, sample_only, solution
from terminal import screen_of

STUDENTS = INPUTS / "students"
LABELS = list(csv.DictReader((STUDENTS / "labels.tsv").read_text().splitlines(), delimiter="\t"))
FEW = ["--max-rounds", 300]


def student(name):
    return write(name, (STUDENTS / f"{name}.txt").read_bytes())


@pytest.mark.parametrize("label", LABELS, ids=lambda label: label["file"])
def test_a_beginners_program_gets_its_true_cause_first(label):
    first, *rest = judged(student(label["file"]), *FEW)["causes"]
    assert first["kind"] == label["kind"], first
    if label["kind"] != "rule":
        assert first["file"] == label["file"] and str(first["line"]) in label["lines"].split(",")
    assert not re.search(r"0x|/box|solution\.", first["message"])
    if label["file"] == "short-buffer-and-repeats.c":
        assert first["fault"] == "repeated-guess-is-stroke"
        assert [(cause["kind"], cause["line"]) for cause in rest] == [("memory", 9)]
    else:
        assert rest == [] or (label["kind"], rest[0]["kind"], len(rest)) == (
            "reading", "exception", 1)


@pytest.mark.parametrize("changes, kind, words", [
    ({"top": "#include <assert.h>", "each": "assert(strlen(g) < 9);"}, "exception",
     "asserts `strlen(g) < 9`, which is false"),
    ({"each": "*(volatile int*)0 = n;"}, "memory", "null pointer"),
    ({"each": "int* p = malloc(4); free(malloc(8)); strokes = *p ? 7 : 0; free(p);"},
     "uninitialised", "allocates memory that is read before it is set"),
    ({"first": 'int count; scanf("%d", &count);'}, "reading", "first number for a count"),
    ({"first": "\n#define FROM(name) freopen(name, \"r\", stdin)\nFROM(\"in.txt\");"}, "file",
     'opens the file "in.txt"')], ids=range(5))
def test_other_bugs_in_c(changes, kind, words):
    first = judged(solution(**changes), *FEW)["causes"][0]
    assert first["kind"] == kind and words in first["message"] and first["line"]


def test_scanf_beside_a_cin_with_a_buffer_of_its_own_is_named():
    mixed = (EXAMPLES / "AC/sets.cpp").read_text().replace("std::cin >> number",
                                                           'scanf("%d", &number) == 1')
    (cause,) = judged(write("mixed.cpp", mixed), *FEW)["causes"]
    assert "Make one reader" in cause["message"]


def test_two_mistakes_that_could_cancel_are_not_taken_for_a_kept_newline():
    late = (EXAMPLES / "AC/sets.cpp").read_text().replace("= 7", "= 8")
    assert judged(write("late.cpp", late), *FEW)["faults"] == ["loses-one-stroke-late"]


@pytest.mark.parametrize("name", ["p03.c", "p18.java"])
def test_experiments_work_under_landlock(name):
    result = judged(student(name), *FEW, env=environment_for("landlock", "."))
    assert result["causes"][0]["line"] == {"p03.c": 13, "p18.java": 7}[name]


def test_a_build_error_comes_with_advice():
    advice = {"a.c": ("#include <iostream>", "Name it .cpp"),
              "b.cpp": ("int main() { strlen(0); }", "#include <cstring>"),
              "c.c": ("#include <conio.h>", "only Windows has"),
              "d.c": ("int main() { scanf_s(0); }", "without the _s"),
              "e.cpp": ("void main() {}", "must be `int main`"),
              "f.py": ("print 'Round'", "as Python 2 does")}
    for name, (text, _) in advice.items():
        write(f"class/{name}", f"\n{text}\n")
    results = report("test", "class", *sample_only(), status=1)["solutions"]
    for result, (_, words) in zip(results, advice.values(), strict=True):
        (cause,) = result["causes"]
        assert (cause["kind"], cause["line"]) == ("build", 2) and words in cause["message"]


def test_a_lone_source_may_use_what_it_names_beside_it_and_nothing_else():
    write("own/lib/a.h", '#include "b.h"')
    write("own/lib/b.h", "")
    write("outside.h", "")
    gallows("test", solution("own/a.c", top='#include "lib/a.h"'), *sample_only())
    assert judged("own", *sample_only())["verdict"] == "CE"
    assert judged(solution("own/b.c", top='#include "../outside.h"'),
                  *sample_only())["verdict"] == "CE"
    write("own/game.py", (EXAMPLES / "AC/sets.py").read_text().replace("__main__", "game"))
    write("own/unnamed.py", "")
    main = write("own/main.py", "import os\nimport game\n"
                 "assert 'unnamed.py' not in os.listdir(os.path.dirname(game.__file__))\n")
    gallows("test", main, *sample_only())


@pytest.mark.parametrize("main, neighbour, text, kind", [
    ("a.c", "lib/b.h", "\nint at(int i) { int a[2] = {0}; return a[i]; }", "memory"),
    ("a.c", "lib/b.h", "\nint at(int i) { return nonsense; }", "build"),
    ("a.py", "lib/__init__.py", "def at(i):\n    return [][i]\n", "exception")], ids=range(3))
def test_a_cause_points_into_a_header_or_a_module(main, neighbour, text, kind):
    write(neighbour, text)
    solution("a.c", top='#include "lib/b.h"', each="at(n + 1);")
    write("a.py", "from lib import at\nat(1)\n")
    result = judged(main, *sample_only(), "--sanitize")
    (cause,) = result["causes"]
    assert (cause["kind"], cause["file"], cause["line"]) == (kind, neighbour, 2)
    assert result["sources"] == {neighbour: text}


def test_a_width_that_no_line_reaches_is_not_taken_for_an_overrun():
    path = solution(stroke="!hit")
    path.write_text(path.read_text().replace("%s %s", "%127s %127s"))
    assert [cause["fault"] for cause in judged(path, *FEW)["causes"]] == ["repeated-miss-is-stroke"]
    (cause,) = judged(path, *FEW, "--sanitize")["causes"]
    assert "lets 127 letters be read into `w`, which holds 100 bytes" in cause["message"]


def test_a_class_that_shares_a_precompiled_header_is_judged_alike():
    text = "#include <bits/stdc++.h>\nint main() { std::cout << \"Round 1\\nYou win.\\n\"; }\n"
    for i in range(6):
        write(f"class/{i}.cpp", text + "nonsense" * (i == 5))
    results = report("test", "class", "--tests", write("1.in", "1\na\na\n-1\n"), status=1)
    assert [each["verdict"] for each in results["solutions"]] == ["AC"] * 5 + ["CE"]
    assert results["solutions"][5]["causes"][0]["line"] == 3


def test_a_failure_is_wrapped_folded_saved_and_marked_in_the_page():
    test = write("1.in", f"1\na\n{'a' * 40}\n-1\n")
    screen = screen_of("test", student("p41.c"), "--tests", test, "--save", "kept",
                       "--html", "r.html", streams=["stdout"], columns=72, status=1, NO_COLOR="1")
    assert max(map(len, screen.splitlines())) <= 72
    assert "`guess`, which holds 30." in " ".join(screen.split())
    assert re.search(r"a ×\d\d", screen) and "Right play" not in screen
    assert judged("p41.c", "--tests", "kept", "--sanitize")["verdict"] == "RE"
    page = Path("r.html").read_text()
    # The fix enlarges the two strings, and no other array.
    assert "+ char word[1000], guess[1000];" in screen and "tried[" not in screen
    assert re.findall(r'<tr class="bad"><th [^>]*>(\d+)', page) == ["7", "14"]


def test_an_output_for_the_probe_is_explained_without_the_program():
    gallows("probe", "-o", "probe.in")
    run("gcc", solution(stroke="!hit", first='printf("Go: ");'))
    output = run("./a.out", stdin=Path("probe.in").read_text()).stdout
    write("mine.txt", output.replace("\n", "\r\n"))
    fault, slip = report("check", "probe.in", "mine.txt", "--explain", status=1)["causes"]
    assert slip["message"].endswith("remove it:\nGo:")
    assert fault["fault"] == "repeated-miss-is-stroke"
    assert "Likely: " in gallows("check", "probe.in", "-", "--explain", status=1,
                                 stdin=Path("mine.txt").read_bytes()).stdout
    assert "causes" not in report("check", "probe.in", "mine.txt", status=1)


def test_a_comment_that_swallows_a_line_is_named_and_not_repaired():
    # The second byte of 功 in Big5 is a backslash.
    source = write("a.c", c_source(heading='// 成功\nprintf("Round %d\\n", n);').encode("big5"))
    cause = judged(source, *sample_only())["causes"][0]
    assert "ends in a backslash" in cause["message"] and "Big5" in cause["message"]
    assert source.read_bytes().splitlines()[cause["line"] - 1].endswith(b"\\")
    assert judged(source, *sample_only(), "--encoding", "big5", status=0)["verdict"] == "AC"


def test_a_memory_error_that_changes_no_answer_comes_last_and_hides_nothing():
    first, last = judged(student("harmless-delete.cpp"), *FEW)["causes"]
    assert first["kind"] == "rule" and "whenever there is a right guess" in first["message"]
    assert (last["kind"], last["line"]) == ("memory", 14)
    assert last["message"].endswith("That is not why it fails this input.")


def test_a_member_that_nothing_sets_is_named():
    (cause,) = judged(student("unset-member.cpp"), *FEW)["causes"]
    assert cause["line"] == 10 and "the member `hanged`" in cause["message"]
    path = solution(top="typedef struct {\nint hits;\nint misses;\n} Game;",
                    each="Game game; game.hits = 0; strokes = game.misses + 1;")
    (cause,) = judged(path, *FEW)["causes"]
    assert cause["line"] == 8 and "the member `misses`" in cause["message"]


def test_rounds_that_are_kept_by_their_numbers_are_named():
    causes = judged(student("SortedRounds.java"), *FEW)["causes"]
    assert "answers only one" in causes[0]["message"]
    assert "in the order of their numbers" in causes[1]["message"]


SETS = (EXAMPLES / "AC/sets.py").read_text()


@pytest.mark.parametrize("source, words", [
    (SETS.replace("You win.", "Yuo wni.").replace("= 7", "= 6"),
     ['prints "Yuo wni." for "You win."', "one stroke before"]),
    ('print(end="請輸入：")\n' + SETS, ['a.py:1 prints "請輸入："'])], ids=range(2))
def test_slips_in_the_text(source, words):
    causes = judged(write("a.py", source), *FEW)["causes"]
    assert all(part in cause["message"] for part, cause in zip(words, causes, strict=True))


def test_a_count_that_is_read_besides_the_rounds_is_named():
    source = ("count = int(input())\nwhile (number := input()) != '-1':\n"
              "    word, guesses = input(), input()\n    print('Round', number)\n"
              "    misses = {c for c in guesses if c not in word}\n"
              "    ends = [i for i in range(len(guesses) + 1) if set(word) <= set(guesses[:i])]\n"
              "    misses &= set(guesses[:min(ends, default=None)])\n"
              "    print('You lose.' if len(misses) > 6 else 'You win.' if ends else "
              "'You chickened out.')\n")
    assert "for a count of rounds" in judged(write("a.py", source), *FEW)["causes"][0]["message"]


@pytest.mark.parametrize("name, text, words", [
    ("a.c", "// “fine”\nint main() { puts(“a”); }", "the curly quote `“`"),
    ("a.cpp", "int main() {\n  int a；\n}",
     "the full-width `；` (U+FF1B), which only looks like `;`"),
    ("a.py", "print('（')\nprint（1)", "the full-width `（`")], ids=range(3))
def test_a_character_that_only_looks_like_code_is_named(name, text, words):
    (cause,) = judged(write(name, text), *sample_only())["causes"]
    assert cause["line"] == 2 and words in cause["message"]


def test_a_limit_that_start_up_alone_misses_is_named():
    path = solution(top="#include <time.h>", first="while (clock() < 0.2 * CLOCKS_PER_SEC) {}")
    (cause,) = judged(path, *sample_only(), "--time-limit", 0.1)["causes"]
    assert cause["message"].startswith("Its start-up alone takes 0.2")


def test_a_condition_has_no_idle_part():
    path = solution(going="strokes < 7",
                    stroke="(!hit && !again) + 7 * (!hidden && !hit && n % 4 > 0)")
    (cause,) = judged(path, *FEW)["causes"]
    assert cause["message"].endswith(
        "only when a wrong letter is guessed after the round is decided.")
