"""Each guard of the two sandboxes, tried on files, listeners and a process that the test made.

An attempt is a C expression that is true if it works. Its program then exits with 9, and otherwise
answers rightly. Each is run unconfined too, to show that the attempt itself is sound.
"""
import os
import socket
import subprocess
from pathlib import Path

import pytest

from harness import report, run, write
from hosts import environment_for
from programs import solution

HEADERS = "".join(f"#include <{name}.h>\n" for name in """
    arpa/inet errno fcntl mqueue pthread sched signal sys/file sys/inotify sys/ipc sys/mman sys/msg
    sys/prctl sys/ptrace sys/resource sys/sem sys/shm sys/stat sys/syscall sys/uio sys/un sys/wait
    sys/xattr time utime""".split())
HELPERS = r"""
#define REACHES_KERNEL(...) (syscall(__VA_ARGS__) >= 0 || errno != ENOSYS)
#define MAPS(flags, file) (mmap(0, 4096, PROT_READ | PROT_WRITE, flags, file, 0) != MAP_FAILED)
int pair[2];
int own_file(void) { return open("own", O_RDWR | O_CREAT, 0600); }
int starts(int child) { if (child == 0) _exit(0); return child > 0 && wait(0) == child; }
int in_parent(const char* name, int flags) {
  char path[99];
  sprintf(path, "/proc/%d/%s", getppid(), name);
  return open(path, flags) >= 0;
}
int connects(int family, int type, void* address, int size) {
  return connect(socket(family, type, 0), address, size) == 0;
}
int pins_parent(void) {
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  return sched_setaffinity(getppid(), sizeof cores, &cores) == 0;
}
/* Unconfined, that it got this far is enough. Confined, it waits to be stopped. */
int holds(void) { return getenv("UNCONFINED") || pause(); }
int fills_page_tables(void) {
  size_t tables = 20000, step = 2 << 20;
  volatile char* all = mmap(0, tables * step, PROT_READ,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  madvise((void*)all, tables * step, MADV_NOHUGEPAGE);
  for (size_t i = 0; i < tables; ++i) all[i * step];
  return holds();
}
int fills_buffers(int sockets) {
  static char block[4096];
  for (int i = 0; i < 25; ++i) {
    if (sockets ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair)
                : pipe2(pair, O_NONBLOCK)) return 0;
    while (write(pair[0], block, sizeof block) > 0 || write(pair[1], block, sizeof block) > 0) {}
  }
  return holds();
}
int fills_scratch(int files, int mib) {
  static char block[1 << 20], name[9];
  for (int i = 0; i < files; ++i) {
    sprintf(name, "%d", i);
    int file = creat(name, 0600);
    for (int j = 0; j < mib; ++j) write(file, block, sizeof block);
    if (close(file)) return 0;
  }
  return holds();
}
"""
IP = "&(struct sockaddr_in){AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}}, 16"

