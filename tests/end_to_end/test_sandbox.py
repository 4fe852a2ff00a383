"""Choosing a sandbox, what still works in it, and cleaning up. test_guards.py has the guards."""
import os
import shutil
import signal
import stat
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from harness import GALLOWS, gallows, heed_sigint, report, run, write
from hosts import environment_for, with_own_mounts
from programs import EXAMPLES, judged, sample_only, solution

HEADERS = "".join(f"#include <{name}.h>\n" for name in [
    "fcntl", "pthread", "signal", "sys/prctl", "sys/stat"])


@pytest.fixture(params=["bubblewrap", "landlock"])
def host(request, tmp_path):
    """The options of `run` under which each sandbox is taken."""
    return {"env": environment_for(request.param, tmp_path)}


def probe(succeeds, top=""):
    """A right solution that exits with 9 if it can do what it tries."""
    return solution(top=HEADERS + top, first=f"if ({succeeds}) return 9;")


def test_every_language_and_the_usual_ways_to_read_work(host):
    shutil.copytree(EXAMPLES / "AC", "class")
    solution("class/devices.c", first="""freopen("/dev/stdin", "r", stdin);
        freopen("/dev/stdout", "w", stdout); system("pause");
        if (!fopen("/dev/stderr", "w") || !fopen("/dev/null", "w") || !fopen("notes", "w")) abort();
        """)
    write("class/Channel.java", (EXAMPLES / "AC/Hangman.java").read_text().replace(
        "Scanner(System.in)", "Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in)"
                              ".getChannel())"))
    write("class/modules.py", "import asyncio, mmap, random, threading\n"
          "mmap.mmap(0, 0, prot=mmap.PROT_READ); threading.Thread().start()\n"
          + (EXAMPLES / "AC/sets.py").read_text())
    assert len(report("test", "class", *sample_only(), **host)["solutions"]) == 8
    gallows("stress", solution(), "--sanitize", "--seconds", 0.01, "--max-rounds", 9, **host)


def test_no_run_finds_a_file_that_an_earlier_one_left(host):
    path = probe('fopen("notes", "r") || !fopen("notes", "w")')
    gallows("stress", path, "--runs", 5, "--max-rounds", 9, "--jobs", 1, **host)


def test_a_run_is_not_charged_the_time_or_memory_of_an_earlier_one(host):
    write("tests/1.in", "77\na\na\n-1\n")
    write("tests/2.in", "1\na\na\n-1\n")
    path = solution(top="#include <time.h>\nchar big[100 << 20];", each="""if (n == 77) {
        memset(big, n, sizeof big); while (clock() < CLOCKS_PER_SEC / 2) {} }""")
    costly, cheap = judged(path, "--tests", "tests", "--jobs", 1, status=0, **host)["tests"]
    assert costly["seconds"] >= 0.5 > cheap["seconds"]
    assert costly["memory_mib"] >= 100 > cheap["memory_mib"]


def test_the_compiler_cannot_see_the_users_files(tmp_path, host):
    path = solution(top=f'#include "{write(tmp_path / "secret.h", "int the_secret;")}"')
    result = judged(path, *sample_only(), **host)
    assert result["verdict"] == "CE" and "secret.h: " in result["details"]
    judged(path, *sample_only(), "--no-sandbox", status=0)


def test_a_device_of_the_host_keeps_its_mode(host):
    """On a node of the test's own, which stands in for /dev/full."""
    if os.geteuid() == 0:
        os.mknod("node", stat.S_IFCHR, os.makedev(1, 7))
    Path("node").touch()
    Path("node").chmod(0o666)
    words = [GALLOWS, "test", probe('chmod("/dev/full", 0600) == 0'), *sample_only()]
    with_own_mounts("mount --bind node /dev/full", *words, **host)
    assert stat.S_IMODE(Path("node").stat().st_mode) == 0o666
    with_own_mounts("mount --bind node /dev/full", *words, "--no-sandbox", status=1)
    assert stat.S_IMODE(Path("node").stat().st_mode) == 0o600


def test_an_installed_gallows_cannot_answer_for_a_program(host):
    Path("bin").mkdir()
    installed = Path("/usr/local/bin") / Path(shutil.copy(GALLOWS, "bin")).name
    Path("bin/alias").symlink_to("gallows")
    path = write("cheat.py", f"""import os
for name in ["{installed}", "/usr/local/bin/alias"]:
    try: os.execv(name, ["gallows", "judge"])
    except OSError: pass
open("{installed}", "rb")""")
    for binary in [installed, GALLOWS]:
        words = [binary, "test", path, *sample_only(), "--max-rounds", 3]
        text = with_own_mounts("mount --bind bin /usr/local/bin", *words, status=1, **host).stdout
        assert "PermissionError" in text
    with_own_mounts("mount --bind bin /usr/local/bin", *words, "--no-sandbox")


def test_data_among_the_systems_files_is_hidden_too(host):
    write("lib/data/1.in", "1\na\na\n-1\n")
    words = [GALLOWS, "test", probe('fopen("/usr/local/lib/data/1.in", "r")'),
             "--tests", "/usr/local/lib/data"]
    with_own_mounts("mount --bind lib /usr/local/lib", *words, **host)
    with_own_mounts("mount --bind lib /usr/local/lib", *words, "--no-sandbox", status=1)


