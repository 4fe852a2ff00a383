"""Who is in a class, by the names that each system gives its files."""
import os
import textwrap
from pathlib import Path

import pytest

from classes import GOOD, PYTHON, TEXTBOOK, export, folder, graded, scores, two_groups, zipped
from harness import gallows, report, run, write
from programs import c_source


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_in_each_of_its_layouts(joint):
    files = {f"Student One_12_assignsubmission_file{joint}a_1_2.c": GOOD,
             f"Student One_12_assignsubmission_onlinetext{joint}onlinetext.html": "<p>Done!</p>",
             f"學生 甲_13_assignsubmission_file{joint}作業.zip": zipped({"作業/甲.c": TEXTBOOK}),
             f"Default group_assignsubmission_file{joint}report.pdf": "%PDF"}
    people = graded(export(files), "--feedback", "out", status=2)
    assert [(name, each["id"], each["score"]) for name, each in people.items()] == [
        ("Default group", None, None), ("Student One", "12", 100), ("學生 甲", "13", 50)]
    assert people["Default group"]["attention"].startswith("report.pdf may hold a program")
    assert sorted(os.listdir("out")) == [
        f"{prefix}_assignsubmission_file_feedback.html"
        for prefix in ["Default group", "Student One_12", "學生 甲_13"]]


def test_namesakes_stay_apart():
    path = export({"Student One_1_assignsubmission_file/a.c": GOOD,
                   "Student One_2_assignsubmission_file/a.c": "oops"})
    people = report("grade", path, *two_groups(), status=1)["people"]
    assert [(each["id"], each["score"]) for each in people] == [("1", 100), ("2", 0)]


def test_all_of_a_persons_canvas_files_are_one_upload():
    path = export({"onestudent_LATE_1_99_a-1.c": GOOD, "onestudent_LATE_1_100_a-2.c": TEXTBOOK,
                   "twostudent_2_201_a-1.c": TEXTBOOK, "twostudent_2_202_a.c": GOOD,
                   "41047001_3_300_489_a.c": GOOD, "LATE_anon_Ab3dE_400_a.c": GOOD,
                   "甲學生_5_link.html": "<a href='https://example.org'>here</a>"})
    assert {name: [each[key] for key in ["id", "score", "attempts", "late"]]
            for name, each in graded(path, "--feedback", "out").items()} == {
        "onestudent": ["1", 100, 1, True], "twostudent": ["2", 100, 1, False],
        "41047001": ["3", 100, 1, False], "anon": ["Ab3dE", 100, 1, True],
        "甲學生": ["5", None, 1, False]}
    assert {"onestudent_1_100_feedback.html", "n41047001_3_300_feedback.html",
            "anon_Ab3dE_400_feedback.html"} < set(os.listdir("out"))


def test_a_part_is_found_under_the_name_that_canvas_gave_it():
    start = '#include "game.h"\n'
    path = export({"one_1_10_main.c": start, "one_1_11_game.h": TEXTBOOK,
                   "one_1_12_game-1.h": GOOD, "two_2_20_main.c": start, "two_2_21_game.h": "oops",
                   "two_2_22_main-1.c": start, "two_2_23_game-1.h": GOOD,
                   "three_3_30_main-1.py": "import game", "three_3_31_game-1.py": "if True:\n" +
                   textwrap.indent(PYTHON.replace('__name__ == "__main__"', "True"), " ")})
    assert scores(graded(path)) == {"one": 100, "two": 100, "three": 100}


@pytest.mark.parametrize("names", [["hw_3_41047001_alice.py", "hw_3_41047002_bob.py"],
                                   ["alice_2026_01_hw.py", "bob_2026_01_hw.py"],
                                   ["alice_1_2_hw.py", "bob.py", "carol.py"]])
def test_names_that_may_not_be_canvas_own_need_the_system_named(names):
    path = folder(dict.fromkeys(names, PYTHON))
    assert "--system plain" in gallows("grade", path, *two_groups(), status=2).stderr
    assert list(graded(path, "--system", "plain")) == [name[:-3] for name in names]
    assert "--system moodle" in gallows("grade", path, "--system", "moodle", status=2).stderr


