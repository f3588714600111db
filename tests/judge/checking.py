"""Runs gridwalk-cli check, and knows the answers by itself."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path


def count_cells(rows, moves=((0, 1), (1, 0), (0, -1), (-1, 0))):
    counts = {(0, 0): 1}
    queue = [(0, 0)]
    for r, c in queue:
        for cell in ((r + down, c + across) for down, across in moves):
            if (0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0]) and cell not in counts
                    and rows[cell[0]][cell[1]] == "1"):
                counts[cell] = counts[r, c] + 1
                queue.append(cell)
    return counts.get((len(rows) - 1, len(rows[0]) - 1), -1)


def list_smaller_mazes(rows):
    """With one row, column or wall fewer, and still a way out."""
    mazes = [rows[:r] + rows[r + 1:] for r in range(len(rows))]
    mazes += [[row[:c] + row[c + 1:] for row in rows] for c in range(len(rows[0]))]
    mazes += [rows[:r] + [row[:c] + "1" + row[c + 1:]] + rows[r + 1:]
              for r, row in enumerate(rows) for c in range(len(row)) if row[c] == "0"]
    return [maze for maze in mazes
            if len("".join(maze)) > 1 and maze[0][0] == "1" and count_cells(maze) > 0]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class CheckTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "tmp").mkdir()

    def wait_until(self, probe):
        deadline = time.monotonic() + 60
        while not probe():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def expect_all_ended(self):
        pids = [path.stem for path in self.folder.glob("*.pid")]
        self.assertTrue(pids)
        self.wait_until(lambda: not any(map(is_alive, pids)))

    def start(self, puzzle, *arguments, **environment):
        return subprocess.Popen(
            [os.environ["GRIDWALK_CLI"], "check", "--json",
             "--puzzle" if puzzle.isalpha() else "--exercise", puzzle,
             *map(str, arguments)],
            cwd=self.folder, env={**os.environ, "TMPDIR": str(self.folder / "tmp"), **environment},
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def check(self, puzzle, name, source, *options, seconds=30, **environment):
        """The verdict; or for a refusal, its message."""
        (self.folder / name).write_text(source)
        process = self.start(puzzle, name, "--time-limit", seconds, *options, **environment)
        output, errors = process.communicate()
        self.assertEqual(list((self.folder / "tmp").glob("gridwalk*")), [])
        if process.returncode == 2:
            return errors
        result = json.loads(output)
        self.assertEqual(process.returncode, result["verdict"] != "passed", errors)
        return result
