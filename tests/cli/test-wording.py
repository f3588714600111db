"""Nodes or towers, and neighbours by name."""
import gettext
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

CLI = os.environ["GRIDWALK_CLI"]
# With a loop, a part that is not reached, and a name that must stay as it is.
WIRES = "A B\nA C\nB C\nC G\nC F\nF tower\nX Y\n"
TREE = "A B\nA C\nC tower\n"
PUZZLES = "cut bfs dfs regions distances reach colours tree diameter".split()
WORDS = {"en": ("(?i)tower|wire", "(?i)node|edge"), "ko": ("송전탑|전선|전력망", "노드|간선")}


def run(command, text, *options, language="en"):
    return subprocess.run([CLI, command, "-", *options], input=text, capture_output=True, text=True,
                          env={**os.environ, "LANGUAGE": language})


def tell(puzzle, *options, language):
    """All that is said of both networks, but for the tower that is called so."""
    done = [run(command, text.replace("tower", "Z"), "--puzzle", puzzle, *options,
                language=language) for text in (WIRES, TREE) for command in ("solve", "trace")]
    return "".join(one.stdout + one.stderr for one in done)


class Nodes(unittest.TestCase):
    def test_text_keeps_to_one_wording(self):
        for language, (towers, nodes) in WORDS.items():
            for puzzle in PUZZLES:
                usual = tell(puzzle, language=language)
                plain = tell(puzzle, "--nodes", "plain", language=language)
                self.assertRegex(usual, towers)
                self.assertNotRegex(usual, nodes)
                self.assertRegex(plain, nodes)
                self.assertNotRegex(plain, towers)

    def test_names_and_keys_stay(self):
        told = run("trace", TREE, "--puzzle", "dfs", "--nodes", "plain", "--json").stdout
        self.assertIn({"step": 5, "event": "enter", "tower": "tower",
                       "text": "From node C, enter node tower."},
                      [json.loads(line) for line in told.splitlines()])

    def test_a_picture_suits_its_question(self):
        def article(text, *options):
            with tempfile.TemporaryDirectory() as folder:
                run("export", text, "-o", f"{folder}/a.md", "--steps", "1-2", *options)
                return Path(folder, "a.md").read_text()

        loads = "graph { A [load=2]; A -- B }"
        self.assertIn("Start at node A", article(TREE, "--puzzle", "dfs"))
        self.assertIn("Start at tower A", article(TREE, "--puzzle", "dfs", "--nodes", "towers"))
        self.assertIn("Start at tower A", article(loads, "--puzzle", "dfs"))
        self.assertIn("Start at tower A", article(TREE))
        self.assertIn("Start at node A", article(TREE, "--nodes", "plain"))

    @tap.posix_only
    def test_every_korean_particle_follows_its_new_word(self):
        korean = gettext.translation("gridwalk", Path(CLI).parent / "po", ["ko"])._catalog
        pairs = next(text for key, text in korean.items() if "tower=node" in key)
        reworded = "\n".join(text for text in korean.values() if text != pairs)
        for pair in pairs.split(";"):
            reworded = reworded.replace(*pair.split("="))
        self.assertIn("노드를", reworded)
        self.assertEqual(re.findall(r".*(?:노드|그래프)(?:[은을과]|으로|이\b|이나).*", reworded), [])

    def test_another_word_is_refused(self):
        for option in "--nodes", "--order":
            done = run("solve", TREE, option, "round")
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"{option} takes", done.stderr)


class Order(unittest.TestCase):
    def order(self, text, *options):
        return run("solve", text, "--puzzle", "bfs", *options).stdout.strip()

    def test_neighbours_are_taken_as_listed_or_by_name(self):
        self.assertEqual(self.order(WIRES), "A B C G F tower")
        self.assertEqual(self.order(WIRES, "--order", "listed"), "A B C G F tower")
        self.assertEqual(self.order(WIRES, "--order", "name"), "A B C F G tower")

    def test_the_start_stays_and_a_saved_document_keeps_the_order(self):
        star = "S n10\nS N9\nS a\n"
        saved = run("convert", star, "--order", "name", "-o", "-", "--to", "gridwalk").stdout
        self.assertEqual(self.order(star, "--order", "name"), "S a N9 n10")
        self.assertEqual(self.order(saved), "S a N9 n10")

    def test_a_maze_has_no_names(self):
        done = run("solve", "S.\n.E\n", "--order", "name")
        self.assertEqual(done.returncode, 2)
        self.assertIn("only networks have", done.stderr)


tap.main()
