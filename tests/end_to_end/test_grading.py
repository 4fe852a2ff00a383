"""`test` and `stress`: verdicts, languages, folders and reports."""
import hashlib
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import INPUTS, SAMPLE, gallows, report, run, write
from markup import require_markup_stayed_text, write_reports_of_markup
from programs import EXAMPLES, judged, sample_only, solution
from terminal import screen_of


def test_each_example_gets_the_verdict_that_it_is_filed_under():
    solutions = report("test", *EXAMPLES.glob("[A-Z]*"), status=1)["solutions"]
    assert len(solutions) >= 11
    for each in solutions:
        assert each["verdict"] == Path(each["path"]).parent.name, each
        assert each["verdict"] == "AC" or each["counterexample"]["input"].count("\n") == 4


def test_a_failure_reads_as_the_readme_shows():
    text = gallows("test", "examples/WA/repeated-miss.cpp", cwd=EXAMPLES.parent, status=1).stdout
    assert "Smallest failing input   1 / a / bbbbbbb / -1" in text
    assert text.split() == re.search(r"(?s)examples\S*  WA.*?bubblewrap",
                                     (EXAMPLES.parent / "README.md").read_text())[0].split()


def test_it_takes_what_judges_take():
    comment = "// 猜字遊戲\n"
    java = (EXAMPLES / "AC/Hangman.java").read_text()
    python = (EXAMPLES / "AC/sets.py").read_text()
    cpp = (EXAMPLES / "AC/sets.cpp").read_text()
    write("class/amy/my solution.java", (comment + java).encode("big5"))
    write("class/amy/1.java", "\ufeffpackage uva.p489; /* public class No { */"
          + java.replace("Hangman", "P489") + "class A {}")
    write("class/bo/Main.java", java.replace("public final class", "class"))
    write("class/bo/gbk.py", ("# coding: gbk\n# 猜字\n" + python).replace("\n", "\r\n").encode("gbk"))
    write("class/cy/big5.py", ("# 猜字遊戲\n" + python).encode("big5"))
    write("class/cy/-o.CPP", (comment + "#include <bits/stdc++.h>\n" + cpp).encode("gbk"))
    write("class/di/new.cc", "#include <ranges>\nauto all = std::views::iota(0);\n" + cpp)
    write("class/di/old.cc", "void f() throw(int) {}\n" + cpp)
    write("class/di/getline.cpp", cpp.replace(
        "std::cin >> word >> guesses",
        "getline(std::cin >> std::ws, word) && getline(std::cin, guesses)"))
    write("class/di/upper.C", cpp.replace("chickened out.\";", "chickened out.\";  // 成功了")
          .replace("hidden.erase", "// 成功了\nhidden.erase").encode("big5"))
    # GCC 14 needs help with these two, which GCC 12 takes as they are.
    write("class/di/bare.cc", "#include <functional>\n#include <string>\n"
          "void f(uint32_t* a) { std::sort(a, a + 1); }\n" + cpp)
    write("class/di/implicit.c", solution().read_text().replace("#include <string.h>", ""))
    Path("class/flo").mkdir()
    for name in ["gets.c", "gets.cpp"]:
        path = solution(f"class/ed/{name}", top="#include <math.h>",
                        each="volatile double x = n; n = pow(x, x / x);",
                        first='\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n')
        write(path, path.read_text().replace('scanf("%s %s", w, g) == 2',
                                             "gets(w) && gets(w) && gets(g)"))
    run("gcc", "-o", "class/ed/built", solution())
    write("class/ed/notes.txt", "hello")
    Path("class/ed/copied.c").symlink_to(Path("solution.c").resolve())
    result = report("test", "class", *sample_only())
    assert len(result["solutions"]) == 15
    assert result["passed_over"] == ["class/ed/copied.c", "class/ed/notes.txt", "class/flo/"]


