"""What a seed gives is a promise: these hashes never change."""
import hashlib

from harness import ROOT, gallows

LINES = (ROOT / "tests/golden.txt").read_text().splitlines()
GOLDEN = [line.split("  ") for line in LINES]


def test_a_seed_gives_the_same_bytes():
    for expected, words in GOLDEN:
        text = gallows(*words.split()).stdout
        assert hashlib.sha256(text.encode()).hexdigest() == expected, words


def test_every_family_is_pinned():
    names = [line.split()[0] for line in gallows("gen", "--list").stdout.splitlines()]
    assert len(names) >= 20
    for name in names:
        assert any(words.endswith(f"--family {name}") for _, words in GOLDEN), name


def test_neighbouring_seeds_share_no_rounds():
    first, second = (set(gallows("gen", "--family", "longest", "--seed", seed).stdout.split()[1::3])
                     for seed in (1, 2))
    assert len(first) > 90 and len(first & second) < 3
