"""Builds the targets and drives libFuzzer."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGETS = sorted(path.name for path in (ROOT / "fuzz/corpus").iterdir())
LIMITS = ["-timeout=10", "-rss_limit_mb=2048"]
# A replay has neither, and so shows where a block was allocated. Some targets write small files.
# With fewer than three frames, what libFuzzer's own thread holds as it starts can pass for a leak.
FOR_SPEED = {"ASAN_OPTIONS": "malloc_context_size=3",
             **({"TMPDIR": "/dev/shm"} if os.access("/dev/shm", os.W_OK) else {})}
KINDS = {"crash": "crash", "leak": "leak", "timeout": "hang", "oom": "out-of-memory"}


@dataclass
class Finding:
    kind: str
    message: str
    reproducer: str
    replay: str


@dataclass
class Result:
    target: str
    seconds: float = 0
    runs: int = 0
    coverage: int = 0
    corpus: int = 0
    findings: list[Finding] = field(default_factory=list)
    error: str = ""


@dataclass
class Search:
    """One run of libFuzzer."""
    status: int
    log: str
    artifacts: list[Path]

    def figure(self, pattern: str) -> int:
        return max(map(int, re.findall(pattern, self.log)), default=0)

    def message(self) -> str:
        found = re.search(r"(Broken invariant|SUMMARY): [ -~]*", self.log)
        return found.group() if found else f"libFuzzer ended with status {self.status}"


def cores() -> int:
    return len(os.sched_getaffinity(0))


def binary(target: str) -> Path:
    return ROOT / "build/fuzz" / (f"fuzz-{target}" if target in TARGETS else target)


def build(targets: list[str]) -> None:
    subprocess.run([ROOT / "scripts/build", "fuzz", *(binary(each).name for each in targets)],
                   check=True)


def call(target: str, words: list[str | Path], folder: Path, plant: str = "",
         deadline: int | None = None) -> Search:
    """Runs libFuzzer in a folder of its own, which receives whatever it finds. After `deadline`
    seconds, it is ended with all its children."""
    folder.mkdir(parents=True, exist_ok=True)
    variables = {**FOR_SPEED, **os.environ, **({"GALLOWS_PLANT": plant} if plant else {})}
    timer = ["timeout", "--signal=KILL", str(deadline)] if deadline else []
    done = subprocess.run([*timer, binary(target), *LIMITS, *words], cwd=folder, env=variables,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          errors="replace")
    artifacts = [path for kind in KINDS for path in folder.glob(f"{kind}-*")]
    return Search(done.returncode, done.stderr, artifacts)


def search(target: str, seconds: int, seed: str, folder: Path, corpora: list[Path],
           plant: str = "") -> Search:
    """New inputs go to `folder`/new."""
    (folder / "new").mkdir(parents=True)
    return call(target, [f"-max_total_time={seconds}", f"-seed={zlib.crc32(seed.encode()) or 1}",
                         f"-dict={ROOT}/fuzz/dictionary.txt", "-max_len=1024",
                         "-entropic_scale_per_exec_time=1", "-print_final_stats=1", "new",
                         *corpora], folder, plant)


def keep_finding(target: str, found: Search, out: Path) -> Finding:
    """Saves the reproducer, as small as a few seconds can make it, with the log beside it."""
    artifact = found.artifacts[0]
    kept = out / "findings" / f"{target}-{artifact.name}"
    kept.parent.mkdir(exist_ok=True)
    shutil.copy(artifact, kept)
    kept.with_suffix(".log").write_text(found.log)
    smaller = artifact.with_name("smaller")
    # libFuzzer's own limit is on each step, and a hang can take a hundred steps of several seconds.
    call(target, ["-minimize_crash=1", "-max_total_time=5", "-timeout=2",
                  f"-exact_artifact_path={smaller}", artifact.name], artifact.parent, deadline=15)
    if smaller.exists() and call(target, [smaller], artifact.parent / "again").status != 0:
        shutil.copy(smaller, kept)
    command = [os.path.join(".", os.path.relpath(ROOT / "scripts/fuzz")), target, "--replay",
               os.path.relpath(kept)]
    return Finding(KINDS[artifact.name.split("-")[0]], found.message(), str(kept),
                   shlex.join(command))


def fuzz(target: str, seconds: int, workers: int, out: Path, seed: str) -> Result:
    corpus = out / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    shipped = list((ROOT / "fuzz/corpus").glob(target))
    result = Result(target)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(workers) as pool:
        folders = [Path(scratch, str(worker)) for worker in range(workers)]
        start = time.monotonic()
        searches = list(pool.map(lambda folder: search(
            target, seconds, f"{seed} {folder.name}", folder, [corpus, *shipped]), folders))
        result.seconds = round(time.monotonic() - start, 1)
        for each in searches:
            runs = each.figure(r"number_of_executed_units: (\d+)")
            result.runs += runs
            result.coverage = max(result.coverage, each.figure(r" cov: (\d+)"))
            if each.artifacts:
                result.findings.append(keep_finding(target, each, out))
            elif each.status != 0 or runs == 0:
                result.error = each.message()
        merge = call(target, ["-merge=1", corpus, *shipped, *(each / "new" for each in folders)],
                     Path(scratch, "merge"))
        if merge.status != 0 and not result.findings:
            result.error = result.error or f"merging the corpus failed: {merge.message()}"
    result.corpus = len(list(corpus.iterdir()))
    return result


def replay(target: str, file: Path) -> bool:
    """Whether it still fails."""
    return subprocess.run([binary(target), *LIMITS, file.resolve()]).returncode != 0
