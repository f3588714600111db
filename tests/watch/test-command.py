"""Runs that do not end well, inputs of every kind, and the options of `watch`."""
import resource

import styles
import tap
from watching import MAZE, READ_MAZE, WatchTest, list_places

RIGHT = READ_MAZE + styles.MAZES["distances written into the input"]
ISLANDS = """\
def flood(r, c):
    if 0 <= r < h and 0 <= c < w and land[r][c]:
        land[r][c] = 0
        for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            flood(r + a, c + b)
        return 1
    return 0
while (line := input()) != "0 0":
    w, h = map(int, line.split())
    land = [list(map(int, input().split())) for _ in range(h)]
    print(sum(flood(r, c) for r in range(h) for c in range(w)))
"""


class Command(WatchTest):
    def test_an_endless_loop_gives_the_steps_so_far_and_its_line(self):
        steps, done = self.watch(RIGHT + "while True:\n    pass\n", MAZE, "maze", seconds=0.3)
        self.assertEqual((done["verdict"], done["line"]), ("timeout", RIGHT.count("\n") + 1))
        self.assertIn((5, 7), list_places(steps, "take"))
        self.assertIsNone(done["finding"])

    def test_a_flood_is_cut_short(self):
        for name, source in (("mine.py", "while True:\n    print(1, 2, 'x' * 999)\n"),
                             ("mine.c", 'int puts(const char *);int main(){for(;;)puts("1 2");}')):
            with self.subTest(name):
                steps, done = self.watch(source, MAZE, "maze", name=name)
                self.assertEqual(done["verdict"], "crash")
                self.assertIn("only its first steps", str(done["notes"]))
                self.assertTrue(1000 < len(steps) <= 100_000)
                self.assertLess(len(done["output"]), 3000)
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 1024 * 1024)

    def test_a_crash_gives_the_steps_so_far_and_its_line(self):
        source = RIGHT.replace("    for i in", "    1 / (x - 2)\n    for i in")
        steps, done = self.watch(source, MAZE, "maze")
        self.assertEqual((done["verdict"], done["line"], done["finding"]), ("crash", 9, None))
        self.assertIn("ZeroDivisionError", done["errors"])
        self.assertEqual((steps[-1]["event"], steps[-1]["cell"]), ("take", [3, 1]))

    def test_of_several_cases_the_wrong_one_is_followed(self):
        steps, done = self.watch(ISLANDS, "1 1\n1\n3 2\n1 0 0\n0 1 1\n1 1\n0\n0 0\n", "boj-4963")
        self.assertEqual(set(list_places(steps, "enter")), {(1, 1), (2, 2), (2, 3)})
        self.assertEqual((done["finding"]["kind"], done["finding"]["line"]), ("never-reached", 4))
        self.assertIn("case 2 of 3", done["notes"][0])

    def test_any_drawing_of_the_board_will_do(self):
        steps, done = self.watch(RIGHT, "S.#\n#..\n##E\n", "maze")
        self.assertEqual((done["verdict"], done["expected"]), ("passed", "5"))
        self.assertEqual(list_places(steps, "take")[:2], [(1, 1), (1, 2)])

    def test_the_fit_can_be_changed(self):
        steps = self.watch(RIGHT, MAZE, "maze", "--axes", "column", "--origin", "0")[0]
        self.assertEqual(list_places(steps, "take")[1], (1, 2))

    def test_another_origin_leaves_the_axes(self):
        steps = self.watch(RIGHT, MAZE, "maze", "--origin", "1")[0]
        self.assertEqual(next(step["cell"] for step in steps if "(2, 1)" in step["text"]), [2, 1])

    def test_words_and_pictures(self):
        for name, beginning in (("run.gif", b"GIF89a"), ("run.pdf", b"%PDF")):
            result = self.run_watch(RIGHT, "1 2\n11\n", "maze", "-o", name)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertIn("3. Line 14: grid[0][1] becomes 2.\n", result.stdout)
            self.assertTrue((self.folder / name).read_bytes().startswith(beginning))

    def test_refusals_name_their_cause(self):
        for source, text, task, options, words in (
                (RIGHT, MAZE, "maze", ["--axes", "x"], "row or column"),
                (RIGHT, MAZE, "maze", ["--origin", "2"], "0 or 1"),
                (RIGHT, MAZE, "maze", ["--table", "dist"], "It has: grid"),
                (RIGHT, MAZE, "maze", ["-o", "run.doc"], "run.doc"),
                (RIGHT, MAZE, "maze", ["more.txt"], "a source file"),
                (RIGHT, "2 2\n11\n1x\n", "boj-2178", [], "input.txt:3:"),
                ("def solution(maps:\n", "[[1, 1]]", "pg-1844", [], "line 1")):
            with self.subTest(words):
                result = self.run_watch(source, text, task, *options)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(words, result.stderr)


tap.main()
