"""From pasting a wrong program to its marked line; and that code is work."""
import time

import pyatspi
import tap
from driver import WindowTest, wait_for

MAZE = "5 4\n1111\n1011\n1111\n1001\n1111\n"
WRONG = """\
from collections import deque
def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    q = deque([(0, 0)])
    while q:
        x, y = q.pop()
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < n and 0 <= ny < m):
                continue
            if maps[nx][ny] and not dist[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist[-1][-1] or -1
"""
# GTK leaks a stream for each paste under X11, and a little for each file chooser.
LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}


class MyCode(WindowTest):
    def expect_code(self, window, part):
        def read():
            text = window.find("Your program", "text").queryText()
            return text.getText(0, text.characterCount)
        window.wait(lambda: part in read(), lambda: f"{part!r} in {read()!r}")

    def expect_marks(self, window, marks):
        editor = window.find("Your program", "text")
        window.wait(lambda: editor.description == marks,
                    lambda: f"{marks!r}, not {editor.description!r}")

    def paste_code(self, window, source):
        window.keys("ctrl+4", "ctrl+a")
        window.paste(source)
        self.expect_code(window, source)

    def test_the_program_reads_its_input_as_the_page_spells_it(self):
        window = self.open(self.write("page.txt", "Input\n2 3\n0 0 0\n1 1 0\nOutput\n4\n"), **LEAKY)
        window.expect_answer("4 cells")
        self.paste_code(window, WRONG.replace("solution", "find") + """
rows = [input().split() for _ in range(int(input().split()[0]))]
print(find([[cell == "0" for cell in row] for row in rows]))
""")
        window.press("Run the Check", "push button")
        window.expect_label("Line 8 takes the newest from q")
        window.keys("ctrl+Return")
        window.expect_label("Line 8 takes the newest from q")

    def test_from_a_wrong_program_to_its_line(self):
        window = self.open(self.write("maze.txt", MAZE))
        window.expect_answer("8 cells")
        self.paste_code(window, WRONG)
        narrow = window.extents(window.find("Your program", "text")).width
        window.keys("ctrl+Return")
        window.expect_label("expected 8, got 14")
        window.expect_label("Line 8 takes the newest from q")
        self.expect_marks(window, "Line 8 is marked. Lit lines: 14.")
        self.assertEqual(window.extents(window.find("Your program", "text")).width, narrow)
        self.assertNotIn("Output", window.labels())

        self.assertFalse(window.find("Draw").getState().contains(pyatspi.STATE_SENSITIVE))
        canvas = window.extents(window.canvas())
        window.click((canvas.width // 4, canvas.height // 2))
        window.press("Next Step", "push button")
        self.expect_marks(window, "Line 8 is marked. Lit lines: 15.")
        window.press("Go to Line 8", "push button")
        self.expect_marks(window, "Line 8 is marked. Lit lines: 14.")
        window.keys("End", "Left", "Left")
        window.type("left")
        self.expect_code(window, "x, y = q.popleft()")
        self.expect_marks(window, "")
        window.expect_label("The code has changed since.")
        window.press("Run on This", "push button")
        window.expect_label("Right on this input")
        window.click((canvas.width // 4, canvas.height // 2))
        window.keys("Escape")
        window.wait(lambda: window.find("Draw").getState().contains(pyatspi.STATE_SENSITIVE),
                    "the tools")
        self.assertNotIn("•", window.title())

    def test_output_follows_the_step_and_the_fit_can_be_changed(self):
        window = self.open(self.write("maze.txt", MAZE))
        window.expect_answer("8 cells")
        self.paste_code(window, "input()\nprint('at', 0, 2)\nprint('at', 2, 3)\nprint([][0])\n")
        window.keys("ctrl+Return")
        window.expect_label("IndexError")
        window.expect_label("at 0 2\nat 2 3")
        window.press("First Step", "push button")
        window.wait(lambda: "at 0 2" in window.labels(), "the first line alone")
        self.expect_marks(window, "Line 4 is marked. Lit lines: 2.")
        window.press("Drawing")
        window.answer_dialog("Column, Then Row", "menu item")
        window.wait(lambda: all(w.getRoleName() != "menu" for w in window.widgets()), "the menu")
        time.sleep(0.5)
        window.press("Drawing")
        choice = window.find("Column, Then Row", "menu item")
        self.assertTrue(choice.getState().contains(pyatspi.STATE_CHECKED))

    def test_code_survives_a_crash_and_is_saved_on_the_way_out(self):
        window = self.open()
        self.paste_code(window, f"open('{self.folder}/ran', 'w')\n")
        wait_for(lambda: any("/ran" in path.read_text()
                             for path in self.folder.glob("state/**/*.ini")), "the autosave")
        window.kill()
        window = self.open(**LEAKY)
        self.expect_code(window, "/ran")
        window.keys("ctrl+q")
        window.expect_label("Save Your Code?")
        window.answer_dialog("Save")
        window.choose_file("Save As", "mine.py")
        self.expect_exit(window)
        self.assertIn("/ran", (self.folder / "mine.py").read_text())
        self.assertFalse((self.folder / "ran").exists())

    def test_a_file_follows_the_editor(self):
        self.write("mine.py", "print(1)\n")
        window = self.open(**LEAKY)
        window.keys("ctrl+4")
        window.press("Open a File…", "push button")
        window.choose_file("Open", "mine.py")
        self.expect_code(window, "print(1)")
        self.write("mine.py", "print(2)\n")
        self.expect_code(window, "print(2)")
        window.focus()
        window.keys("ctrl+4")
        window.type("# ")
        self.expect_code(window, "# print(2)")
        self.write("mine.py", "print(3)\n")
        window.expect_label("has changed, and so has the code here")
        time.sleep(0.3)
        window.press("Keep Mine", "push button")
        window.wait(lambda: "so has the code" not in " ".join(window.labels()), "the notice to go")
        window.keys("ctrl+4", "ctrl+s")
        wait_for(lambda: (self.folder / "mine.py").read_text() == "# print(2)\n", "the save")


tap.main()
