"""Tests are secret unless the user says otherwise."""
import json
import os
from pathlib import Path

import pytest

from classes import GOOD, folder
from harness import contents, gallows, report

FEW = ["--max-rounds", 50]


@pytest.fixture(autouse=True)
def with_a_fixed_seed():
    """These tests start with none."""


def test_each_folder_draws_a_seed_of_its_own_and_keeps_it():
    said = gallows("suite", "first", *FEW)
    seed = Path(".gallows/seed").read_text().strip()
    assert ".gallows/seed" in said.stderr and seed not in said.stdout + said.stderr
    assert Path(".gallows").stat().st_mode & 0o077 == 0 and Path(".gallows/.gitignore").exists()
    gallows("suite", "second", *FEW)
    assert contents("second") == contents("first")
    Path("elsewhere").mkdir()
    gallows("suite", "data", *FEW, cwd="elsewhere")
    assert contents("elsewhere/data") != contents("first")
    assert seed not in json.dumps(report("grade", folder({"a.c": GOOD}), *FEW))


def test_public_commands_and_shards_draw_none():
    gallows("gen", "--rounds", 1)
    refusal = gallows("grade", folder({"a.c": GOOD}), "--shard", "1/2", status=2).stderr
    assert "GALLOWS_SEED" in refusal and not Path(".gallows").exists()


def test_marking_again_needs_the_same_seed_or_a_typed_one():
    words = ["grade", folder({"a.c": GOOD}), *FEW, "--previous", "m.json", "--json", "m.json"]
    secret = {**os.environ, "GALLOWS_SEED": "kept at home"}
    gallows(*words, env=secret)
    assert "another, secret seed" in gallows(*words, status=2).stderr
    assert "1 mark kept" in gallows(*words, env=secret).stdout
    assert "kept from" not in gallows(*words, "--seed", "new").stdout