def test_a_later_text_file_does_not_beat_a_source():
    notes = "for each letter in the guesses:\n  print You win\n"
    path = export({"one_1_10_a.c": GOOD, "one_1_11_README.txt": notes})
    assert scores(graded(path)) == {"one": 100}


def test_hydro_has_attempts_and_needs_the_problem_named():
    def name(user, problem, time, ending):
        return f"U{user}_P{problem}_R{time:08x}{0:016x}{ending}"

    path = export({name(2, 7, 9, "_S1@100.cc.cc14o2"): GOOD, name(2, 7, 10, "_S2@33.5.c"): TEXTBOOK,
                   name(10, 7, 1, ".py.py3"): PYTHON, name(10, 8, 2, ".c"): "int main() {}",
                   name(11, 8, 3, ".c"): "int main() {}", name(12, 7, 4, ".pas"): "begin end.",
                   name(13, 7, 5, ".work.zip"): zipped({"a.c": GOOD})})
    assert "name one with --problem" in gallows("grade", path, status=2).stderr
    assert scores(graded(path, "--problem", 7, status=2)) == {
        "U2": 50, "U10": 100, "U11": 0, "U12": None, "U13": 100}
    assert graded(path, "--problem", 7, "--attempt", "best")["U2"]["score"] == 100
    other = report("grade", path, *two_groups(), "--problem", "8", status=1)
    assert other["passed_over"] == ["export.zip/U*_P7_*"]
    assert "problems 7, 8" in gallows("grade", path, "--problem", "9", status=2).stderr


PLAIN = {"alice.c": GOOD, "alice.pdf": "%PDF", "bob/src/main.c": TEXTBOOK, "carol.c.txt": GOOD,
         "dave.zip": zipped({"x/y.c": GOOD}), "erin.docx": "PK", "notes.csv": "", "README.txt": ""}
PLAIN_SCORES = {"alice": 100, "bob": 50, "carol": 100, "dave": 100, "erin": None}


def tarred(path):
    run("tar", "czf", "class.tar.gz", "-C", path, ".")
    return "class.tar.gz"


@pytest.mark.parametrize("make", [
    lambda: folder(PLAIN), lambda: export(PLAIN),
    lambda: export({f"class/{name}": text for name, text in PLAIN.items()}),
    lambda: tarred(folder(PLAIN))],
    ids=["folder", "zip", "zip of a folder", "tar"])
def test_a_folder_or_file_for_each_person(make):
    assert scores(graded(make(), status=2)) == PLAIN_SCORES


def test_an_empty_folder_is_a_person_and_the_teachers_own_files_are_not():
    folder({"alice.c": GOOD, "notes.csv": ""})
    Path("class/bob").mkdir()
    for words in [["--feedback", "class/out", "--html", "class/page.html"], []]:
        result = report("grade", "class", *two_groups(), *words, status=1)
        assert [(each["name"], each["score"]) for each in result["people"]] == [
            ("alice", 100), ("bob", 0)]
        assert result["passed_over"] == ["class/notes.csv"]


def test_nobody_vanishes_and_a_damaged_entry_is_only_its_owners():
    archive = bytearray(zipped({
        "Damaged_1_assignsubmission_file/a.c": TEXTBOOK, ". Mono_2_assignsubmission_file/a.c": GOOD,
        "Hidden_3_assignsubmission_file/.project": "", "Litter_4_assignsubmission_file/._a.c": ""}))
    archive[70:90] = bytes([255] * 20)
    assert scores(graded(write("export.zip", bytes(archive)), status=2)) == {
        ". Mono": 100, "Damaged": None, "Hidden": None, "Litter": 0}


def test_a_class_is_not_taken_for_one_person_in_silence():
    names = {"HW_3_41047001_a.c": GOOD, "HW_3_41047002_b.c": GOOD}
    assert len(graded(export(names))) == 2
    folder(names, "download/hw3")
    write("download/hw3/HW_3_41047002_b.c", TEXTBOOK)
    assert "download/hw3 is a section" in graded("download")["hw3"]["attention"]


