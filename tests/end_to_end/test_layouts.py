"""Test data as judges lay it out, through each command that reads it."""
import os
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest

from harness import ANSWER, SAMPLE, gallows, report, write
from programs import judged, solution

FEW = ["--max-rounds", 9]
REPEATS = "1\na\nbbbbbbb\n-1\n"
LAYOUTS = [
    ("{}.in", "{}.ans"), ("{}.in", "{}.out"), ("0{}", "0{}.a"), ("input{}.txt", "output{}.txt"),
    ("{}/in.txt", "{}/out.txt"), ("in/{}.txt", "out/{}.txt"), ("in/{}.in", "out/{}.out"),
    ("input/input0{}.txt", "output/output0{}.txt"), ("Test{}/GAME.INP", "Test{}/game.OUT"),
    ("T{}.IN", "t{}.Ans"), ("game.in.{}", "game.out.{}"), ("{}.in.txt", "{}.ans.txt"),
    ("sampleInput{}.txt", "sampleOutput{}.txt"), ("Inputs/a/{}", "expected_outputs/a/{}"),
    ("example.0{}", "example.0{}.a"), ("case{}.txt", "case{}.out"), ("猜{}.in", "猜{}.ans"),
    ("game.in{}", "game.out{}"), ("Input0{}.TXT", "Output{}.txt")]


def lay_out(layout):
    """Two tests, of which the second has a wrong answer. Returns the path of that."""
    for number, answer in [(1, ANSWER), (2, "garbage")]:
        write("data/" + layout[0].format(number), SAMPLE.read_text())
        path = write("data/" + layout[1].format(number), answer)
    return path


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize("form", ["folder", "pattern", "zip", "gztar"])
def test_each_answer_is_found_and_checked(layout, form):
    wrong = lay_out(layout).relative_to("data")
    paths = {"folder": [Path("data")], "pattern": sorted(Path("data").iterdir())}.get(form)
    paths = paths or [shutil.make_archive("data", form, "data")]
    audit = report("audit", *paths, *FEW, status=1)
    assert [len(file["wrong_answers"]) for file in audit["files"]] == [0, 1]
    assert audit["files"][1]["answer"].endswith(str(wrong))
    assert (audit["answers_checked"], audit["passed_over"]) == (2, [])
    assert len(report("validate", *paths)["files"]) == 2
    if form != "pattern":
        words = ["package", "--format", "flat", "--tests", *paths, "-o", "p.zip"]
        assert f"{wrong} is wrong" in gallows(*words, status=2).stderr


@pytest.mark.parametrize("layout", [each for each in LAYOUTS if "/a/" not in each[0]], ids=str)
def test_a_single_file_brings_its_own_answer_and_no_other(layout):
    wrong = lay_out(layout)
    (file,) = report("audit", "data/" + layout[0].format(2), *FEW, status=1)["files"]
    assert file["answer"] == str(wrong) and file["wrong_answers"]


@pytest.mark.parametrize("layout", [("input/a/{}.txt", "output/a/{}.txt"),
                                    ("input/{}.in", "{}.out")], ids=str)
def test_a_folder_of_inputs_brings_the_answers_beside_it(layout):
    lay_out(layout)
    assert report("audit", "data/input", *FEW, status=1)["answers_checked"] == 2


def test_one_in_file_does_not_hide_tests_of_other_layouts():
    for name in ["example.in", "tests/01", "input2.txt", "all/3.txt"]:
        write(f"data/{name}", SAMPLE.read_text())
    Path("data/in").symlink_to("all")
    assert {file["path"] for file in report("validate", "data")["files"]} == {
        "data/example.in", "data/tests/01", "data/input2.txt", "data/in/3.txt"}


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_an_entry_that_a_later_one_hides_is_named():
    with zipfile.ZipFile("data.zip", "w") as archive:
        archive.writestr("1.in", REPEATS)
        archive.write(SAMPLE, "1.in")
    assert report("validate", "data.zip")["passed_over"] == ["data.zip/1.in"]


def test_it_says_what_it_checked_and_what_it_passed_over():
    for name in ["1.in", "2.in", "notes-in-full.txt", ".old/3.in", ".DS_Store"]:
        write(f"data/{name}", SAMPLE.read_text())
    for name in ["1.ans", "9.ans", "README.md"]:
        write(f"data/{name}", ANSWER)
    os.mkfifo("data/4.in")
    passed_over = [f"data/{name}"
                   for name in [".old", "4.in", "9.ans", "README.md", "notes-in-full.txt"]]
    assert report("audit", "data", *FEW, status=1)["passed_over"] == passed_over
    assert report("validate", "data")["passed_over"] == passed_over
    assert "1 answer not checked" in gallows("validate", "data").stdout
    audit = gallows("audit", "data", *FEW, status=1).stdout
    test = gallows("test", solution(), "--tests", "data").stderr
    for text in [audit, test]:
        assert "1 answer checked" in text and "no answer was found for 1 input" in text
        assert all(path in text for path in passed_over)
    assert "nothing writes to" in gallows("validate", "data/4.in", status=2).stderr


def test_links_are_followed_without_looping():
    write("data/sample/1.in", SAMPLE.read_text())
    write("elsewhere/2.in", REPEATS)
    write("beside/3.in", "not a test")
    Path("data/secret").symlink_to("../elsewhere")
    Path("data/again").symlink_to("sample")
    Path("data/up").symlink_to("..")
    Path("elsewhere/back").symlink_to("../data")
    result = judged(solution(stroke="!hit"), "--tests", "data", *FEW)
    assert [(test["name"], test["verdict"]) for test in result["tests"]] == [
        ("sample/1", "AC"), ("secret/2", "WA")]
    Path("data/lost").symlink_to("absent")
    assert "data/lost" in gallows("test", "solution.c", "--tests", "data", status=2).stderr


