"""Every kind of export, opened by readers that are not ours."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

WIRES = "[[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]]"
MAZE = "S..#\n#.#.\n#..E\n"
LETTERED = "A B\nA C\nB D\nB E\nC F\nC G\nE H\nF H\n"
LABEL = "a very long label, 그리고 아주 긴 한글 이름표, " * 4
NAMES = f'graph {{ "<b>&" -- 서울 -- c; c [label="{LABEL}"] }}'


class Export(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def tool(self, *command):
        done = subprocess.run([*map(str, command)], cwd=self.folder, capture_output=True, text=True)
        return done.stdout + done.stderr

    def cli(self, *arguments, text="", status=0, language="en", **environment):
        done = subprocess.run([os.environ["GRIDWALK_CLI"], *map(str, arguments)], input=text,
                              cwd=self.folder, capture_output=True, text=True,
                              env={**os.environ, "LANGUAGE": language, **environment})
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def export(self, text, name, *options, **how):
        return self.cli("export", "-", "-o", name, *options, text=text, **how)

    def measure(self, name, what):
        return self.tool("convert", name, "-format", what, "info:")

    def pages(self, name):
        return int(re.search(r"Pages: +(\d+)", self.tool("pdfinfo", name))[1])

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_an_svg_matches_the_png_and_needs_no_font(self):
        for text, options in (WIRES, []), (MAZE, []), (WIRES, ["--step", 12, "--theme", "dark"]):
            for name in "a.png", "a.svg":
                self.export(text, name, "--width", 800, *options)
            self.tool("rsvg-convert", "a.svg", "-o", "b.png")
            self.assertEqual(self.measure("a.png", "%wx%h"), self.measure("b.png", "%wx%h"))
            error = self.tool("compare", "-metric", "MAE", "a.png", "b.png", "null:")
            self.assertLess(float(re.search(r"\((.*)\)", error)[1]), 0.01)
            self.assertNotIn("<text", (self.folder / "a.svg").read_text())

    def test_a_pdf_has_its_text(self):
        # Whole stacks, by which leaks.supp tells cairo's own leak from ours.
        self.export(NAMES, "a.pdf", "--width", 700, language="ko",
                    ASAN_OPTIONS="fast_unwind_on_malloc=0")
        text = self.tool("pdftotext", "a.pdf", "-")
        for word in "<b>&", "서울", "최소":
            self.assertIn(word, text)
        self.assertEqual("".join(text.split()).count("이름표"), 4)
        self.assertRegex(self.tool("pdfinfo", "a.pdf"), "Page size: +700 x")

    def test_nothing_touches_the_edge(self):
        for options in [], ["--width", 200], ["--step", 3], ["--no-answer"]:
            self.export(NAMES, "a.png", "--transparent", *options)
            width, height = map(int, self.measure("a.png", "%w %h").split())
            ink = self.tool("convert", "a.png", "-alpha", "extract", "-format", "%@", "info:")
            across, down, left, top = map(int, re.split("[x+]", ink))
            self.assertTrue(0 < left < left + across < width and 0 < top < top + down < height, ink)

    def test_print_is_grey(self):
        for text, options in (WIRES, ["--step", 9]), (MAZE, ["--break-wall", "--all-ways"]):
            self.export(text, "a.png", "--theme", "print", *options)
            self.assertEqual(self.measure("a.png", "%[type]"), "Grayscale")

    def test_an_animation(self):
        self.export(WIRES, "a.gif", "--width", 800)
        self.assertEqual(self.measure("a.gif", "%W "), "800 " * 27)
        self.assertIn("Iterations: 0", self.tool("identify", "-verbose", "a.gif[0]"))
        self.assertLess((self.folder / "a.gif").stat().st_size, 500_000)
        self.export(("1" * 20 + "\n") * 20, "b.gif", "--width", 200)
        self.assertEqual(self.measure("b.gif", "x"), "x" * 150)

    def test_an_animation_of_few_colours_is_well_formed(self):
        for puzzle in "cut", "bfs", "dfs":
            for language in "en", "ko":
                self.export(WIRES, "a.gif", "--puzzle", puzzle, "--theme", "print",
                            "--steps", "1-3", language=language)
                self.assertEqual(self.tool("convert", "a.gif", "null:"), "")
                self.assertEqual((self.folder / "a.gif").read_bytes()[10] & 7, 7, "256 colours")

    def test_slides_a_series_and_an_article(self):
        self.export(WIRES, "a.pdf", "--steps", "all")
        self.assertEqual(self.pages("a.pdf"), 27)
        self.assertIn("enter tower 3", self.tool("pdftotext", "-f", 2, "-l", 2, "a.pdf", "-"))
        self.export(WIRES, "s.svg", "--steps", "9-10")
        self.export(NAMES, "my post.md", "--steps", "1-2")
        self.assertEqual(self.files(), ["a.pdf", "my post-01.png", "my post-02.png",
                                        "my post-problem.png", "my post.md", "s-09.svg",
                                        "s-10.svg"])
        article = (self.folder / "my post.md").read_text()
        self.assertRegex(article, r"!\[Step 2\. .*서울.*\]\(my%20post-02.png\)")
        self.assertIn(r"\<b\>\&", article)

    def test_every_page_has_its_shape(self):
        for options, size in [([], "960 x 540"), (["--page", "4:3", "--width", 500], "500 x 375"),
                              (["--page", "a4"], "841.89 x 595.276")]:
            self.export(MAZE, "a.pdf", "--steps", "1-3", *options)
            self.assertEqual(self.tool("pdfinfo", "-l", 3, "a.pdf").count(size), 3)
        self.export(WIRES, "a.png", "--page", "16:9")
        self.export(WIRES, "a.gif", "--page", "4:3", "--width", 200, "--steps", "1-2")
        self.assertEqual(self.measure("a.png", "%wx%h"), "1920x1080")
        self.assertEqual(self.measure("a.gif", "%Wx%H "), "200x150 " * 2)

    def test_a_slide_has_its_title_and_code_and_nothing_jumps(self):
        self.export(LETTERED, "a.pdf", "--puzzle", "bfs", "--steps", "all", "--code", "cpp",
                    "--title", "Lesson <1>")
        text = self.tool("pdftotext", "-f", 2, "-l", 2, "a.pdf", "-")
        for words in "Lesson <1>", "Take node A", "Queue", "Order", "q.pop();":
            self.assertIn(words, text)
        boxes = self.tool("pdftotext", "-bbox", "a.pdf", "-").split("<page")[1:]
        for word in "Lesson", "Queue", "Order", "while":
            self.assertEqual(len({re.search(rf'xMin="(\d+).*yMin="(\d+).*>{word}<', page).groups()
                                  for page in boxes}), 1)
        page = self.tool("pdftohtml", "-xml", "-stdout", "-f", 2, "-l", 2, "a.pdf")
        bold = re.findall("<b>(.*?)</b>", page)
        self.assertIn("q.pop();", " ".join(bold))
        self.assertNotIn("while", " ".join(bold))

    def test_both_searches_side_by_side(self):
        self.export(LETTERED, "a.pdf", "--puzzle", "dfs", "--side-by-side", "--steps", "all")
        text = self.tool("pdftotext", "-f", 9, "a.pdf", "-")
        for words in "BFS and DFS", "Queue", "Stack":
            self.assertIn(words, text)
        self.assertNotIn("+", text, "both orders are whole")

    def test_an_order_is_whole_but_trace_prints_what_it_did(self):
        letters = [chr(ord("A") + i) for i in range(26)]
        for names in letters, [f"Terminal number {letter}" for letter in letters[:8]]:
            text = "from,to\n" + "".join(f"{a},{b}\n" for a, b in zip(names, names[1:]))
            for options in [], ["--page", "16:9", "--code", "java"], ["--page", "4:3"], \
                    ["--side-by-side"], ["--side-by-side", "--page", "16:9"]:
                self.export(text, "a.pdf", "--puzzle", "dfs", "--step", len(names), *options)
                self.assertNotRegex(self.tool("pdftotext", "a.pdf", "-"), r"\+\d", options)
            self.export(text, "a.pdf", "--puzzle", "dfs")
            self.assertIn(("" if names is letters else ",").join(names).replace(" ", ""),
                          "".join(self.tool("pdftotext", "a.pdf", "-").split()))
            printed = self.cli("trace", "-", "--puzzle", "dfs", "--markdown", text=text).stdout
            self.assertIn("(16 more) … Q, R" if names is letters else "A Terminal", printed)
            self.assertIn(" …. From", printed)

    def test_the_graph_fills_its_slide(self):
        for page in "16:9", "4:3", "a4":
            for code in "none", "python":
                self.export(LETTERED, "a.pdf", "--puzzle", "bfs", "--step", 1, "--page", page,
                            "--code", code, "--width", 1000)
                boxes = self.tool("pdftotext", "-bbox", "a.pdf", "-")
                places = re.findall(r'xMin="(\d+).*yMin="(\d+).*>[B-H]<', boxes)
                spans = [max(map(int, axis)) - min(map(int, axis)) for axis in zip(*places)]
                self.assertGreater(max(spans), 300, (page, code))

    def test_a_drawing_is_asked_only_what_fits_it(self):
        ring, path = "A - B\nB - C\nC - A\n", "A - B\nB - C\n"
        sheet = "worksheet", "--from", "-", "-o", "a.pdf", "--puzzle"
        for text, puzzle, reason in [(ring, "bfs,tree", "a loop"), (ring, "diameter", "a loop"),
                                     (path + "D - E\n", "tree", "several parts"),
                                     (ring, "cut", "splits"), (path, "supply", "has power")]:
            self.assertIn(reason, self.cli(*sheet, puzzle, text=text, status=2).stderr)
        self.assertEqual(self.files(), [])
        self.cli(*sheet, "tree,distances,bfs", "--start", "B", text=path)
        words = "".join(self.tool("pdftotext", "a.pdf", "-").split())
        self.assertIn("A:B,C:B", words)
        self.assertIn("A:1,B:0,C:1", words)

    def test_an_animation_has_a_speed(self):
        self.export(MAZE, "a.gif", "--delay", 250, "--steps", "1-3")
        self.assertEqual(self.measure("a.gif", "%T "), "25 25 400 ")

    def test_an_article_opens_with_its_problem(self):
        self.export(LETTERED, "a.md", "--puzzle", "bfs", "--start", "C", "--steps", "1-2")
        self.assertRegex((self.folder / "a.md").read_text(),
                         r"(?s)^# Breadth-first.*## The problem.*from node C.*"
                         r"!\[A graph of 8 nodes and 8 edges: A–B, .*\]\(a-problem.png\).*"
                         r"```python.*popleft.*bfs\(n, graph, 3\).*"
                         r"## Step 1.*Queue: C; Order: empty\]\(a-01.png\)\n\n## Step 2")
        self.assertEqual((self.folder / "a.md").read_text().count("Take node C"), 1)
        self.export(LETTERED, "a.md", "--puzzle", "bfs", "--start", "C", "--steps", "1-1",
                    "--code", "cpp")
        self.assertIn("```text\nstart = C\nA - B\n", (self.folder / "a.md").read_text())
        self.assertNotIn("//", (self.folder / "a.md").read_text())
        self.export("2 2\n11\n01\n", "b.md", "--exercise", "boj-2178", "--code", "java")
        self.assertRegex((self.folder / "b.md").read_text(),
                         "(?s)```text\n2 2\n11\n01\n```.*```java.*```text\n3\n```\n$")
        self.export('graph { "```" -- "- x" }', "c.md", "--code", "none", "--title", "1. *a*")
        article = (self.folder / "c.md").read_text()
        self.assertTrue(article.startswith("# 1\\. \\*a\\*\n"), article)
        self.assertEqual(re.findall("(?m)^```.*", article), ["````text", "````"])

    def test_a_part_of_a_network(self):
        path = "".join(f"{tower} {tower + 1}\n" for tower in range(10, 30))
        for part, shown in ("20", {19, 20, 21}), ("12, 15", {12, 13, 14, 15}):
            self.export(path, "a.pdf", "--part", part, "--no-answer")
            drawn = set(map(int, re.findall(r"\d+", self.tool("pdftotext", "a.pdf", "-"))))
            self.assertTrue(shown <= drawn and len(drawn) <= len(shown) + 2, drawn)

    def test_a_picture_is_also_the_puzzle(self):
        for name in "a.png", "a.svg":
            self.export(MAZE, name, "--diagonal")
            self.assertEqual(self.cli("convert", name, "-o", "-").stdout,
                             self.cli("convert", "-", "-o", "-", "--diagonal", text=MAZE).stdout)
        self.assertEqual(self.tool("identify", "-regard-warnings", "-format", "%m", "a.png"), "PNG")
        self.export(WIRES, "a.svg", "--no-answer", "--embed")
        self.assertEqual(json.loads(self.cli("solve", "a.svg", "--json").stdout)["answer"], 3)
        for option in "--no-answer", "--no-embed":
            self.export(WIRES, "a.svg", option)
            self.assertIn("carries no", self.cli("solve", "a.svg", status=2).stderr)

    def test_numbering_from_zero_is_drawn_but_not_carried(self):
        for text, numbers in (MAZE, "0123"), (WIRES, "012345678"):
            self.export(text, "a.pdf", "--number-from-zero", "--no-answer", "--no-caption",
                        "--no-legend", ASAN_OPTIONS="fast_unwind_on_malloc=0")
            drawn = re.findall(r"\d", self.tool("pdftotext", "a.pdf", "-"))
            self.assertEqual(set(drawn), set(numbers))
            self.export(text, "a.png", "--number-from-zero")
            self.export(text, "b.png")
            self.assertEqual(*(self.cli("convert", name, "-o", "-", "--to", "gridwalk").stdout
                               for name in ("a.png", "b.png")))

    def test_a_failure_harms_nothing(self):
        (self.folder / "a-01.png").write_text("old")
        (self.folder / "a-03.png").mkdir()
        for name, options, reason in [("a.png", ["--steps", "1-3"], "in the way"),
                                      ("a.png", ["--step", 28], "steps 1 to 27"),
                                      ("a.pdf", ["--width", 20000], "14,400"),
                                      ("a.gif", ["--width", 5000], "4,096"),
                                      ("a.png", ["--width", 40000], "32,000"),
                                      ("a.pdf", ["--page", "3:2"], "16:9, 4:3"),
                                      ("a.pdf", ["--code", "c"], "python, cpp"),
                                      ("a.gif", ["--delay", 0], "from 20"),
                                      ("a.png", ["--part", "3,x"], "no tower “x”"),
                                      ("a.gif", ["--no-answer"], "without it")]:
            self.assertIn(reason, self.export(WIRES, name, *options, status=2).stderr)
        self.assertEqual(self.files(), ["a-01.png", "a-03.png"])
        self.assertEqual((self.folder / "a-01.png").read_text(), "old")

    def test_worksheets(self):
        def make(*options):
            self.cli("worksheet", *options, "-o", "a.pdf")
            return self.tool("pdftotext", "a.pdf", "-")
        for puzzle in "cut", "bfs", "dfs", "maze":
            text = make("--puzzle", puzzle, "--count", 3)
            self.assertEqual((self.pages("a.pdf"), text.count("answer key")), (3, 1))
        self.assertNotIn("answer key", make("--count", 3, "--no-key"))
        self.assertEqual(self.pages("a.pdf"), 2)
        self.assertEqual(make("--seed", 5), make("--seed", 5))
        self.assertNotEqual(make("--seed", 5).split("Seed")[1:], make().split("Seed")[1:])
        refusal = self.cli("worksheet", "--size", 3, "--count", 4, "-o", "b.pdf", status=2)
        self.assertIn("Only 3 different", refusal.stderr)

    def test_a_worksheet_mixes_questions(self):
        self.cli("worksheet", "--puzzle", "bfs,maze", "--puzzle", "dfs", "--size", "6,5x7",
                 "--count", 3, "-o", "a.pdf")
        self.assertRegex(self.tool("pdftotext", "a.pdf", "-"), r"(?s)breadth.*depth.*\(5, 7\)")
        said = self.cli("worksheet", "--puzzle", "colours", "--count", 3, "-o", "a.pdf").stderr
        self.assertIn("only 2 different answers", said)

    def test_a_worksheet_from_a_drawing(self):
        self.cli("worksheet", "--from", "-", "--puzzle", "bfs,dfs", "--start", "D", "--title",
                 "Week 3", "-o", "a.pdf", text=LETTERED)
        text = " ".join(self.tool("pdftotext", "a.pdf", "-").split())
        for words in "Week 3", "from node D", "D, B, A, E, C, H, F, G", "D, B, A, C, F, H, E, G":
            self.assertIn(words, text)
        self.cli("worksheet", "--from", "-", "--weights", "--no-key", "-o", "a.pdf",
                 text="graph { a [weight=71]; b [weight=82]; a -- b }")
        self.assertRegex(self.tool("pdftotext", "a.pdf", "-"), "(?s)same load.*71")
        for options, reason in [(["--from", "-", "--size", 5], "its own size"),
                                (["--from", "missing.txt"], "missing.txt"),
                                (["--start", "A"], "with --from"),
                                (["--puzzle", "bfs,dfs", "--count", 1], "at least as many")]:
            self.assertIn(reason, self.cli("worksheet", *options, "-o", "b.pdf", status=2).stderr)


tap.main()
