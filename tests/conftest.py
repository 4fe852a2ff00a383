from collections import Counter

import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def with_a_fixed_seed(monkeypatch):
    """Gallows would draw a seed for each folder, and no two runs of a test would be alike."""
    monkeypatch.setenv("GALLOWS_SEED", "489")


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
