"""Pasting and dropping whatever people have."""
import subprocess
import sys
import time
from pathlib import Path

import tap
from driver import WindowTest, xdotool

TABLE = "n\twires\tresult\n3\t[[1,2],[2,3]]\t1\n4\t[[1,2],[2,3],[3,4]]\t2\n"
# GTK leaks in its file chooser, and a stream for each paste under X11.
LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}
MAZE = "1111\n1001\n1111\n"


class Paste(WindowTest):
    def picture(self):
        path = self.write("maze.pbm", "P1 5 5 " + " ".join("10111" "10001" "11101" "10001" "10111"))
        return subprocess.check_output(["convert", path, "-scale", "800%", "png:-"])

    def test_is_one_undoable_step(self):
        window = self.open()
        window.paste(MAZE)
        window.expect_answer("6 cells")
        window.expect_label("3 × 4 maze, 1 is open, from top left to bottom right")
        window.expect_title("• Untitled")
        window.keys("ctrl+z")
        window.expect_answer("Least difference: 3")
        window.expect_title("Nine Towers")

    def test_a_program_is_sent_to_the_check_page(self):
        window = self.open()
        window.paste("def solution(n, wires):\n    near = [[] for _ in range(n + 1)]\n")
        window.expect_label("A program?")

    def test_a_maze_replaces_the_tower_under_the_pointer(self):
        window = self.open("--new", "network")
        window.click((200, 200))
        window.move((202, 202))
        window.expect_label("Tower 1")
        window.paste(MAZE)
        window.expect_answer("6 cells")

    def test_one_click_takes_the_other_reading(self):
        window = self.open()
        window.paste(MAZE)
        window.press("Read 0 as Open", "push button")
        window.expect_label("0 is open")
        window.expect_answer("No way out")

    def test_switches_between_examples(self):
        window = self.open()
        window.paste(TABLE)
        window.expect_label("expects 1, and the answer agrees")
        window.press("Example 2, differs")
        window.expect_answer("Least difference: 0")
        window.expect_label("expects 2, but the answer differs")

    def test_a_page_is_offered_the_question_that_its_examples_agree_with(self):
        window = self.open()
        window.paste("How many others hear of it?\nSample Input 1\n7 5\n1 2\n2 3\n1 5\n4 7\n5 6\n"
                     "Sample Output 1\n4\nSample Input 2\n4 2\n1 2\n3 4\nSample Output 2\n1\n")
        window.press("Ask “Reach”, Which Agrees", "push button")
        window.expect_label("expects 4, and the answer agrees")
        window.press("Example 2, agrees")
        window.expect_label("expects 1, and the answer agrees")

    def test_a_rule_holds_for_every_example_and_leaves_the_keys_to_the_canvas(self):
        window = self.open()
        window.paste("Input 1\n2 3\n111\n001\nOutput 1\n3\nInput 2\n2 2\n11\n01\nOutput 2\n2\n")
        window.find("Example 2, differs")
        window.activate("count-moves", None)
        window.press("Example 2, agrees")
        window.expect_label("expects 2, and the answer agrees")
        window.paste(MAZE)
        window.expect_answer("5 moves")

    def test_an_error_shows_its_line_in_a_small_window(self):
        for language in "en", "ko":
            window = self.open(LANGUAGE=language, **LEAKY)
            xdotool("windowsize", window.id, 1024, 640)
            window.paste("[[1,3],[2,3],[3,4")
            window.expect_label("[[1,3],[2,3],[3,4")
            window.expect_answer("3–4")
            window.keys("ctrl+q")
            self.expect_exit(window)

    def test_a_picture(self):
        window = self.open()
        window.paste(self.picture(), "image/png")
        window.expect_answer("9 cells")

    def test_copy_as_says_what_is_left_out(self):
        window = self.open()
        window.keys("alt+e", "alt+c")
        window.answer_dialog("Python List", "menu item")
        window.expect_label("Positions are left out")
        self.assertIn("wires = [[1, 3], [2, 3]", window.clipboard())

    def test_save_as_another_format_is_a_copy(self):
        window = self.open()
        window.keys("ctrl+shift+s")
        window.choose_file("Save As", "nine.graphml")
        window.expect_label("Saved a copy")
        window.expect_title("Nine Towers")
        self.assertEqual(self.solve(self.folder / "nine.graphml"), "3")

    def drop(self, window, media_type, data):
        """Drags from a window of another program onto the canvas."""
        (self.folder / "dragged").write_bytes(data)
        source = subprocess.Popen([sys.executable, Path(__file__).with_name("drag-source.py"),
                                   media_type, self.folder / "dragged"])
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        other = window.wait(lambda: xdotool("search", "--onlyvisible", "--all", "--pid", source.pid,
                                            "--name", "^Source$"), "the other window")
        xdotool("windowmove", other, 1000, 650)
        time.sleep(1)
        xdotool("mousemove", "--window", other, 60, 60, "sleep", 0.3, "mousedown", 1)
        for step in range(5):
            xdotool("sleep", 0.1, "mousemove_relative", "--", -8, -8)
        window.move((400, 400), (350, 350), (300, 300), (290, 290))
        time.sleep(0.5)
        window.button("mouseup")

    def test_dropping_text_a_file_and_a_picture(self):
        window = self.open()
        self.drop(window, "text/plain;charset=utf-8", MAZE.encode())
        window.expect_answer("6 cells")
        path = self.write("a.gv", "graph { a -- b }")
        self.drop(window, "text/uri-list", f"{path.as_uri()}\r\n".encode())
        window.expect_answer("Cut a–b")
        self.drop(window, "image/png", self.picture())
        window.expect_answer("9 cells")

    def test_a_large_file_shows_progress_and_can_be_cancelled(self):
        wires = "".join(f"tower{i},tower{i // 2}\n" for i in range(1, 3000000))
        self.write("large.csv", "Source,Target\n" + wires)
        window = self.open(**LEAKY)
        window.keys("ctrl+o")
        window.choose_file("Open", "large.csv")
        window.expect_label("Opening “large.csv”")
        window.answer_dialog("Cancel")
        window.focus()
        window.expect_answer("Least difference: 3")
        window.keys("ctrl+q")
        self.expect_exit(window)


tap.main()
