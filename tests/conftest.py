from collections import Counter

import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def with_a_fixed_seed(tmp_path):
    """Gallows would draw one for each folder, and no two runs of a test would be alike."""
    (tmp_path / ".gallows").mkdir(mode=0o700)
    (tmp_path / ".gallows/seed").write_text("489\n")


def pytest_addoption(parser):
    parser.addoption("--one-case-in", type=int, default=1, metavar="N",
                     help="of each test with several cases, run the first and every Nth after it")


def pytest_collection_modifyitems(config, items):
    cases_so_far = Counter()
    chosen = []
    for item in items:
        if cases_so_far[item.function] % config.getoption("--one-case-in") == 0:
            chosen.append(item)
        cases_so_far[item.function] += 1
    items[:] = chosen
