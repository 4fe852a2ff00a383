"""Each package, unzipped, built and called as its judge would."""
import functools
import random
import re
from pathlib import Path

import pytest

from harness import GALLOWS, gallows, report, run, unzipped, write
from judges import as_told_to, call

VARIANT = ["--seed", "secret", "--strokes", 5, "--max-guesses", 70]
# The protocol, the judge's compiler flags, and where the checker and the validator are.
FORMATS = {
    "kattis": ("kattis", "-O2 -std=gnu++23 -Wall", "hangman/output_validator/*",
               "hangman/input_validators/*"),
    "kattis-legacy": ("kattis", "-O2 -std=gnu++23 -static", "hangman/output_validators/*/*",
                      "hangman/input_validators/*"),
    "domjudge": ("kattis", "-Wall -O2 -std=gnu++20", "output_validators/*/*", "input_validators/*"),
    "dmoj": ("dmoj", "-Wall -O2 -std=c++17 -pedantic", "checker.cpp", None),
    "hydro": ("hydro", "-Wall -O2 -std=c++17", "*/testdata/checker.cc", "*/testdata/validator.cc"),
    "zerojudge": ("zerojudge", "", "Special_hangman.cpp", None),
    "flat": (None, "", None, None)}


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
            run("g++", "-O1", source, "-o", command[0])
        if source.suffix == ".java":
            run("javac", source)
        found[source] = functools.cache(lambda text, it=command: run(*it, stdin=text).stdout)
    assert len(found) == 3 + 12
    return found


@pytest.mark.parametrize("name", FORMATS)
def test_every_submission_gets_its_declared_verdict(name, submissions):
    protocol, flags, checker, validator = FORMATS[name]
    folder = unzipped(name, *VARIANT)
    tests = [(path, answer) for path in folder.rglob("*.in") if "valid_" not in path.parent.name
             for answer in map(path.with_suffix, [".ans", ".out"]) if answer.exists()]
    tests.sort(key=lambda test: test[0].stat().st_size)
    assert len(tests) == 18
    for source in folder.rglob("submissions/*/*"):
        assert [source.read_text()] == [each.read_text() for each in submissions
                                        if each.parts[-2:] == source.parts[-2:]]
    if validator:
        program = built(folder, validator, flags)
        valid, invalid = (42, 43) if protocol == "kattis" else (0, 3)
        for path, _ in tests:
            run(program, stdin=path.read_bytes(), status=valid)
        for text in [f"1\na\n{'a' * 71}\n-1\n", *map(Path.read_text, folder.rglob("*_input/*.in"))]:
            run(program, stdin=text, status=invalid)
    program = built(folder, checker, flags) if checker else None

    def verdict(path, answer, output):
        if not program:
            return "AC" if output == answer.read_text() else "WA"
        return call(protocol, [program], path, answer, write("output", output))[0]

    for source, output_for in submissions.items():
        verdicts = (verdict(path, answer, output_for(path.read_text())) for path, answer in tests)
        first_failure = next((each for each in verdicts if each != "AC"), "AC")
        assert first_failure in (["AC"] if source.parent.name == "accepted" else ["WA", "PE"])
    for out in folder.rglob("*valid_output/*.out"):
        assert verdict(out.with_suffix(".in"), out.with_suffix(".ans"), out.read_text()) == (
            "WA" if out.parent.name == "invalid_output" else "AC")


@pytest.mark.parametrize("mode", ["strict", "trailing", "any"])
def test_the_packaged_checker_agrees_with_check_on_any_output(mode):
    folder = unzipped("domjudge", "--whitespace", mode, "--max-rounds", 2000)
    packaged = [built(folder, "output_validators/*/*", "")]
    rng = random.Random(mode)
    seen = set()
    for case in range(150):
        data = write("in", gallows("gen", "--seed", case, "--rounds", rng.randint(1, 9)).stdout)
        output = bytearray(gallows("judge", data).stdout.encode())
        answer = write("ans", bytes(output))
        for _ in range(rng.randint(0, 2)):
            at = rng.choice([rng.randrange(len(output)), output.find(b"\n"), len(output), 0])
            output[at:at + rng.randint(0, 1)] = rng.choice([b" ", b"\r\n", b"\n", b"", b"\0", b"y"])
        out = write("out", bytes(output))
        verdict = report("check", data, out, "--whitespace", mode, status=None)["verdict"]
        ours = [GALLOWS, "check", "--protocol", "kattis", "--whitespace", mode]
        told = call("kattis", packaged, data, answer, out)
        assert told == call("kattis", ours, data, answer, out)
        assert told[0] == as_told_to("kattis", verdict)
        seen.add(verdict)
    assert {"AC", "WA"} <= seen
