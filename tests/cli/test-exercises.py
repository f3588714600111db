"""Exercises on the command line, and the options that came with them."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
MAZE = "2 3\n110\n011\n"
ROADS = "4 3\n1\n1 2 5\n2 3 1\n1 3 9\n"
KNIGHTS = "2\n8\n0 0\n7 0\n10\n1 1\n1 1\n"
OWN = """title: Far towers
question: How far is each tower from the first?
input:
  n m
  m lines: from to
limits: n 2..9, m 1..12
puzzle: distances
output: lines: distances or "none"
"""


def run(*arguments, text="", status=0):
    done = subprocess.run([os.environ["GRIDWALK_CLI"], *map(str, arguments)], input=text,
                          capture_output=True, text=True)
    assert done.returncode == status, f"{arguments}: {done.returncode}\n{done.stderr}"
    return done


def solve(text, *options, status=0):
    return run("solve", "-", *options, text=text, status=status)


def read_pdf(path):
    return subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, text=True,
                          check=True).stdout


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Catalogue(unittest.TestCase):
    def test_both_lists_agree(self):
        rows = [json.loads(line) for line in run("exercises", "--json").stdout.splitlines()]
        self.assertGreaterEqual(len(rows), 45)
        self.assertEqual([line.split(None, 1) for line in run("exercises").stdout.splitlines()],
                         [[row["id"], row["title"]] for row in rows])

    def test_search(self):
        self.assertRegex(run("exercises", "1753").stdout, r"\Aboj-1753 .*\n\Z")
        self.assertIn("boj-1753", run("exercises", "다익스트라").stdout)
        self.assertIn("No exercise matches", run("exercises", "1753", "knight").stderr)


class Solving(InFolder):
    def test_the_output_is_the_judges(self):
        self.assertEqual(solve(ROADS, "--exercise", "boj-1753").stdout, "0\n5\n6\nINF\n")
        self.assertEqual(solve(KNIGHTS, "--exercise", "boj-7562").stdout, "5\n0\n")
        self.assertEqual(solve("3, [[1,2],[2,3]]", "--exercise", "pg-86971").stdout, "1\n")
        answer = json.loads(solve(ROADS, "--exercise", "boj-1753", "--json").stdout)
        self.assertEqual((answer["exercise"], answer["output"]), ("boj-1753", "0\n5\n6\nINF"))

    def test_a_start_is_not_ignored(self):
        self.assertEqual(solve(ROADS, "--exercise", "boj-1753", "--start", 2).stdout,
                         "INF\n0\n1\nINF\n")

    def test_a_saved_document_keeps_its_exercise(self):
        self.assertEqual(run("solve", SAMPLES / "v2-exercise.gridwalk").stdout, "4\n1\n2\n2\n3\n")
        saved = run("convert", "-", "--exercise", "boj-1753", "-o", "-", text=ROADS).stdout
        self.assertEqual(run("convert", "-", "-o", "-", "--to", "text", text=saved).stdout, ROADS)

    def test_fitting_exercises_are_only_named(self):
        plain = solve(MAZE)
        self.assertEqual(plain.stdout, "4\n")
        self.assertRegex(plain.stderr, "Note: .*boj-2178.*--exercise")
        answer = json.loads(solve(MAZE, "--json").stdout)
        self.assertIn("boj-2178", answer["exercises"])
        self.assertEqual(answer["notes"], [])
        self.assertIn("--exercise boj-7562", solve(KNIGHTS, status=2).stderr)

    def test_refusals(self):
        self.assertIn("-:3:2: Expected", solve("2 3\n110\n0x1\n", "--exercise", "boj-2178",
                                               status=2).stderr)
        self.assertIn("no exercise “nope”", solve(MAZE, "--exercise", "nope", status=2).stderr)
        for option in (["--puzzle", "regions"], ["--diagonal"], ["--open", 0], ["--directed"]):
            self.assertIn(f"{option[0]} does not go with --exercise",
                          solve(MAZE, "--exercise", "boj-2178", *option, status=2).stderr)

    def test_an_own_file(self):
        own = self.folder / "far.exercise"
        own.write_text(OWN)
        self.assertEqual(solve("3 1\n1 2\n", "--exercise", own).stdout, "0\n1\nnone\n")
        own.write_text(OWN.replace("puzzle: distances", "puzzle: nonsense"))
        self.assertIn(f"{own}:7:", solve("3 1\n1 2\n", "--exercise", own, status=2).stderr)
        own.write_text(OWN[:OWN.index("puzzle:")])
        self.assertEqual(solve("3 1\n1 2\n", "--exercise", own, status=2).stdout, "")

    def test_trace(self):
        steps = run("trace", "-", "--exercise", "boj-1753", "--json", text=ROADS).stdout
        self.assertGreater(len([json.loads(line) for line in steps.splitlines()]), 3)


class Options(unittest.TestCase):
    def test_arrows_lengths_and_a_target(self):
        wires = "3 3\n1 2 5\n3 2 1\n1 3 9\n"
        self.assertEqual(solve(wires, "--lengths").stdout, "0 5 6\n")
        self.assertEqual(solve(wires, "--lengths", "--directed").stdout, "0 5 9\n")
        self.assertEqual(solve(wires, "--lengths", "--target", 3).stdout, "6\n")
        self.assertIn("no tower “4”", solve(wires, "--target", 4, status=2).stderr)

    def test_layers(self):
        rows = "110\n000\n011\n001\n"
        self.assertEqual(solve(rows).stdout, "-1\n")
        self.assertEqual(solve(rows, "--layers", 2).stdout, "5\n")
        self.assertIn("4 rows", solve(rows, "--layers", 3, status=2).stderr)


class Generating(unittest.TestCase):
    def test_an_input_is_read_back_without_a_note(self):
        for exercise in ("boj-11725", "boj-1012", "pg-86971"):
            text = run("generate", "--exercise", exercise, "--size", 9, "--seed", 4).stdout
            self.assertNotIn("Note", solve(text, "--exercise", exercise).stderr)

    def test_size_and_seed(self):
        def generate(*options):
            return run("generate", "--exercise", "boj-11724", *options)

        self.assertEqual(generate("--size", 12).stdout.split()[0], "12")
        self.assertEqual(generate("--seed", 2).stdout, generate("--seed", 2).stdout)
        self.assertNotEqual(generate("--seed", 2).stdout, generate("--seed", 3).stdout)
        small = run("generate", "--exercise", "boj-2667", "--size", 2)
        self.assertEqual(small.stdout.split()[0], "5")
        self.assertIn("from 5 to 25", small.stderr)
        largest = run("generate", "--exercise", "boj-2178", "--size", "largest")
        self.assertEqual(largest.stdout.split()[:2], ["100", "100"])
        run("generate", "--exercise", "boj-2178", "--size", "3x4", status=2)


class Printing(InFolder):
    def test_a_picture_holds_its_exercise(self):
        picture = self.folder / "roads.png"
        run("export", "-", "--exercise", "boj-1753", "-o", picture, text=ROADS)
        self.assertEqual(run("solve", picture).stdout, "0\n5\n6\nINF\n")

    def test_a_worksheet_sets_the_exercise(self):
        own, sheet = self.folder / "far.exercise", self.folder / "far.pdf"
        own.write_text(OWN)
        run("worksheet", "--exercise", own, "--count", 1, "-o", sheet)
        task, key = read_pdf(sheet).split("\f")[:2]
        self.assertIn("How far is each tower from the first?", task)
        self.assertIn("Input: n m / m lines: from to", " ".join(task.split()))
        self.assertIn("Far towers: answer key", key)


tap.main()
