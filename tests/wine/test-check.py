"""check and watch on Windows: the limits, what is left afterwards, and each language."""
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import tap
from installing import DRIVE, spell_for_windows

PYTHON = """from collections import deque
n, m = map(int, input().split())
미로 = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= a < n and 0 <= b < m and 미로[a][b] == "1" and not dist[a][b]:
            dist[a][b] = dist[x][y] + 1
            q.append((a, b))
print(dist[-1][-1])
"""
# Both go 200,000 calls deep, which takes more than the usual stack of Windows.
JAVASCRIPT = """const n = require("fs").readFileSync("/dev/stdin", "utf8").split("\\n")[0];
const dive = (depth) => (depth ? 1 + dive(depth - 1) : 0);
console.log(n, dive(200000));
"""
C = """#include <stdio.h>
int dive(int depth) { volatile char room[99]; room[0] = 1; return depth ? dive(depth - 1) + room[0] : 0; }
int main(void) { int n; scanf("%d", &n); printf("%d %d\\n", n, dive(200000)); return 0; }
"""  # noqa: E501


def needs(program):
    folders = filter(None, os.environ.get("WINEPATH", "").split(";"))
    return unittest.skipUnless(any(Path(f, program).exists() for f in folders), f"no {program}")


class Check(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(suffix=" 풀이"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.program = self.folder / "misbehave.exe"
        subprocess.run(["x86_64-w64-mingw32-gcc-win32", "-o", self.program,
                        Path(__file__).with_name("misbehave.c")], check=True)

    def start(self, *arguments, **environment):
        return subprocess.Popen([os.environ["GRIDWALK_CLI"], *arguments], cwd=self.folder,
                                env={**os.environ, **environment}, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def check(self, *arguments, puzzle="cut", seconds="20"):
        output, errors = self.start("check", "--json", "--puzzle", puzzle, "--max-size", "5",
                                    "--time-limit", seconds, *arguments).communicate()
        self.assertTrue(output, errors)
        self.assertEqual(self.list_folders(), [])
        return json.loads(output)

    def misbehave(self, *how, **limits):
        return self.check("--", "./misbehave", *how, **limits)

    def write(self, name, source):
        (self.folder / name).write_text(source)
        return name

    def list_folders(self):
        return list(DRIVE.glob("users/**/Temp/gridwalk-*"))

    def count_processes(self):
        """Wine's are this system's too."""
        command = ["pgrep", "--runstates", "R,S,D,T", "^misbehave"]
        return len(subprocess.run(command, capture_output=True).stdout.split())

    def wait_until(self, probe):
        deadline = time.monotonic() + 60
        while not probe():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_arguments_arrive_as_they_are(self):
        words = ["a b", "", 'say "hi"', "tail\\", 'x\\"y\\\\', "%PATH%&|"]
        self.assertEqual(self.misbehave("echo", *words)["got"], "".join(f"<{w}>" for w in words))

    def test_each_end_is_named(self):
        for how, words in (("crash", "crashed: Access violation"), ("fail", "exit status -1"),
                           ("flood", "printed far too much"), ("hoard", "crashed")):
            self.assertIn(words, self.misbehave(how)["message"])

    def test_a_loop_without_end(self):
        self.assertEqual(self.misbehave("spin", seconds="0.3")["verdict"], "timeout")

    def test_only_the_programs_own_work_counts(self):
        self.assertEqual(self.misbehave("nap", seconds="0.1")["verdict"], "wrong-answer")
        self.assertEqual(self.misbehave("work", seconds="0.1")["verdict"], "timeout")

    def test_descendants_end_with_the_run(self):
        for how, verdict in ("orphan", "wrong-answer"), ("breed", "timeout"):
            self.assertEqual(self.misbehave(how, seconds="0.5")["verdict"], verdict)
            self.wait_until(lambda: self.count_processes() == 0)

    def test_they_end_when_gridwalk_is_killed_and_its_folder_goes_with_the_next_check(self):
        process = self.start("check", "--puzzle", "cut", "--time-limit", "60", "--",
                             "./misbehave", "breed")
        self.wait_until(lambda: self.count_processes() >= 2)
        in_use = [path for path in self.list_folders() if path.is_dir()]
        self.start("check", "--puzzle", "cut", "--", "./misbehave", "fail").communicate()
        self.assertEqual([path.exists() for path in in_use], [True])
        process.kill()
        process.communicate()
        self.wait_until(lambda: self.count_processes() == 0)
        self.misbehave("fail")

    def test_a_missing_language_says_how_to_get_it(self):
        # Like the python3 that Windows comes with, this only fails.
        shutil.copy(DRIVE / "windows/system32/find.exe", self.folder / "python3.exe")
        for name, package in ("a.py", "Python.Python"), ("a.cpp", "WinLibs"), ("A.java", "JDK"):
            process = self.start("check", "--puzzle", "cut", self.write(name, "1"),
                                 WINEPATH=str(self.folder))
            self.assertRegex(process.communicate()[1], f"winget install .*{package}")
            self.assertEqual(process.returncode, 2)

    @needs("python.exe")
    def test_python_is_checked_and_watched(self):
        right = self.write("바른 풀이.py", PYTHON)
        self.assertEqual(self.check(right, puzzle="maze")["verdict"], "passed")
        wrong = self.write("틀린 풀이.py", PYTHON.replace("popleft", "pop"))
        maze = self.write("미로.txt", "5 4\n1111\n1011\n1111\n1001\n1111\n")
        self.assertIn("Line 8 takes the newest",
                      self.start("watch", wrong, maze, "--puzzle", "maze").communicate()[0])
        self.assertEqual(self.check(self.write("a.py", "print('없음 ✓')"))["got"], "없음 ✓")

    @needs("node.exe")
    def test_javascript_has_a_deep_stack_and_dev_stdin(self):
        self.assertEqual(self.check(self.write("a.js", JAVASCRIPT))["got"], "2 200000")

    @needs("javac.exe")
    def test_java_prints_korean(self):
        source = 'class A { public static void main(String[] a) { System.out.println("없음"); } }'
        self.assertEqual(self.check(self.write("A.java", source))["got"], "없음")

    @needs("g++.exe")
    def test_c_and_cpp_have_a_deep_stack_and_build_under_a_korean_name(self):
        temporary = DRIVE / "users/홍 길동/Temp"
        temporary.mkdir(parents=True, exist_ok=True)
        setting = "wine", "reg", "add", "HKCU\\Environment", "/f", "/v", "TMP", "/d"
        subprocess.run([*setting, spell_for_windows(temporary)], capture_output=True, check=True)
        for name in "a.c", "a.cpp":
            self.assertEqual(self.check(self.write(name, C))["got"], "2 200000")


tap.main()
