"""Each command that uses threads gives what it does with one. TSan runs these too."""
from classes import GOOD, TEXTBOOK, folder, two_groups
from harness import gallows, report, write
from programs import solution

SMALL = ["--max-rounds", 5000]


def outcome(results):
    return [(each["verdict"], each["passed"], each["faults"], each["counterexample"])
            for each in results["solutions"]]


def test_compare():
    data = write("data.in", gallows("gen", "--rounds", 5000).stdout)
    for words in [["--rounds", 20000], ["--exhaustive", "--depth", 2, "--strokes", 5], [data]]:
        assert report("compare", *words, "--jobs", 4) == report("compare", *words, "--jobs", 1)


def test_test():
    wrong = [solution("a.c", stroke="!hit"), solution("b.c", going="strokes < 7")]
    one, four = (report("test", *wrong, *SMALL, "--jobs", jobs, status=1) for jobs in (1, 4))
    assert outcome(one) == outcome(four)


def test_stress():
    words = ["stress", solution(stroke="!hit"), "--seed", 1, *SMALL]
    one, four = (report(*words, "--jobs", jobs, status=1) for jobs in (1, 4))
    assert outcome(one) == outcome(four)


def test_grade():
    people = folder({f"{name}.c": f"{text}// {name[0]}" for name, text in [
        ("ann", GOOD), ("bob", TEXTBOOK), ("bea", TEXTBOOK), ("cy", TEXTBOOK), ("di", "oops")]})
    one, four = (report("grade", people, *two_groups(), "--jobs", jobs, status=1)["people"]
                 for jobs in (1, 4))
    for marks in [one, four]:
        assert [each["score"] for each in marks] == [100, 50, 50, 50, 0]


def test_fuzz():
    words = ["--seed", 1, "--max-rounds", 300, "--seconds", 1e6, "--jobs", 4]
    right = report("fuzz", solution(), *words, "--runs", 150_000, "--out", "out")
    assert right["runs"] >= 150_000 and right["engine"] == "libfuzzer"
    rare = solution(each='if (!strcmp(w, "kumquat")) strokes = 7;')
    found = report("fuzz", rare, *words, "--runs", 5_000_000, status=1)
    assert "kumquat" in found["solutions"][0]["counterexample"]["input"]
