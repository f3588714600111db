"""The options that change the question, and the tables."""
import json
import os
import subprocess
import tempfile
import unittest

import tap

LOADS = 'graph { a [weight=0.1]; b [weight=0.2]; "=c" [weight=0.3]; a -- b -- "=c" }'


def run(text, *options, command="solve"):
    return subprocess.run([os.environ["GRIDWALK_CLI"], command, "-", *options], input=text,
                          capture_output=True, text=True)


def solve(text, *options):
    return json.loads(run(text, "--json", *options).stdout)


class Rules(unittest.TestCase):
    def test_weights_add_up_without_noise(self):
        answer = solve(LOADS, "--weights")
        self.assertEqual(answer["best"], [{"wire": ["b", "=c"], "sides": [0.3, 0.3]}])
        self.assertEqual(answer["answer"], 0)
        self.assertIn("load 0.2 + 0.3 = 0.5", run(LOADS, "--weights", command="trace").stdout)

    def test_another_component(self):
        wires = "[[1,2],[2,3],[7,8]]"
        self.assertEqual(solve(wires)["answer"], 1)
        self.assertEqual(solve(wires, "--component", "8")["answer"], 0)

    def test_spreading(self):
        for text, options, answer in [("3 2\n1 0 0\n-1 -1 0\n", [], 3),
                                      ("[[1,0,0,0,1]]", ["--spread"], 2),
                                      ("1 -1 0\n-1 0 0\n", ["--diagonal"], 2),
                                      ("1 -1 0\n-1 0 0\n", [], -1),
                                      ("0 0 0\n0 0 0\n", ["--spread"], -1),
                                      ("S..\n.#S\n", ["--spread"], 1)]:
            self.assertEqual(solve(text, *options)["answer"], answer, text)
            for to in "gridwalk", "text", "python", "java":
                written = run(text, *options, "-o", "-", "--to", to, command="convert").stdout
                self.assertEqual(solve(written, *options)["answer"], answer, written)

    def test_breaking_a_wall_and_all_ways(self):
        answer = solve("S.#.\n..#E\n####\n", "--break-wall", "--all")
        self.assertEqual((answer["answer"], answer["broken"]), (5, [1, 3]))
        answer = solve("S.##\n...E\n", "--all")
        self.assertEqual((answer["shortest_paths"], answer["chokepoints"]), ("2", [[2, 2], [2, 3]]))

    def test_tables(self):
        self.assertEqual(run("S.#\n#.E\n", "--csv").stdout, "1,2,\n,3,4\n")
        self.assertEqual(run("S.#\n#.E\n", "--list", "--count", "moves").stdout,
                         "[\n    [0, 1, -1],\n    [-1, 2, 3],\n]\n")
        self.assertRegex(run(LOADS, "--weights", "--csv").stdout.splitlines()[1],
                         "^b,\"?'=c\"?,0.3,0.3,0$")

    def test_comparing_what_a_program_printed(self):
        tree, maze = "[[1,2],[2,3],[2,4]]", "S..\n.#.\n..E\n"
        for text, options, printed, status, words in [
                (maze, [], "1 2 3\n2 0 4\n3 4 5", 0, "agrees"),
                (maze, [], "[[0, 1, 2], [1, -1, 3], [2, 3, 4]]", 0, "agrees"),
                (maze, [], "1 2 3\n2 0 9\n7 4 5", 1, "(3,\u00a01) should be 3"),
                (maze, [], "1 2 3", 2, "3 × 3"),
                (tree, [], "[0, 1, 4, 1, 1]", 0, "agrees"),
                (tree, [], "4 2 1 0", 1, "tower 4 has size 1"),
                (tree, ["--puzzle", "bfs"], "1 -> 2 -> 4 -> 3", 1, "Place 3"),
                (tree, ["--puzzle", "bfs"], "1 2 3 4 2", 1, "goes on to 2")]:
            with tempfile.NamedTemporaryFile("w") as file:
                print(printed, file=file, flush=True)
                done = run(text, "--compare", file.name, *options)
            self.assertEqual(done.returncode, status, printed)
            self.assertIn(words, done.stdout + done.stderr)

    def test_refused_costs_are_told_their_layout(self):
        costs = "5 5 4\n3 9 1\n3 2 7\n"
        self.assertIn("rows columns", run(costs, "--puzzle", "cheapest").stderr)
        self.assertNotIn("rows columns", run(costs, "--puzzle", "maze").stderr)
        self.assertEqual(solve("3 3\n" + costs, "--puzzle", "cheapest")["answer"], 15)

    def test_what_has_no_meaning_is_refused(self):
        for text, options, reason in [("S.E", ["--spread", "--break-wall"], "no exit"),
                                      ("S.E", ["--spread", "--all-ways"], "no exit"),
                                      ("S.E", ["--spread", "--exit", "1,1"], "no exit"),
                                      ("S.E", ["--weights"], "only networks"),
                                      ("[[1,2],[2,3]]", ["--weights"], "no loads"),
                                      ("[[1,2],[2,3]]", ["--component", "9"], "no tower"),
                                      (LOADS, ["--diagonal"], "only mazes"),
                                      (LOADS, ["--weights", "--puzzle", "bfs"],
                                       "no option --weights"),
                                      ("S.E", ["--spread", "--count", "cells"], "takes moves"),
                                      ("S.E", ["--count", "all"], "cells or moves")]:
            done = run(text, *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""), options)
            self.assertIn(reason, done.stderr)


tap.main()
