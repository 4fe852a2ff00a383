"""Wrong solutions that nobody listed: mechanical mutants of two plain ones.

Run with -s, this prints the figures that docs/test-data.md gives.
"""
import random
import re
import string
import subprocess
from concurrent.futures import ThreadPoolExecutor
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


def passes(program, inputs):
    for path in inputs:
        with open(path) as data:
            done = subprocess.run(["prlimit", "--cpu=1", "--fsize=9000000", "--core=0", "sh", "-c",
                                   f"exec ./{program} >{program}.out"], stdin=data,
                                  stderr=subprocess.DEVNULL)
        if done.returncode != 0:
            return False
        if Path(f"{program}.out").read_bytes() != path.with_suffix(".ans").read_bytes():
            return False
    return True


def test_the_suite_kills_every_mutant_that_differs():
    gallows("suite", "suite")
    data = {"suite": sorted(Path("suite").glob("*.in")), "sample": [SAMPLE]}
    for name, text in [("independent", independent_rounds()),
                       ("uniform", gallows("gen", "--family", "uniform", "--rounds", 1000).stdout)]:
        data[name] = [write(f"{name}.in", text)]
        gallows("judge", f"{name}.in", "-o", f"{name}.ans")
    originals = [(ROOT / "examples/AC" / name).read_text() for name in ("arrays.c", "masks.c")]
    sources = originals + sorted({mutant for source in originals for mutant in mutants(source)})

    def killers(index):
        # Undefined behaviour traps, so that no mutant lives or dies by luck.
        built = run("gcc", "-w", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error",
                    "-x", "c", "-", "-o", f"m{index}", stdin=sources[index], status=None)
        if built.returncode != 0:
            return set()
        killed_by = {name for name, inputs in data.items() if not passes(f"m{index}", inputs)}
        Path(f"m{index}.out").unlink()
        return killed_by

    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(killers, range(len(sources))))
    assert results[:2] == [set(), set()]
    wrong = [killed_by for killed_by in results if killed_by]
    print(len(wrong), "differ:", {name: sum(name in each for each in wrong) for name in data})
    assert len(wrong) > 200
    assert [source for source, killed_by in zip(sources, results)
            if killed_by and "suite" not in killed_by] == []
