"""Each package, unzipped, built and called as its judge would."""
import functools
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import GALLOWS, INPUTS, SAMPLE, gallows, run, unzipped, write
from judges import as_told_to, call

VARIANT = ["--seed", "secret", "--strokes", 5, "--max-guesses", 70]
# The protocol, the judge's own compiler flags, and where the checker is.
FORMATS = {
    "kattis": ("kattis", "-O2 -std=gnu++23 -Wall", "hangman/output_validator/*"),
    "kattis-legacy": ("kattis", "-O2 -std=gnu++23 -static", "hangman/output_validators/*/*"),
    "domjudge": ("kattis", "-Wall -O2 -std=gnu++20", "output_validators/*/*"),
    "dmoj": ("dmoj", "-Wall -O2 -std=c++17", "checker.cpp"),
    "hydro": ("hydro", "-Wall -std=c++14 -pedantic", "*/testdata/checker.cc"),
    "zerojudge": ("zerojudge", "-std=gnu++14", "Special_hangman.cpp")}


def with_checker(name, *words):
    """Hydro's own comparison serves for the usual mode."""
    return unzipped(name, *words, *["--whitespace", "strict"] * (name == "hydro"))


def built(folder, pattern, flags):
    (source,) = folder.glob(pattern)
    assert not re.search(r"\{\{\w+\}\}", source.read_text()), "Kattis would expand this"
    program = Path(source.stem).resolve()
    assert run("g++", *flags.split(), source, "-o", program).stderr == ""
    return program


@pytest.fixture(scope="module")
def submissions(tmp_path_factory):
    """Each submission's declared verdict, and a function from an input to its output."""
    folder = unzipped("domjudge", *VARIANT, folder=tmp_path_factory.mktemp("jury") / "package")
    found = {}
    for source in folder.glob("submissions/*/*"):
        command = {".py": ["/usr/bin/python3", source], ".cpp": [source.with_suffix("")],
                   ".java": ["java", "-cp", source.parent, source.stem]}[source.suffix]
        if source.suffix == ".cpp":
            run("g++", source, "-o", command[0])
        if source.suffix == ".java":
            run("javac", source)
        found[source] = functools.cache(lambda text, it=command: run(*it, stdin=text).stdout)
    assert len(found) == 3 + 12
    return found


@pytest.mark.parametrize("name", FORMATS)
def test_every_submission_gets_its_declared_verdict(name, submissions):
    protocol, flags, checker = FORMATS[name]
    folder = with_checker(name, *VARIANT)
    tests = [(path, answer) for path in folder.rglob("*.in") if "valid_" not in path.parent.name
             for answer in map(path.with_suffix, [".ans", ".out"]) if answer.exists()]
    tests.sort(key=lambda test: test[0].stat().st_size)
    assert len(tests) == 17
    for source in folder.rglob("submissions/*/*"):
        assert [source.read_text()] == [each.read_text() for each in submissions
                                        if each.parts[-2:] == source.parts[-2:]]
    program = built(folder, checker, flags)

    def verdict(path, answer, output):
        return call(protocol, [program], path, answer, write("output", output))[0]

    for source, output_for in submissions.items():
        verdicts = (verdict(path, answer, output_for(path.read_text())) for path, answer in tests)
        first_failure = next((each for each in verdicts if each != "AC"), "AC")
        assert first_failure in (["AC"] if source.parent.name == "accepted" else ["WA", "PE"])
    for out in folder.rglob("*valid_output/*.out"):
        assert verdict(out.with_suffix(".in"), out.with_suffix(".ans"), out.read_text()) == (
            "WA" if out.parent.name == "invalid_output" else "AC")


@pytest.mark.parametrize("name, pattern, flags, valid, invalid", [
    ("kattis", "hangman/input_validators/*", "-std=gnu++23 -Wall -O2", 42, 43),
    ("hydro", "*/testdata/validator.cc.cc17o2", "-x c++ -std=c++17 -Wall", 0, 3)],
    ids=["kattis", "hydro"])
def test_the_validator_keeps_the_limits_and_the_groups(name, pattern, flags, valid, invalid):
    folder = unzipped(name, "--scored", *VARIANT)
    program = built(folder, pattern, flags)
    for path in folder.rglob("*.in"):
        is_legal = path.parent.name != "invalid_input"
        run(program, stdin=path.read_bytes(), status=valid if is_legal else invalid)
    run(program, stdin=f"1\na\n{'a' * 71}\n-1\n", status=invalid)
    run(program, "--group", "repeats", stdin="1\nab\naa\n-1\n", status=valid)
    run(program, "--group", "basics", stdin="1\nab\naa\n-1\n", status=invalid)


@pytest.mark.parametrize("protocol", ["kattis", "dmoj", "hydro", "zerojudge", "hustoj", "qduoj"])
def test_a_carried_checker_tells_each_outcome_in_its_judges_terms(protocol):
    if protocol in FORMATS:
        folder, pattern = with_checker(protocol, "--tests", SAMPLE), FORMATS[protocol][2]
    else:
        gallows("package", "--format", "fps", "--tests", SAMPLE, "-o", "p.xml")
        write("spj.cc", ElementTree.parse("p.xml").findtext("item/spj"))
        folder, pattern = Path(), "spj.cc"
    checker = [built(folder, pattern, "-std=c++14 -Wall -Wextra -pedantic")]
    right = INPUTS / "sample.ans"
    for name, verdict in [("sample.ans", "AC"), ("one-line.out", "PE"), ("nul.out", "WA")]:
        told, shown = call(protocol, checker, SAMPLE, right, INPUTS / name)
        assert told == as_told_to(protocol, verdict) and "chees" not in shown
        assert protocol != "dmoj" or len(shown) <= 50 - len("00000")
    assert call(protocol, checker, INPUTS / "title.in", right, right)[0] == "FAIL"
    if protocol != "qduoj":
        assert call(protocol, checker, SAMPLE, INPUTS / "short.out", right)[0] == "FAIL"


@pytest.mark.parametrize("mode", ["strict", "trailing", "any"])
def test_the_packaged_checker_agrees_with_check_on_any_output(mode):
    folder = unzipped("zerojudge", "--whitespace", mode, "--tests", SAMPLE)
    packaged = [built(folder, "*.cpp", "")]
    rng = random.Random(mode)
    seen = set()
    for case in range(300):
        data = write("in", gallows("gen", "--seed", case, "--rounds", rng.randint(1, 9)).stdout)
        output = bytearray(gallows("judge", data).stdout.encode())
        answer = write("ans", bytes(output))
        for _ in range(rng.randint(0, 2)):
            at = rng.choice([rng.randrange(len(output)), output.find(b"\n"), len(output), 0])
            output[at:at + rng.randint(0, 1)] = rng.choice(
                [b" ", b"\t", b"\r\n", b"\n", b"", b"\0", b"y", b"1", "\ufeff".encode()])
        out = write("out", bytes(output))
        ours = [GALLOWS, "check", "--protocol", "zerojudge", "--whitespace", mode]
        told = call("zerojudge", packaged, data, answer, out)
        assert told == call("zerojudge", ours, data, answer, out), output
        seen.add(told[0] if "spacing" not in told[1] else "PE")
    assert seen == {"AC", "WA", "PE"}
