"""Shrinking a program's failure, and naming its cause."""
import pytest

from harness import SAMPLE, gallows, write
from programs import CHICKEN, EXAMPLES, LOSE, WIN, judged, solution

SORT = {"top": "int by(const void* a, const void* b) { return *(char*)a - *(char*)b; }",
        "each": "qsort(g, strlen(g), 1, by);"}
SURVEY = [
    ({"stroke": "!hit || again"}, "repeated-guess-is-stroke"),
    ({"stroke": "!hit"}, "repeated-miss-is-stroke"),
    ({"stroke": "again == hit"}, "repeated-hit-is-stroke-once"),
    ({"going": "strokes < 7"}, "plays-on-after-win"),
    ({"going": "1", "verdict": f"!hidden ? {WIN} : strokes >= 7 ? {LOSE} : {CHICKEN}"},
     "plays-on-after-loss"),
    ({**SORT, "stroke": "!hit || again", "heading": r'printf("Round %d\n", rounds);'},
     "repeated-guess-is-stroke sorts-guesses numbers-rounds-itself"),
    ({"going": "1", "stroke": "!hit",
      "verdict": f"strokes == 7 ? {LOSE} : hidden ? {CHICKEN} : {WIN}"},
     "repeated-miss-is-stroke plays-on-after-win loss-needs-exact-count"),
    ({"heading": "", "stroke": "!again"}, "hit-is-stroke no-round-line"),
    ({"top": r'__attribute__((destructor)) void end() { puts("Round -1\nYou win."); }'},
     "answers-the-terminator"),
    ({"first": 'freopen("out.txt", "w", stdout);'}, "prints-nothing")]


@pytest.mark.parametrize("changes, names", SURVEY)
def test_each_mistake_of_the_survey_is_named(changes, names):
    assert judged(solution(**changes))["faults"] == names.split()


def test_losing_when_the_count_exceeds_seven_is_named_with_one_round():
    result = judged(solution(going="hidden && strokes <= 7",
                             verdict=f"strokes > 7 ? {LOSE} : hidden ? {CHICKEN} : {WIN}"))
    assert result["faults"] == ["loses-one-stroke-late"]
    assert result["counterexample"]["input"] == "1\na\nbcdefgh\n-1\n"


def test_a_name_needs_more_than_the_users_tests():
    write("data/1.in", SAMPLE.read_text())
    path = solution(each='if (!strcmp(g, "abcdefgij")) g[8] = 0;')
    assert judged(path, "--tests", "data")["faults"] == []


def test_an_unknown_mistake_is_described_and_played():
    text = gallows("test", solution(stroke="!hit && !again && *p != 'm'"), status=1).stdout
    assert "'m' is a wrong guess" in text and "[" not in text
    assert "1 / a / bcdefgm / -1" in text and "7  m  new miss" in text


@pytest.mark.parametrize("each, smallest", [
    ("static int last; if (n < last) abort(); last = n;", "2\na\na\n1\na\na\n"),
    ("if (rounds == 1000) abort();", "1\na\na\n" * 1000),
    ("if (strlen(g) > 70) abort();", f"1\na\n{'a' * 71}\n"),
    ("if (n >= 1234567) abort();", "1234567\na\na\n")], ids=range(4))
def test_a_failure_shrinks_whatever_it_needs(each, smallest):
    assert judged(solution(each=each))["counterexample"]["input"] == smallest + "-1\n"


def test_a_failure_that_does_not_repeat_is_flaky(tmp_path):
    once = f'if (!fopen("{tmp_path}/ran", "r")) return !!fopen("{tmp_path}/ran", "w");'
    result = judged(solution(first=once), "--no-sandbox", "--jobs", 1)
    assert (result["verdict"], result["flaky"], result["counterexample"]) == ("RE", True, None)


@pytest.mark.parametrize("first, opened", [
    ('freopen("in.txt", "r", stdin);', True), ('// freopen("in.txt", "r", stdin);\n', False),
    ('\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n', False)])
def test_a_file_is_blamed_only_if_it_is_really_opened(first, opened):
    result = judged(solution(first=first + "return 1;"), "--max-rounds", 9)
    assert [cause["kind"] for cause in result["causes"]] == ["file" if opened else "exception"]
    assert result["hint"] == ""


def test_a_solution_to_the_usual_problem_is_told_of_the_variant():
    (cause,) = judged(EXAMPLES / "AC/arrays.c", "--strokes", 5)["causes"]
    assert "usual 7 strokes" in cause["message"]
