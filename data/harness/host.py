"""Usage: host.py SCRIPT [ARGUMENT...]. Runs that again and again, as src/judge/hosts.h describes.

Each run is a fork of this process, which never runs a line of the script itself. So a run inherits
an interpreter that has started, and nothing from the runs before it.
"""
import atexit
import gc
import os
import sys

# Importing one of these does nothing but take time, so it is done once.
HARMLESS = ("__future__ array bisect collections copy dataclasses decimal enum fractions functools "
            "heapq itertools math operator queue re string threading types typing").split()


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def import_ahead(sources: bytes) -> None:
    is_method = "." in "".join(sys.argv[1:])  # for which call.py imports nearly all of them
    for name in HARMLESS:
        if is_method or f"import {name}".encode() in sources or f"from {name} ".encode() in sources:
            __import__(name)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> bytes:
    """Returns only in a fork, with the folder of its run."""
    fork, reply = os.fork, b"+"  # a system without it has no use for a host
    while not has_children() and os.write(1, reply) and (request := os.read(0, 65536)):
        child = fork()
        if child == 0:
            return request[:-1]
        reply = b"+" if os.waitpid(child, 0)[1] == 0 else b"-"
    sys.exit()


def enter(folder: bytes) -> None:
    os.chdir(folder)
    for stream, suffix in enumerate([b".in", b".out", b".err"]):
        opened = os.open(folder + suffix, os.O_RDWR | os.O_CREAT, 0o600)
        os.dup2(opened, stream)
        os.close(opened)


def flush() -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()


def leave(names: "dict[str, object]") -> None:
    """Ends as Python does, but for taking its own modules apart, which outlasts most runs."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    names.clear()
    flush()
    os._exit(0)


def main() -> None:
    del sys.argv[0]
    script = read(sys.argv[0])
    code = compile(script, sys.argv[0], "exec")
    import_ahead(script + read("solution.py"))
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=sys.modules["builtins"])
    gc.freeze()  # or a fork would copy every page that the collector looks at
    enter(serve())
    exec(code, vars(module))
    leave(vars(module))


main()
