"""Compiles and runs many mutants of a Python program. driver.cpp says how it is called."""

import atexit
import marshal
import os
import signal
import sys
import time
import warnings
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import BinaryIO

BOX = __file__.removesuffix(sys._getframe().f_code.co_filename)
SECONDS_FOR_ALL = 1


def records_in(file: BinaryIO) -> Iterator[bytes]:
    while size := file.readline():
        yield file.read(int(size))


def compile_all(name: str) -> None:
    warnings.simplefilter("ignore")
    for text in records_in(sys.stdin.buffer):
        try:
            code = marshal.dumps(compile(text.decode(errors="replace"), name, "exec"))
        except (SyntaxError, ValueError):
            code = b""
        sys.stdout.buffer.write(b"%d\n%s" % (len(code), code))


def exit_status_of(entry: CodeType) -> int:
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__package__ = __file__, __package__
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    setattr(sys, "__stdin__", sys.stdin)
    setattr(sys, "__stdout__", sys.stdout)
    try:
        try:
            exec(entry, vars(main))
        finally:
            if threading := sys.modules.get("threading"):
                for thread in threading.enumerate():
                    if thread is not threading.current_thread() and not thread.daemon:
                        thread.join()
            atexit._run_exitfuncs()
            # As the interpreter does when it ends, this flushes any writer of the program's own.
            vars(main).clear()
            if not sys.stdout.closed:
                sys.stdout.flush()
    except SystemExit as end:
        return 1 if end.code else 0
    except BaseException:
        return 1
    return 0


def forget_own_modules() -> None:
    for name, module in list(sys.modules.items()):
        if (vars(module).get("__file__") or "").startswith(BOX):
            del sys.modules[name]


def run_all(seconds: float, most_bytes: int, name: str, entry_name: str) -> None:
    given, results = os.dup(0), open(os.dup(1), "wb")
    output = os.open("gallows-output", os.O_RDWR | os.O_APPEND)
    with open(BOX + entry_name, encoding="utf-8-sig", errors="replace") as file:
        entry = None if name == entry_name else compile(file.read(), entry_name, "exec")
    usual_code = SourceFileLoader.get_code

    def code_of(loader: SourceFileLoader, module: str) -> CodeType | None:
        return mutant if loader.path == BOX + name else usual_code(loader, module)

    setattr(SourceFileLoader, "get_code", code_of)
    written = 0
    for record in records_in(open("gallows-mutants", "rb")):
        mutant: CodeType = marshal.loads(record)
        forget_own_modules()
        os.lseek(os.dup2(given, 0), 0, os.SEEK_SET)
        os.ftruncate(os.dup2(output, 1), 0)
        start = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, seconds)
        status = exit_status_of(entry or mutant)
        signal.setitimer(signal.ITIMER_PROF, 0)
        printed = os.pread(output, min(most_bytes, os.fstat(output).st_size), 0)
        end = time.process_time()
        written += results.write(b"%d %d %f\n%s" % (len(printed), status, end - start, printed))
        results.flush()
        if end > SECONDS_FOR_ALL or written > most_bytes:
            break


command, *arguments = sys.argv[1:]
del sys.argv[1:]
if command == "compile":
    compile_all(arguments[1])
else:
    # A mutant that calls os._exit must end only itself.
    exit_at_once = os._exit
    setattr(os, "_exit", sys.exit)
    run_all(float(arguments[0]), int(arguments[1]), arguments[2], arguments[3])
    exit_at_once(0)
