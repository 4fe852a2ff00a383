"""What scripts/release has made."""
import hashlib
import json
import os
import re
import tarfile
from pathlib import Path

import pytest

from harness import ROOT, run, write
from programs import solution

DIST = ROOT / "build/dist"


@pytest.fixture
def gallows():
    (archive,) = DIST.glob("*.tar.gz")
    with tarfile.open(archive) as files:
        files.extractall("unpacked")
    (binary,) = Path("unpacked").resolve().glob("gallows-*-linux-x86_64/bin/gallows")
    return binary


def test_the_checksums_are_those_of_the_archive_the_package_and_the_page():
    sums = dict(line.split()[::-1] for line in (DIST / "SHA256SUMS").read_text().splitlines())
    assert sorted(Path(name).suffix for name in sums) == [".deb", ".gz", ".html"]
    for name, digest in sums.items():
        assert hashlib.sha256((DIST / name).read_bytes()).hexdigest() == digest


def test_the_package_brings_the_terms_of_the_libraries_inside_it():
    (package,) = DIST.glob("*.deb")
    run("dpkg-deb", "--extract", package, "root")
    assert "Tim Kientzle" in Path("root/usr/share/doc/gallows/libraries/libarchive13").read_text()
    assert "libarchive" not in run("dpkg-deb", "--field", package, "Depends").stdout
    run("root/usr/bin/gallows", "test", ROOT / "examples/AC/arrays.c")


def test_it_needs_no_other_file(gallows):
    alone = ["bwrap", "--ro-bind", gallows, "/gallows", "--bind", Path.cwd(), "/work",
             "--tmpfs", "/tmp", "--chdir", "/work", "/gallows"]
    assert "agree on 100000 rounds" in run(*alone, "compare", "--rounds", 100000).stdout
    run(*alone, "package", "--format", "kattis", "-o", "hangman.zip")
    assert "91 of 91" in run(*alone, "audit", "hangman.zip").stdout
    write(os.fsdecode("data/第一.in".encode("big5")), "1\na\na\n-1\n")
    run("tar", "-cf", "data.tar", "data")
    assert "第一.in: legal" in run(*alone, "validate", "data.tar", "--encoding", "big5").stdout
    assert run(*alone, "gen").stdout == run(ROOT / "build/release/gallows", "gen").stdout


def test_the_first_command_of_the_readme_works_in_the_unpacked_folder(gallows):
    readme = (ROOT / "README.md").read_text()
    words = re.findall(r"^\$ scripts/gallows (.*)", readme, re.MULTILINE)[0]
    result = run(gallows, *words.split(), cwd=gallows.parents[1], status=1)
    assert "[repeated-miss-is-stroke]" in result.stdout


def test_what_it_loads_into_programs_needs_no_newer_glibc_than_ubuntu_22_04_has():
    (shim,) = (ROOT / "build/static").glob("**/gallows-shim.so")
    needed = re.findall(r"GLIBC_2\.(\d+)", run("readelf", "--version-info", shim).stdout)
    assert 0 < max(map(int, needed)) <= 35


def test_it_fuzzes_with_the_compilers_of_the_host(gallows):
    source = solution(each='if (!strcmp(w, "kumquat")) strokes = 7;')
    found = json.loads(run(gallows, "fuzz", source, "--json", "-", status=1).stdout)
    assert found["engine"] == "libfuzzer"
    assert "kumquat" in found["solutions"][0]["counterexample"]["input"]


def test_it_reads_names_in_any_script(gallows):
    write("data/第一.in", "1\na\na\n-1\n")
    run("tar", "-czf", "data.tgz", "data")
    assert "第一.in: legal" in run(gallows, "validate", "data.tgz").stdout
