"""A campaign's results as JSON, JUnit and Markdown."""
import json
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

from .engine import Result


def as_markdown(results: list[Result], seed: str) -> str:
    lines = ["# Fuzz campaign", "", "    seed " + json.dumps(seed), "",
             "| Target | Seconds | Runs | Edges covered | Corpus | Findings |",
             "| --- | --- | --- | --- | --- | --- |"]
    lines += [f"| {each.target} | {each.seconds:.0f} | {each.runs:,} | {each.coverage} "
              f"| {each.corpus} | {len(each.findings)} |" for each in results]
    for result in results:
        if result.error:
            lines += ["", f"## {result.target}: could not fuzz", "", "    " + result.error]
        for finding in result.findings:
            lines += ["", f"## {result.target}: {finding.kind}", "", "    " + finding.message, "",
                      "To replay it:", "", "    " + finding.replay]
    return "\n".join(lines) + "\n"


def as_junit(results: list[Result]) -> str:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="fuzz", tests=str(len(results)),
        failures=str(sum(bool(each.findings) for each in results)),
        errors=str(sum(bool(each.error) for each in results)))
    for result in results:
        case = ElementTree.SubElement(suite, "testcase", classname="fuzz", name=result.target,
                                      time=str(result.seconds))
        for finding in result.findings:
            ElementTree.SubElement(case, "failure", message=finding.message).text = finding.replay
        if result.error:
            ElementTree.SubElement(case, "error", message=result.error)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def write(results: list[Result], out: Path, seed: str) -> str:
    """Returns the Markdown."""
    report = {"version": 1, "command": "fuzz", "seed": seed, "targets": list(map(asdict, results))}
    files = {"summary.json": json.dumps(report, indent=2) + "\n", "junit.xml": as_junit(results),
             "summary.md": as_markdown(results, seed)}
    for name, text in files.items():
        partial = out / f".{name}.partial"
        partial.write_text(text, errors="backslashreplace")
        partial.replace(out / name)
    return files["summary.md"]
