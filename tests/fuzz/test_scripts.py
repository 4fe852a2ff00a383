"""scripts/fuzz and the ClusterFuzzLite build, run for real."""
import json
import os
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, status=0, cwd=None, **variables):
    done = subprocess.run([str(word) for word in command], env={**os.environ, **variables},
                          cwd=cwd, capture_output=True, text=True, errors="replace")
    assert done.returncode == status, done.stdout + done.stderr[-3000:]
    return done.stdout


def campaign(out, *words, **options):
    text = run(ROOT / "scripts/fuzz", "--out", out, "--seed", 1, *words, **options)
    assert text == (out / "summary.md").read_text()
    return json.loads((out / "summary.json").read_text())["targets"]


def test_a_short_campaign_runs_every_target_and_keeps_its_corpus(tmp_path):
    results = campaign(tmp_path, "--seconds", 20)
    cases = ElementTree.parse(tmp_path / "junit.xml").findall(".//testcase")
    assert len(results) == len(cases) == 15
    assert all(each["runs"] and each["coverage"] and each["corpus"] for each in results)
    before = set((tmp_path / "corpus/reader").iterdir())
    campaign(tmp_path, "--seconds", 1, "--jobs", 2, "reader")
    assert set((tmp_path / "corpus/reader").iterdir()) >= before


@pytest.mark.parametrize("plant, kind", [
    ("loses-one-stroke-late", "crash"), ("hang", "hang"), ("out-of-memory", "out-of-memory")])
def test_a_finding_is_exit_1_with_a_command_that_replays_it(tmp_path, plant, kind):
    out = tmp_path / "my campaign"
    (result,) = campaign(out, "--jobs", 1, "planted-judges", status=1, GALLOWS_PLANT=plant)
    (finding,) = result["findings"]
    assert finding["kind"] == kind
    assert ElementTree.parse(out / "junit.xml").find(".//failure") is not None
    run(*shlex.split(finding["replay"]), status=1, GALLOWS_PLANT=plant)
    run(ROOT / "scripts/fuzz", "judges", "--replay", finding["reproducer"])


def test_a_thread_that_is_starting_is_no_leak(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from fuzzing.engine import FOR_SPEED
    target = tmp_path / "target"
    run("clang++-19", "-fsanitize=address,fuzzer", ROOT / "tests/fuzz/starting_thread.cpp",
        "-o", target)
    run(target, cwd=tmp_path, **FOR_SPEED)
    run(target, cwd=tmp_path, status=1, ASAN_OPTIONS="malloc_context_size=2")


def test_not_fuzzing_is_exit_2(tmp_path):
    for words in [["absent"], ["--seconds", 0], ["reader", "--out", "/dev/null/out"]]:
        run(ROOT / "scripts/fuzz", *words, status=2)
    # With nothing planted, this target exits with 0 before it has run any input.
    (result,) = campaign(tmp_path, "planted-judges", status=2)
    assert result["error"]


def test_the_clusterfuzzlite_build_needs_only_its_own_standard_library(tmp_path):
    (tmp_path / "out").mkdir()
    run(ROOT / ".clusterfuzzlite/build.sh", cwd=ROOT, CXX="clang++-19", WORK=str(tmp_path),
        CXXFLAGS="-fsanitize=fuzzer-no-link -stdlib=libc++", OUT=str(tmp_path / "out"),
        # Debian's libFuzzer is itself built on libstdc++.
        LIB_FUZZING_ENGINE="-fsanitize=fuzzer -l:libstdc++.so.6")
    corpora = sorted(tmp_path.glob("out/*_seed_corpus.zip"))
    assert len(corpora) == 5
    for corpus in corpora:
        run("unzip", "-q", corpus, "-d", tmp_path / corpus.stem)
        run(str(corpus).removesuffix("_seed_corpus.zip"), "-runs=0", tmp_path / corpus.stem)