def test_a_doubt_of_who_is_who_is_said():
    people = graded(folder({
        "john.smith": GOOD, "john.brown": GOOD, "name_1_handin.c": GOOD, "name_2_handin.c": GOOD,
        "Report.txt": "All done.", "Team: A/a.c": GOOD, "Team- A/a.c": GOOD}), "--feedback", "out")
    assert len(people) == len(os.listdir("out")) == 7
    assert "may be one person's" in people["name_1_handin"]["attention"]
    assert people["Report"]["score"] is None and "nobody's" in people["Report"]["attention"]


def test_names_and_sources_are_decoded_only_as_the_user_says():
    # The second byte of 許 is a backslash.
    source = c_source(each="// 許\nn += 0;").encode("big5")
    path = write("big5.zip", zipped({"ABCD/a.c": source}).replace(b"ABCD", "許功".encode("big5")))
    assert "--encoding big5" in gallows("grade", path, status=2).stderr
    (person,) = graded(path, "--encoding", "big5").values()
    assert person["name"] == "許功" and "// 許" in person["solution"]["sources"]["a.c"]
    assert "no encoding" in gallows("grade", path, "--encoding", "big6", status=2).stderr
    write(os.fsdecode("loose/學生.c".encode("big5")), GOOD)
    assert "--encoding" in gallows("grade", "loose", *two_groups()).stderr
    assert list(graded("loose", "--encoding", "big5")) == ["學生"]


def test_what_is_no_class_is_refused():
    Path("empty").mkdir()
    for path, reason in [("empty", "no submissions"), ("absent.zip", "No such file"),
                         (write("cut.zip", zipped(PLAIN)[:200]), "cannot unpack cut.zip"),
                         (write("one.c", GOOD), "`gallows test`")]:
        assert reason in gallows("grade", path, *two_groups(), status=2).stderr


def test_a_bad_archive_costs_only_its_owner_and_is_no_zero():
    deep = zipped({"a.c": GOOD})
    for _ in range(4):
        deep = zipped({"inner.zip": deep})
    locked = bytearray(zipped({"a.c": GOOD}))
    locked[6] |= 1
    locked[locked.index(b"PK\1\2") + 8] |= 1
    people = graded(export({
        "deep.zip": deep, "bomb.zip": zipped({"a.txt": bytes(257 << 20)}), "cut.zip": deep[:90],
        "many.zip": zipped({f"{i}.png": "" for i in range(20_001)}), "locked.zip": bytes(locked),
        "wide.zip": zipped({f"{i}.zip": zipped({"a.png": ""}) for i in range(101)}),
        "empty.zip": zipped({}), "fine.c": GOOD}), status=2)
    assert (people.pop("fine")["score"], people.pop("empty")["score"]) == (100, 0)
    reasons = {"deep": "4 archives deep", "bomb": "more than 256 MiB", "cut": "cannot unpack",
               "many": "more than 20000 files", "locked": "password", "wide": "100 archives"}
    for name, person in people.items():
        assert person["score"] is None and reasons.pop(name) in person["attention"]
    assert not reasons


def test_nothing_is_written_or_read_outside_an_upload(tmp_path):
    write("class/alice/a.c", GOOD)
    write("class/bob.zip", zipped({"../../escaped.c": GOOD, f"{tmp_path}/absolute.txt": "x"}))
    write("class/carol/a.c", '#include "../alice/a.c"\n')
    write("class/dave/a.c", f'#include "{tmp_path}/class/alice/a.c"\n')
    Path("class/erin").mkdir()
    Path("class/erin/a.c").symlink_to("../alice/a.c")
    run("tar", "cf", "class.tar", "-C", "class", ".")
    two_groups()
    # Deep enough that what climbs out of a workspace lands where this looks.
    temporary = tmp_path / "far/down/tmp"
    temporary.mkdir(parents=True)
    gallows("statement", "-o", "makes-the-private-folder.md")
    before = set(tmp_path.parent.rglob("escaped.c")), set(tmp_path.rglob("*"))
    for path in ["class", "class.tar"]:
        people = graded(path, env={**os.environ, "TMPDIR": str(temporary)})
        assert scores(people) == {"alice": 100, "bob": 100, "carol": 0, "dave": 0, "erin": None}
    assert (set(tmp_path.parent.rglob("escaped.c")), set(tmp_path.rglob("*"))) == before
