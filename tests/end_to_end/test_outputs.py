"""Nothing of the user's is lost: not to a mistyped name, another run, or a kill."""
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import ANSWER, GALLOWS, SAMPLE, contents, gallows, write
from hosts import preloading
from programs import solution

FEW = ["--max-rounds", 50]
WRITERS: dict[str, list[list]] = {
    "input": [["gen", "-o"], ["audit", SAMPLE, *FEW, "--complete"],
              ["validate", "--fix", SAMPLE, "-o"]],
    "answer": [["judge", SAMPLE, "-o"]],
    "report": [["validate", SAMPLE, "--json"], ["audit", SAMPLE, *FEW, "--html"],
               ["compare", SAMPLE, "--junit"]],
    "package": [["package", "--format", "flat", "--tests", SAMPLE, "-o"]]}
EACH_WRITER = [(kind, words) for kind, writers in WRITERS.items() for words in writers]


@pytest.mark.parametrize("kind, words", EACH_WRITER, ids=str)
def test_an_output_replaces_a_file_only_if_nothing_is_lost(kind, words):
    gallows("suite", "data", *FEW)
    shutil.copy("data/manifest.json", "backup")
    Path("link").symlink_to(solution("linked.c"))
    sample = write("d/1.in", SAMPLE.read_text())
    of_its_kind = {"input": sample, "answer": write("d/1.ans", ANSWER)}
    own = of_its_kind.pop(kind, write("r.json", '{"version": 1, "command": "check"}'))
    write("class/sample.in", SAMPLE.read_text())
    precious = [write("mine.py", "1"), write("ids.txt", "41047001\n41047002\n"), write("tmp", "1"),
                solution("class/solution.txt"), Path(shutil.make_archive("class", "zip", "class")),
                write("noted.in", SAMPLE.read_text() + "mine\n"), write("a.log", "old"),
                write("statement.html", "<!DOCTYPE html><p>Mine"),
                write("package.json", '{"version": "1.0"}'),
                write("built", b"\x7fELF"), write("thesis.docx", b"PK\3\4"), Path("link"),
                Path("data/manifest.json"), Path("backup"), *of_its_kind.values()]
    for path in precious:
        before = path.read_bytes()
        assert "would lose it" in gallows(*words, path, status=2).stderr
        assert path.read_bytes() == before
    for path in [own, write("empty.tmp1", ""), "out"]:
        for _ in range(2):
            assert gallows(*words, path, status=None).returncode < 2, path
    gallows(*words, "mine.py", "--force", status=None)
    assert Path("mine.py").read_bytes() != b"1"


@pytest.mark.parametrize("words", [["statement", "-o"],
                                   ["grade", "class", "--tests", SAMPLE, "--csv"]])
def test_a_document_is_replaced_until_it_is_edited(words):
    solution("class/one.c")
    for _ in range(2):
        gallows(*words, "document")
    edited = write("document", Path("document").read_text() + "Mine")
    assert "--force" in gallows(*words, edited, status=2).stderr
    assert edited.read_text().endswith("Mine")


def test_an_output_is_never_an_input_or_another_output_of_its_run():
    archive = shutil.make_archive("data", "zip", write("data/1.in", SAMPLE.read_text()).parent)
    result = gallows("package", "--format", "flat", "--tests", archive, "-o", archive, "--force",
                     status=2)
    assert "is an input" in result.stderr
    result = gallows("grade", "class", "--csv", solution("class/one.c"), "--force", status=2)
    assert "is an input" in result.stderr
    assert "both" in gallows("audit", "data", "--json", "r", "--complete", "r", status=2).stderr
    assert "manifest" in gallows("audit", "data", "--json", "data/manifest.json", status=2).stderr


@pytest.mark.parametrize("function", ["fsync", "close"])
def test_an_error_that_shows_late_leaves_the_old_file(function):
    variables = preloading(f"""
        #include <errno.h>
        int {function}(int file) {{ return errno = EIO, -1; }}""")
    kept = write("d/1.ans", "Round 9\nYou win.\n")
    assert "Input/output" in gallows("judge", SAMPLE, "-o", kept, env=variables, status=2).stderr
    assert contents("d") == {"1.ans": b"Round 9\nYou win.\n"}


def test_two_runs_into_one_folder_leave_one_whole_suite():
    for seed in "ab":
        gallows("suite", seed, "--seed", seed, "--max-rounds", 3000)
    for _ in range(3):
        runs = [subprocess.Popen([GALLOWS, "suite", "data", "--seed", seed, "--max-rounds", "3000"],
                                 stdout=subprocess.DEVNULL) for seed in "abab"]
        assert [each.wait() for each in runs] == [0] * 4
        assert contents("data") in [contents("a"), contents("b")]


@pytest.mark.parametrize("renames", [0, 1, 2, 30, 52])
def test_a_killed_run_leaves_a_whole_suite_or_says_so_and_the_next_mends_it(renames):
    words = ["--seed", "new", "--max-rounds", 5000]
    gallows("suite", "new", *words)
    assert len(contents("new")) == 52
    gallows("suite", "data", "--seed", "old", *FEW)
    old = contents("data")
    gallows("suite", "data", *words, status=-9, env=preloading(f"""
        #include <fcntl.h>
        #include <signal.h>
        #include <stdio.h>
        int rename(const char* from, const char* to) {{
          static int done;
          if (done++ == {renames}) raise(SIGKILL);
          return renameat(AT_FDCWD, from, AT_FDCWD, to);
        }}"""))
    if renames == 0:
        assert all(Path("data", name).read_bytes() == text for name, text in old.items())
        gallows("audit", "data")
    else:
        for reader in [["audit", "data"], ["test", solution(), "--tests", "data"]]:
            assert "data/manifest.json says" in gallows(*reader, status=2).stderr
    gallows("suite", "data", *(words if renames == 0 else []))
    assert contents("data") == contents("new")


def test_a_suite_keeps_its_seed_unless_given_another():
    gallows("suite", "data", "--seed", "secret", *FEW)
    before = contents("data")
    gallows("suite", "data")
    assert contents("data") == before
    gallows("suite", "data", "--seed", 1)
    assert json.loads(contents("data")["manifest.json"])["seed"] == "1"
