"""`stress` and `fuzz` with the user's own generator."""
import json
import re
import shlex
from pathlib import Path

import pytest

from harness import ROOT, gallows, report, run, write
from hosts import environment_for
from tasks import DROPS_SIGNS, GENERATOR, RIGHT, TESTS, c_sum, package, result

HOOKED = {
    "clock.c": "#include <time.h>\n" + GENERATOR.replace("int count", "srand(time(0)); int count"),
    "file.c": GENERATOR.replace("  int count", '  freopen("in.txt", "w", stdout); int count'),
    "file.py": "from random import *\nprint(1, randint(-9, 9), file=open('in.txt', 'w'))\n"
               "print('done')",
    "engines.cpp": """#include <algorithm>
        #include <iostream>
        #include <random>
        std::mt19937_64 random_bits(std::random_device{}());
        int rand(int low, int high) {
          return std::uniform_int_distribution<>(low, high)(random_bits);
        }
        int main() {
          std::vector<int> numbers(1 + random_bits() % 500);
          for (int& number : numbers) number = rand(-9, 9);
          std::shuffle(numbers.begin(), numbers.end(), random_bits);
          std::cout << numbers.size() << '\\n';
          for (int number : numbers) std::cout << number << ' ';
        }""",
    "module.py": "from random import *\nseed((1, 2))\ncount = randint(1, 3)\nprint(count)\n"
                 "print(*sample(range(-9, 10), count))"}
UNHOOKED = """#include <stdio.h>
#include <time.h>
int main() {
  unsigned long bits = time(0) * 6364136223846793005;
  int count = 1 + (bits >> 40) % 29;
  for (printf("%d\\n", count); count--;) printf("%d ", -1 - (int)(bits >> 33) % 999);
}"""


def with_generator(text=GENERATOR, name="gen.c", reference=RIGHT):
    return ["--generator", write(name, text), "--reference", write("brute.c", reference)]


@pytest.mark.parametrize("name", HOOKED)
def test_a_failure_is_shrunk_through_the_generator(name):
    found = result("stress", DROPS_SIGNS, *with_generator(HOOKED[name], name), "--seed", 1)
    example = found["counterexample"]
    assert re.fullmatch(r"1\s-\d\s", example["input"]) and "tape" in example["origin"]


@pytest.mark.parametrize("name, text", [
    ("gen.py", "from random import *\nprint(2)\nfor _ in 'ab': seed(5); print(randint(-99, 9))"),
    ("gen.c", """int main() { puts("2");
        for (int i = 2; i--;) srand(5), printf("%d\\n", rand() % 109 - 99); }"""),
    ("gen.cpp", """#include <cstdio>\n#include <random>
        int draw(std::mt19937 copy) { return std::uniform_int_distribution<>(-99, 9)(copy); }
        int main() { printf("2 %d %d", draw(std::mt19937(5)), draw(std::mt19937(5))); }""")],
    ids=range(3))
def test_a_seed_that_is_used_twice_gives_the_same_numbers_twice(name, text):
    checks = c_sum(last='printf("%lld\\n", sum); return sum != 2 * number;')
    found = result("stress", DROPS_SIGNS, *with_generator(text, name, checks), "--seed", 1)
    assert re.fullmatch(r"2\s(-\d+)\s\1\s?", found["counterexample"]["input"])


def test_where_no_draw_is_seen_the_smallest_seed_is_kept():
    words = [*with_generator(UNHOOKED), "--seed", 1]
    example = result("stress", DROPS_SIGNS, *words)["counterexample"]
    assert len(example["input"].split()) == 2 and "1001 seeds" in example["origin"]


@pytest.mark.parametrize("name, text", [
    ("gen.c", HOOKED["clock.c"]), ("gen.py", "import time\nprint(time.time_ns())"),
    ("gen", GENERATOR),
    ("Gen.java", "class Gen { public static void main(String[] words) {"
                 "System.out.println(new java.util.Random().nextInt() + Math.random()); } }")],
    ids=range(4))
def test_inputs_are_fresh_and_a_seed_repeats_them(name, text):
    write(name, text)
    if name == "gen":
        run("gcc", write("gen.c", text), "-o", "gen")

    def first_input(seed):
        # The reference crashes, and the message shows the input.
        return result("stress", RIGHT, "--generator", name, "--reference",
                      write("brute.c", "int main() { return 1; }"), "--seed", seed, "--jobs", 1,
                      status=2)["message"].split("`")[1]
    assert first_input("a") == first_input("a") != first_input("b")


@pytest.mark.parametrize("start, after", [
    ("", "exit()"), ("", "sys.stdout.close()"), ("sys.runs = getattr(sys, 'runs', 0) + 1", "")])
def test_a_late_input_of_a_python_generator_is_the_one_that_its_seed_gives(start, after):
    generator = (f"import random, sys\n{start}\nprint(2, sys.argv[1],\n"
                 f"random.randint(1, 70) * getattr(sys, 'runs', 1))\n{after}")
    words = with_generator(generator, "gen.py", c_sum(last="return number == 7;"))

    def trouble(seed):
        return result("stress", c_sum(last=""), *words, "--seed", seed, "--jobs", 2,
                      status=2)["message"]
    late = trouble("a")
    (seed, number), = re.findall(r"--seed (a\.(\d+))", late)
    assert int(number) > 30 and trouble(seed) == late


