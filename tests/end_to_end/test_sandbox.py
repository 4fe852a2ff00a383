"""Each guard, tried by a bounded program on files and a listener that the test made."""
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from harness import GALLOWS, gallows, run, write
from programs import judged, sample_only, solution

HEADERS = "".join(f"#include <{name}.h>\n" for name in [
    "arpa/inet", "fcntl", "pthread", "signal", "sys/prctl", "sys/syscall", "sys/wait"])


def probe(succeeds, top=""):
    """A right solution that exits with 9 if it can do what it tries."""
    return solution(top=HEADERS + top, first=f"if ({succeeds}) return 9;")


def only_the_sandbox_stops(path):
    assert judged(path, *sample_only(), status=0)["verdict"] == "AC"
    assert "exit code 9" in judged(path, *sample_only(), "--no-sandbox")["message"]


def test_there_is_no_network():
    with socket.create_server(("127.0.0.1", 0), backlog=128) as listener:
        address = f"{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}"
        only_the_sandbox_stops(probe("connect(socket(AF_INET, SOCK_STREAM, 0), "
                                     f"(void*)&(struct sockaddr_in){address}, 16) == 0"))


def test_the_users_files_are_out_of_sight_and_out_of_reach(tmp_path):
    only_the_sandbox_stops(probe(f'fopen("{tmp_path}/sample/1.in", "r")'))
    only_the_sandbox_stops(probe(f'fopen("{tmp_path}/written", "w")'))


def test_the_compiler_cannot_see_them_either(tmp_path):
    secret = write(tmp_path / "secret.h", "int the_secret;")
    result = judged(solution(top=f'#include "{secret}"'), *sample_only())
    assert result["verdict"] == "CE" and "No such file" in result["details"]


def test_there_are_no_new_processes_and_no_uncounted_memory():
    only_the_sandbox_stops(probe("spawn()", "int spawn() { int p = fork(); if (!p) _exit(0); "
                                            "return p > 0 && wait(0); }"))
    only_the_sandbox_stops(probe('syscall(SYS_memfd_create, "x", 0) >= 0'))


def test_only_a_small_scratch_folder_is_writable():
    writable = " || ".join(f'access("{folder}", W_OK) == 0'
                           for folder in ["/", "/box", "/usr/lib", "/dev", "/dev/shm", "/etc"])
    fills = """int fills() {
        static char block[1 << 20]; char name[9]; int written = 0;
        for (int i = 0; i < 100; ++i) {
          sprintf(name, "%d", i);
          int file = creat(name, 0600);
          written += write(file, block, sizeof block) == sizeof block;
          close(file);
        }
        return written == 0 || written > 64; }"""
    assert judged(probe(f"{writable} || fills()", fills), *sample_only(), status=0)["passed"] == 1


def test_threads_are_allowed_but_bounded():
    threads = """void* nap(void* unused) { for (;;) pause(); }
        int start(int n) { pthread_t t; int failed = 0;
                           while (n--) failed |= pthread_create(&t, 0, nap, 0);
                           return failed; }"""
    assert judged(probe("start(8)", threads), *sample_only(), status=0)["verdict"] == "AC"
    # It waits to be stopped, so the count is seen however late it is taken.
    many = probe("start(100) || pause()", threads)
    assert "64 threads" in judged(many, *sample_only(), "--time-limit", 600)["message"]


@pytest.mark.parametrize("attempt", ['write(3, "x", 1) == 1', "open(parents_descriptor(), 1) >= 0"])
def test_the_program_cannot_reach_its_supervisor(attempt):
    path = probe(attempt, """char* parents_descriptor() {
        static char path[99]; sprintf(path, "/proc/%d/fd/3", getppid()); return path; }""")
    assert judged(path, *sample_only(), status=0)["verdict"] == "AC"
    run("gcc", "-o", "probe", path)
    run("bash", "-c", "exec 3>control; ./probe; exit $?", status=9)


def running(name):
    names = []
    for path in Path("/proc").glob("[0-9]*/comm"):
        try:
            names.append(path.read_bytes())
        except OSError:
            continue
    return f"{name}\n".encode() in names


@pytest.mark.parametrize("mode", [[], ["--no-sandbox"]])
@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_after_a_timeout_or_a_signal(tmp_path, mode, stop):
    name = f"nap{os.getpid()}"
    path = solution(top=HEADERS, first=f"""prctl(PR_SET_NAME, "{name}"); creat("litter", 0600);
        if (fork() == 0) setsid();
        for (;;) pause();""")
    (tmp_path / "tmp").mkdir()
    process = subprocess.Popen(
        [GALLOWS, "test", path, *sample_only(), *mode, "--time-limit", "600" if stop else "0.1"],
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp")}, stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while stop and not running(name) and process.poll() is None:
        time.sleep(0.05)
    if stop:
        process.send_signal(stop)
    assert process.wait() == (-stop if stop else 1)
    assert not running(name) and list((tmp_path / "tmp").iterdir()) == []


def test_it_works_for_an_ordinary_user():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        binary = shutil.copy(GALLOWS, folder)
        path = shutil.copy(probe(f'fopen("{binary}", "r")'), folder)
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        result = run(binary, "test", path, cwd=folder, env={"PATH": "/usr/bin:/bin"}, **user)
        assert " AC " in result.stdout


def test_it_refuses_to_run_where_the_sandbox_cannot_start(tmp_path):
    words = ["test", solution(), *sample_only()]
    assert "no bwrap" in gallows(*words, env={"PATH": str(tmp_path)}, status=2).stderr
    write("bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1").chmod(0o755)
    result = gallows(*words, env={"PATH": f"{tmp_path}:/usr/bin"}, status=2)
    assert "no namespaces here" in result.stderr and "--no-sandbox" in result.stderr
    assert result.stdout == ""
