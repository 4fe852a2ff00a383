"""Reports on files whose names and outputs are full of markup."""
import os
import re

from harness import SAMPLE, gallows, write
from programs import solution


def write_reports_of_markup():
    """Writes r.json, r.xml and r.html for programs, and a.html for data. Returns the text."""
    name = os.fsdecode(b"class/<img src=x onerror=\"document.title='hit'\">\x1b[2J\xff.c")
    solution(name, first=r'puts("<script>document.title=1</script>\033[31m\xff]]>{{title}}");')
    solution("class/late.c", going="hidden && strokes < 8", verdict='"You win."')
    write("data/<b>.in", SAMPLE.read_text())
    gallows("audit", write("<img src=x>.in", "<script>"), "--max-rounds", 9, "--html", "a.html",
            status=1)
    return gallows("test", "class", "--tests", "data", "--json", "r.json", "--junit", "r.xml",
                   "--html", "r.html", status=1).stdout


def require_markup_stayed_text(results, audit):
    for page in [results, audit]:
        assert not re.search(r"<(img|script)", page)
        assert "&lt;script&gt;" in page and "&lt;img src=x" in page
    assert "<span>&lt;b&gt;</span>" in results and "<span><b>" not in results
    assert "<title>Hangman Judge results</title>" in results and "]]&gt;{{title}}" in results
