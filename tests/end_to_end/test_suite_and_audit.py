import hashlib
import json
from pathlib import Path
from xml.etree import ElementTree

from harness import ANSWER, BUILD, INPUTS, ROOT, SAMPLE, contents, gallows, report, run, write

SMALL = ["--max-rounds", 5000]


def test_the_suite_is_legal_ordered_and_passes_its_audit():
    gallows("suite", "data")
    inputs = sorted(Path("data").glob("*.in"))
    sizes = [path.stat().st_size for path in inputs[1:]]
    assert inputs[0].read_text() == SAMPLE.read_text()
    assert len(inputs) <= 20 and sizes == sorted(sizes)
    gallows("validate", *inputs)
    files = contents("data")
    assert sum(map(len, files.values())) < 10_000_000
    manifest = json.loads(files.pop("manifest.json"))
    assert {file["name"]: file["sha256"] for file in manifest["files"]} == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert len(files) == 3 * len(inputs)
    audit = report("audit", "data")
    assert audit["faults"]["missed"] == audit["faults"]["impossible"] == []
    assert audit["transitions"] == {"covered": 604, "total": 604}
    assert all(audit[key]["covered"] == audit[key]["total"] > 1000 for key in ["pairs", "triples"])
    for name in audit["faults"]["caught"]:
        assert f"`{name}`" in (ROOT / "docs/faults.md").read_text()


def test_the_page_of_faults_is_what_the_rows_give():
    page = run(BUILD / "print-fault-page").stdout
    assert page == (ROOT / "docs/faults.md").read_text(), "run: scripts/build test update-docs"


def test_the_manifest_supplies_the_rules():
    text = gallows("suite", "data", "--strokes", 3, "--max-word", 20, *SMALL).stdout
    assert "impossible to catch: word-cut-at-20" in text
    assert "word-cut-at-64" in report("audit", *Path("data").iterdir())["faults"]["impossible"]
    assert "Wrong answer" in gallows("audit", "data", "--strokes", 7, status=1).stdout
    gallows("audit", ".")
    gallows("validate", write("data/long.in", f"1\n{'a' * 21}\na\n-1\n"), status=1)


def test_a_suite_replaces_only_its_own_files():
    write("data/notes.txt", "mine")
    gallows("suite", "data", "--max-rounds", 2)
    gallows("suite", "data", "--seed", 2, *SMALL)
    gallows("suite", "fresh", "--seed", 2, *SMALL)
    assert contents("data") == {**contents("fresh"), "notes.txt": b"mine"}
    for foreign in ["data/01-sample.in", "other/01-sample.ans", "third/manifest.json"]:
        folder = write(foreign, "{}").parent
        before = contents(folder)
        assert foreign in gallows("suite", folder, *SMALL, status=2).stderr
        assert contents(folder) == before


def test_each_witness_and_the_completion_catch_what_was_missed():
    write("data/1.in", SAMPLE.read_text())
    first = report("audit", "data", "--complete", "data/2.in", status=1)
    assert first["witnesses"]["repeated-miss-is-stroke"] == "1\na\nbbbbbbb\n-1\n"
    assert first["witnesses"].keys() == set(first["faults"]["missed"])
    assert report("validate", "data/2.in")["files"][0]["rounds"] == 65536
    assert report("audit", "data")["faults"]["missed"] == []
    completion = Path("data/2.in").read_bytes()
    gallows("audit", "data", "--complete", "data/2.in")
    assert Path("data/2.in").read_bytes() == completion
    refusal = gallows("audit", "data/1.in", "--complete", "data/1.in", status=2).stderr
    assert "is an input" in refusal and Path("data/1.in").read_text() == SAMPLE.read_text()


def test_audit_names_unfair_files_and_wrong_answers_and_goes_on():
    for name in ["crlf", "title", "sample"]:
        write(f"data/secret/{name}.in", (INPUTS / f"{name}.in").read_bytes())
    write("data/secret/sample.out", ANSWER.replace("lose", "win"))
    write("data/secret/crlf.ans", ANSWER.replace("\n", "\r\n"))
    text = gallows("audit", "data", "--junit", "r.xml", "--max-rounds", 9, status=1).stdout
    assert "CRLF failed 6 of 49 right solutions" in text and "title.in:1:1" in text
    assert "sample.out is wrong: line 6" in text and "crlf.ans" not in text
    assert ElementTree.parse("r.xml").getroot()[1].get("failures") == "3"
    partly_read = gallows("audit", "data", "absent", "--max-rounds", 9, status=2)
    assert "mistakes caught" in partly_read.stdout