@pytest.mark.parametrize("first, verdict, message", [
    ("return 3;", "RE", "exit code 3"), ("*(volatile int*)0 = 1;", "RE", "SIGSEGV"),
    ("for (volatile int i = 0;;) i;", "TLE", "CPU"), ("sleep(60);", "TLE", "wall clock"),
    ('for (int i = 0; i < 1000000; ++i) puts("again");', "OLE", "1 MiB"),
    ("static volatile char a[1 << 26]; for (int i = 0; i < 1 << 26; i += 4096) a[i] = 1; abort();",
     "MLE", "32 MiB")])
def test_each_limit_has_its_verdict(first, verdict, message):
    # A slow machine must not run out of time on its way to another limit.
    seconds = 0.2 if verdict == "TLE" else 10
    result = judged(solution(first=first), *sample_only(), "--time-limit", seconds,
                    "--memory-limit", 32, "--output-limit", 1)
    assert (result["verdict"], result["counterexample"]["input"]) == (verdict, "1\na\na\n-1\n")
    assert message in result["message"]


def test_java_out_of_memory_is_mle():
    path = write("Big.java", "class Big { public static void main(String[] a) { "
                 "System.out.print(new long[1 << 27].length); } }")
    assert judged(path, *sample_only())["verdict"] == "MLE"


def test_time_and_memory_are_the_programs_own_and_stderr_is_free():
    small = judged(solution(each=r'fprintf(stderr, "%200d\n", n);'), status=0)
    assert small["max_memory_mib"] < 8
    busy = solution(top="#include <time.h>", first="""
        static volatile char a[50 << 20];
        for (int i = 0; i < 50 << 20; i += 4096) a[i] = 1;
        while (clock() < CLOCKS_PER_SEC / 4) {}""")
    result = judged(busy, *sample_only(), status=0)
    assert 50 <= result["max_memory_mib"] < 58 and result["max_seconds"] >= 0.25


def test_a_compile_error_shows_the_first_errors():
    write("bad/a.c", "int main() { return missing; }")
    write("bad/b.py", "print 'old'")
    write("bad/c.java", "class A {}")
    write("bad/d.c", '#include "/dev/zero"')
    results = report("test", "bad", *sample_only(), status=1)["solutions"]
    assert [each["verdict"] for each in results] == ["CE"] * 4
    assert "a.c:1:21" in results[0]["details"] and "SyntaxError" in results[1]["details"]
    assert "main method" in results[2]["message"] and "limits" in results[3]["message"]


def test_a_missing_compiler_skips_one_submission_and_is_exit_2(tmp_path):
    (tmp_path / "bin").mkdir()
    for tool in ["bwrap", "python3"]:
        (tmp_path / "bin" / tool).symlink_to(f"/usr/bin/{tool}")
    results = report("test", solution(), "absent.c", EXAMPLES / "AC/sets.py", *sample_only(),
                     env={"PATH": str(tmp_path / "bin")}, status=2)["solutions"]
    assert [each["verdict"] for each in results] == ["SKIPPED", "SKIPPED", "AC"]
    assert "needs gcc" in results[0]["message"]


def test_nobody_is_graded_on_doubtful_data():
    write("data/1.in", (INPUTS / "crlf.in").read_bytes())
    words = ["test", EXAMPLES / "AC/masks.c", "--tests", "data"]
    assert "cleaned data/1.in" in gallows(*words).stderr
    shutil.copy(INPUTS / "short.out", "data/1.out")
    assert "1.out is wrong" in gallows(*words, status=2).stderr
    write("data/0.in", (INPUTS / "no-guesses.in").read_bytes())
    assert "has no guesses" in gallows(*words, status=2).stderr


