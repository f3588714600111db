"""In Korean at 1024 × 640, every page is whole and the panel keeps its width."""
import os
import re
import subprocess
import time

import pyatspi
import tap
from driver import WindowTest, xdotool

PANEL = 340
NAME = "한국전력공사_서울남부지사_제{}변전소_주변압기_WWWWWWWWWW"
NETWORK = "graph { " + " ".join(
    f'"{NAME.format(n)}" [load=123456789.5]; "{NAME.format(n // 2)}" -- "{NAME.format(n)}"'
    for n in range(2, 14)) + " }"
PROGRAM = "print('W' * 300)\nraise ValueError('긴_오류_' * 60)  # too long a line for the page\n"
PUZZLES = re.search("The question: (.*)", subprocess.check_output(
    [os.environ["GRIDWALK_CLI"], "solve", "--help"], text=True))[1].split(", ")
PAGES = {"answer": "정답", "steps": "단계", "text": "텍스트", "check": "내 코드"}
# GTK leaks a stream for each paste under X11.
KOREAN = {"LANGUAGE": "ko", "ASAN_OPTIONS": "detect_leaks=0"}


class SmallScreen(WindowTest):
    def start(self, path):
        self.window = self.open(path, **KOREAN)
        self.window.expect_title(path.name)
        self.whole = self.window.extents(self.window.application[0])
        size = re.search(r"(\d+)x(\d+)", xdotool("getwindowgeometry", self.window.id))
        self.assertTrue(int(size[1]) <= 1024 and int(size[2]) <= 640, size[0])
        self.canvas = self.window.canvas()
        self.width = self.window.extents(self.canvas).width
        self.assertLess(1024 - self.width, PANEL + 20)
        self.panel = self.window.find("패널 넓히기", "push button").parent.parent

    def list_overflowing(self, title):
        """What reaches out of the panel's place. Only what scrolls may."""
        place = self.window.extents(self.canvas)
        pending, found = [self.panel], []
        while pending:
            widget = pending.pop()
            if not widget.getState().contains(pyatspi.STATE_VISIBLE):
                continue
            if "Component" not in widget.get_interfaces():  # a page, which may not be on top
                pending.extend(widget if widget.name == title else [])
                continue
            box = self.window.extents(widget)
            if (box.x + box.width > place.x + self.width + 1 + PANEL
                    or box.y + box.height > place.y + place.height):
                found.append((widget.getRoleName(), widget.name, *box))
            if widget.getRoleName() != "scroll pane" and widget.name != "GwCodeView":
                pending.extend(widget)
        return found

    def expect_whole(self, title, what):
        time.sleep(0.15)
        self.window.wait(lambda: not self.list_overflowing(title),
                         lambda: f"{what} to fit: {self.list_overflowing(title)}")
        self.assertEqual(self.window.extents(self.canvas).width, self.width, what)
        now = self.window.extents(self.window.application[0])
        self.assertEqual((now.width, now.height), (self.whole.width, self.whole.height), what)

    def visit_pages(self, what):
        for page, title in PAGES.items():
            self.window.activate("page", page)
            self.expect_whole(title, f"{page} of {what}")

    def visit_questions(self):
        seen = set()
        for puzzle in PUZZLES:
            self.window.activate("puzzle", puzzle)
            time.sleep(0.1)
            if self.canvas.description not in seen:
                seen.add(self.canvas.description)
                self.visit_pages(puzzle)
        self.assertGreater(len(seen), 3)

    def run_program(self):
        self.window.keys("ctrl+4", "ctrl+a")
        self.window.paste(PROGRAM)
        time.sleep(0.3)
        self.window.keys("ctrl+Return")
        self.window.expect_label("ValueError")
        self.visit_pages("a run")

    def test_a_network_with_long_names(self):
        self.start(self.write("아주_긴_이름의_파일_" * 6 + ".dot", NETWORK))
        self.visit_questions()
        self.window.activate("puzzle", "bfs")
        self.window.keys("Escape", "Page_Up", "Page_Up", "Page_Up")
        self.visit_pages("a step")
        self.window.keys("Escape", "Home", *["Page_Down"] * 6, "ctrl+2", "F6")
        self.window.paste(NAME.format(1))
        time.sleep(0.3)
        self.window.keys("Return")
        self.window.expect_label("아쉽")
        self.visit_pages("practice")

    def test_a_grid_and_a_run(self):
        self.start(self.write("maze.txt", "3 4\n1111\n1001\n1111\n"))
        self.run_program()
        self.visit_questions()

    def test_an_exercise(self):
        path = self.folder / "exercise.gridwalk"
        subprocess.run([os.environ["GRIDWALK_CLI"], "generate", "--exercise", "maze-escape",
                        "--size", "largest", "-o", path], check=True)
        self.start(path)
        self.run_program()
        self.window.keys("ctrl+4")
        self.window.press("넓히기", "push button")
        self.window.wait(lambda: self.window.extents(self.canvas).width < self.width, "the room")


tap.main()
