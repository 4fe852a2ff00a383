"""The tasks in bench/generators, each copied to a folder where its programs can be built."""
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from timing import GALLOWS, ROOT

FOLDER = ROOT / "bench/generators"


@dataclass
class SampleTask:
    name: str
    generator: Path
    reference: Path
    wrong: Path
    smallest_tokens: int

    def stress(self, solution: Path, *options: str) -> list[str]:
        return [GALLOWS, "stress", str(solution), "--reference", str(self.reference), "--generator",
                str(self.generator), "--seed", "1", "--json", "-", *options]


def sample_tasks(names: list[str]) -> Iterator[SampleTask]:
    """All of them, if there are no names. A task's folder is gone when the next is asked for."""
    for name in names or sorted(path.name for path in FOLDER.iterdir() if path.is_dir()):
        with tempfile.TemporaryDirectory() as scratch:
            copies = {source.name.split(".")[0]: shutil.copy(source, Path(scratch, source.stem))
                      for source in (FOLDER / name).glob("*.txt")}
            yield SampleTask(name, copies["gen"], copies["ref"], copies["bug"],
                             len((FOLDER / name / "smallest.in").read_text().split()))


def command_for(source: Path) -> list[str]:
    """Builds it as a contestant would."""
    if source.suffix == ".py":
        return ["/usr/bin/python3", str(source)]
    program = str(source.with_suffix(""))
    compiler = "gcc" if source.suffix == ".c" else "g++"
    subprocess.run([compiler, "-O2", "-w", source, "-o", program, "-lm"], check=True)
    return [program]
