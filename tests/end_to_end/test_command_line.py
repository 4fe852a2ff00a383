"""What every command has in common: help, usage errors, pipes and files."""
import json
import re
import shlex
from pathlib import Path

import pytest

from harness import ANSWER, GALLOWS, SAMPLE, gallows, report, run, write

COMMANDS = re.findall(r"^  ([a-z]+)  ", gallows("--help").stdout, re.MULTILINE)
BINARY = shlex.quote(str(GALLOWS))


def test_help_and_version():
    assert {"gen", "judge", "validate", "check", "compare"} <= set(COMMANDS)
    for command in COMMANDS:
        assert f"gallows {command}" in gallows(command, "--help").stdout.split("Example:")[1]
    assert re.fullmatch(r"gallows \d+\.\d+\.\d+\n", gallows("--version").stdout)


def test_help_lists_each_option_once_in_short_groups():
    for command in COMMANDS:
        groups = gallows(command, "--help").stdout.split("\nCommon options:\n")[1].split("\n\n")
        flags = [re.findall(r"^  (?:-., )?(--[a-z-]+)", group, re.MULTILINE) for group in groups]
        assert all(1 <= len(group) <= 10 for group in flags), command
        assert len(set(sum(flags, []))) == len(sum(flags, []))


def test_a_word_that_is_no_slip_gets_the_choices_and_no_suggestion():
    message = gallows("package", "--format", "cms", status=2).stderr
    assert "domjudge, dmoj" in message and "did you mean" not in message


@pytest.mark.parametrize("words, message", [
    ("tset", "did you mean test?"),
    ("", "no command"), ("compair", "did you mean compare?"),
    ("gen --round 5", "did you mean --rounds?"), ("gen --family englsh", "did you mean english?"),
    ("gen --rounds -1", "--rounds"), ("gen --rounds 99999999999999999999", "--rounds"),
    ("gen --rounds 5x", "--rounds"), ("gen stray", "unexpected argument"),
    ("gen --seed --list", "--seed"), ("gen --seed 1 --seed 2", "more than once"),
    ("gen --rounds 100001", "--max-rounds"), ("judge --strokes 26", "--strokes"),
    ("gen --verdict lose --max-guesses 6", "--max-guesses 6"),
    ("gen --family 20-letters --verdict lose", "20-letters"), ("judge a b", "unexpected argument"),
    ("judge absent.in", "No such file"), ("judge .", "Is a directory"), ("check a", "OUTPUT"),
    ("check - -", "stdin"), ("compare --jobs 0", "--jobs"),
    ("compare --exhaustive --rounds 5", "--rounds"), ("compare --json absent/r.json", "absent")])
def test_a_bad_request_is_exit_2_and_one_line(words, message):
    result = gallows(*words.split(), status=2)
    assert message in result.stderr
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)


def test_a_closed_pipe_ends_it_quietly():
    result = run("bash", "-c", f"trap '' PIPE; {BINARY} gen --rounds 100000 | head -n 1")
    assert (result.stdout, result.stderr) == ("1\n", "")


@pytest.mark.parametrize("words", ["gen", "gen --list", "compare --rounds 9", "--help"])
def test_a_full_disk_is_exit_2(words):
    assert "No space left" in run("bash", "-c", f"{BINARY} {words} >/dev/full", status=2).stderr


@pytest.mark.parametrize("stdout", ["-", "/dev/stdout"])
def test_what_is_sent_to_stdout_has_it_to_itself(stdout):
    assert json.loads(gallows("compare", SAMPLE, "--json", stdout).stdout)["rounds"] == 3
    package = f"{BINARY} package --format domjudge --max-rounds 300 -o"
    run("bash", "-c", f"{package} file.zip && {package} {stdout} >piped.zip")
    assert Path("piped.zip").read_bytes() == Path("file.zip").read_bytes()
    both = gallows("compare", SAMPLE, "--json", stdout, "--junit", "-", status=2)
    assert "cannot both go to stdout" in both.stderr
    assert "not stdout" in gallows("audit", SAMPLE, "--complete", stdout, status=2).stderr


def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    kept = write("kept", "old")
    run("bash", "-c", f"ulimit -f 64; {BINARY} gen --rounds 100000 -o kept", status=2,
        env={"LLVM_PROFILE_FILE": "/dev/null"})
    gallows("judge", "-o", kept, stdin="1 a a ?", status=2)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".gallows", "kept"]
    assert kept.read_text() == "old"


def test_an_output_goes_through_a_link_but_never_over_its_input():
    real = write("real", SAMPLE.read_text())
    Path("link").symlink_to(real)
    assert "is an input" in gallows("judge", real, "-o", "link", status=2).stderr
    gallows("judge", SAMPLE, "-o", "link")
    assert Path("link").is_symlink() and real.read_text() == ANSWER


def test_a_file_name_cannot_act_on_the_terminal():
    text = gallows("validate", write("é\x1b[2J\n.in", SAMPLE.read_text())).stdout
    assert text == "é\\x1B[2J\\n.in: legal, 3 rounds\n"


def test_compare_takes_files_generated_rounds_and_every_small_game():
    assert report("compare", SAMPLE, SAMPLE)["rounds"] == 6
    assert report("compare", "absent.in", SAMPLE, status=2)["rounds"] == 3
    one, two = (report("compare", "--rounds", 10000, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and (one["rounds"], one["disagreements"]) == (10000, 0)
    piped = report("compare", "-", stdin=gallows("gen", "--rounds", 10000).stdout)
    assert piped["verdicts"] == one["verdicts"]
    text = gallows("compare", "--exhaustive", "--depth", 2).stdout
    assert "words of up to 2 letters and up to 8 guesses" in text


@pytest.mark.parametrize("words", ["gen --rounds $N --max-rounds $N", "judge <(rounds)",
                                   "validate --max-rounds $N <(rounds)",
                                   "check <(rounds) <(rounds | $G judge)"])
def test_memory_does_not_grow_with_the_rounds(words):
    def peak_kib(rounds):
        run("bash", "-c", f"""G={BINARY} N={rounds}
            export ASAN_OPTIONS=quarantine_size_mb=0  # Or freed memory would count too.
            rounds() {{ $G gen --family uniform --rounds $N --max-rounds $N; }}
            /usr/bin/time -f %M -o peak $G {words} >/dev/null""")
        return int(Path("peak").read_text())
    assert peak_kib(500_000) - peak_kib(50_000) < 4096
