"""gridwalk-cli as a script uses it: its output, its JSON keys and its exit statuses."""
import json
import os
import pty
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

EXAMPLES = Path(__file__).resolve().parents[2] / "data" / "examples"
WIRES = "[[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]]"
NEIGHBOURS = "[[],[2,3,8],[1,7],[1,4,5],[3,5],[3,4],[7],[2,6,8],[1,7]]"
MAZE = "110\n010\n011\n"


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


class Commands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_cli(self, *arguments, text="", status=0, **environment):
        run = subprocess.run([os.environ["GRIDWALK_CLI"], *map(str, arguments)], input=text,
                             capture_output=True, text=True, cwd=self.folder,
                             env={**os.environ, **environment})
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def solve(self, text, *options):
        return json.loads(self.run_cli("solve", "-", "--json", *options, text=text).stdout)

    def assert_holds(self, result, **expected):
        self.assertEqual({key: result[key] for key in expected}, expected)

    def test_the_examples_have_the_classic_answers(self):
        answers = {path.stem: self.run_cli("solve", path).stdout for path in EXAMPLES.iterdir()}
        self.assert_holds(answers, **{
            "nine-towers": "3\n", "eight-towers": "1 2 3 8 7 4 5 6\n", "small-maze": "5\n"})
        self.assertNotIn("-1\n", answers.values())

    def test_cut_json(self):
        result = self.solve(WIRES, "--all")
        self.assert_holds(result, puzzle="cut", answer=3, towers=9, wires=8, components=1,
                          bridges=8, difference=3, format="text", notes=[],
                          best=[{"wire": ["3", "4"], "sides": [3, 6]},
                                {"wire": ["4", "7"], "sides": [6, 3]}])
        self.assertEqual(result["splits"][:2], result["best"])
        self.assertEqual(len(result["splits"]), 8)

    def test_examples_that_differ_name_the_question_that_agrees(self):
        for text, advice in (("Input\n5 3\n1 2\n2 3\n4 5\nOutput\n9\n", None),
                             ("Input\n7 4\n1 2\n2 3\n3 4\n4 5\nOutput\n3\n", "regions"),
                             ("Input\n2 3\n111\n001\nOutput\n3\n", "maze --count moves")):
            errors = self.run_cli("solve", "-", text=text, status=1).stderr
            self.assertEqual(errors.partition("agrees with: --puzzle ")[2].strip() or None, advice)
            if advice:
                self.run_cli("solve", "-", "--puzzle", *advice.split(), text=text)

    def test_a_file_as_standard_input(self):
        with open(EXAMPLES / "nine-towers.gridwalk") as file:
            self.assertEqual(subprocess.run([os.environ["GRIDWALK_CLI"], "solve", "-"], stdin=file,
                                            capture_output=True).stdout, b"3\n")

    def test_a_ring_is_an_answer_not_an_error(self):
        result = self.solve("1-2\n2-3\n3-1\n")
        self.assert_holds(result, answer=-1, difference=None, best=[])
        self.assertIn("loop", result["notes"][0])

    def test_search_json(self):
        self.assert_holds(self.solve(NEIGHBOURS), puzzle="bfs", answer="1 2 3 8 7 4 5 6", start="1",
                          distance=[0, 1, 1, 1, 2, 2, 2, 3], reached=8, farthest=3, wires=9)
        self.assert_holds(self.solve(NEIGHBOURS, "--puzzle", "dfs", "--start", "3"),
                          answer="3 1 2 7 6 8 4 5", start="3", reached=8)

    def test_maze_json(self):
        self.assert_holds(self.solve(MAZE, "--all"), puzzle="maze", answer=5, rows=3, columns=3,
                          open=5, cells=5, moves=4, reached=5, farthest=4,
                          path=[[1, 1], [1, 2], [2, 2], [3, 2], [3, 3]],
                          distances=[[0, 1, None], [None, 2, None], [None, 3, 4]],
                          reading="3 × 3 maze, 1 is open, from top left to bottom right")
        self.assert_holds(self.solve(MAZE, "--exit", "2,2", "--count", "moves"), answer=2, cells=3)
        self.assert_holds(self.solve(MAZE, "--exit", "2,1"), answer=-1, cells=None, path=[])

    def trace(self, text, *options):
        lines = self.run_cli("trace", "-", "--json", *options, text=text).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def test_trace_of_the_cut(self):
        steps = self.trace(WIRES)
        for event, towers in ("enter", "132456789"), ("leave", "256897431"):
            self.assertEqual("".join(s["tower"] for s in steps if s["event"] == event), towers)
        self.assertIn("1 + 1 + 1 + 3 = 6", steps[15]["text"])
        self.assert_holds(steps[21], event="weigh", wire=["4", "5"], sides=[8, 1], difference=7,
                          best=3)
        self.assert_holds(steps[26], event="done")
        self.assertIn("2–3 lies on a loop", self.trace("1-2\n2-3\n3-1\n")[3]["text"])

    def test_trace_of_searches(self):
        steps = self.trace(NEIGHBOURS)
        self.assertEqual([(s.get("tower"), "".join(s["added"])) for s in steps[:5]],
                         [(None, "1"), ("1", "238"), ("2", "7"), ("3", "45"), ("8", "")])
        steps = self.trace(MAZE)
        self.assertEqual([s["event"] for s in steps],
                         ["start"] + ["visit"] * 5 + ["back"] * 5 + ["done"])
        self.assert_holds(steps[1], cell=[1, 1], added=[[1, 2]])
        self.assert_holds(steps[6], cell=[3, 3])

    def test_numbering_from_zero_changes_only_the_sentences(self):
        def trace(text, *options):
            printed = self.run_cli("trace", "-", "--json", *options, text=text).stdout
            steps = [json.loads(line) for line in printed.splitlines()]
            return [step.pop("text").replace("\xa0", " ") for step in steps], steps

        for text, options, usual, from_zero in [
                (MAZE, ["--start", "1,2"], "From (1, 2) to (3, 3)", "From (0, 1) to (2, 2)"),
                (WIRES, [], "Cut 3–4 or 4–7", "Cut 2–3 or 3–6"),
                ("[[1,2],[2,3]]", ["--start", 3], "order: 3 2 1.", "order: 2 1 0."),
                ("[[0,1],[1,2]]", ["--start", 0], "order: 0 1 2.", "order: 0 1 2."),
                ("graph { 1 -- 2 -- 9 }", ["--start", 1], "order: 1 2 9.", "order: 1 2 9.")]:
            before, after = trace(text, *options), trace(text, *options, "--number-from-zero")
            self.assertIn(usual, before[0][-1])
            self.assertIn(from_zero, after[0][-1])
            self.assertEqual(before[1], after[1])

    def test_trace_keeps_names_as_text_in_markdown(self):
        table = self.run_cli("trace", "-", "--markdown", text='[["a|b", "<i>*"]]').stdout
        self.assertIn(r"From tower a\|b, enter tower \<i\>\*.", table)

    def test_a_long_chain_and_a_large_maze(self):
        chain = "1000000\n" + "".join(f"{i} {i + 1}\n" for i in range(1, 1000000))
        self.assertEqual(self.run_cli("solve", "-", text=chain).stdout, "0\n")
        maze = ("1" * 4096 + "\n") * 4096
        self.assertEqual(self.run_cli("solve", "-", text=maze).stdout, "8191\n")

    def test_expected_answers_set_the_status(self):
        table = "3\t[[1,2],[2,3]]\t1\n4\t[[1,2],[2,3],[3,4]]\t2\n"
        self.assertEqual(self.run_cli("solve", "-", text=table, status=1).stdout, "1\n0\n")
        self.assert_holds(self.solve(table, "--case", "1"), answer=1, expected=1)

    def test_every_line_of_an_expected_answer_must_agree(self):
        search = "4 3 1\n1 2\n1 3\n2 4"
        for data, options, output, status in [
                (MAZE, [], "3\n5\n8", 1),
                (MAZE, ["--count", "moves"], "YES\n4\nRDDR", 0),
                (MAZE, ["--count", "moves"], "YES\n4\nDDRR", 1),
                (MAZE, ["--count", "moves"], "NO\n4", 1),
                (search, [], "1 2 4 3\n1 2 3 4", 0),
                (search, ["--puzzle", "dfs"], "1 2 4 3\n1 2 3 4", 0),
                (search, [], "1 3 2 4\n1 2 3 4", 1),
                (search, [], "1\n2\n3\n4", 0),
                ("1101\n0001\n1001", ["--puzzle", "regions"], "3\n1\n2\n3", 0),
                ("1101\n0001\n1001", ["--puzzle", "regions"], "3\n3", 0),
                ("1101\n0001\n1001", ["--puzzle", "regions"], "3\n1\n2\n4", 1)]:
            with self.subTest(output=output, options=options):
                page = f"Input:\n{data}\nOutput:\n{output}\n"
                self.run_cli("solve", "-", *options, text=page, status=status)

    @tap.posix_only
    def test_a_terminal_gets_no_control_character_of_a_name(self):
        wires = '[["a\\u001b[2J", "b\\nc"]]'
        command = "solve", "-", "--puzzle", "bfs"
        self.assertEqual(self.run_cli(*command, text=wires).stdout, "a\x1b[2J b\nc\n")
        screen, terminal = pty.openpty()
        subprocess.run([os.environ["GRIDWALK_CLI"], *command], input=wires.encode(),
                       stdout=terminal, stderr=terminal, check=True)
        os.close(terminal)
        shown = b""
        while not shown.endswith(b"c\r\n"):
            shown += os.read(screen, 4096)
        os.close(screen)
        self.assertIn("a␛[2J b␊c", shown.decode())
        self.assertNotIn(b"\x1b", shown)

    def test_bad_input_names_its_place_and_harms_no_file(self):
        (self.folder / "bad.txt").write_text("3 4\n1111\n1l01\n1111\n")
        (self.folder / "old.png").write_text("old")
        run = self.run_cli("export", "bad.txt", "-o", "old.png", status=2)
        self.assertTrue(run.stderr.startswith("bad.txt:3:2: "), run.stderr)
        self.run_cli("convert", "bad.txt", "-o", "new.gridwalk", status=2)
        self.assertEqual(sorted(os.listdir(self.folder)), ["bad.txt", "old.png"])
        self.assertEqual((self.folder / "old.png").read_text(), "old")

    def test_bad_usage(self):
        for arguments in ([], ["fly"], ["solve"], ["solve", "-", "--puzzle", "tsp"],
                          ["solve", "missing.txt"], ["solve", "-", "--open", "2"],
                          ["export", "-"], ["export", "-", "-o", "a.bmp"],
                          ["export", "-", "-o", "a.png", "--width", "99999"],
                          ["convert", "-", "-o", "a.map"], ["convert", "-", "-o", "a.xyz"]):
            run = self.run_cli(*arguments, text=WIRES, status=2)
            self.assertEqual(run.stdout, "")
        self.assertEqual(os.listdir(self.folder), [])

    def test_help_version_and_korean(self):
        self.assertIn("Examples:", self.run_cli("--help").stdout)
        self.assertIn("--puzzle", self.run_cli("solve", "--help").stdout)
        self.assertRegex(self.run_cli("--version").stdout, r"^gridwalk-cli \d")
        self.assertIn("송전탑", self.run_cli("solve", "-", text=WIRES, LANGUAGE="ko").stderr)

    def test_convert_keeps_the_question(self):
        self.run_cli("convert", "-", "-o", "a.gridwalk", "--puzzle", "dfs", "--start", "4",
                     text=WIRES)
        self.assertEqual(self.run_cli("solve", "a.gridwalk").stdout, "4 3 1 2 5 6 7 8 9\n")

    def test_svg_and_png_show_the_same(self):
        for text in WIRES, NEIGHBOURS, MAZE:
            for name in "a.png", "a.svg":
                self.run_cli("export", "-", "-o", name, "--width", 600, text=text)
            png, drawn = self.folder / "a.png", self.folder / "b.png"
            subprocess.run(["rsvg-convert", self.folder / "a.svg", "-o", drawn], check=True)
            self.assertEqual(output_of("identify", "-format", "%w", png), "600")
            self.assertGreater(int(output_of("identify", "-format", "%k", png)), 50)
            # A PNG puts letters on whole pixels, so the two are compared at a quarter of the size.
            distance = output_of("convert", png, drawn, "-resize", "25%", "-metric", "RMSE",
                                 "-compare", "-format", "%[distortion]", "info:")
            # Windows fits the letters of a PNG to its pixels.
        self.assertLess(float(distance), 0.02 if tap.UNDER_WINE else 0.015)

    def test_themes_and_no_answer(self):
        def measure(expression, *options):
            self.run_cli("export", "-", "-o", "a.png", *options, text=WIRES)
            picture = self.folder / "a.png"
            return float(output_of("convert", picture, "-format", expression, "info:"))
        self.assertGreater(measure("%[fx:mean]"), 0.8)
        self.assertLess(measure("%[fx:mean]", "--theme", "dark"), 0.3)
        self.assertEqual(measure("%[fx:mean.r-mean.b]", "--theme", "print"), 0)
        self.assertLess(measure("%h", "--no-answer"), measure("%h"))


tap.main()