def test_stress_prints_a_seed_that_repeats_and_saves_a_usable_case():
    path = solution(each="if (rounds == 3000) return 0;")
    (first,) = report("stress", path, "--seed", "a", "--seconds", 600, "--save", "kept",
                      status=1)["solutions"]
    assert len(first["tests"]) > 1
    (again,) = report("stress", path, "--seed", first["tests"][-1]["name"], status=1)["solutions"]
    assert len(again["tests"]) == 1
    assert again["counterexample"] == first["counterexample"]
    assert judged(path, "--tests", "kept")["verdict"] == "WA"
    assert "from --seed" in gallows("stress", solution(), "--seconds", 0.3).stdout


def test_a_saved_case_carries_its_variant():
    gallows("stress", solution(), "--strokes", 5, "--seed", 1, "--max-rounds", 50, "--save", "kept",
            status=1)
    assert judged("solution.c", "--tests", "kept")["verdict"] == "WA"


def test_a_report_never_replaces_a_solution_or_test_data():
    paths = [solution("a.c"), write("data/1.in", SAMPLE.read_text()), write("data/1.ans", "mine")]
    before = [path.read_text() for path in paths]
    for path in paths:
        assert "would lose it" in gallows("test", "--html", path, solution(), status=2).stderr
        assert "would lose it" in gallows("package", "--format=flat", "-o", path, status=2).stderr
    assert [path.read_text() for path in paths] == before
    assert "both" in gallows("audit", "data", "--json", "r", "--html", "./r", status=2).stderr


def test_python_sets_have_the_same_order_on_every_run():
    path = write("order.py", "print(*set('abcdefghijklmnop'))")
    first, second = (judged(path, *sample_only(), "--max-rounds", 9) for _ in range(2))
    assert first["counterexample"] == second["counterexample"]


def test_stress_shows_the_sanitizers_report():
    path = solution(each="char copy[64]; strcpy(copy, w); strcpy(w, copy);")
    (result,) = report("stress", path, "--sanitize", "--seed", 1, status=1)["solutions"]
    assert "stack-buffer-overflow" in result["details"]
    assert result["counterexample"]["input"] == f"1\n{'a' * 64}\na\n-1\n"


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_a_progress_bar_and_colour(no_color):
    screen = screen_of("test", solution(), *sample_only(), TERM="xterm", NO_COLOR=no_color)
    assert "] 100%" in screen and ("\x1b[32mAC" in screen) == (not no_color)


def test_markup_escapes_and_bad_bytes_stay_text_in_every_report():
    text = write_reports_of_markup()
    assert "\x1b" not in text and r"\x1B[2J\xFF.c" in text
    assert len(ElementTree.parse("r.xml").findall(".//failure")) == 2
    require_markup_stayed_text(*(Path(page).read_text() for page in ["r.html", "a.html"]))


def test_every_report_records_how_the_class_was_judged():
    solution("class/a.c")
    write("class/notes.txt", "")
    text = gallows("test", "class", "--seed", "finals", "--max-rounds", 50, "--time-limit", 1.5,
                   "--json", "r.json", "--junit", "r.xml", "--html", "r.html").stdout
    assert text.endswith("1 solution: 1 AC; 1 file passed over\nSandbox: bubblewrap\n")
    gcc = run("/usr/bin/gcc", "--version").stdout.splitlines()[0]
    release = gallows("--version").stdout.split()[1]
    record = json.loads(Path("r.json").read_text())
    assert [record[key] for key in ["gallows", "seed", "data", "sandboxes", "compilers"]] == [
        release, "finals", None, ["bubblewrap"], [gcc]]
    assert (record["limits"]["seconds"], record["limits"]["max_rounds"]) == (1.5, 50)
    for page in ["r.xml", "r.html"]:
        for fact in [release, "finals", "1.5 s", "50 rounds", "bubblewrap", gcc]:
            assert fact in Path(page).read_text(), page
    own = report("test", "class", *sample_only())
    assert (own["seed"], own["data"]) == (None, "sample")
    assert own["data_sha256"] == hashlib.sha256(SAMPLE.read_bytes()).hexdigest()
