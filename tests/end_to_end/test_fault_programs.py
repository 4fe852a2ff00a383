"""Each row of the catalogue as a real program. The unit tests hold a row to its sentence."""
from pathlib import Path

from harness import BUILD, gallows, report, write

PLACEHOLDER = b"the name of the fault is written over this text"


def test_every_fault_as_a_compiled_program_is_rejected_and_named():
    gallows("suite", "data")
    names = report("audit", "data")["faults"]["caught"]
    built = (BUILD / "fault-program").read_bytes()
    assert built.count(PLACEHOLDER) == 1
    for name in names:
        program = built.replace(PLACEHOLDER, name.encode().ljust(len(PLACEHOLDER), b"\0"))
        write(f"programs/{name}", program).chmod(0o755)
    # Starting the sandbox would be most of the work of these tens of thousands of runs.
    results = report("test", "programs", "--no-sandbox", status=1)["solutions"]
    assert {Path(each["path"]).name: each["faults"] for each in results} == {
        name: [name] for name in names}
    for each in results:
        assert each["verdict"] in ("WA", "PE") and each["counterexample"]["minimal"], each["path"]
        gallows("validate", stdin=each["counterexample"]["input"])
