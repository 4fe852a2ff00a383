"""judge, validate and check on files as people save them."""
import pytest

from harness import ANSWER, INPUTS, SAMPLE, gallows, report, write


@pytest.mark.parametrize("engine", ["bitmask", "reference"])
@pytest.mark.parametrize("name, warnings", [
    ("sample", 0), ("crlf", 0), ("bom", 0), ("loose", 0), ("after-terminator", 0),
    ("capitals", 1), ("no-terminator", 1)])
def test_a_saved_file_has_the_answer_of_a_clean_one(name, warnings, engine):
    result = gallows("judge", INPUTS / f"{name}.in", "--engine", engine)
    assert result.stdout == ANSWER
    assert len(result.stderr.splitlines()) == result.stderr.count("warning") == warnings
    assert gallows("validate", "--fix", INPUTS / f"{name}.in").stdout == SAMPLE.read_text()


def test_a_round_with_no_guesses_chickens_out_with_a_warning():
    result = gallows("judge", INPUTS / "no-guesses.in")
    assert result.stdout == "Round 1\nYou chickened out.\nRound 2\nYou win.\n"
    assert "round 1 has no guesses" in result.stderr


def test_any_int_is_a_round_number():
    answer = gallows("judge", stdin="007 a a +7 a a 0 a a -5 a a -1").stdout
    assert answer.splitlines()[::2] == ["Round 7", "Round 7", "Round 0", "Round -5"]


@pytest.mark.parametrize("name, message", [
    ("title", ':1:1: expected a round number or -1, found "Sample Input"'),
    ("utf16", ":1:1: the file is UTF-16"),
    ("huge-number", ':1:1: the round number "99999999999" does not fit'),
    ("spaced-guesses", ':3:3: expected a round number or -1, found "h e s e"'),
    ("cut-off", ":5:1: the file ends inside round 2, which has no word")])
def test_an_unreadable_file_is_refused_with_the_place(name, message):
    assert f"{name}.in{message}" in gallows("judge", INPUTS / f"{name}.in", status=2).stderr


def test_validate_accepts_only_the_sample_and_goes_on_past_bad_files():
    paths = sorted(INPUTS.glob("*.in"))
    files = report("validate", *paths, status=1)["files"]
    assert len(files) == 13
    assert [file["path"] for file in files if file["legal"]] == [str(SAMPLE)]
    assert "legal, 3 rounds" in gallows("validate", "absent.in", SAMPLE, status=2).stdout


def test_fix_writes_nothing_if_the_file_stays_illegal(tmp_path):
    assert gallows("validate", "--fix", INPUTS / "no-guesses.in", status=1).stdout == ""
    gallows("validate", "--fix", SAMPLE, "--max-word", 5, "-o", "out.in", status=1)
    assert [path.name for path in tmp_path.iterdir()] == [".gallows"]


def test_fix_works_in_place():
    path = write("my test.in", (INPUTS / "crlf.in").read_bytes())
    gallows("validate", "--fix", path, "-o", path)
    assert path.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("name, verdicts", [
    ("crlf", "PE AC AC"), ("trailing", "PE AC AC"), ("blank-between", "PE PE AC"),
    ("one-line", "PE PE AC"), ("no-space", "PE PE PE"), ("lower-case", "WA WA WA"),
    ("nul", "WA WA WA"), ("no-break-space", "WA WA WA"), ("extra-round", "WA WA WA"),
    ("short", "WA WA WA")])
def test_check_gives_each_output_its_verdict(name, verdicts):
    for mode, verdict in zip(["strict", "trailing", "any"], verdicts.split()):
        result = report("check", SAMPLE, INPUTS / f"{name}.out", INPUTS / "sample.ans",
                        "--whitespace", mode, status=int(verdict != "AC"))
        assert result["verdict"] == verdict


@pytest.mark.parametrize("answer", ["short.out", "extra-round.out", "no-space.out"])
def test_a_wrong_answer_file_is_the_jurys_error_whatever_the_output(answer):
    for output in ["", ANSWER]:
        result = gallows("check", SAMPLE, "-", INPUTS / answer, stdin=output, status=2)
        assert "jury's answer" in result.stderr


def test_explain_shows_each_guess():
    assert gallows("judge", "--explain", stdin="4\naba\naxxbc\n-1\n").stdout == (
        "Round 4\n"
        "  word aba\n"
        "  1  a  new hit        a_a  strokes 0/7\n"
        "  2  x  new miss       a_a  strokes 1/7\n"
        "  3  x  repeated miss  a_a  strokes 1/7\n"
        "  4  b  new hit        aba  strokes 1/7\n"
        "  guess 4 ('b') reveals the last letter; 1 more not played\n"
        "You win.\n")