def test_the_generator_gets_its_arguments_under_landlock_too(tmp_path):
    words = with_generator("import sys\nprint(1)\nprint(*sys.argv[1:])", "gen.py",
                           "int main() { abort(); }")
    found = result("stress", RIGHT, *words, "--generator-args", "n={seed} 'a b'", "--seed", 17,
                   "--jobs", 1, status=2, env=environment_for("landlock", tmp_path))
    assert "input `1 / n=17 a b`, the reference brute.c crashes (SIGABRT)" in found["message"]


def test_no_illegal_input_is_tried_or_shown():
    validator = write("valid.c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n);'
                                 "return n >= 3 && n % 2 ? 42 : 43; }")
    words = [*with_generator(), "--validator", validator, "--seed", 1]
    assert result("stress", DROPS_SIGNS, *words)["counterexample"]["input"].split()[0] == "3"
    odd_only = RIGHT.replace("&count);", "&count), count %= count % 2 * 999;")
    done = gallows("stress", write("odd.c", odd_only), *words, "--runs", 20)
    assert "nothing found" in done.stdout and "makes illegal inputs" in done.stderr
    write(validator, "int main() { return 1; }")
    assert "100 illegal inputs" in gallows("stress", "odd.c", *words, status=2).stderr


def test_accepted_solutions_that_disagree_blame_nobody():
    package("", {"generators/gen.c": GENERATOR, "submissions/accepted/a.c": DROPS_SIGNS,
                 "submissions/accepted/b.c": RIGHT}, tests={"sample/1": "1\n1\n"})
    found = result("stress", RIGHT, "--task", "sum", status=2)
    assert found["verdict"] == "SKIPPED" and re.search(r"a.c and .*b.c disagree", found["message"])


def test_an_accepted_solution_that_fails_a_test_is_not_the_reference():
    late = c_sum(term="number + (count > 4)")
    package("", {"generators/gen.c": GENERATOR, "submissions/accepted/a.c": late,
                 "submissions/accepted/b.c": RIGHT}, {**TESTS, "secret/9": "6\n" + "1000 " * 6})
    found = report("stress", write("mine.c", RIGHT), "--task", "sum", "--runs", 20)
    assert found["task"]["reference"].endswith("b.c")


def test_a_generator_that_fails_is_named():
    for text, words in [("print(1 // 0)", "ZeroDivisionError"), ("pass", "prints nothing"),
                        ("open('1.in', 'w'), open('2.in', 'w')", "opens 1.in, 2.in"),
                        ("import sys\nprint(sys.argv[2])", "--generator-args")]:
        said = gallows("stress", write("mine.c", RIGHT), *with_generator(text, "gen.py"), status=2)
        assert "the generator gen.py" in said.stderr and words in said.stderr


def test_with_no_reference_only_crashes_count():
    words = ["--generator", write("gen.c", GENERATOR), "--seed", 1, "--runs", 20]
    assert result("stress", DROPS_SIGNS, *words, status=0)["verdict"] == "AC"
    found = result("stress", c_sum(term="9 / (number + 9)"), *words, "--save", "kept")
    assert (found["verdict"], found["counterexample"]["input"]) == ("RE", "1\n-9\n")
    assert [path.suffix for path in Path("kept").iterdir()] == [".in"]


def test_fuzz_finds_by_tapes_what_seeds_do_not_and_replays_it():
    generator = GENERATOR.replace("rand() % 19 - 9", "rand() % 1000000")
    rare = write("rare.c", c_sum("long long last = -1, equal = 0;",
                                 "number + ((equal += last == number, last = number, equal) > 5)"))
    words = [*with_generator(generator), "--seed", 1, "--runs", 300]
    gallows("stress", rare, *words)
    text = gallows("fuzz", rare, *words, "--out", "campaign", "--jobs", 1, status=1).stdout
    assert "7 / 0 0 0 0 0 0 0" in text and "varied random numbers" in text
    assert text.split()[:2] == Path("campaign/summary.md").read_text().split()[4:6]
    replay = shlex.split(re.search(r"Replay +gallows (.*)", text)[1])
    assert "WA  on fuzz-" in gallows(*replay, status=1).stdout
    assert "none was needed" in gallows("fuzz", rare, *words, "--out", "campaign", status=1).stdout
    again = report("fuzz", write("rare.c", RIGHT), *words[:-1], 5, "--out", "campaign")
    assert again["corpus"]["resumed_from"] > 0 and again["solutions"][0]["passed"] == 1


def test_fuzz_adds_the_sanitizers():
    overruns = c_sum(first="int seen[18] = {0};", term="number + 0 * seen[number + 9]++")
    found = json.loads(gallows("fuzz", write("mine.c", overruns), *with_generator(), "--seed", 1,
                               "--json", "-", status=1).stdout)
    assert found["needs_sanitizers"] and found["solutions"][0]["causes"][0]["kind"] == "memory"


def test_the_readmes_run_gives_what_it_shows():
    shown = re.search(r"(?s)\$ scripts/gallows (stress .*?[^\\])\n(.*?Sandbox: bubblewrap)",
                      (ROOT / "README.md").read_text())
    text = gallows(*shown[1].replace("\\\n", "").split(), cwd=ROOT, status=1).stdout
    assert text.split()[:2] == shown[2].split()[:2]
    assert re.search(r"from \d+ tokens to 4 ", text)[0] in shown[2]
