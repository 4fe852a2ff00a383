"""Machines other than this one, as far as a test can stand in for them."""
import os
import shlex
from pathlib import Path

from harness import run, write

TOOLS = ["gcc", "g++", "ar", "javac", "java", "python3"]


def environment_for(sandbox, folder):
    """Variables under which Gallows takes this sandbox: for Landlock, there is no bwrap."""
    tools = Path(folder).resolve() / f"tools-for-{sandbox}"
    tools.mkdir(exist_ok=True)
    for tool in TOOLS + ["bwrap"] * (sandbox == "bubblewrap"):
        if not (tools / tool).exists():
            (tools / tool).symlink_to(f"/usr/bin/{tool}")
    return {**os.environ, "PATH": str(tools)}


def with_own_mounts(mounts, *command, env=None, **options):
    """Runs a command in a private mount namespace, after a script that mounts things there."""
    path = shlex.quote((env or os.environ)["PATH"])
    script = f'set -e; {mounts}; PATH={path} exec "$@"'
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    variables = {**(env or os.environ), "PATH": "/usr/bin:/bin"}
    return run("unshare", "--mount", *as_root, "sh", "-c", script, "sh", *command, env=variables,
               **options)


def preloading(source):
    """Variables that put the functions of a C source in place of the C library's."""
    run("gcc", "-shared", "-fPIC", "-o", "preload.so", write("preload.c", source))
    return {**os.environ, "LD_PRELOAD": str(Path("preload.so").resolve())}
