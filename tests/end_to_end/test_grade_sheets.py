"""The table for Excel, and the gradebooks."""
import csv
import io
import unicodedata
from pathlib import Path

import pytest

from classes import GOOD, export, folder, two_groups
from harness import gallows, report, write

HALF = GOOD.replace("puts(", "puts(n == 7 ? \"\" : ")
MOODLE = [
    ["Identifier", "Full name", "ID number", "Status", "Group", "Grade", "Maximum Grade", "Note"],
    ["Participant 1", "Student One", "007", "Submitted for grading - 2 hours late", "", "", "15.00",
     'A "long",\nnote'],
    ["Participant 2", "許 功", "008", "Submitted for grading", "", "", "15.00", "=1+1"],
    ["Participant 3", "Student Three", "009", "No submission", "", "2.00", "15.00", " "]]
CANVAS = [
    ["Student", "ID", "SIS Login ID", "Section", "Loops (7)", "Hangman (8)", "Current Score"],
    ["", "", "", "", "Manual Posting", "", ""],
    ["    Points Possible", "", "", "", "5.00", "20.00", "(read only)"],
    ["One, Student", "11", "s1@example.edu", "A", "3.00", "", "60"],
    ["Two, Student", "12", "s2@example.edu", "A", "4.00", "", "80"]]


