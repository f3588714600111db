"""Counting regions: how it is read, printed, saved and exported."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

ISLANDS = "0110\n0101\n0001\n1000\n"
SAMPLE = Path(__file__).resolve().parents[1] / "samples" / "v1-regions.gridwalk"


def run(text, *options, command="solve", puzzle=("--puzzle", "regions")):
    return subprocess.run([os.environ["GRIDWALK_CLI"], command, "-", *puzzle, *map(str, options)],
                          input=text, capture_output=True, text=True)


def sizes(text, *options):
    answer = json.loads(run(text, "--json", *options).stdout)
    assert answer["answer"] == len(answer["sizes"])
    return answer["sizes"]


class Regions(unittest.TestCase):
    def test_the_ones_count_even_between_two_walled_corners(self):
        self.assertEqual(run(ISLANDS).stdout, "3\n")
        self.assertEqual(sizes(ISLANDS), [1, 2, 3])
        self.assertEqual(sizes(ISLANDS, "--open", 0), [1, 9])
        self.assertEqual(sizes(ISLANDS, "--diagonal"), [1, 5])

    def test_other_grids(self):
        self.assertEqual(sizes("000\n000\n"), [])
        self.assertEqual(sizes("S.#\n##E\n"), [1, 2])
        self.assertEqual(sizes('[["1","0","1"],["1","0","0"]]'), [1, 2])
        self.assertEqual(sizes("1 -1 1\n0 1 1\n"), [1, 3])
        self.assertIn("-1 was read as a wall", run("1 -1 1\n0 1 1\n").stderr)
        self.assertNotIn("Note", run("1111\n1001\n1111\n").stderr)

    def test_networks(self):
        self.assertEqual(sizes("6 3\n1 2\n2 5\n4 3\n"), [1, 2, 3])
        self.assertEqual(sizes("[[1,1,0],[1,1,0],[0,0,1]]", "--as", "matrix"), [1, 2])
        self.assertEqual(json.loads(run("a b\nc d\n", "--all").stdout)["regions"], [1, 1, 2, 2])

    def test_tables(self):
        self.assertEqual(run(ISLANDS, "--csv").stdout,
                         "region,row,column,size\n1,1,2,3\n2,2,4,2\n3,4,1,1\n")
        self.assertEqual(run("a b\nc d\nd e\n", "--list").stdout,
                         '[\n    [1, "a", 2],\n    [2, "c", 3],\n]\n')
        self.assertEqual(json.loads(run(ISLANDS, "--all").stdout)["regions"][1], [None, 1, None, 2])

    def test_the_steps(self):
        steps = [json.loads(line) for line in run("101", "--json", "--as", "maze",
                                                  command="trace").stdout.splitlines()]
        self.assertEqual([step["event"] for step in steps],
                         ["start", "visit", "count"] * 2 + ["done"])
        self.assertEqual((steps[3]["region"], steps[3]["added"]), (2, [[1, 3]]))
        self.assertEqual(steps[5]["size"], 1)

    def test_what_has_no_meaning_is_refused(self):
        for text, options, reason in [(ISLANDS, ["--start", "1,2"], "no start"),
                                      (ISLANDS, ["--exit", "border"], "no start"),
                                      (ISLANDS, ["--break-wall"], "no option --break-wall"),
                                      (ISLANDS, ["--spread"], "no option --spread"),
                                      ("a -> b", ["--start", "a"], "no start"),
                                      ("a -> b", ["--diagonal"], "only mazes")]:
            done = run(text, *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""), options)
            self.assertIn(reason, done.stderr)

    def test_every_format_reads_back(self):
        for to in "gridwalk", "text", "python", "java", "csv", "map":
            written = run(ISLANDS, "-o", "-", "--to", to, command="convert")
            self.assertEqual(sizes(written.stdout), [1, 2, 3], written.stdout)
            self.assertNotIn("exit", written.stderr)
            self.assertEqual("choice of puzzle is left out" in written.stderr, to != "gridwalk")

    def test_a_saved_document_asks_its_question(self):
        saved = SAMPLE.read_text()
        self.assertEqual(run(saved, puzzle=()).stdout, "3\n")
        self.assertEqual(run(saved, "-o", "-", command="convert", puzzle=()).stdout, saved)
        self.assertEqual(run(saved, "--exit", "2,2", puzzle=()).stdout, "2\n")

    def test_comparing(self):
        for printed, status, words in [("1 2 3", 0, "agrees"), ("[1, 3, 2]", 1, "should be 2"),
                                       ("1 2", 1, "has nothing"), ("1 2 3 4", 1, "has 4"),
                                       ("3\n1\n2\n3", 0, "agrees"), ("3 1 2 4", 1, "has 4")]:
            with tempfile.NamedTemporaryFile("w") as file:
                print(printed, file=file, flush=True)
                done = run(ISLANDS, "--compare", file.name)
            self.assertEqual(done.returncode, status, printed)
            self.assertIn(words, done.stdout)

    def test_exports(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for text in ISLANDS, "a b\nc d\nd e\nf g\n":
                for extension in "png", "svg", "pdf", "gif", "md":
                    done = run(text, "-o", folder / f"a.{extension}", command="export")
                    self.assertEqual(done.returncode, 0, done.stderr)
                self.assertIn("region 3 is complete", (folder / "a.md").read_text())
                self.assertEqual(run((folder / "a.svg").read_text(), puzzle=()).stdout, "3\n")
            subprocess.run([os.environ["GRIDWALK_CLI"], "worksheet", "--puzzle", "regions", "-o",
                            folder / "sheet.pdf"], check=True)
            sheet = subprocess.check_output(["pdftotext", folder / "sheet.pdf", "-"], text=True)
            self.assertIn("Regions: answer key", sheet)


tap.main()
