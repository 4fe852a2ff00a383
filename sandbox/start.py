"""Runs a program of several files, so that its imports work as they did for its author."""

import marshal
import os
import sys

PYC_HEADER_BYTES = 16
PACKAGE = "gallows_upload"


def run(box: str) -> None:
    with open(os.path.join(box, "gallows-program"), "rb") as file:
        code = marshal.loads(file.read()[PYC_HEADER_BYTES:])
    entry = os.path.join(box, code.co_filename)
    sys.argv[0] = entry
    sys.path[0] = os.path.dirname(entry)
    # An IDE, or the program itself, may have put any of its folders on the path.
    sys.path += sorted(folder for folder, _, _ in os.walk(box))

    # Relative imports work as they do under `python -m`.
    package = sys.modules[PACKAGE] = type(sys)(PACKAGE)
    package.__path__ = [box]
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = entry
    main.__package__ = ".".join([PACKAGE, *code.co_filename.split("/")[:-1]])
    try:
        exec(code, vars(main))
    except Exception as error:
        # The trace starts in the program, not here.
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)


run(os.path.dirname(os.path.abspath(__file__)))
