"""Marking a class again, in shards, and after an interruption."""
import json
import signal
import subprocess
import time
from pathlib import Path

import pytest

from classes import GOOD, TEXTBOOK, export, folder, two_groups
from harness import GALLOWS, contents, gallows, heed_sigint, report, write
from programs import c_source
from sharding import shards, without_measurements


def test_only_what_has_changed_is_run_again():
    folder({"alice.c": GOOD, "bob.c": TEXTBOOK, "carol.c": "oops", "dave.c": ""})
    words = ["grade", "class", *two_groups()]
    gallows(*words, "--previous", "r.json", "--json", "r.json", status=1)
    first = json.loads(Path("r.json").read_text())
    write("class/carol.c", GOOD + "\n")
    write("class/erin.c", "")
    text = gallows(*words, "--previous", "r.json", "--json", "r.json", status=1).stdout
    second = json.loads(Path("r.json").read_text())
    assert (second["judged"], second["kept"]) == (1, 2)
    assert second["people"][1] == {**first["people"][1], "previous_score": 50, "changed": False}
    assert "Changed since the previous report\n  carol: 0 -> 100\n  erin: – -> 0\n\n" in text
    assert "Changed" not in gallows(*words, "--previous", "r.json", status=1).stdout

    assert report(*words, "--previous", "r.json", "--time-limit", 2, status=1)["kept"] == 0
    write("data/b-repeats/1.in", "8\nab\nab\n-1\n")
    assert report(*words, "--previous", "r.json", status=1)["kept"] == 0
    gallows("compare", "--rounds", 1, "--json", "other.json")
    assert "not a report of" in gallows(*words, "--previous", "other.json", status=2).stderr


def test_late_work_is_added_to_the_earlier_marks_and_pages():
    words = [*two_groups(), "--previous", "m.json", "--json", "m.json", "--feedback", "out"]
    gallows("grade", export({"one_1_10_a.c": TEXTBOOK, "two_2_20_a.c": GOOD}), *words, status=1)
    late = export({"renamed_1_11_a-1.c": GOOD, "three_3_30_a.c": GOOD}, "late.zip")
    for _ in range(2):
        assert "though not in this export\n  two (2)" in gallows("grade", late, *words).stdout
    people = json.loads(Path("m.json").read_text())["people"]
    assert [(each["name"], each["score"]) for each in people] == [
        ("renamed", 100), ("three", 100), ("two", 100)]
    assert "three_3_30" in gallows("grade", export({"one_1_12_a.c": GOOD}), *two_groups(),
                                   "--feedback", "out").stderr
    assert sorted(contents("out")) == [f"{name}_feedback.html"
                                       for name in ["one_1_12", "three_3_30", "two_2_20"]]


@pytest.mark.parametrize("stop, words",
                         [(signal.SIGINT, []), (signal.SIGKILL, ["--json", "r.json"])])
def test_an_interrupted_run_loses_no_finished_mark(stop, words, tmp_path):
    folder({"alice.c": GOOD, "bob.c": c_source(first="sleep(60);")})
    command = ["grade", "class", *two_groups(), "--time-limit", "100", "--jobs", "1", *words]
    with subprocess.Popen([GALLOWS, *command], stderr=subprocess.PIPE, text=True,
                          env={"PATH": "/usr/bin", "TMPDIR": tmp_path},
                          preexec_fn=heed_sigint) as process:
        while not (saved := [*Path().glob("*.json"), *Path().glob(".gallows/*.json")]):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(stop)
        assert (saved[0].name in process.communicate()[1]) == (stop == signal.SIGINT)
    gallows("grade", folder({"zoe.c": GOOD}, "another"), *two_groups())
    partial = json.loads(saved[0].read_text())
    assert not partial["finished"] and [each["score"] for each in partial["people"]] == [100, None]
    write("class/bob.c", GOOD + "\n")
    assert "1 different program judged, and 1 mark kept" in gallows(*command).stdout
    assert not list(Path().glob(".gallows/*.json"))


@pytest.mark.parametrize("count", [2, 5])
def test_shards_of_a_class_merge_into_the_whole(count):
    folder({"a.c": TEXTBOOK, "b.c": GOOD, "c.c": "oops", "d.c": "", "notes.csv": ""})
    words = ["grade", "class", *two_groups()]
    parts = shards(count, *words)
    merged = report("merge", *parts, "--csv", "merged.csv", "--feedback", "merged", "--junit",
                    "r.xml", status=1)
    whole = report(*words, "--csv", "whole.csv", "--feedback", "whole", status=1)
    assert without_measurements(merged) == without_measurements(whole)
    for name in [".csv", "/a.html", "/c.html", "/d.html"]:
        assert Path("merged" + name).read_text() == Path("whole" + name).read_text()
    assert 'tests="4" failures="3"' in Path("r.xml").read_text()

    write("class/b.c", TEXTBOOK)
    gallows(*words, "--shard", f"1/{count}", "--json", "1.json", status=1)
    assert "different runs" in gallows("merge", *parts, status=2).stderr


def test_a_report_cannot_send_feedback_out_of_its_folder():
    result = report("grade", folder({"a.c": GOOD}), *two_groups())
    result["people"][0]["feedback"] = "../escaped.html"
    assert "not the name of a page" in gallows("merge", write("r.json", json.dumps(result)),
                                               "--feedback", "out", status=2).stderr
