"""--config and GALLOWS_SEED."""
import hashlib
import json
import os
import zipfile
from pathlib import Path

import pytest

from harness import SAMPLE, gallows, report, write
from programs import solution

CONTEST = """# The finals
strokes = 5   # harder than usual
max-rounds = 4000
seed = finals
points = 70, 10, 10, 10

[gen]
family = english
family = last-life

[package]
format = dmoj
scored = true
name = "Hang on" # its title
output = hangman.zip
"""
SECRET = {**os.environ, "GALLOWS_SEED": "s3cret-seed"}
HASH = "sha256:" + hashlib.sha256(b"s3cret-seed").hexdigest()


@pytest.mark.parametrize("text", [
    CONTEST, "\ufeff" + CONTEST.replace("\n", "\r\n"), CONTEST.replace("\n", "\r"),
    CONTEST.replace("strokes = ", "STROKES=").replace("# The", "; The"),
    CONTEST.replace("\n", " \t\n").rstrip()], ids=range(5))
def test_one_command_rebuilds_a_contest(text):
    gallows("package", "--config", write("contest.cfg", text))
    from_config = Path("hangman.zip").read_bytes()
    gallows("package", "--format", "dmoj", "--scored", "--name", "Hang on", "--strokes", 5,
            "--max-rounds", 4000, "--seed", "finals", "--points", "70,10,10,10",
            "-o", "hangman.zip")
    assert Path("hangman.zip").read_bytes() == from_config


def test_a_flag_beats_the_environment_which_beats_the_file_which_beats_a_manifest():
    config = ["--config", write("contest.cfg", CONTEST)]
    same = ["gen", "--strokes", 5, "--family", "english", "--family", "last-life", "--seed"]
    assert gallows("gen", *config).stdout == gallows(*same, "finals").stdout
    assert gallows("gen", *config, env=SECRET).stdout == gallows(*same, "s3cret-seed").stdout
    assert gallows("gen", *config, "--seed", 2, env=SECRET).stdout == gallows(*same, 2).stdout
    gallows("suite", "data", "--strokes", 3, "--max-word", 9, "--max-rounds", 4000)
    gallows("suite", "data", *config, env=SECRET)
    manifest = json.loads(Path("data/manifest.json").read_text())
    assert (manifest["seed"], manifest["strokes"], manifest["limits"]["max_word"]) == (
        "s3cret-seed", 5, 9)


def test_the_file_can_turn_off_the_scoring_of_a_manifest():
    gallows("suite", "data", "--scored", "--max-rounds", 4000)
    gallows("suite", "data", "--config", write("c", "[suite]\nscored = no"))
    assert "group" not in Path("data/manifest.json").read_text()


def test_only_typed_flags_conflict():
    config = ["--config", write("c", "seed = 2\nmax-word = 9\n[test]\ntests = absent\n")]
    gallows("compare", "--exhaustive", "--depth", 2, *config, env=SECRET)
    gallows("test", solution(), "--tests", SAMPLE, *config, env=SECRET)
    assert report("test", "solution.c", "--seed", 3, "--max-rounds", 4000, *config)["seed"] == "3"
    gallows("test", "solution.c", "--tests", SAMPLE, "--seed", 3, *config, status=2)


@pytest.mark.parametrize("text, message", [
    ("stroks = 5", "did you mean strokes?"), ("format = dmoj", "section of a command"),
    ("[pakage]\nname = x", "did you mean package?"),
    ("[package]\nformt = x", "did you mean format?"),
    ("strokes = 26", "strokes in contest.cfg takes"), ("strokes 5", "not a `name = value` line"),
    ("seed = a#b", "where the value ends"), ('seed = "a # b"', "where the value ends"),
    ("seed = a ; b", "where the value ends"), ("seed =", "seed has no value"),
    ("seed = 1\nseed = 2", "more than once"), ("[gen]\nlist = maybe", "true or false"),
    ("[gen]\nverdict = won", "did you mean win?"), ("[gen]\nconfig = x", "only be typed"),
    ("seed = 1".encode("utf-16"), "UTF-16")], ids=range(15))
def test_a_line_that_cannot_be_used_is_named(text, message):
    result = gallows("gen", "--config", write("contest.cfg", text), status=2)
    assert message in result.stderr and "contest.cfg" in result.stderr


@pytest.mark.parametrize("words", [
    "test wrong.c --html r.html --junit r.xml", "test wrong.c --shard 1/1 --no-sandbox",
    "stress wrong.c --seconds 20", "compare --rounds 9 --junit r.xml"])
def test_a_report_shows_only_the_hash_of_a_secret_seed(words):
    solution("wrong.c", stroke="!hit",
             first='if (getenv("GALLOWS_SEED")) puts(getenv("GALLOWS_SEED"));')
    result = gallows(*words.split(), "--max-rounds", 300, "--json", "r.json",
                     env=SECRET, status=None)
    assert HASH in Path("r.json").read_text()
    for text in [result.stdout, result.stderr, *map(Path.read_text, Path().glob("r.*"))]:
        assert "s3cret" not in text


def test_a_package_has_nothing_of_the_seed():
    Path(".gallows/seed").unlink()
    words = ["package", "--format", "kattis", "--max-rounds", 4000, "-o", "p.zip"]
    assert "drew" not in gallows(*words, env=SECRET).stderr
    with zipfile.ZipFile("p.zip") as archive:
        everything = archive.comment + b"".join(map(archive.read, archive.namelist()))
    assert b"s3cret" not in everything and HASH[7:].encode() not in everything
    unset = gallows(*words, env={**os.environ, "GALLOWS_SEED": ""}).stderr
    assert "GALLOWS_SEED is empty" in unset and "drew a secret seed" in unset
