"""Runs gridwalk-cli watch, and knows its boards' answers by itself."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from textwrap import dedent

# It is not square, has a loop and a sealed cell, and its way out goes up.
ROWS = ["1111011", "1011010", "1110011", "0010111", "1011101"]
MAZE = f"{len(ROWS)} {len(ROWS[0])}\n" + "\n".join(ROWS) + "\n"

# A loop, a dead end and a tower that nothing leads to.
WIRES = [(1, 5), (5, 2), (3, 1), (2, 7), (3, 6), (6, 7), (4, 6)]
NETWORK = f"8 {len(WIRES)} 1\n" + "".join(f"{a} {b}\n" for a, b in WIRES)

READ_MAZE = """\
n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
"""
READ_NETWORK = """\
n, m, start = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
"""


def measure(start, list_neighbours):
    moves = {start: 0}
    queue = [start]
    for place in queue:
        for other in list_neighbours(place):
            if other not in moves:
                moves[other] = moves[place] + 1
                queue.append(other)
    return moves


OPEN = {(r + 1, c + 1) for r, row in enumerate(ROWS) for c in range(len(row)) if row[c] == "1"}
MOVES_TO_CELL = measure((1, 1), lambda cell: OPEN & {
    (cell[0] + down, cell[1] + across) for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))})
MOVES_TO_TOWER = measure(1, lambda tower: [a + b - tower for a, b in WIRES if tower in (a, b)])


def get_place(step):
    return tuple(step["cell"]) if "cell" in step else int(step["tower"])


def list_places(steps, *events):
    return [get_place(step) for step in steps
            if step["event"] in events and ("cell" in step or "tower" in step)]


class WatchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_watch(self, source, text, task, *options, name="mine.py", seconds=30):
        (self.folder / name).write_text(dedent(source))
        (self.folder / "input.txt").write_text(text)
        return subprocess.run(
            [os.environ["GRIDWALK_CLI"], "watch", name, "input.txt", "--time-limit", str(seconds),
             "--puzzle" if task.isalpha() else "--exercise", task, *options],
            cwd=self.folder, capture_output=True, text=True)

    def watch(self, *arguments, **options):
        """The steps, and the last of them."""
        result = self.run_watch(*arguments, "--json", **options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        *steps, done = map(json.loads, result.stdout.splitlines())
        self.assertEqual([step["step"] for step in (*steps, done)], list(range(1, len(steps) + 2)))
        self.assertEqual(done["event"], "done")
        self.assertEqual(result.returncode, done["verdict"] != "passed")
        return steps, done
