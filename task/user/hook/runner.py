"""Runs a generator in Python, with its random draws served and recorded as tape.h does for C."""

import atexit
import os
import random
import sys

GENERATOR = os.path.join(os.path.dirname(__file__), "gallows_generator.py")
WORD = 1 << 64
BATCH_BYTES = 1 << 20

# Loading this module takes longer than a small generator runs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any


class Tape:
    fresh = random.Random()

    def start(self, recipe: str) -> None:
        words = recipe.split()
        self.seed, self.chance = int(words[0]), int(words[1])
        self.fresh.seed(self.chance)
        self.sites, self.values = words[2::3], words[3::3]
        self.next = self.zeros = 0
        self.used_up: set[str] = set()
        self.made = ["0 0\n"]
        self.record = os.path.abspath("gallows-tape")
        self.is_followed = bool(self.sites) or os.path.exists(self.record)
        if os.path.exists(self.record):
            atexit.register(self.save)

    def save(self) -> None:
        with open(self.record, "w", encoding="ascii") as record:
            record.write("".join(self.made))

    def below(self, bound: int) -> int:
        if bound > WORD:
            return (self.below((bound + WORD - 1) // WORD) * WORD + self.below(WORD)) % bound
        if not self.is_followed:
            return self.fresh.getrandbits(96) % bound
        site = call_site()
        value = self.replayed(site)
        if value is None and self.chance:
            value = self.fresh.getrandbits(96) % bound
        elif value is None:
            value = 0
            self.zeros += 1
            # A loop that waits for a new value would never end.
            if self.zeros > 2 * len(self.sites) + 200:
                os._exit(1)
        value = min(value, bound - 1)
        self.made.append(f"{site} {value} {bound - 1}\n")
        return value

    def replayed(self, site: str) -> "int | None":
        if site in self.used_up:
            return None
        try:
            self.next = self.sites.index(site, self.next) + 1
        except ValueError:
            self.used_up.add(site)
            return None
        return int(self.values[self.next - 1])


def call_site() -> str:
    """A hash of the calls that led to the draw."""
    frame: "FrameType | None" = sys._getframe(2)
    calls: list[int] = []
    while frame and len(calls) < 16:
        calls += frame.f_code.co_firstlineno, frame.f_lasti
        frame = frame.f_back
    return str(hash(tuple(calls)) & 0x7FFFFFFF)


TAPE = Tape()


class TapedRandom(random.Random):
    """Those with the same seed give the same numbers, as the library's own do."""

    streams: "dict[str, list[int]]" = {}

    def seed(self, a: object = None, version: int = 2) -> None:
        self.stream = [] if a is None else self.streams.setdefault(repr(a), [])
        self.position = 0

    def _randbelow(self, bound: int) -> int:
        self.position += 1
        if self.position <= len(self.stream):
            return self.stream[self.position - 1] % bound
        value = TAPE.below(bound)
        self.stream.append(value)
        return value

    def random(self) -> float:
        return self._randbelow(1 << 53) / (1 << 53)

    def getrandbits(self, bits: int) -> int:
        return self._randbelow(1 << bits)

    def shuffle(self, items: "Any", *ignored: object) -> None:
        """Draws of 0 keep the order."""
        for place in range(len(items) - 1):
            other = place + self._randbelow(len(items) - place)
            items[place], items[other] = items[other], items[place]

    def sample(self, population: "Any", k: int, *, counts: "Any" = None) -> "list[Any]":
        """As a shuffle that stops early, since the library's own draws again after a repeat."""
        if counts is not None or not 0 <= k <= len(population):
            return super().sample(population, k, counts=counts)
        if not hasattr(population, "__getitem__"):
            population = list(population)
        moved: dict[int, int] = {}
        chosen = []
        for place in range(k):
            other = place + self._randbelow(len(population) - place)
            chosen.append(population[moved.get(other, other)])
            moved[other] = moved.get(place, place)
        return chosen


def seed_numpy() -> None:
    """Its draws are not on the tape, but the seed repeats them."""
    numpy_random = __import__("numpy.random").random
    numpy_random.seed(TAPE.seed)
    numpy_random.seed = lambda *ignored: None
    shared = numpy_random.default_rng(TAPE.seed)
    numpy_random.default_rng = lambda *ignored, **also_ignored: shared


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def run(code: "CodeType", recipe: str) -> None:
    TAPE.start(recipe)
    TapedRandom.streams.clear()
    taped = TapedRandom()
    for name in random.__all__:
        setattr(random, name, getattr(taped, name, TapedRandom))
    if any(name.split(".")[0] == "numpy" for name in code.co_names):
        seed_numpy()
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0] = GENERATOR
    exec(code, vars(module))


def run_batch(code: "CodeType") -> None:
    """Runs each line as a recipe, and notes where its input ends."""
    arguments = sys.argv[1:]
    with open("gallows-ends", "w", buffering=1, encoding="ascii") as ends:
        for recipe in read("gallows-batch").splitlines():
            sys.argv[1:] = [word.replace("{seed}", recipe.split()[0]) for word in arguments]
            try:
                run(code, recipe)
            except SystemExit as ending:
                if ending.code:
                    raise
            sys.stdout.flush()
            end = os.lseek(1, 0, os.SEEK_CUR)
            print(end, file=ends)
            if end > BATCH_BYTES:
                return


def main() -> None:
    code = compile(read(GENERATOR), GENERATOR, "exec")
    if os.path.exists("gallows-batch"):
        run_batch(code)
    else:
        run(code, read("gallows-recipe"))


main()
