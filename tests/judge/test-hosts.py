"""Runs that share a host: that they do, and that none sees anything of another."""
import os
import shutil
from pathlib import Path

import tap
from checking import CheckTest

PROGRAMS = Path(__file__).parent / "programs"
PYTHON = (PROGRAMS / "maze.py").read_text()
JAVA = (PROGRAMS / "maze.java").read_text()
JAVA_PRINT = "System.out.println(counts[n * m - 1]);"

SPOILING_PYTHON = """
import atexit, builtins, collections, os, sys, threading
assert not hasattr(builtins, "seen") and "seen" not in globals() and collections.deque
assert sys.getrecursionlimit() == 1000 and threading.active_count() == 1
assert os.listdir() == ["dev"] and "SEEN" not in os.environ
assert __name__ == "__main__" and sys.argv == [__file__]
builtins.seen = seen = os.environ["SEEN"] = "yes"
collections.deque = None
sys.setrecursionlimit(50)
threading.Thread(target=threading.Event().wait, daemon=True).start()
open("litter", "w").close()
sys.stdin.buffer.peek()
"""
SPOILING_MODULE = "import collections as c\nassert not hasattr(c, 'seen')\nc.seen = True\n"


def change_java(begin="", end=JAVA_PRINT, members=""):
    source = JAVA.replace("throws Exception {", "throws Exception {" + begin)
    return source.replace(JAVA_PRINT, end).replace("class Main {", "class Main {" + members)


class Hosts(CheckTest):
    def setUp(self):
        super().setUp()
        # Each start of Python or Java adds its arguments to a file.
        self.starts = self.folder / "starts"
        for tool in "python3", "java":
            real = "/usr/bin/env PATH='" + os.environ["PATH"] + "' " + tool
            (self.folder / tool).write_text(
                f'#!/bin/sh\ncase "$*" in *sys*executable*) exit;; esac\n'
                f'echo "$*" >>{self.starts}\nexec {real} "$@"\n')
            (self.folder / tool).chmod(0o755)
        # The java that is used is the one beside javac.
        (self.folder / "javac").symlink_to(shutil.which("javac"))

    def check_maze(self, name, source, **how):
        """The result, and whether any run but the first had a process of its own."""
        self.starts.write_text("")
        result = self.check("maze", name, source, "--max-size", 2,
                            PATH=f"{self.folder}:{os.environ['PATH']}", **how)
        return result, sum("host" not in line.lower() and "build.py" not in line
                           for line in self.starts.read_text().splitlines()) > 1

    def expect_pass(self, name, source, needs_processes=False, **how):
        result, had_processes = self.check_maze(name, source, **how)
        self.assertEqual((result["verdict"], had_processes), ("passed", needs_processes), result)
        self.assertGreater(result["tried"], 4)

    def test_python_is_fresh(self):
        self.expect_pass("a.py", SPOILING_PYTHON + PYTHON)
        self.expect_pass("a.py", SPOILING_MODULE + (PROGRAMS / "maze-function.py").read_text())

    def test_python_ends_as_usual(self):
        late = "import threading\nthreading.Timer(0.02, print, [counts[n - 1, m - 1]]).start()\n"
        self.expect_pass("a.py", PYTHON.replace("print(", "(") + late)
        result, _ = self.check_maze("a.py", PYTHON + "import atexit\natexit.register(print, 7)\n")
        self.assertEqual((result["verdict"], result["got"]), ("wrong-answer", "2 7"))
        self.assertEqual(self.check_maze("a.py", PYTHON + "exit(3)")[0]["verdict"], "crash")

    def test_a_closed_output(self):
        self.expect_pass("a.py", PYTHON + "import sys\nsys.stdout.close()\n")

    def test_what_only_a_real_start_refuses(self):
        source = change_java(end=JAVA_PRINT + "return 0;").replace("void main", "int main")
        self.assertEqual(self.check_maze("Main.java", source)[0]["verdict"], "crash")

    def test_a_child_ends_with_its_run(self):
        forking = f"""import os, sys, time
sys.stdout.flush()
if child := os.fork():
    open("{self.folder}/%d.pid" % child, "w").close()
else:
    time.sleep(600)
"""
        self.expect_pass("a.py", PYTHON + forking, needs_processes=True)
        self.expect_all_ended()

    def test_a_system_without_fork(self):
        (self.folder / "sitecustomize.py").write_text("import os\ndel os.fork\n")
        self.expect_pass("a.py", PYTHON, needs_processes=True, PYTHONPATH=str(self.folder))

    def test_java_is_fresh(self):
        self.expect_pass("a.java", change_java(
            members="static int runs;",
            begin="if (runs++ > 0) throw new Error();",
            end='new Thread(() -> { System.out.println("" + counts[n * m - 1]); System.out.close();'
                "System.exit(0); }).start(); System.in.close();"))
        self.expect_pass("a.java", (PROGRAMS / "maze-function.java").read_text())

    def test_java_that_reaches_for_what_is_shared(self):
        self.expect_pass("a.java", change_java(
            begin='if (java.util.TimeZone.getDefault().getID().equals("xx")) return;'
                  'java.util.TimeZone.setDefault(new java.util.SimpleTimeZone(0, "xx"));'),
            needs_processes=True)

    def test_the_locale_is_fresh(self):
        self.expect_pass("a.java", change_java(
            begin='if (java.util.Locale.getDefault().getLanguage().equals("xx")) return;'
                  'java.util.Locale.setDefault(new java.util.Locale("xx"));'))

    def test_java_that_leaves_a_thread(self):
        self.expect_pass("a.java", change_java(
            begin="Thread left = new Thread(() -> { for (;;) java.util.concurrent.locks"
                  ".LockSupport.park(); }); left.setDaemon(true); left.start();"),
            needs_processes=True)

    def test_nothing_is_printed_after_an_exit(self):
        result, _ = self.check_maze("a.java", change_java(
            end="try { System.exit(0); } finally { " + JAVA_PRINT + " }"))
        self.assertEqual((result["verdict"], result["got"]), ("wrong-answer", ""))


tap.main()
