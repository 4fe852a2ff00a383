"""Each judge's side of its checker protocol, as its source has it."""
import tempfile
from pathlib import Path

from harness import run


def call(protocol, checker, data, answer, output):
    """Returns the verdict (AC, WA, PE or FAIL) and what the contestant may be shown."""
    if protocol == "kattis":
        with tempfile.TemporaryDirectory() as folder:
            done = run(*checker, data, answer, folder, "case_sensitive", status=None,
                       stdin=Path(output).read_bytes())
            shown = "".join(path.read_text() for path in Path(folder).glob("teammessage.txt"))
            assert not (Path(folder) / "score.txt").exists()
        return {42: "AC", 43: "WA"}.get(done.returncode, "FAIL"), shown
    if protocol == "qduoj":
        done = run(*checker, data, output, status=None)
        return {0: "AC", 1: "WA"}.get(done.returncode, "FAIL"), ""
    files = [answer, output] if protocol in ("cms", "zerojudge", "hustoj") else [output, answer]
    done = run(*checker, data, *files, status=None)
    if protocol == "cms":
        if done.returncode != 0:
            return "FAIL", ""
        return {"1.0\n": "AC", "0.0\n": "WA"}[done.stdout], done.stderr.splitlines()[0]
    if protocol == "zerojudge":
        assert done.returncode == 0
        lines = dict(line.split("=", 1) for line in done.stdout.splitlines())
        return lines.get("$JUDGE_RESULT", "FAIL"), done.stdout
    if protocol == "hydro" and done.returncode != 0 and not done.stderr:
        return "FAIL", ""
    verdict = ["AC", "WA", "PE", "FAIL"][done.returncode]
    if protocol in ("dmoj", "hustoj"):
        return verdict, "" if verdict == "FAIL" else done.stdout + done.stderr
    prefix = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][done.returncode]
    assert done.stderr.startswith(prefix) and done.stderr.count("\n") == 1
    assert protocol == "testlib" or verdict != "FAIL"
    return verdict, done.stderr if protocol == "hydro" else ""


def as_told_to(protocol, verdict):
    """Some judges have no presentation error."""
    has_none = protocol in ("kattis", "cms", "zerojudge", "qduoj")
    return "WA" if verdict == "PE" and has_none else verdict
