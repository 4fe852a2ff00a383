"""The manual's links lead somewhere, and its commands use options that exist."""
import re

from harness import ROOT, gallows

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_page_and_a_heading():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / (path or page.name)
            assert target.exists() and (not anchor or anchor in anchors_in(target)), (page, target)


def test_every_command_takes_the_options_that_it_is_shown_with():
    commands = re.findall(r"(?m)^  ([a-z]+)  ", gallows("--help").stdout)
    shown = "\n".join(page.read_text().replace("\\\n", "") for page in PAGES)
    for command in commands:
        taken = set(re.findall(r"--[a-z-]+", gallows(command, "--help").stdout))
        for line in re.findall(rf"gallows {command} ([^`\n]*)", shown):
            assert set(re.findall(r"--[a-z-]+", line)) <= taken, (command, line)
