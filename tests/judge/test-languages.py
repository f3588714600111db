"""In each language: a right solution, and the same with each of the usual mistakes."""
import os
import re
import sys
from pathlib import Path

import tap
from checking import CheckTest, count_cells, list_smaller_mazes

PROGRAMS = Path(__file__).parent / "programs"


def load(name):
    return (PROGRAMS / name).read_text()


def spoil(source, old, new):
    spoiled, n = re.subn(old, new, source)
    assert n == 1, old
    return spoiled


class Language:
    """The maze's program reads standard input; the cut's defines solution()."""

    def check_maze(self, source, *options):
        return self.check("maze", f"my code.{self.extension}", source, "--max-size", 12, *options)

    def check_cut(self, source):
        return self.check("cut", f"a.{self.extension}", source)

    def test_right_solutions_pass(self):
        for result in (self.check_maze(load(f"maze.{self.extension}")),
                       self.check_cut(load(f"cut.{self.extension}"))):
            self.assertEqual(result["verdict"], "passed", result)
            self.assertGreater(result["tried"], 100)

    def test_counting_moves(self):
        result = self.check_maze(spoil(load(f"maze.{self.extension}"), "FIRST = 1", "FIRST = 0"))
        self.assertEqual((result["input"], result["expected"], result["got"]),
                         ("1 2\n11\n", "2", "1"))
        self.assertIn("one too few", result["hint"])

    def test_only_down_and_right(self):
        result = self.check_maze(spoil(load(f"maze.{self.extension}"), "WAYS = 4", "WAYS = 2"))
        rows = result["input"].split()[2:]
        forwards = ((0, 1), (1, 0))
        self.assertEqual((result["expected"], result["got"]),
                         (str(count_cells(rows)), str(count_cells(rows, forwards))))
        self.assertNotEqual(result["expected"], result["got"])
        for smaller in list_smaller_mazes(rows):
            self.assertEqual(count_cells(smaller), count_cells(smaller, forwards), smaller)
        self.assertIn("up or left", result["hint"])

    def test_wires_one_way(self):
        result = self.check_cut(spoil(load(f"cut.{self.extension}"), ".*the way back\n", ""))
        # Up to three towers, every cut is as good as any other.
        self.assertEqual((result["input"].split()[0], {result["expected"], result["got"]}),
                         ("4", {"0", "2"}))
        self.assertIn("parent first", result["hint"])
        for wire in result["input"].splitlines()[1:]:
            self.assertEqual(wire.split(), sorted(wire.split()))

    def test_a_compile_error_is_shown(self):
        message = self.check_cut(load(f"cut.{self.extension}") + "\nmisplaced ) bracket\n")
        self.assertIn("does not build", message)
        self.assertIn("misplaced", message)


for suffix in "py", "js", "c", "cpp", "java":
    globals()[suffix] = type(suffix, (Language, CheckTest), {"extension": suffix})


class Others(CheckTest):
    def test_a_function_that_prints_its_answer(self):
        result = self.check("cut", "a.py", "def solution(n, wires):\n    print(0)\n")
        self.assertIn("returned nothing", result["hint"])

    def test_deep_recursion(self):
        result = self.check("cut", "a.py", load("cut.py"), "--max-size", 2000)
        self.assertEqual(result["verdict"], "crash")
        self.assertIn("recursion", result["hint"])
        self.assertLess(int(result["input"].split()[0]), 1100)

    def test_an_unsorted_search(self):
        self.assertEqual(self.check("bfs", "a.py", load("bfs.py"))["verdict"], "passed")
        result = self.check("bfs", "a.py", spoil(load("bfs.py"), "sorted", "list"))
        self.assertEqual(result["input"].split()[:2], ["3", "2"])
        self.assertNotEqual(result["got"], result["expected"])
        self.assertNotIn("hint", result)

    def test_a_version_managers_launcher_runs_once(self):
        launcher = self.folder / "python3"
        launcher.write_text(f'#!/bin/sh\necho >>"$0.runs"\nexec {sys.executable} "$@"\n')
        launcher.chmod(0o755)
        result = self.check("bfs", "a.py", load("bfs.py"), "--max-size", 3,
                            PATH=f"{self.folder}:{os.environ['PATH']}")
        self.assertEqual(result["verdict"], "passed")
        self.assertEqual((self.folder / "python3.runs").read_text(), "\n")

    def test_leftovers_are_seen_through(self):
        main = "#include <iostream>\nint main() { std::cin.tie(0); std::cout << 3; }"
        self.assertEqual(self.check("cut", "a.cpp", load("cut.cpp") + main)["verdict"], "passed")
        opening = "import sys\nsys.stdin = open('input.txt')\n"
        self.assertIn("opens a file", self.check("bfs", "a.py", opening + load("bfs.py"))["hint"])
        twice = load("bfs.py") + "print(*order)"
        self.assertIn("two orders", self.check("bfs", "a.py", twice)["hint"])
        korean = "public class 전력망 { int solution(int n, int[][] wires) { return 7; } }"
        self.assertEqual(self.check("cut", "a.java", korean)["got"], "7")

    def test_sealed_mazes_only_on_request(self):
        source = spoil(load("maze.py"), ", -1\\)\\)", ", 0))")
        self.assertEqual(self.check("maze", "a.py", source, "--max-size", 6)["verdict"], "passed")
        self.assertEqual(self.check("maze", "a.py", source, "--sealed")["input"], "1 3\n101\n")

    def test_functions_of_a_maze(self):
        for name, source in [
                ("a.py", "def solution(maps):\n print(1)\n return len(maps) + sum(maps[0]) - 1"),
                ("a.js", "const solution = (m) => m.length + m[0].reduce((a, b) => a + b) - 1;"),
                ("a.c", "int solution(int **m, size_t r, size_t c) { int n = r - 1;"
                        " while (c--) n += m[0][c]; return n; }"),
                ("a.cpp", "#include <numeric>\nusing namespace std;\n"
                          "int solution(vector<vector<int>> m) {"
                          " return accumulate(m[0].begin(), m[0].end(), m.size() - 1); }"),
                ("a.java", "package mine;\nclass Solution { int solution(int[][] m) {"
                           " return m.length - 1 + java.util.Arrays.stream(m[0]).sum(); } }")]:
            result = self.check("maze", name, source)
            self.assertEqual((result["input"], result["got"]), ("2 2\n10\n11\n", "2"), name)


tap.main()
