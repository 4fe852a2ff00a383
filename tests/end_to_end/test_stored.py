"""What each release wrote, in tests/stored, opens whole in this one."""
import json
import shutil
from pathlib import Path

import pytest

from harness import ROOT, contents, gallows, report, write

STORED = ROOT / "tests/stored"
RIGHT = ROOT / "examples/AC/sets.py"
WRONG = ROOT / "examples/WA/ignores-order.py"


def releases_from(first):
    folders = [folder for folder in sorted(STORED.iterdir()) if folder.name >= first]
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


each_release = releases_from("1.0.0")
since_1_1_0 = releases_from("1.1.0")
since_2_0_0 = releases_from("2.0.0")


def test_this_release_has_stored_its_files():
    assert (STORED / gallows("--version").stdout.split()[-1]).is_dir()


@each_release
def test_a_suite_opens_and_keeps_its_rules(release):
    shutil.copytree(release / "suite", "data")
    audit = report("audit", "data", status=None)
    assert audit["strokes"] == 3
    assert len(audit["files"]) == audit["answers_checked"] == 20
    assert all(file["legal"] and not file["wrong_answers"] for file in audit["files"])
    gallows("suite", "data", "--seed", "secret")
    assert json.loads(Path("data/manifest.json").read_text())["strokes"] == 3


@each_release
def test_shards_of_a_comparison_merge(release):
    assert report("merge", *release.glob("compare-*.json"))["rounds"] == 10000


@pytest.mark.parametrize("version, fault", [("1.0.0", "repeated-miss-is-stroke"),
                                            ("1.1.0", "plays-on-after-loss"),
                                            ("2.0.0", "plays-on-after-loss")])
def test_shards_of_a_test_merge(version, fault):
    solutions = report("merge", *(STORED / version).glob("test-*.json"), status=1)["solutions"]
    assert [each["faults"] for each in solutions] == [[], [fault]]


@since_1_1_0
def test_shards_of_a_class_merge_and_serve_as_earlier_marks(release):
    gallows("merge", *release.glob("grade-*.json"), "--json", "marks.json", status=1)
    for name in ["one", "two", "three"]:
        write(f"class/{name}.py", RIGHT.read_text())
    people = report("grade", "class", "--previous", "marks.json", "--max-rounds", 50,
                    "--seed", 1)["people"]
    assert {person["name"]: person["previous_score"] for person in people} == {
        "one": 100, "two": 60, "three": 0}


@since_1_1_0
def test_a_scored_suite_keeps_its_groups(release):
    write("class/one.py", RIGHT.read_text())
    # It plays with 7 strokes, and the suite with 3.
    person, = report("grade", "class", "--tests", release / "suite", status=1)["people"]
    assert [(group["name"], group["points"]) for group in person["groups"]] == [
        ("basics", 40), ("repeats", 20), ("endings", 20), ("full", 20)]


@since_1_1_0
def test_a_package_opens_as_test_data(release):
    audit = report("audit", release / "package.zip", status=None)
    assert audit["strokes"] == 3 and audit["answers_checked"] == 20
    assert all(file["legal"] and not file["wrong_answers"] for file in audit["files"])


@since_1_1_0
@pytest.mark.parametrize("folder", ["saved", "campaign/findings"])
def test_a_saved_failure_still_tells_wrong_from_right(release, folder):
    tests = release / folder
    solutions = report("test", RIGHT, WRONG, "--tests", tests, status=1)["solutions"]
    assert [each["verdict"] for each in solutions] == ["AC", "WA"]


@since_1_1_0
def test_a_campaign_resumes(release):
    shutil.copytree(release / "campaign", "campaign")
    inputs = Path("campaign/corpus/inputs.txt").read_text().splitlines().count("-1")
    findings = contents("campaign/findings")
    resumed = report("fuzz", RIGHT, "--seconds", 1, "--out", "campaign")
    assert resumed["corpus"]["resumed_from"] == inputs
    assert contents("campaign/findings") == findings


@since_2_0_0
def test_reports_on_a_users_task_keep_their_fixes(release):
    wrong = report("merge", release / "own-task/test.json", status=1)["solutions"][1]
    marks = report("merge", release / "own-task/grade.json", status=1)["people"]
    assert [person["score"] for person in marks] == [100, 0]
    assert wrong["fix"]["line"] == marks[1]["solution"]["fix"]["line"] == 6


@since_2_0_0
def test_a_campaign_on_a_users_task_resumes(release):
    shutil.copytree(release / "own-task/campaign", "campaign")
    right = ROOT / "examples/tasks/best-stretch/brute.py"
    generator = write("gen.py", (release / "own-task/gen.py.txt").read_text())
    resumed = report("fuzz", right, "--reference", right, "--generator", generator, "--runs", 5,
                     "--out", "campaign")
    assert resumed["corpus"]["resumed_from"] == 9
    assert resumed["solutions"][0]["tests"][0]["name"].startswith("fuzz-")
