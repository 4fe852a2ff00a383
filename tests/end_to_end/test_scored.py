"""Scored groups: in a suite, in a user's own data, and in each judge's terms."""
import json
import re
import zipfile
from pathlib import Path

import pytest
import yaml

from harness import SAMPLE, gallows, report, unzipped, write

FEW = ["--max-rounds", 4000]
REPEAT = "1\nab\naa\n-1\n"


def manifest():
    return json.loads(Path("data/manifest.json").read_text())


def dmoj_batches(*words):
    gallows("package", "--format", "dmoj", "--scored", "-o", "own.zip", *words)
    settings = yaml.safe_load(zipfile.ZipFile("own.zip").read("init.yml"))
    return [(batch["points"], len(batch["batched"])) for batch in settings["test_cases"]]


def test_a_scored_suite_records_its_groups_and_keeps_them():
    gallows("suite", "data", "--scored", "--points", "10,20,30,40", *FEW)
    first = manifest()
    assert first["groups"] == [{"name": name, "points": points} for name, points in [
        ("basics", 10), ("repeats", 20), ("endings", 30), ("full", 40)]]
    groups = [file["group"] for file in first["files"] if file["name"].endswith(".in")]
    assert groups == ["full", "basics", "repeats", "endings"] + ["full"] * 16
    gallows("suite", "data")
    assert manifest() == first
    assert dmoj_batches("--tests", "data") == [(10, 1), (20, 1), (30, 1), (40, 17)]


@pytest.mark.parametrize("words, message", [
    ("--points 1,2,3,4", "without --scored"), ("--scored --points 50,50", "each of basics,"),
    ("--scored --points 1,2,3,", "whole number"), ("--scored --points 0,1,2,3", "from 1")])
def test_points_that_do_not_fit_are_refused(words, message):
    assert message in gallows("statement", *words.split(), status=2).stderr


def test_a_test_is_held_to_the_rule_of_its_group():
    gallows("suite", "data", "--scored", *FEW)
    gallows("validate", "data")
    path = write("data/02-group-basics.in", REPEAT)
    Path("data/02-group-basics.ans").unlink()
    assert f"{path}:3:2: the group basics allows no" in gallows("validate", "data", status=1).stdout
    assert "the group basics" in gallows("audit", "data", status=1).stdout
    words = ["package", "--format", "dmoj", "--tests", "data", "--scored", "-o", "p.zip"]
    assert "the group basics" in gallows(*words, status=2).stderr
    gallows("validate", "--group", "repeats", path)
    (file,) = report("validate", "--group", "endings", "-", stdin=REPEAT, status=1)["files"]
    assert "outside-group" in json.dumps(file)
    for group, status in [("basics", 3), ("repeats", 0), ("1", 0)]:
        gallows("validate", "--protocol", "testlib", "--group", group, stdin=REPEAT, status=status)
    write("c", "[validate]\ngroup = basics")
    for word in ["--group=basics", "--config=c"]:
        gallows("validate", "--protocol", "kattis", word, stdin=REPEAT, status=43)


@pytest.mark.parametrize("paths, batches", [
    (["sample/1.in", "secret/easy/1.in", "secret/easy/2.in", "secret/hard/1.in"],
     [(50, 2), (50, 1)]),
    (["a/in/1.txt", "a/in/2.txt", "b/in/1.txt", "3.in"], [(33, 1), (33, 2), (34, 1)]),
    (["in/1.txt", "in/2.txt"], [(50, 1), (50, 1)]),
    (["sample/1.in", "secret/1.in", "secret/2.in"], [(50, 1), (50, 1)]),
    (["sample.in"], [(100, 1)])], ids=range(5))
def test_a_users_groups_are_its_folders_or_else_its_tests(paths, batches):
    for path in paths:
        write(f"data/{path}", SAMPLE.read_text())
    assert dmoj_batches("--tests", "data") == batches
    flattened = gallows("package", "--format", "flat", "--tests", "data", "-o", "flat.zip").stderr
    assert ("--scored keeps the groups" in flattened) == any(size > 1 for _, size in batches)


