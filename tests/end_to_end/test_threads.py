"""Each command that uses threads gives what it does with one. TSan runs these too."""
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
