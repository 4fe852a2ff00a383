"""Large limits, large files and endless ones take bounded memory and time."""
import re
import shlex
from pathlib import Path

import pytest

from harness import GALLOWS, SAMPLE, gallows, run, write
from programs import judged, solution

HUGE = ["--max-rounds", 2 ** 31 - 1, "--max-word", 2 ** 24, "--max-guesses", 2 ** 24]


def peak_mb(*words, **options):
    """Of Gallows, or of a compiler or a program if that were larger."""
    result = run("/usr/bin/time", "-f", "%M", "-o", "peak", GALLOWS, *words, **options)
    return int(Path("peak").read_text().split()[-1]) * 1024 / 1e6, result


def test_a_small_test_under_huge_limits_is_judged_and_explained():
    write("data/1.in", "1\na\nbbbbbbb\n-1\n")
    result = judged(solution(stroke="!hit"), "--tests", "data", *HUGE)
    assert result["faults"] == ["repeated-miss-is-stroke"]


@pytest.mark.parametrize("words", [["suite", "data"],
                                   ["package", "--format=kattis", "-o", "p.zip"]])
def test_the_suite_is_capped_and_says_so(words):
    peak, result = peak_mb(*words, *HUGE, "--seed", 1)
    assert peak < 120
    for flag in ["--max-rounds", "--max-word", "--max-guesses"]:
        assert f"not to {flag}" in result.stderr


def test_a_program_that_prints_megabytes_costs_gallows_little():
    path = solution(first="static char b[8 << 20]; memset(b, 'x', sizeof b);"
                          "return !fwrite(b, 1, sizeof b, stdout);")
    assert peak_mb("test", path, "--jobs", 1, status=1)[0] < 100


def test_a_large_test_is_not_held_in_memory():
    write("data/1.in", "1\nword\nguesses\n" * 3_000_000 + "2\na\nbbbbbbb\n-1\n")
    data = ["--tests", "data", "--max-rounds", 4_000_000]
    peak, result = peak_mb("test", solution(stroke="!hit"), *data, "--time-limit", 60, "--jobs", 1,
                           status=1)
    assert "1 / a / bbbbbbb / -1" in result.stdout and peak < 120
    assert peak_mb("package", "--format", "flat", *data, "-o", "p.zip")[0] < 30


@pytest.mark.parametrize("command, status, message", [
    ("yes '' | $G judge", 2, "more than 16 MiB of blank lines"),
    ("yes '?' | $G audit -", 1, "Nothing measured"),
    ("yes 1 | $G audit -", 1, "Nothing measured"),
    ("yes '1 a a' | $G validate", 1, "reading stopped a million rounds later"),
    ("yes '1,' | $G merge -", 2, "larger than 256 MiB"),
    ("yes '' | $G check $SAMPLE -", 1, "WA"),
    ("yes '1 a a' | $G package --format flat --tests - -o p.zip", 2, "(--max-rounds)")])
def test_an_endless_file_is_refused(command, status, message):
    names = f"G={shlex.quote(str(GALLOWS))} SAMPLE={shlex.quote(str(SAMPLE))}"
    result = run("bash", "-c", f"{names}; {command}", status=status)
    assert message in result.stdout + result.stderr


def test_an_archive_past_the_limit_is_refused():
    with open("1.in", "wb") as sparse:
        sparse.truncate(3 << 30)
    run("tar", "--sparse", "-cf", "data.tar", "1.in")
    assert "more than 2 GiB" in gallows("audit", "data.tar", status=2).stderr


def test_sanitizers_that_cannot_start_are_no_verdict():
    done = run("bash", "-c", 'ulimit -v 60000000; exec "$@"', "-", GALLOWS, "fuzz", solution(),
               status=2)
    assert "SKIPPED" in done.stdout and "ulimit -v" in done.stdout


def test_a_large_test_of_the_users_own_task_streams():
    line = "123456789 " * 1000 + "\n"
    write("tests/1.in", line * 10_000)
    write("tests/1.ans", line * 9_999 + line.replace("9 \n", "0 \n"))
    write("cat.c", "#include <unistd.h>\nchar b[65536];\n"
                   "int main() { for (int n; (n = read(0, b, sizeof b)) > 0;) write(1, b, n); }")
    done = run("/usr/bin/time", "-f", "%M", "-o", "peak", GALLOWS, "test", "cat.c", "--task",
               "tests", "--time-limit", 20, status=1)
    assert re.search(r'line 10000: expected "\.\.\..* 123456780 ", got', done.stdout)
    assert int(Path("peak").read_text().split()[-1]) < 80 << 10