def test_a_linked_folder_in_a_class_is_named():
    solution("class/a.c")
    Path("class/bo").symlink_to(solution("elsewhere/b.c").parent.resolve())
    assert report("test", "class", "--tests", SAMPLE)["passed_over"] == ["class/bo"]


def test_an_archive_has_links_too_and_writes_nothing_on_disk(tmp_path):
    write("data/real/1.in", REPEATS)
    os.link("data/real/1.in", "data/real/2.in")
    Path("data/secret").symlink_to("real")
    with tarfile.open("data.tar", "w") as archive:
        archive.add("data")
        archive.add(SAMPLE, "../escaped.in")
    Path("tmp").mkdir()
    result = report("validate", "data.tar", env={**os.environ, "TMPDIR": str(tmp_path / "tmp")})
    paths = [file["path"] for file in result["files"]]
    assert paths == ["data.tar/../escaped.in"] + [
        f"data.tar/data/{folder}/{number}.in" for folder in ["real", "secret"] for number in "12"]
    assert not (tmp_path.parent / "escaped.in").exists() and not list(tmp_path.rglob("escaped.in"))
    with zipfile.ZipFile("whole.zip", "w") as whole:
        whole.writestr("1.in", REPEATS)
    cut = write("cut.zip", Path("whole.zip").read_bytes()[:40])
    assert "cannot unpack cut.zip" in gallows("audit", cut, status=2).stderr


@pytest.mark.parametrize("name", ["kattis", "domjudge", "dmoj", "hydro", "zerojudge", "flat"])
def test_a_package_from_gallows_is_read_with_its_own_rules(name):
    gallows("package", "--format", name, "--strokes", 5, "--max-rounds", 3000, "-o", "p.zip")
    audit = report("audit", "p.zip")
    assert audit["strokes"] == 5 and audit["answers_checked"] == len(audit["files"]) >= 18


def test_the_readable_rounds_of_a_file_are_measured():
    clean = gallows("gen", "--rounds", 36).stdout
    lines = clean.splitlines(keepends=True)
    lines[30:30] = lines[3:3] = ["7\n", "niño\n", "abc\n"]
    write("data/1.in", "".join(lines))
    write("data/1.ans", "garbage")
    audit = report("audit", "data", "--max-rounds", 99, status=1)
    assert audit["faults"] == report("audit", "-", "--max-rounds", 99, stdin=clean,
                                     status=1)["faults"]
    assert (audit["files"][0]["measured"], audit["answers_checked"]) == (True, 0)
    text = gallows("audit", "data", "--max-rounds", 99, status=1).stdout
    assert "only its 36 readable rounds" in text and "its answer was not checked" in text


def test_where_nothing_was_measured_no_fault_is_listed():
    path = write("1.in", SAMPLE.read_text().encode("utf-16"))
    audit = report("audit", path, "--html", "r.html", "--complete", "2.in", status=1)
    assert audit["faults"] == {"caught": [], "missed": [], "impossible": []}
    assert not audit["files"][0]["measured"] and not Path("2.in").exists()
    for text in [gallows("audit", path, status=1).stdout, Path("r.html").read_text()]:
        assert "Nothing measured" in text and "-is-stroke" not in text


@pytest.mark.parametrize("damage", [
    lambda text: b"", lambda text: text.encode("utf-16"), lambda text: text[:9].encode(),
    lambda text: b"[" * 100_000, lambda text: text.replace("strokes", "stroke").encode()])
def test_a_damaged_manifest_is_named_and_never_ignored(damage):
    gallows("suite", "data", "--strokes", 5, "--max-rounds", 50)
    write("data/manifest.json", damage(Path("data/manifest.json").read_text()))
    for words in [["audit", "data"], ["validate", "data/01-sample.in"], ["suite", "data"],
                  ["test", solution(), "--tests", "data"]]:
        assert "data/manifest.json" in gallows(*words, status=2).stderr


def test_a_manifest_as_notepad_saves_it_is_read_and_another_tools_is_not():
    gallows("suite", "data", "--strokes", 5, "--max-rounds", 50)
    text = Path("data/manifest.json").read_text()
    write("data/manifest.json", "\ufeff" + text.replace("\n", "\r\n"))
    assert report("audit", "data")["strokes"] == 5
    write("data/manifest.json", '{"name": "a web page"}')
    assert report("validate", "data")["passed_over"] == ["data/manifest.json"]


def test_a_manifest_holds_for_one_input_and_for_folders_below_it():
    gallows("suite", "data", "--strokes", 5, "--max-rounds", 50)
    pair = [*Path("data").glob("*-mistakes.in"), *Path("data").glob("*-mistakes.ans")]
    gallows("check", *pair)
    gallows("check", *pair, "--strokes", 7, status=1)
    assert gallows("judge", pair[0]).stdout == Path(pair[1]).read_text()
    Path("outer").mkdir()
    Path("data/manifest.json").rename("outer/manifest.json")
    assert "would be right with --strokes 5" in gallows("audit", "data", *FEW, status=1).stdout
    Path("data").rename("outer/secret")
    assert report("audit", "outer")["strokes"] == 5
