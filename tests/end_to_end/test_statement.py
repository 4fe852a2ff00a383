"""The statement, as a handout."""
import re
from pathlib import Path

import pytest

from harness import gallows, unzipped, write


@pytest.mark.parametrize("language, strokes", [("en", "has {} stroke"), ("zh-TW", "畫滿 {} 筆")])
@pytest.mark.parametrize("markup", ["md", "html", "tex"])
def test_it_has_the_real_limits_and_no_trace_of_its_template(language, strokes, markup):
    text = gallows("statement", "--format", markup, "--language", language, "--strokes", 3,
                   "--max-word", 17, "--max-guesses", 33, "--max-rounds", 777, "--time-limit", 1.5,
                   "--scored", "--points", "41,22,23,14", "--name", "<b>\\input{x}").stdout
    assert strokes.format(3) in text
    numbers = set(re.findall(r"[\d.]*\d", text))
    assert {"17", "33", "777", "1.5", "41", "22", "23", "14", "19"} <= numbers
    assert not re.search(r"\{\{|<<|\\input\{", text) and "<b>" not in text


@pytest.mark.parametrize("words", ["", "--strokes 1", "--strokes 25", "--strokes 2 --max-word 1"])
def test_its_sample_is_rightly_answered_and_shows_every_verdict(words):
    text = gallows("statement", *words.split()).stdout
    sample, answer = re.findall(r"```\n(.*?)```", text, re.DOTALL)
    gallows("validate", *words.split(), stdin=sample)
    assert gallows("judge", *words.split()[:2], stdin=sample).stdout == answer
    assert len(set(answer.splitlines()[1::2])) == 3


def test_the_worked_example_follows_the_rules():
    assert re.findall(r"^- `(.)` (\w+ \w+)", gallows("statement").stdout, re.MULTILINE) == [
        ("e", "is in"), ("a", "is not"), ("a", "has been"), ("s", "is in"), ("b", "comes after")]
    strict = gallows("statement", "--strokes", 1).stdout
    assert "has 1 stroke." in strict and "stroke 1 is drawn" not in strict


def test_a_package_has_the_same_text():
    words = ["--language", "zh-TW", "--scored", "--max-rounds", 4000]
    packaged = (unzipped("dmoj", *words) / "statement.md").read_text()
    assert packaged.split() == re.sub("<!--.*-->", "", gallows("statement", *words).stdout).split()


@pytest.mark.parametrize("name, start", [("a.md", "# "), ("a.HTML", "<!DOCTYPE"),
                                         ("a.tex", "\\documentclass")])
def test_it_replaces_its_own_handout_and_no_other_file(name, start):
    for _ in range(2):
        gallows("statement", "-o", name)
    assert Path(name).read_text().lstrip().startswith(start)
    assert "would lose it" in gallows("statement", "-o", write(name, "# Mine"), status=2).stderr


def test_a_pdf_is_refused_and_not_filled_with_markdown():
    assert "print it" in gallows("statement", "-o", "a.pdf", status=2).stderr
