"""Shows that the fuzzers find bugs: each is planted in a build of its own, never in the sources."""
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import engine

PLANTED_TARGETS = ["planted-judges", "planted-reader"]
DEADLINE = 30


def time_to_find(target: str, plant: str, symptom: str, seed: str) -> float | None:
    """From an empty corpus."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        found = engine.search(target, DEADLINE, seed, Path(folder), [], plant)
        seconds = time.monotonic() - start
    hit = bool(found.artifacts) and symptom in found.message() and seconds <= DEADLINE
    print(f"{plant:<34}" + (f"{seconds:5.1f} s\n" if hit else "NOT FOUND\n"), end="", flush=True)
    return seconds if hit else None


def run(jobs: int, seed: str) -> int:
    faults = subprocess.run(["env", "-u", "GALLOWS_PLANT", engine.binary("planted-judges")],
                            check=True, text=True, capture_output=True).stdout.split()
    plants = [("planted-judges", fault, "the judges agree on a file") for fault in faults]
    plants.append(("planted-reader", "memory error in the reader", "heap-buffer-overflow"))
    with ThreadPoolExecutor(jobs) as pool:
        times = list(pool.map(time_to_find, *zip(*plants), [seed] * len(plants)))
    found = [seconds for seconds in times if seconds is not None]
    print(f"\nFound {len(found)} of {len(plants)} planted bugs" + (
        f": median {statistics.median(found):.1f} s, longest {max(found):.1f} s" if found else ""))
    return 0 if faults and len(found) == len(plants) else 1