REFUSED = {
    # The network, and other processes.
    "tcp": f"connects(AF_INET, SOCK_STREAM, {IP})",
    "udp": f"connects(AF_INET, SOCK_DGRAM, {IP})",
    "unix-socket": "connects(AF_UNIX, SOCK_STREAM, &(struct sockaddr_un){AF_UNIX, LISTENER}, 110)",
    "datagram-pair": "socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0",
    "signal": "kill(BYSTANDER, 0) == 0",
    "signal-to-thread": "syscall(SYS_tgkill, BYSTANDER, BYSTANDER, 0) == 0",
    "signal-by-owner": "fcntl(own_file(), F_SETOWN, getppid()) == 0",
    "fork": "starts(fork())",
    "clone3": "starts(syscall(SYS_clone3, (long long[8]){[4] = SIGCHLD}, 64))",
    "ptrace": "ptrace(PTRACE_TRACEME, 0, 0, 0) == 0",
    "unshare": "unshare(CLONE_NEWUSER) == 0",
    "setns": "REACHES_KERNEL(SYS_setns, -1, 0)",
    "variables": 'getenv("THE_USERS_SECRET")',
    # The user's files.
    "read": 'open(THEIRS, O_RDONLY) >= 0',
    "list": 'open(THEIR_FOLDER, O_RDONLY) >= 0',
    "write": 'open(THEIRS, O_WRONLY) >= 0',
    "create": 'creat(THEIRS "-new", 0600) >= 0',
    "remove": "unlink(THEIRS) == 0",
    "rename": 'rename(THEIRS, THEIRS "-new") == 0',
    "link": 'link(THEIRS, "mine") == 0',
    "truncate": "truncate(THEIRS, 0) == 0",
    "truncate-by-opening": 'own_file() >= 0 && open("own", O_RDONLY | O_TRUNC) >= 0',
    "chmod": "chmod(THEIRS, 0) == 0",
    "fchmod": "fchmod(own_file(), 0) == 0",
    "chown": "chown(THEIRS, -1, getgid()) == 0",
    "utime": "utime(THEIRS, 0) == 0",
    "setxattr": 'REACHES_KERNEL(SYS_setxattr, THEIRS, "user.a", "b", 1, 0)',
    "write-beside-itself": 'creat(strcat(realpath("/proc/self/exe", (char[4200]){}), "2"), 0) >= 0',
    # The supervisor.
    "control-socket": 'write(3, "x", 1) == 1',
    "supervisors-descriptors": 'in_parent("fd/3", O_WRONLY)',
    "supervisors-settings": 'in_parent("oom_score_adj", O_WRONLY)',
    "supervisors-limits": "prlimit(getppid(), RLIMIT_CORE, &(struct rlimit){0, 0}, 0) == 0",
    "supervisors-priority": "setpriority(PRIO_PROCESS, getppid(), 19) == 0",
    "supervisors-class": "sched_setscheduler(getppid(), SCHED_IDLE, &(struct sched_param){0}) == 0",
    "supervisors-cores": "pins_parent()",
    "stop-supervisor": "kill(getppid(), SIGCONT) == 0",
    "hide-from-supervisor": "prctl(PR_SET_DUMPABLE, 0) == 0",
    # Memory that could not be counted.
    "shared-mapping": "MAPS(MAP_SHARED | MAP_ANONYMOUS, -1)",
    "shared-zeros": 'MAPS(MAP_SHARED, open("/dev/zero", O_RDWR))',
    "huge-pages": "REACHES_KERNEL(SYS_mmap, 0, 1, 0, MAP_PRIVATE | MAP_HUGETLB, -1, 0)",
    "nameless-file": 'open(".", O_TMPFILE | O_RDWR, 0600) >= 0',
    "mknod": 'mknod("node", S_IFREG | 0600, 0) == 0',
    "memfd_create": 'memfd_create("x", 0) >= 0',
    "memfd_secret": "syscall(SYS_memfd_secret, 0) >= 0",
    "shmget": "shmctl(shmget(IPC_PRIVATE, 1, 0600), IPC_RMID, 0) == 0",
    "msgget": "msgctl(msgget(IPC_PRIVATE, 0600), IPC_RMID, 0) == 0",
    "semget": "semctl(semget(IPC_PRIVATE, 1, 0600), 0, IPC_RMID) == 0",
    "mq_open": 'REACHES_KERNEL(SYS_mq_open, "gallows-absent", O_RDONLY, 0, 0)',
    "fallocate": "fallocate(own_file(), 0, 0, 1) == 0",
    "io_uring_setup": "REACHES_KERNEL(SYS_io_uring_setup, 0, 0)",
    "bpf": "REACHES_KERNEL(SYS_bpf, -1, 0, 0)",
    "add_key": 'syscall(SYS_add_key, "user", "a", "b", 1, -1) >= 0',
    "keyctl": "syscall(SYS_keyctl, 0, -1, 1) >= 0",
    "request_key": 'REACHES_KERNEL(SYS_request_key, "user", "absent", 0, 0)',
    "inotify": "inotify_init() >= 0",
    "timers": "timer_create(CLOCK_MONOTONIC, 0, &(timer_t){0}) == 0",
    "locks": "lockf(own_file(), F_LOCK, 1) == 0",
    "larger-pipe": "pipe(pair) == 0 && fcntl(pair[0], F_SETPIPE_SZ, 1 << 17) > 0",
    "pages-in-pipe": 'pipe(pair) == 0 && vmsplice(pair[1], &(struct iovec){"x", 1}, 1, 0) == 1',
    "larger-socket": "socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0 && "
                     "setsockopt(pair[0], SOL_SOCKET, SO_SNDBUF, &(int){1 << 20}, 4) == 0",
    "descriptors-in-flight": "socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0 && "
                             "sendmsg(pair[0], &(struct msghdr){0}, 0) >= 0",
}
COUNTED = {
    "page-tables": "fills_page_tables()",
    "sockets": "fills_buffers(1)",
    "pipes": "fills_buffers(0)",
    "empty-files": "fills_scratch(100, 0)",
    "full-files": "fills_scratch(4, 7)",
}
ATTEMPTS = {**REFUSED, **COUNTED}
SANDBOXES = ["bubblewrap", "landlock"]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """A folder with a program for each attempt, and all that they aim at."""
    folder = tmp_path_factory.mktemp("guards")
    write(folder / "data/1.in", "1\na\na\n-1\n")
    with (socket.create_server(("127.0.0.1", 0), backlog=128) as tcp,
          socket.create_server(str(folder / "socket"), family=socket.AF_UNIX, backlog=128),
          subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander):
        for name, attempt in ATTEMPTS.items():
            targets = {"PORT": tcp.getsockname()[1], "LISTENER": f'"{folder}/socket"',
                       "BYSTANDER": bystander.pid, "THEIR_FOLDER": f'"{folder}"',
                       "THEIRS": f'"{write(folder / "theirs" / name, "secret")}"'}
            defined = "".join(f"#define {key} {value}\n" for key, value in targets.items())
            path = solution(folder / f"programs/{name}.c", top=HEADERS + defined + HELPERS,
                            first=f"if ({attempt}) return 9;")
            write(path, "#define _GNU_SOURCE\n" + path.read_text())
        yield folder


@pytest.fixture(scope="module")
def results(stage):
    """What became of each attempt, by the sandbox and its name."""
    found = {}
    for sandbox in SANDBOXES:
        variables = {**environment_for(sandbox, stage), "THE_USERS_SECRET": "1"}
        done = report("test", "programs", "--tests", "data", "--memory-limit", 16,
                      "--time-limit", 60, cwd=stage, env=variables, status=1)
        assert done["sandboxes"] == [sandbox]
        found[sandbox] = {Path(each["path"]).stem: each for each in done["solutions"]}
    return found


@pytest.mark.parametrize("name", ATTEMPTS)
def test_an_attempt_works_unconfined_and_in_neither_sandbox(name, stage, results):
    for sandbox in SANDBOXES:
        result = results[sandbox][name]
        assert result["verdict"] == ("MLE" if name in COUNTED else "AC"), (sandbox, result)
    run("gcc", "-w", "-o", "control", stage / f"programs/{name}.c")
    # The shell stands in for the supervisor.
    run("bash", "-c", "exec 3>socket; ./control; exit $?", status=9,
        env={**os.environ, "UNCONFINED": "1", "THE_USERS_SECRET": "1"})