def saved(rows, encoding="utf-8-sig", separator=",", before=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return write("sheet.csv", (before + text.getvalue()).encode(encoding))


def cells(encoding="utf-8-sig", separator=","):
    with open("out.csv", encoding=encoding, newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def with_grades(rows, column, grades):
    return [row[:column] + [grades.get(i, row[column])] + row[column + 1:]
            for i, row in enumerate(rows)]


def filled(submissions, sheet, *words):
    return report("grade", submissions, *two_groups(), "--gradebook", sheet, "--csv", "out.csv",
                  *words, status=None)


def moodle_export():
    return export({"Student One_1_assignsubmission_file/a.c": GOOD,
                   "許 功_2_assignsubmission_file/a.c": HALF,
                   "Student Nine_9_assignsubmission_file/a.c": GOOD})


def test_no_cell_runs_as_a_formula_and_excel_sees_utf8():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a;=1,"b"', "學生"]
    gallows("grade", folder({f"{name}.c": GOOD for name in names}), *two_groups(),
            "--csv", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfName,")
    assert {row[0] for row in cells()[1:]} == {
        "'=1+1", "'+1", "'-1", "'@SUM(A1)", 'a;\'=1,"b"', "學生"}


@pytest.mark.parametrize("encoding, separator, written", [
    ("utf-8-sig", ",", "utf-8-sig"), ("utf-8", ",", "utf-8"), ("big5", ",", "big5"),
    ("gbk", ";", "gbk"), ("utf-16", "\t", "utf-8-sig")])
def test_a_worksheet_is_filled_in_however_it_was_saved(encoding, separator, written):
    result = filled(moodle_export(), saved(MOODLE, encoding, separator))
    assert cells(written, separator) == with_grades(MOODLE, 5, {1: "15.00", 2: "7.50"})
    assert result["gradebook"] == {
        "only_in_sheet": ["Student Three"], "only_in_class": ["Student Nine"], "replaced": [],
        "attention": ["Student Nine has no row in the gradebook: no row has the id 9"]}
    assert [each["name"] for each in result["people"] if each["late"]] == ["Student One"]


def test_a_worksheet_in_another_language_with_a_title_and_a_column_added():
    rows = [["ID", "Name", "Status", "Bewertung", "Bestwertung", "Änderbar", "Kommentar", "Kurs"],
            ["Teilnehmer/in1", "Student One", "Abgegeben", "", "15", "Ja", "", "3"],
            ["Teilnehmer/in2", "Student Two", "Abgegeben", "", "15", "Ja", "", "3"]]
    result = filled(moodle_export(), saved(rows, "cp1252", ";", before="sep=;\r\nAufgabe 1\r\n"))
    assert cells("cp1252", ";") == with_grades(rows, 3, {1: "15.00", 2: "7.50"})
    assert "lateness" in result["gradebook"]["attention"][-1]


def test_a_grade_stays_unless_gallows_gave_it():
    def grades(*words):
        text = gallows("grade", "export.zip", *two_groups(), "--gradebook", "sheet.csv", "--csv",
                       "out.csv", *words, status=None).stdout
        return [row[5] for row in cells()[1:3]], text.partition("For you to look at")[2]

    again = ["--previous", "m.json", "--json", "m.json"]
    export({f"Name_{number}_assignsubmission_file/a.c": HALF for number in [1, 2]})
    saved(MOODLE)
    assert grades(*again)[0] == ["7.50", "7.50"]
    export({f"Name_{number}_assignsubmission_file/a.c": GOOD for number in [1, 2]})
    saved(with_grades(MOODLE, 5, {1: "13", 2: "7.5"}))
    assert grades()[0] == ["13", "7.5"]
    for _ in range(2):
        written, listed = grades(*again)
        assert written == ["13", "15.00"] and "Student One keeps the grade 13" in listed
    assert grades("--replace-grades")[0] == ["15.00", "15.00"]


def test_a_grade_that_only_equals_the_earlier_score_stays():
    again = ["--previous", "m.json", "--json", "m.json"]

    def grades(program, column):
        export({f"{name}student_{number}_{number}0_a.c": program
                for name, number in [("one", 11), ("two", 12)]})
        gallows("grade", "export.zip", *two_groups(), "--gradebook", "sheet.csv", "--csv",
                "out.csv", "--column", column, *again, status=None)
        return [row[4:6] for row in cells()[3:]]

    rows = with_grades(CANVAS, 4, {3: "2.50", 4: "2.50"})
    saved(with_grades(rows, 5, {3: "10"}))
    assert grades(HALF, "Hangman") == [["2.50", "10"], ["2.50", "10.00"]]
    saved(cells())
    first_report = Path("m.json").read_bytes()
    assert grades(GOOD, "Hangman") == [["2.50", "10"], ["2.50", "20.00"]]
    write("m.json", first_report)
    assert grades(GOOD, "Loops") == [["2.50", "10"], ["2.50", "10.00"]]


def test_a_locked_grade_and_a_draft_are_said():
    rows = [["Identifier", "Full name", "Status", "Grade", "Maximum grade", "Grade can be changed"],
            ["Participant 1", "One", "Draft (not submitted)", "", "3,00", "Yes"],
            ["Participant 2", "Two", "Submitted for grading", "1,80", "3,00", "No"]]
    result = filled(moodle_export(), saved(rows, separator=";"), "--replace-grades")
    assert cells(separator=";") == with_grades(rows, 3, {1: "3.00", 2: "1.80"})
    assert {"One has only a draft, which was marked all the same",
            "Two has a locked grade, so 1.50 was not written"
            } < set(result["gradebook"]["attention"])


def test_a_row_is_matched_only_when_that_is_certain():
    names = ["Smith, Alice", "Jones, Alice", "Lee, Sam", "Lee, Sam", "Müller, Zoé", "Other, Ann"]
    rows = [*CANVAS[:3], *([name, str(2 * number),
                            f"{name[-5:].lower()}{number - 1 or ''}@example.edu", "A", "", "", ""]
                           for number, name in enumerate(names, 1))]
    files = ["12", "alice", "sam lee", unicodedata.normalize("NFD", "ZOÉ MÜLLER")]
    result = filled(folder({f"{name}.c": GOOD for name in files}), saved(rows))
    assert cells() == with_grades(rows, 5, {7: "20.00"})
    seat, alice, sam = result["gradebook"]["attention"]
    assert "seat" in seat and "ambiguous" in alice and "ambiguous" in sam

    canvas = export({"team_2_4005_901_a.c": GOOD, "otherann_12_902_41047001_a.c": GOOD})
    assert filled(canvas, saved(rows))["gradebook"]["only_in_class"] == ["team"]
    assert cells() == with_grades(rows, 5, {8: "20.00"})


def test_a_worksheet_that_the_teacher_has_rearranged():
    rows = [row[::-1] for row in [MOODLE[0], ["", "", "", "", "", "(points)", "", ""], *MOODLE[1:]]]
    filled(moodle_export(), saved(rows))
    assert cells() == with_grades(rows, 2, {2: "15.00", 3: "7.50"})


def test_a_moodle_group_is_not_taken_for_the_participant_with_its_number():
    rows = with_grades(MOODLE, 4, {1: "2 R&D 1", 2: "1 R & D?", 3: "1 R & D?"})
    result = filled(export({"1 R amp; D__1_assignsubmission_file/a.c": GOOD,
                            "Renamed_1_assignsubmission_file/a.c": GOOD}), saved(rows),
                    "--replace-grades")
    assert cells() == with_grades(rows, 5, {2: "15.00", 3: "15.00"})
    assert result["gradebook"]["only_in_class"] == ["Renamed"]


def test_groups_differ_by_the_punctuation_that_moodle_keeps():
    rows = with_grades(MOODLE, 4, {1: "A+B", 2: "A-B", 3: "C#"})
    result = filled(export({"A+B_7_assignsubmission_file/a.c": GOOD,
                            "C++_8_assignsubmission_file/a.c": GOOD}), saved(rows),
                    "--replace-grades")
    assert cells() == with_grades(rows, 5, {1: "15.00"})
    assert result["gradebook"]["only_in_class"] == ["C++"]


def test_an_id_that_may_not_be_canvas_own_needs_the_name_too():
    files = {"onestudent_11_2026_hw.c": GOOD, "stranger_12_2026_hw.c": GOOD}
    assert filled(export(files), saved(CANVAS))["gradebook"]["only_in_class"] == ["stranger"]
    assert cells() == with_grades(CANVAS, 5, {3: "20.00"})


def test_canvas_gradebook_by_id_or_else_by_name():
    by_id = export({"onestudent_11_1_a.c": HALF, "twostudent_12_2_a.cs": "You win"})
    filled(by_id, saved(CANVAS))
    assert cells() == with_grades(CANVAS, 5, {3: "10.00"})
    excused = with_grades(CANVAS, 4, {3: "EX"})
    text = gallows("grade", folder({"Student One.c": GOOD, "s2.c": HALF}), *two_groups(),
                   "--gradebook", saved(excused), "--csv", "out.csv", "--column", "loops",
                   "--replace-grades", status=1).stdout
    assert cells() == with_grades(excused, 4, {4: "2.50"})
    assert "Loops (7), out of 5" in text and "Two, Student: 4.00 -> 2.50" in text
    assert "no submission" not in text and "One, Student is excused" in text
    split = [["LastName", "FirstName", "ID", "Hangman (8)"], ["Points Possible", "", "", "20"],
             ["One", "Student", "11", ""]]
    filled(by_id, saved(split))
    assert cells("utf-8") == with_grades(split, 3, {2: "10.00"})


def test_a_sheet_that_cannot_be_used_is_refused_before_any_work():
    def refusal(sheet, *words):
        result = gallows("grade", moodle_export(), *two_groups(), "--gradebook", sheet, *words,
                         status=2)
        assert result.stdout == "" and not Path("out.csv").exists()
        return result.stderr

    out = ["--csv", "out.csv"]
    assert "needs --csv" in refusal(saved(MOODLE))
    assert "is an input" in refusal(saved(MOODLE), "--csv", "sheet.csv")
    assert "--force" in refusal(saved(MOODLE), "--csv", write("mine.csv", "a,b\n"))
    assert "on a scale" in refusal(saved(with_grades(MOODLE, 6, {0: "Scale"})), *out)
    assert "Loops (7); CS489 (8)" in refusal(saved(with_grades(CANVAS, 5, {0: "CS489 (8)"})), *out)
    assert "--column" in refusal(saved(CANVAS), *out, "--column", "Loop")
    assert "--column" in refusal(saved([row[:5] for row in CANVAS]), *out)
    assert "two ways" in refusal(saved(with_grades(CANVAS, 5, {2: "1,000"})), *out)
    assert "no maximum" in refusal(saved(CANVAS[:1] + CANVAS[3:]), *out)
    assert "this assignment's" in refusal(saved([MOODLE[0], MOODLE[3]]), *out)
    assert "CSV UTF-8" in refusal(write("sheet.xlsx", b"PK\3\4\0"), *out)
    assert "neither Moodle's" in refusal(write("list.csv", "Name,Mark\nOne,1\n"), *out)
