"""What a real terminal shows of a program, given to `check --explain`."""
import os
import pty
import select
import signal
import time
from pathlib import Path

import pytest

from harness import gallows, report, run, write
from programs import c_source

# Each crashes or hangs at the round whose number is its first argument, as its second one says.
C = c_source(each='if (n == atoi(argv[1])) { while (*argv[2] == 104) pause(); '
                  '*(volatile int*)0 = 1; }').replace("main(void)", "main(int argc, char** argv)")
CPP = "#include <string>\n" + C.replace("*(volatile int*)0 = 1", 'std::string().at(1)')
PYTHON = """import sys, time
for number in iter(input, "-1"):
    hidden, guesses, misses = set(input()), input(), set()
    if number == sys.argv[1]:
        time.sleep(999 if sys.argv[2] == "hang" else None)
    word = set(hidden)
    for guess in guesses:
        if hidden and len(misses) < 7:
            hidden.discard(guess)
            misses |= {guess} - word
    print("Round", number)
    print("You lose." if len(misses) == 7 else "You chickened out." if hidden else "You win.")
"""
JAVA = """import java.util.*;
class Main {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (String number = in.next(); !number.equals("-1"); number = in.next()) {
      String word = in.next(), hidden = word, misses = "";
      if (number.equals(args[0])) Thread.sleep(args[1].equals("hang") ? 999000 : -1);
      for (String guess : in.next().split("")) {
        if (hidden.isEmpty() || misses.length() == 7) break;
        hidden = hidden.replace(guess, "");
        if (!(word + misses).contains(guess)) misses += guess;
      }
      System.out.printf("Round %s%n", number);
      System.out.println(misses.length() == 7 ? "You lose."
                         : hidden.isEmpty() ? "You win." : "You chickened out.");
    }
  }
}
"""
LANGUAGES = {"c": (C, ["gcc", "a.c"], "./a.out", "Segmentation fault"),
             "cpp": (CPP, ["g++", "a.cpp"], "./a.out", "throws std::out_of_range"),
             "py": (PYTHON, ["true"], "python3 a.py", "a.py:5 raises TypeError"),
             "java": (JAVA, ["javac", "a.java"], "java Main", "a.java:7 throws IllegalArgument")}
PROMPT = b"(.venv) me@pc:~/game1$ "


class Console:
    """A shell on a pseudo-terminal. The probe's words are no commands, since PATH is empty."""

    def __init__(self):
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            os.execve("/bin/bash", ["bash", "--norc", "--noediting"],
                      {"PS1": PROMPT.decode(), "PATH": "none", "HISTFILE": ""})
        self.shown = b""
        self.wait_for(PROMPT)

    def wait_for(self, text, start=0):
        deadline = time.monotonic() + 120
        while text not in self.shown[start:]:
            assert time.monotonic() < deadline, self.shown[start:][-2000:]
            if select.select([self.terminal], [], [], 1)[0]:
                self.shown += os.read(self.terminal, 1 << 16)

    def capture(self, command, pasted=b"", interrupt_after=None):
        start = len(self.shown)
        os.write(self.terminal, f"PATH=/usr/bin {command}\n".encode())
        self.wait_for(b"\n", start)
        os.write(self.terminal, pasted)
        if interrupt_after:
            heading, verdict = interrupt_after
            self.wait_for(heading, start)
            self.wait_for(verdict, self.shown.index(heading, start))
            os.write(self.terminal, b"\3")
        self.wait_for(PROMPT, start)
        # The shell reads what the program left of the paste.
        os.write(self.terminal, b"echo $((6 * 7))ready\n")
        self.wait_for(b"42ready\r\n" + PROMPT, start)
        return PROMPT + self.shown[start:]

    def close(self):
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_program_that_finishes_crashes_hangs_and_runs_twice(language, request):
    source, build, command, crash = LANGUAGES[language]
    write(f"a.{language}", source)
    run(*build)
    gallows("probe", "-o", "probe.in")
    probe = Path("probe.in").read_bytes()
    round_29 = gallows("judge", "probe.in").stdout.encode().splitlines()[56:58]
    console = Console()
    request.addfinalizer(console.close)

    def explained(*captures):
        result = report("check", "probe.in", write("console.txt", b"".join(captures)), "--explain",
                        status=1)
        said = "\n".join(cause["message"] for cause in result["causes"])
        assert "no prompts" not in said and "Likely" not in said
        assert (result["verdict"] == "RE") == (crash in said)
        return result["every_round_is_right"], said

    finished = console.capture(f"{command} 0 crash", probe)
    crashed = console.capture(f"{command} 30 crash", probe)
    redirected = console.capture(f"{command} 30 crash < probe.in")
    hung = console.capture(f"{command} 30 hang", probe, interrupt_after=round_29)
    assert explained(finished)[0] and explained(crashed, finished)[0]
    for captures in [[crashed], [redirected], [finished, crashed], [finished, redirected]]:
        is_right, said = explained(*captures)
        assert not is_right and crash in said and "stops at round 30 of" in said
    is_right, said = explained(finished, hung)
    assert not is_right and "Ctrl-C" in said and "stops at round 30 of" in said
