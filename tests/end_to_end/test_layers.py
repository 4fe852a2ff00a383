"""Who may include whom. docs/architecture.md has the same order."""
import graphlib
import re
from pathlib import Path

from harness import ROOT

GENERAL = ["support", "sandbox", "task", "judging", "explain", "grading"]
LAYERS = [*GENERAL, "reference", "generator", "checker", "hangman", "package", "report", "cli",
          "web"]


def sources_in(layer):
    sources = list((ROOT / layer).rglob("*.?pp"))
    assert sources, layer
    return sources


def includes_of(source):
    return map(Path, re.findall(r'^#include "(\w+/.*)"', source.read_text(), re.MULTILINE))


def test_no_folder_includes_from_one_below_it():
    for depth, layer in enumerate(LAYERS):
        for source in sources_in(layer):
            used = {path.parts[0] for path in includes_of(source)}
            assert used <= set(LAYERS[:depth + 1]), source


def test_no_folders_or_subfolders_include_each_other():
    order = graphlib.TopologicalSorter()
    for layer in LAYERS:
        for source in sources_in(layer):
            own = source.parent.relative_to(ROOT)
            order.add(own, *{path.parent for path in includes_of(source)} - {own})
    assert len(list(order.static_order())) > len(LAYERS)


def test_the_general_layers_have_none_of_hangmans_types():
    for layer in GENERAL:
        for source in sources_in(layer):
            assert not re.search(r"\b(Rounds?|Rules|Faults?|Outcome)\b", source.read_text()), source