def test_samples_score_nothing_and_the_statement_names_no_secret_test():
    for name in ["sample/1", "sample/2", "anti-hash", "caf\udce9/1"]:
        write(f"data/{name}.in", SAMPLE.read_text())
    write("data/sample/3.in", gallows("gen", "--rounds", 300).stdout)
    text = gallows("package", "--format", "zjson", "--scored", "--tests", "data", "-o", "p").stdout
    assert text.count("in no group") == 3 and text.count("not used at all") == 1
    problem = json.loads(Path("p").read_text())
    assert json.loads(problem["sampleinput"]) == [SAMPLE.read_text()] * 2
    assert problem["scores"] == [50, 50]
    assert "Group 2, 50 points." in problem["hint"] and "anti" not in problem["hint"]


def test_the_statement_has_the_points_that_zerojudge_can_give():
    gallows("package", "--format", "zjson", "--scored", "--points", "40,30,25,5", *FEW, "-o", "p")
    problem = json.loads(Path("p").read_text())
    assert problem["scores"] == [36, 26, 21] + [1] * 17
    assert re.findall(r"(\d+) points", problem["hint"]) == ["36", "26", "21", "17"]


def test_hydro_has_a_subtask_for_each_group():
    folder = unzipped("hydro", "--scored", *FEW)
    subtasks = yaml.safe_load((folder / "hangman/testdata/config.yaml").read_text())["subtasks"]
    assert [(each["score"], each["type"], len(each["cases"])) for each in subtasks] == [
        (40, "min", 1), (20, "min", 1), (20, "min", 1), (20, "min", 17)]
    assert "basics, 40 points" in (folder / "hangman/problem.md").read_text()


def test_the_legacy_format_grades_each_folder_by_its_worst_test():
    root = unzipped("kattis-legacy", "--scored", *FEW) / "hangman"
    assert yaml.safe_load((root / "problem.yaml").read_text())["type"] == "scoring"
    settings = {str(path.parent.relative_to(root)): yaml.safe_load(path.read_text())
                for path in root.rglob("testdata.yaml")}
    assert settings["data/secret/2-repeats"] == {
        "on_reject": "break", "range": "0 20", "grader_flags": "min", "accept_score": 20,
        "input_validator_flags": "--group repeats"}
    assert settings["data/secret"]["grader_flags"] == "first_error accept_if_any_accepted"
    assert settings["data"]["grader_flags"] == "ignore_sample"
    # verifyproblem calls a solution with any points accepted.
    assert (root / "submissions/partially_accepted/repeated-miss-is-stroke.cpp").exists()
    assert (root / "submissions/wrong_answer/lower-case-you.cpp").exists()


def test_the_2025_format_has_no_secret_test_outside_a_group():
    secret = unzipped("kattis", "--scored", *FEW) / "hangman/data/secret"
    assert not list(secret.glob("*.in"))
    groups = [yaml.safe_load(path.read_text()) for path in sorted(secret.glob("*/test_group.yaml"))]
    assert [(each["max_score"], each["score_aggregation"]) for each in groups] == [
        (points, "pass-fail") for points in [40, 20, 20, 20]]
    assert groups[0]["input_validator_args"] == ["--group", "basics"]


@pytest.mark.parametrize("name", ["domjudge", "fps", "flat", "zerojudge", "zjson"])
def test_a_format_without_groups_says_so_and_promises_nothing_false(name):
    words = ["package", "--format", name, "--scored", *FEW, "-o", "p"]
    assert "cannot score groups" in gallows(*words).stderr
    if name == "zjson":
        problem = json.loads(Path("p").read_text())
        assert problem["scores"][:3] == [40, 20, 20] and sum(problem["scores"]) == 100
        assert min(problem["scores"]) == 1 and "a share of its group" in problem["hint"]
    if name == "fps":
        assert not re.search("Scoring|points", Path("p").read_text())
