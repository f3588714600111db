"""gridwalk-cli generate, with solve to read back what it makes."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

TREES = ["random", "path", "star", "caterpillar", "binary"]
MAZES = ["corridors", "braided", "rooms", "scattered", "open"]


class Generate(unittest.TestCase):
    def run_cli(self, *arguments, text="", status=0):
        run = subprocess.run([os.environ["GRIDWALK_CLI"], *map(str, arguments)], input=text,
                             capture_output=True, text=True)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def generate(self, options):
        return self.run_cli("generate", *options.split()).stdout

    def solve(self, options, *keys):
        text = self.generate(options)
        result = json.loads(self.run_cli("solve", "-", "--json", text=text).stdout)
        return [result[key] for key in keys]

    def test_trees_read_back(self):
        for shape in TREES:
            for n in 2, 3, 40:
                self.assertEqual(self.solve(f"tree --size {n} --shape {shape}", "format", "towers",
                                            "bridges"), ["text", n, n - 1])

    def test_a_network_has_loops_and_bridges(self):
        towers, wires, bridges = self.solve("network --size 30", "towers", "wires", "bridges")
        self.assertTrue(0 < bridges < towers == 30 <= wires)

    def test_mazes_have_a_way_out_unless_sealed(self):
        for shape in MAZES:
            options = f"maze --size 12x17 --shape {shape}"
            rows, columns, answer = self.solve(options, "rows", "columns", "answer")
            self.assertEqual((rows, columns), (12, 17))
            self.assertGreaterEqual(answer, 12 + 17 - 1)
            self.assertEqual(self.solve(options + " --sealed", "answer"), [-1])

    def test_defaults(self):
        plain = self.generate("maze --size 15")
        self.assertEqual(plain, self.generate(
            "maze --size 15x15 --shape corridors --seed 1 --to text -o -"))
        self.assertNotEqual(plain, self.generate("maze --size 15 --seed 4294967295"))

    def test_the_name_of_the_file_chooses_its_format(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "tree.gridwalk"
            self.assertEqual(self.run_cli("generate", "tree", "--size", 5, "-o", path).stdout, "")
            self.assertEqual(path.read_text(), self.generate("tree --size 5 --to gridwalk"))
            self.assertIn("--to", self.run_cli("generate", "tree", "--size", 5, "-o",
                                               path.with_suffix(".what"), status=2).stderr)
            self.assertEqual(list(Path(folder).iterdir()), [path])

    def test_refusals_say_what_to_do(self):
        for options, words in {
            "--size 5": "tree, network or maze",
            "forest --size 5": "tree, network or maze",
            "tree maze --size 5": "tree, network or maze",
            "tree": "--size 20",
            "tree --size 3x4": "--size 20",
            "tree --size 0": "at least 1",
            "tree --size 4294967301": "too large",
            "tree --size 5 --shape rooms": ", ".join(TREES),
            "tree --size 5 --sealed": "Only a maze",
            "tree --size 5 --seed -1": "--seed takes",
            "tree --size 5 --seed 4294967296": "--seed takes",
            "tree --size 5 --to wax": "wax",
            "tree --size 5 --colour": "--colour",
            "network --size 3": "at least 4",
            "maze --size 5x": "--size 21x31",
            "maze --size 0x5": "at least one row",
            "maze --size 4294967301x2": "too large",
            "maze --size 1x2 --sealed": "too small to seal",
        }.items():
            run = self.run_cli("generate", *options.split(), status=2)
            self.assertIn(words, run.stderr)
            self.assertEqual(run.stdout, "")

    def test_help_lists_shapes_and_examples(self):
        text = self.generate("--help")
        for words in ", ".join(TREES), ", ".join(MAZES), "gridwalk-cli generate maze --size":
            self.assertIn(words, text)


tap.main()
