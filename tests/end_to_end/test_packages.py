"""What a package holds. test_package_programs.py builds and runs its programs."""
import functools
import json
import operator
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from harness import ANSWER, INPUTS, ROOT, SAMPLE, gallows, unzipped, write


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
    assert yaml.safe_load((folder / "hangman/problem.yaml").read_text())["title"] == title


@pytest.mark.parametrize("name", [
    "kattis", "kattis-legacy", "domjudge", "dmoj", "hydro", "zerojudge"])
def test_the_title_stays_text_and_the_statement_has_the_real_limits(name):
    title = "It's <b>: 100% #1 \\input{x} 猜"
    folder = unzipped(name, "--name", title, "--strokes", 3, "--max-word", 4, "--max-rounds", 7777)
    for path in [*folder.rglob("*.yaml"), *folder.rglob("*.yml")]:
        settings = yaml.safe_load(path.read_text())
        if path.name == "problem.yaml":
            assert title in (settings.get("name"), settings.get("title"))
        for data in re.findall(r"\w+\.(?:in|out|cc|cpp)\b[.\w]*", path.read_text()):
            assert (path.parent / data).exists()
    (statement,) = [path.read_text() for path in folder.rglob("*")
                    if path.suffix in (".tex", ".md", ".html")]
    assert all(fact in statement for fact in ["3 strokes", "1 to 4 letters", "7777 rounds"])
    # Hydro shows the title itself.
    assert ("100" in statement or name == "hydro") and "\\input{" not in statement
    assert "<b>" not in statement


def test_the_default_hydro_package_fits_and_has_what_its_importers_need():
    root = unzipped("hydro") / "hangman"
    config = yaml.safe_load((root / "testdata/config.yaml").read_text())
    limits = [int(case.get("time", config["time"]).removesuffix("ms"))
              for case in config["subtasks"][0]["cases"]]
    # Hydro doubles them for Java, and then allows 60 s.
    assert 2 * sum(limits) <= 60_000 and limits[-1] == 5000 and min(limits) >= 1000
    statement = (root / "problem.md").read_text()
    assert f"has {min(limits) / 1000} s" in statement
    assert f"```input1\n{SAMPLE.read_text()}```\n\n```output1\n" in statement
    assert yaml.safe_load((root / "problem.yaml").read_text())["tag"]


def test_a_zjson_file_keeps_to_what_zerojudge_imports():
    for _ in range(2):
        result = gallows("package", "--format", "zjson", "--seed", 2, "-o", "a.zjson")
    assert "warning" not in result.stderr
    problem = json.loads(Path("a.zjson").read_text())
    for key in ["testinfiles", "testoutfiles", "scores", "timelimits"]:
        assert len(problem[key]) == 17
    assert sum(problem["scores"]) == 100 and min(problem["scores"]) > 0
    assert sum(problem["timelimits"]) <= 40 and problem["timelimits"][-1] == 3
    assert (problem["sampleinput"], problem["sampleoutput"]) == (SAMPLE.read_text(), ANSWER)
    assert (problem["judgemode"], problem["problemimages"]) == ("Special", [])
    assert problem["specialjudge_language"] == {"name": "CPP", "suffix": "cpp"}


def test_an_fps_file_keeps_to_what_all_three_importers_take():
    for _ in range(2):
        gallows("package", "--format", "fps", "--name", "]]><a>&", "--tests", SAMPLE,
                "--time-limit", 1.5, "-o", "a.xml")
    root = ElementTree.parse("a.xml").getroot()
    (item,) = root.findall("item")
    fields = {field.tag: (field.text, field.attrib) for field in item}
    assert root.get("version") == "1.2" and fields["title"][0] == "]]><a>&"
    assert fields["time_limit"] == ("1500", {"unit": "ms"})
    assert fields["memory_limit"] == ("256", {"unit": "MB"})
    assert (fields["test_input"][0], fields["test_output"][0]) == (SAMPLE.read_text(), ANSWER)
    assert all(fields[name][0] for name in ["description", "input", "output"])


@pytest.mark.parametrize("name, flag, value, tests", [
    ("hydro", "--time-limit", 10, 4), ("hydro", "--time-limit", 2, 40),
    ("hydro", "--memory-limit", 1024, 1), ("hydro", "--tests", "data", 49),
    ("zjson", "--time-limit", 4, 1), ("zjson", "--memory-limit", 1024, 1),
    ("zerojudge", "--time-limit", 2.5, 20)])
def test_a_limit_that_does_not_fit_gets_a_warning_that_names_its_flag(name, flag, value, tests):
    for number in range(tests):
        write(f"data/{number}.in", SAMPLE.read_text())
    words = {"--tests": "data", "--time-limit": 0.5, flag: value}
    result = gallows("package", "--format", name, "-o", "p", *sum(words.items(), ()))
    (warning,) = re.findall("warning.*", result.stderr)
    assert flag in warning


@pytest.mark.parametrize("name, mode, setting", [
    ("hydro", "trailing", "checker_type: default"), ("dmoj", "strict", "checker: identical"),
    ("domjudge", "any", "validator_flags: case_sensitive\n"),
    ("domjudge", "strict", "validator_flags: case_sensitive space_change_sensitive")])
def test_no_checker_is_carried_where_the_judges_own_comparison_serves(name, mode, setting):
    folder = unzipped(name, "--whitespace", mode, "--tests", SAMPLE)
    assert not list(folder.rglob("checker*"))
    assert any(setting in path.read_text() for path in folder.rglob("*.y*ml"))


def test_whoever_chooses_kattis_is_told_that_verifyproblem_rejects_it():
    packed = gallows("package", "--format", "kattis", "--tests", SAMPLE, "-o", "p.zip").stderr
    for text in [packed, gallows("package", "--help").stdout]:
        assert "verifyproblem rejects it" in " ".join(text.split())


def limits_of(*words):
    gallows("package", "--format", "zjson", "-o", "p.zjson", *words)
    return json.loads(Path("p.zjson").read_text())["timelimits"]


def test_zerojudges_sum_of_limits_stays_within_its_cap():
    for number in range(25):
        write(f"data/{number}.in", SAMPLE.read_text())
    limits = limits_of("--tests", "data")
    assert len(limits) == 25 and 37 < functools.reduce(operator.add, limits) <= 40


def test_a_judge_that_sums_the_times_gets_a_limit_for_them_all():
    gallows("package", "--format", "fps", "--tests", SAMPLE, "-o", "p.xml")
    assert "<![CDATA[12000]]></time_limit>" in Path("p.xml").read_text()


def test_a_limit_that_fails_the_accepted_solutions_is_said():
    said = gallows("package", "--format", "flat", "--time-limit", 0.01, "-o", "p.zip").stderr
    assert "the accepted solution sets.py fails this --time-limit" in said


@pytest.mark.parametrize("name", ["kattis", "domjudge", "hydro"])
def test_a_package_brings_its_limits_and_no_warnings(name):
    folder = unzipped(name, "--tests", SAMPLE, "--time-limit", 7, "--memory-limit", 99)
    archive = (folder / "hangman.zip").rename("hangman.zip")
    for tests in [archive, folder]:
        done = gallows("test", ROOT / "examples/AC/sets.py", "--tests", tests, "--json", "-")
        limits = json.loads(done.stdout)["limits"]
        assert (limits["seconds"], limits["memory_mib"]) == (7, 99) and "warning" not in done.stderr
