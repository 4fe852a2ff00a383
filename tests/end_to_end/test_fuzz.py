"""Campaigns on a user's program."""
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import gallows, report, write
from hosts import environment_for
from programs import EXAMPLES, solution
from terminal import screen_of

QUICK = ["--max-rounds", 300, "--seed", 1]
# A search is bounded by its runs, so that a busy machine finds what an idle one does.
UNHURRIED = ["--seconds", 1e6]
KUMQUAT = 'if (!strcmp(w, "kumquat")) strokes = 7;'

# It is right only if each input meets a program that has just been started.
FRESH_OR_WRONG = r"""
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
int runs, table[1 << 20];
thread_local int seven = 7;
struct Output { std::string text; ~Output() { std::cout << text << std::flush; } } output;
int main() {
  static int calls;
  if (runs++ || calls++ || table[500000]++ || !output.text.empty()) std::abort();
  const int strokes = seven++;
  std::ios::sync_with_stdio(false);
  int n;
  for (std::string w, g; std::cin >> n >> w >> g;) {
    unsigned hidden = 0, word, wrong = 0;
    for (char c : w) hidden |= 1u << (c - 'a');
    word = hidden;
    for (char c : g) {
      if (!hidden || __builtin_popcount(wrong) == strokes) break;
      hidden &= ~(1u << (c - 'a'));
      wrong |= 1u << (c - 'a') & ~word;
    }
    if (w.size() > 80) {
      std::puts("too long");
    }
    output.text += "Round " + std::to_string(n) + (!hidden ? "\nYou win.\n" :
        __builtin_popcount(wrong) == strokes ? "\nYou lose.\n" : "\nYou chickened out.\n");
  }
  std::cin >> std::hex;
  std::fclose(stdin);
  std::exit(0);
}
"""


def fuzzed(path, *words, runs=5_000_000, status=1, **options):
    result = report("fuzz", path, *QUICK, *UNHURRIED, "--runs", runs, *words, status=status,
                    **options)
    return result, result["solutions"][0]


def test_a_finding_is_shrunk_explained_kept_and_replayed():
    source = solution("my solution.c", each=KUMQUAT)
    gallows("test", source, *QUICK)
    text = gallows("fuzz", source, *QUICK, *UNHURRIED, "--runs", 5_000_000, "--out", "out",
                   "--junit", "out/r.xml", status=1).stdout
    assert "my solution.c:14 spells out" in text and "1 / kumquat / a / -1" in text
    assert "    my solution.c  WA" in Path("out/summary.md").read_text()
    assert float(ElementTree.parse("out/r.xml").find("testsuite").get("time")) > 0
    replay = shlex.split(re.search("Replay +gallows (.*)", text)[1])
    assert " WA " in gallows(*replay, status=1).stdout

    again, result = fuzzed(source, "--out", "out")
    assert again["runs"] == 1 and again["corpus"]["resumed_from"] > 100
    assert result["tests"][0]["name"].startswith("fuzz-")
    assert fuzzed(source, "--out", "out", "--strokes", 1)[1]["verdict"] == "WA"


def test_comparisons_lead_it_to_what_no_literal_spells_out():
    # Each letter and place is worked out, and the four must hold together.
    found, result = fuzzed(solution(each="""if (strlen(w) > 3 && w[0] == 'a' + 2 * 8)
        if (w[1] == 'a' + 2 * 11) if (w[2] == 'a' + 2 * 2) if (w[3] == 'a' + 3 * 3)
        if (n == 4321 * 1234) strokes = 7;"""))
    assert found["engine"] == "libfuzzer" and found["edges"]["reached"] > 10
    assert result["counterexample"]["input"].startswith("5332114\nqwej\n")


def test_an_overrun_that_the_ordinary_build_survives_is_a_finding():
    source = solution(top="char small[8];", each="if (n == 7654321) strcpy(small, w);")
    found, result = fuzzed(source, "--out", "out")
    assert (result["verdict"], found["needs_sanitizers"]) == ("RE", True)
    assert (result["causes"][0]["kind"], result["causes"][0]["line"]) == ("memory", 14)
    assert "--sanitize" in Path("out/summary.md").read_text()


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_each_input_meets_a_fresh_program(sandbox):
    variables = environment_for(sandbox, ".")
    for tool in ["clang-19", "readelf"]:
        Path(variables["PATH"], tool).symlink_to(f"/usr/bin/{tool}")
    found, _ = fuzzed(write("fresh.cpp", FRESH_OR_WRONG), runs=30_000, status=0, env=variables)
    assert (found["engine"], found["sandboxes"]) == ("libfuzzer", [sandbox])
    assert found["unreached_lines"] == [25]
    assert found["edges"]["reached"] > 20
    # One that fails the suite leaves the corpus as it was seeded.
    seeded, _ = fuzzed(write("silent.py", "pass"))
    assert found["corpus"]["inputs"] > seeded["corpus"]["inputs"]


def test_what_fails_only_in_the_harness_is_no_finding():
    # The harness does not put the environment back.
    source = solution(first='if (getenv("RAN")) abort(); setenv("RAN", "1", 1);')
    found, _ = fuzzed(source, runs=300, status=0)
    assert found["engine"] == "mutation" and "process of its own" in found["engine_note"]


def test_without_clang_or_a_c_source_the_literals_still_find_it():
    found, _ = fuzzed(solution(each=KUMQUAT), runs=20_000,
                      env=environment_for("bubblewrap", "."))
    assert (found["engine"], found["engine_note"]) == ("mutation", "there is no clang on the PATH")
    text = (EXAMPLES / "AC/sets.py").read_text()
    wrong = write("a.py", "import sys, io\nsys.stdin = io.StringIO(sys.stdin.read()"
                  ".replace('\\n90210\\n', '\\n1\\n'))\n" + text)
    found, result = fuzzed(wrong, runs=20_000)
    assert found["engine"] == "mutation" and "90210" in result["counterexample"]["input"]


def test_not_fuzzing_is_exit_2_and_loses_nothing():
    found, result = fuzzed(write("broken.c", "int main( {"), status=2)
    assert (result["verdict"], found["engine"], found["runs"]) == ("CE", None, 0)
    gallows("fuzz", "absent.c", status=2)
    notes = write("out/summary.md", "# My notes\n")
    assert "would lose it" in gallows("fuzz", solution(), "--out", "out", status=2).stderr
    assert notes.read_text() == "# My notes\n"


def test_the_corpus_takes_inputs_as_people_save_them_and_names_the_rest():
    write("out/corpus/mine.in", b"\xef\xbb\xbf5\r\nzyxw \r\nwxyz\r\n-1")
    write("out/corpus/bad.in", "1\nno1\nx\n-1\n")
    done = gallows("fuzz", solution(stroke="!hit"), *QUICK, "--out", "out", status=1)
    assert "passed over 1 input in out/corpus/bad.in" in done.stderr
    assert "5\nzyxw\nwxyz\n-1\n" in Path("out/corpus/inputs-7-80-80-300.txt").read_text()


def test_a_terminal_gets_a_live_line():
    screen = screen_of("fuzz", solution(), *QUICK, *UNHURRIED, "--runs", 20_000, "--jobs", 1,
                       streams=["stderr"], TERM="xterm")
    assert re.search(r"\r\d+ s: \d+ inputs, \d+ a second; \d+ of \d+ branches", screen)
    assert screen.endswith("\r\x1b[K")
