"""Each package, unzipped, built and called as its judge would."""
import functools
import random
import re
import zipfile
from pathlib import Path

import pytest
import yaml

from harness import ANSWER, GALLOWS, INPUTS, SAMPLE, gallows, report, run, write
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


def unzipped(name, *words, folder=Path("package")):
    folder.mkdir()
    gallows("package", "--format", name, "-o", folder / "hangman.zip", *words)
    run("unzip", "-q", "hangman.zip", cwd=folder)
    return folder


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


def test_the_same_flags_give_the_same_zip_and_a_seed_another():
    def zip_bytes(seed, zone):
        gallows("package", "--format", "kattis", "--seed", seed, "--max-rounds", 5000,
                "-o", "p.zip", env={"TZ": zone})
        return Path("p.zip").read_bytes()
    assert zip_bytes(1, "UTC") == zip_bytes(1, "XYZ-9") != zip_bytes(2, "UTC")


def test_a_setters_own_data_is_cleaned_and_checked():
    write("data/my test.in", (INPUTS / "crlf.in").read_bytes())
    gallows("package", "--format", "flat", "--tests", "data", "-o", "flat.zip")
    with zipfile.ZipFile("flat.zip") as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == {
            "1.in": SAMPLE.read_text(), "1.out": ANSWER}
    folder = unzipped("domjudge", "--tests", "data")
    assert [path.name for path in folder.glob("data/secret/*.in")] == ["1-mytest.in"]
    wrong = {path.stem for path in folder.glob("submissions/wrong_answer/*")}
    assert "lower-case-you" in wrong and "repeated-miss-is-stroke" not in wrong
    write("data/my test.ans", "wrong")
    gallows("package", "--format", "flat", "--tests", "data", "-o", "bad.zip", status=2)
    assert not Path("bad.zip").exists()


def test_only_what_is_called_a_sample_is_made_public():
    for name, word in [("sample/1", "a"), ("02-sample", "b"), ("sampled-words", "c")]:
        write(f"data/{name}.in", f"1\n{word}\na\n-1\n")
    folder = unzipped("kattis", "--tests", "data")
    public = {path.read_text().split()[1] for path in folder.glob("*/data/sample/*.in")}
    assert public == {"a", "b"}


@pytest.mark.parametrize("title", ["no", "1", "null", "2025-09-01", "- [a]"])
def test_a_title_that_looks_like_other_yaml_is_read_back_as_text(title):
    write("data/1.in", SAMPLE.read_text())
    folder = unzipped("hydro", f"--name={title}", "--tests", "data")
    assert yaml.safe_load((folder / "hangman/problem.yaml").read_text()) == {"title": title}


@pytest.mark.parametrize("name", sorted(FORMATS.keys() - {"flat"}))
def test_the_title_stays_text_and_the_statement_has_the_real_limits(name):
    title = "It's <b>: 100% #1 \\input{x} 猜"
    folder = unzipped(name, "--name", title, "--strokes", 3, "--max-word", 4, "--max-rounds", 77)
    for path in [*folder.rglob("*.yaml"), *folder.rglob("*.yml")]:
        settings = yaml.safe_load(path.read_text())
        if path.name == "problem.yaml":
            assert title in (settings.get("name"), settings.get("title"))
        for data in re.findall(r"\w+\.(?:in|out|cc|cpp)\b", path.read_text()):
            assert (path.parent / data).exists()
    (statement,) = [path.read_text() for path in folder.rglob("*")
                    if path.suffix in (".tex", ".md", ".html")]
    assert all(fact in statement for fact in ["3 strokes", "1 to 4 letters", "77 rounds"])
    assert "100" in statement and "\\input{" not in statement
    assert "<b>" not in statement or "kattis" in name
