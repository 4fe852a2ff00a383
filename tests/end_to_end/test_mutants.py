"""Wrong solutions that nobody listed: mechanical mutants of two plain ones.

Run with -s, this prints how many each set of data catches.
"""
import os
import random
import re
import string
import subprocess
from pathlib import Path

from harness import ROOT, SAMPLE, gallows, run, write

COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
OPERATORS = {
    **{old: [new for new in COMPARISONS if new != old] for old in COMPARISONS},
    "&&": ["||"], "||": ["&&"], "++": ["--", ""], "--": ["++", ""], "-": ["+"], "!": [""],
    "~": [""], "&": ["|", "^"], "|": ["&", "^"], "|=": ["^=", "+=", "=", "&="], "-=": ["+=", "="],
    "<<": [">>"], "break": ["continue"], "continue": ["break"], "'a'": ["'b'", "'`'"],
    "'z'": ["'y'", "'{'"], "STROKES": ["(STROKES + 1)", "(STROKES - 1)"],
    "int": ["short", "char", "_Bool"], "unsigned": ["unsigned short", "unsigned char"],
    "word": ["guesses", "tried"], "guesses": ["word"], "tried": ["in_word", "word"],
    "in_word": ["tried"], "hidden": ["strokes"], "strokes": ["hidden"],
    "128": ["32", "64", "80", "81"]}
TOKEN = re.compile(r"""//.*|#.*|"[^"]*"|'[^']*'|\w+|[-+|&<>=!]{1,2}|~""")
STATEMENT = re.compile(r"^ +(?!const|int )\S.*;$", re.MULTILINE)
GLOBALS = re.compile(r"\b(main|answer|play|word|guesses|in_word|tried|line|lives)\b")
DISPATCHER = """
#line 1 "dispatcher"
#include <sys/resource.h>
#include <sys/time.h>
int main(int argc, char** argv) {
  const long microseconds = atol(argv[2]), bytes = atol(argv[3]) + 1;
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {microseconds / 1000000,
                                                          microseconds %% 1000000}}, 0);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  switch (atoi(argv[1])) { %s }
}
"""


def mutants(source):
    for token in TOKEN.finditer(source):
        old = token.group()
        numbers = [str(int(old) + step) for step in (-1, 1)] if old.isdigit() else []
        for new in OPERATORS.get(old, []) + numbers:
            yield source[:token.start()] + new + source[token.end():]
    for statement in STATEMENT.finditer(source):
        yield source[:statement.start()] + source[statement.end():]
    for local in re.finditer(r"^ +(?=int \w+ = 0;)", source, re.MULTILINE):
        yield source[:local.end()] + "static " + source[local.end():]


def independent_rounds():
    """Data that owes nothing to Gallows, to tell which mutants differ from their original."""
    rng = random.Random(489)
    lines = []
    for _ in range(30_000):
        pool = rng.sample(string.ascii_lowercase, rng.choice([2, 5, 9, 12, 26]))
        word = rng.choices(pool[:rng.randint(1, len(pool))], k=rng.choice([1, 2, 5, 33, 79, 80]))
        guesses = rng.choices(pool, k=rng.choice([rng.randint(1, 80), 80]))
        lines += [str(rng.randint(1, 2 ** rng.randint(1, 31) - 1)), "".join(word), "".join(guesses)]
    return "\n".join(lines + ["-1\n"])


def joined(sources):
    """One C file in which each source, by its index, has globals and a main of its own."""
    parts = []
    for index, source in sources.items():
        renamed = GLOBALS.sub(lambda name: f"{name.group()}_{index}", source)
        parts.append(f'#line 1 "mutant {index}"\n{renamed}')
    cases = "".join(f"case {index}: return main_{index}();\n" for index in sources)
    return "".join(parts) + DISPATCHER % cases


def build(sources):
    """Builds ./mutants, and returns the indexes of the sources that compile."""
    sources = dict(enumerate(sources))
    errors = run("gcc", "-w", "-fsyntax-only", write("mutants.c", joined(sources)), status=None)
    for index in re.findall(r"^mutant (\d+):\d+:\d+: error", errors.stderr, re.MULTILINE):
        sources.pop(int(index), None)
    # Undefined behaviour traps, so that no mutant lives or dies by luck.
    run("gcc", "-w", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error",
        write("mutants.c", joined(sources)), "-o", "mutants")
    return list(sources)


def passes(index, inputs):
    for path in inputs:
        answer = path.with_suffix(".ans").read_bytes()
        # Some fifty times what a right one needs.
        microseconds = 50_000 + path.stat().st_size
        with open(path) as data, open(f"{index}.out", "w+b") as output:
            done = subprocess.run(["./mutants", str(index), str(microseconds), str(len(answer))],
                                  stdin=data, stdout=output, stderr=subprocess.DEVNULL)
            os.unlink(output.name)
            output.seek(0)
            if done.returncode != 0 or output.read() != answer:
                return False
    return True


def test_the_suite_kills_every_mutant_that_differs():
    gallows("suite", "suite")
    write("independent.in", independent_rounds())
    gallows("gen", "--family", "uniform", "--rounds", 1000, "-o", "uniform.in")
    for name in ["independent", "uniform"]:
        gallows("judge", f"{name}.in", "-o", f"{name}.ans")
    data = {"suite": sorted(Path("suite").glob("*.in")), "sample": [SAMPLE],
            "uniform": [Path("uniform.in")]}
    originals = [(ROOT / "examples/AC" / name).read_text() for name in ("arrays.c", "masks.c")]
    sources = originals + sorted({mutant for source in originals for mutant in mutants(source)})

    def killers(index):
        killed_by = {name for name, inputs in data.items() if not passes(index, inputs)}
        if not killed_by and not passes(index, [Path("independent.in")]):
            return {"independent"}
        return killed_by

    results = {index: killers(index) for index in build(sources)}
    assert results[0] == results[1] == set()
    wrong = {index: killed_by for index, killed_by in results.items() if killed_by}
    print(len(wrong), "differ:",
          {name: sum(name in each for each in wrong.values()) for name in data})
    assert len(wrong) > 200
    assert [sources[index] for index, killed_by in wrong.items() if "suite" not in killed_by] == []
