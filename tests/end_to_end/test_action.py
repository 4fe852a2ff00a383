"""action.yml's own step, run as GitHub's documentation says that a runner does."""
import functools
import hashlib
import http.server
import os
import re
import shutil
import tarfile
import threading
from pathlib import Path

import pytest
import yaml

from harness import GALLOWS, ROOT, SAMPLE, gallows, run, write
from programs import solution
from tasks import RIGHT, plain_tests

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


def run_step(name, inputs, context={}, status=0, **environment):
    """Returns the log and the step's outputs."""
    values = {f"inputs.{key}": inputs.get(key, each.get("default"))
              for key, each in ACTION["inputs"].items()}
    values |= {"runner.temp": str(Path("temp").resolve()), "github.action_repository": "me/gallows",
               "github.job": "check", "strategy.job-index": "0", **context}

    def evaluated(found):
        return next(filter(None, (values[key] for key in found[1].split(" || "))), "")

    (own,) = [each for each in ACTION["runs"]["steps"] if each.get("id") == name]
    variables = {key: re.sub(r"\${{ (.*?) }}", evaluated, text) for key, text in own["env"].items()}
    log = run("bash", "-eo", "pipefail", "-c", own["run"], status=status, env={
        **os.environ, **variables, "GITHUB_ACTION_PATH": str(ROOT), "no_proxy": "127.0.0.1",
        "GITHUB_STEP_SUMMARY": str(write("summary", "")), "GITHUB_OUTPUT": str(write("output", "")),
        **environment}).stdout
    return log, dict(line.split("=") for line in Path("output").read_text().splitlines())


def step(status, server="", **inputs):
    """Returns the log and the job's summary."""
    log, outputs = run_step("gallows", inputs, status=status, GITHUB_SERVER_URL=server)
    assert outputs == {"status": str(status)}
    return log, Path("summary").read_text()


def test_each_job_of_a_matrix_has_names_of_its_own():
    names = [run_step("names", {"command": "fuzz", "path": "a.c", **inputs}, context)[1]
             for inputs, context in [({}, {}), ({"path": "src/b.c"}, {}), ({"name": "src/a:c"}, {}),
                                     ({}, {"strategy.job-index": "1"}), ({}, {"github.job": "b"})]]
    for kind in ["cache", "artifact"]:
        assert len({each[kind] for each in names}) == len(names)
        assert all(re.fullmatch(r"[\w.-]+", each[kind]) for each in names)


def test_a_runner_with_another_processor_builds_from_source():
    shutil.copytree(ROOT / "scripts", "action/scripts")
    write("action/scripts/gallows", f'#!/bin/sh\nexec "{GALLOWS}" "$@"\n')
    log, _ = run_step("gallows", {"command": "audit", "path": str(SAMPLE)}, status=1,
                      RUNNER_ARCH="ARM64", GITHUB_ACTION_PATH="action")
    assert "so Gallows is built" in log


def commands_in(log):
    """What a runner would obey."""
    obeyed = re.sub(r"(?s)::stop-commands::(\w+)\n.*\n::\1::\n", "", log)
    return [line for line in obeyed.splitlines() if "::" in line]


def test_a_fix_is_annotated_at_its_line():
    write("src/a.c", RIGHT.replace("sum +=", "sum -="))
    log, _ = step(1, path="src/a.c", gallows=str(GALLOWS),
                  arguments=f"--task {plain_tests()} --fix-seconds 300")
    (fix,) = [line for line in commands_in(log) if "a fix" in line]
    assert fix.startswith("::error file=src/a.c,line=6,") and "sum += number" in fix


def test_a_finding_is_annotated_summarised_and_kept():
    solution("src/a, b.c", each='if (!strcmp(w, "kumquat")) strokes = 7;')
    log, summary = step(1, command="fuzz", path="src/a, b.c", gallows=str(GALLOWS),
                        arguments="--seed 'a b' --max-rounds 300")
    (annotation,) = commands_in(log)
    assert annotation.startswith("::error file=src/a%2C b.c,line=14,title=Gallows%3A WA::")
    assert "%0Akumquat%0A" in annotation
    assert summary.startswith("## Gallows fuzz failed\n") and "--seed 'a b'" in summary
    kept = {path.name for path in Path("temp/gallows-fuzz").iterdir()}
    assert kept == {"corpus", "findings-7-80-80-300", "junit.xml", "report.html", "report.json",
                    "summary.md"}


def test_what_a_program_prints_is_no_command_and_no_markup():
    solution(first=r'fputs("::warning::hit\n```\n# big\n", stderr); return 3;', top="#error ::hit")
    log, summary = step(1, path="solution.c", gallows=str(GALLOWS))
    assert "::hit" in log and all(each.startswith("::error file=") for each in commands_in(log))
    assert all(line.startswith("    ") for line in summary.splitlines()[2:] if line)


def test_a_job_that_cannot_be_done_says_why():
    log, summary = step(2, command="audit", path="absent", gallows=str(GALLOWS))
    assert "could not be done" in summary and "absent" in commands_in(log)[0]


@pytest.fixture
def server():
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory="site")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_it_fetches_its_own_release_and_checks_it(server):
    version = gallows("--version").stdout.split()[1]
    name = f"gallows-{version}-linux-x86_64"
    sums = write(f"site/me/gallows/releases/download/v{version}/SHA256SUMS", "")
    archive = sums.with_name(f"{name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=1) as files:
        files.add(GALLOWS, f"{name}/bin/gallows")
    audit = {"command": "audit", "path": str(SAMPLE)}
    assert "does not have its checksum" in step(2, server, **audit)[1]
    sums.write_text(f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n")
    assert "38 of 91" in step(1, server, **audit)[1]