def test_under_bubblewrap_only_a_small_scratch_folder_is_writable():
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


def test_threads_are_allowed_but_bounded(host):
    threads = """void* nap(void* unused) { for (;;) pause(); }
        int start(int n) { pthread_t t; int failed = 0;
                           while (n--) failed |= pthread_create(&t, 0, nap, 0);
                           return failed; }"""
    assert judged(probe("start(8)", threads), *sample_only(), status=0, **host)["verdict"] == "AC"
    # It waits to be stopped, so the count is seen however late it is taken.
    many = probe("start(100) || pause()", threads)
    assert "64 threads" in judged(many, *sample_only(), "--time-limit", 600, **host)["message"]


def running(name):
    names = []
    for path in Path("/proc").glob("[0-9]*/comm"):
        try:
            names.append(path.read_bytes())
        except OSError:
            continue
    return f"{name}\n".encode() in names


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock", "none"])
@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_after_a_timeout_or_a_signal(tmp_path, sandbox, stop):
    mode = ["--no-sandbox"] * (sandbox == "none")
    name = f"nap{os.getpid()}"
    path = solution(top=HEADERS, first=f"""prctl(PR_SET_NAME, "{name}"); creat("litter", 0600);
        if (fork() == 0) setsid();
        for (;;) pause();""")
    (tmp_path / "tmp").mkdir()
    process = subprocess.Popen(
        [GALLOWS, "test", path, "--tests", write("data/1.in", "1\na\na\n-1\n"), *mode,
         "--time-limit", "600" if stop else "0.1"], stdout=subprocess.DEVNULL,
        env={**environment_for(sandbox, tmp_path), "TMPDIR": str(tmp_path / "tmp"),
             # Without a sandbox, gcc looks for its assembler on the PATH.
             **({"PATH": "/usr/bin"} if mode else {})},
        preexec_fn=heed_sigint)
    while stop and not running(name) and process.poll() is None:
        time.sleep(0.05)
    if stop:
        process.send_signal(stop)
    assert process.wait() == (-stop if stop else 1)
    assert not running(name) and list((tmp_path / "tmp").iterdir()) == []


def test_stopping_gallows_costs_a_program_no_time():
    name = f"talk{os.getpid()}"
    path = solution(top=HEADERS, first=f"""prctl(PR_SET_NAME, "{name}"); usleep(300000);
        for (int i = 0; i < 10000; ++i) fprintf(stderr, "%100d\\n", i);""")
    process = subprocess.Popen([GALLOWS, "test", path, *sample_only(), "--time-limit", "0.5"])
    while not running(name) and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(signal.SIGSTOP)
    while running(name):
        time.sleep(0.01)
    process.send_signal(signal.SIGCONT)
    assert process.wait() == 0


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_it_works_for_an_ordinary_user(sandbox):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        binary = shutil.copy(GALLOWS, folder)
        path = shutil.copy(probe(f'fopen("{binary}", "r")'), folder)
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        result = run(binary, "test", path, cwd=folder, **user,
                     env={"PATH": environment_for(sandbox, folder)["PATH"]})
        assert " AC " in result.stdout and f"Sandbox: {sandbox}" in result.stdout


def test_landlock_takes_over_where_user_namespaces_are_forbidden():
    result = run("bwrap", "--unshare-user", "--disable-userns", "--cap-drop", "ALL",
                 "--dev-bind", "/", "/", GALLOWS, "test", solution(), *sample_only())
    assert result.stdout.endswith("Sandbox: landlock\n")


def test_a_bubblewrap_that_cannot_cap_tmp_is_still_used(tmp_path):
    write("bwrap", """#!/bin/sh
        case " $* " in *" --size "*) echo 'bwrap: Unknown option --size' >&2; exit 1;; esac
        exec /usr/bin/bwrap "$@"
        """).chmod(0o755)
    result = report("test", solution(), *sample_only(), env={"PATH": f"{tmp_path}:/usr/bin"})
    assert result["sandboxes"] == ["bubblewrap"]


def test_it_refuses_only_where_neither_sandbox_can_start(tmp_path):
    # Every call of Landlock fails, as on a kernel without it.
    run("gcc", "-o", "old-kernel", write("old-kernel.c", """
        #include <errno.h>
        #include <seccomp.h>
        #include <unistd.h>
        int main(int argc, char** argv) {
          scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
          seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
          return seccomp_load(filter) || execv(argv[1], argv + 1);
        }"""), "-lseccomp")
    words = ["./old-kernel", GALLOWS, "test", solution(), *sample_only()]
    assert "Sandbox: bubblewrap" in run(*words).stdout
    assert "no bwrap" in run(*words, env={"PATH": str(tmp_path)}, status=2).stderr
    write("bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1").chmod(0o755)
    result = run(*words, env={"PATH": f"{tmp_path}:/usr/bin"}, status=2)
    assert all(part in result.stderr for part in ["no namespaces here", "Landlock", "--no-sandbox"])
    assert result.stdout == ""
