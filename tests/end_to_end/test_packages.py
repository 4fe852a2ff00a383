"""What a package holds. test_package_programs.py builds and runs its programs."""
import re
import zipfile
from pathlib import Path

import pytest
import yaml

from harness import ANSWER, INPUTS, SAMPLE, gallows, unzipped, write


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


@pytest.mark.parametrize("name", [
    "kattis", "kattis-legacy", "domjudge", "dmoj", "hydro", "zerojudge"])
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
