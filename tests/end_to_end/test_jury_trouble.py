"""What is wrong with the machine, or is open to doubt, is never a contestant's verdict."""
import json
import os
import resource
from pathlib import Path

import pytest

from harness import GALLOWS, gallows, report, run, write
from hosts import environment_for, with_own_mounts
from programs import EXAMPLES, judged, sample_only, solution

JAVA = (EXAMPLES / "AC/Hangman.java").read_text().replace("public final class", "class")
OTHER_MAIN = "class %s { public static void main(String[] a) { System.out.println(1); } }\n"


def in_own_tmpdir(mount_options, path, **options):
    Path("tmp").mkdir(exist_ok=True)
    return with_own_mounts(f"mount -t tmpfs -o {mount_options} tmpfs tmp", GALLOWS, "test", path,
                           *sample_only(), "--json", "-", **options,
                           env={**os.environ, "TMPDIR": str(Path("tmp").resolve())})


@pytest.mark.parametrize("name", ["large.c", "large.py"])
def test_a_nearly_full_tmpdir_is_not_a_compile_error(name):
    # Each builds into 4 MB, so there is room for a trivial program but not for these.
    solution("large.c", top="volatile char table[4 << 20] = {1};")
    write("large.py", "".join(f"t{i} = '{i:04}' * 1000\n" for i in range(1000))
          + (EXAMPLES / "AC/sets.py").read_text())
    (result,) = json.loads(in_own_tmpdir("size=2m", name, status=2).stdout)["solutions"]
    assert result["verdict"] == "SKIPPED" and "(TMPDIR) is too full" in result["message"]
    in_own_tmpdir("size=20m", name)


def test_a_real_compile_error_stays_one_whatever_it_says():
    assert judged(write("a.c", "#error No space left on device"), *sample_only())["verdict"] == "CE"
    in_own_tmpdir("size=2m", write("b.c", "nonsense"), status=1)


def test_a_tmpdir_that_cannot_be_used_is_named():
    assert "(TMPDIR) is mounted noexec" in in_own_tmpdir("noexec", solution(), status=2).stderr
    for words in [["test", "solution.c"], ["package", "--format", "flat", "-o", "p.zip"]]:
        result = gallows(*words, "--max-rounds", 9, env={"TMPDIR": "absent"}, status=2)
        assert "absent (TMPDIR): No such file" in result.stderr


def test_a_broken_compiler_is_not_a_compile_error():
    text = with_own_mounts("mount -t tmpfs tmpfs /usr/include", GALLOWS, "test", solution(),
                           *sample_only(), status=2).stdout
    assert "SKIPPED  gcc cannot build even a trivial program" in text


def test_executables_that_are_judged_side_by_side_all_start():
    run("gcc", "-s", "-o", "right", EXAMPLES / "AC/masks.c")
    for copy in range(400):
        write(f"class/{copy}", Path("right").read_bytes() + bytes(200_000)).chmod(0o755)
    results = report("test", "class", *sample_only(), "--no-sandbox", "--jobs", 16)["solutions"]
    assert [each["verdict"] for each in results] == ["AC"] * 400


def test_valid_utf8_is_never_rewritten():
    write("class/a.py", 'note = "é\\\nx"\n' + (EXAMPLES / "AC/sets.py").read_text())
    solution("class/b.c", top='const char note[] = "é\\\nx";\n'
                              '_Static_assert(sizeof note == 4, "");')
    gallows("test", "class", *sample_only())


def test_the_java_class_that_is_meant_is_run():
    caller = "class A { static void go() { Hangman.main(null); } void main(String[] a) {} }\n"
    write("class/public.java", JAVA.replace("class Hangman", "public class Hangman")
          + OTHER_MAIN % "Main")
    write("class/usual.java", JAVA.replace("Hangman", "Main") + OTHER_MAIN % "Aux")
    write("class/caller.java", JAVA + caller)
    write("class/unclear.java", JAVA + OTHER_MAIN % "Aux")
    write("class/Hangman.java", JAVA.replace("class Hangman", OTHER_MAIN % "Aux" + "class Hangman"))
    results = report("test", "class", *sample_only())["solutions"]
    note = "class {} was run; there is a main method in {} too".format
    assert {Path(each["path"]).stem: each["note"] for each in results if each["note"]} == {
        "public": note("Hangman", "Main"), "usual": note("Main", "Aux"),
        "unclear": note("Hangman", "Aux"), "Hangman": note("Hangman", "Aux")}


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_usual_idioms_work_and_a_refusal_is_named(sandbox):
    right = (EXAMPLES / "AC/sets.py").read_text()
    write("class/stack.py", "import resource\nmost = resource.getrlimit(resource.RLIMIT_STACK)[1]\n"
          f"assert most == {resource.getrlimit(resource.RLIMIT_STACK)[1]}\n"
          "resource.setrlimit(resource.RLIMIT_STACK, (most, most))\n" + right)
    write("class/Temporary.java", JAVA.replace("class Hangman {", """class Hangman { static {
        try { java.io.File.createTempFile("own", ""); }
        catch (Exception e) { System.exit(1); } }"""))
    write("class/shared.py", "import mmap\nmmap.mmap(-1, 4096)\n" + right)
    results = report("test", "class", *sample_only(), env=environment_for(sandbox, "."),
                     status=1)["solutions"]
    (failed,) = [each for each in results if each["verdict"] != "AC"]
    assert failed["path"] == "class/shared.py" and "the sandbox forbids" in failed["message"]
