"""The Rules menu, further ends, and the table."""
import time

import tap
from driver import WindowTest


class Rules(WindowTest):
    def choose(self, window, mnemonic):
        def is_open():
            return any(w.getRoleName() == "menu" for w in window.widgets())
        window.wait(lambda: is_open() or window.press("Rules") or time.sleep(2), "the menu")
        time.sleep(0.5)
        window.keys(mnemonic)
        window.wait(lambda: not is_open(), "the menu to close")
        # On a busy machine GTK 4.8 may lose the next click, so spend one on the panel's heading.
        window.click((window.extents(window.canvas()).width + 200, 20))

    def test_rules_are_live_while_drawing(self):
        window = self.open("--new", "maze")
        cell = window.find_cells()
        self.choose(window, "d")
        window.expect_answer("15 cells")
        window.drag(cell(1, 5), cell(10, 5))
        window.expect_answer("No way out")
        self.choose(window, "b")
        window.expect_answer("breaking the wall")
        self.choose(window, "s")
        window.expect_label("Spreading has no exit")
        window.click(cell(2, 3), button=3)
        window.answer_dialog("Add an Exit", "menu item")
        window.expect_answer("3 cells")

    def test_by_load_and_the_table(self):
        window = self.open(self.write(
            "a.dot", "graph { a [weight=9]; b [weight=1]; c [weight=2]; a -- b -- c -- d }"))
        window.expect_answer("Cut b–c")
        self.choose(window, "l")
        window.expect_answer("Cut a–b: loads of 9 and 3")
        window.keys("alt+e")
        window.answer_dialog("Copy Table as a List", "menu item")
        window.expect_label("Copied the table")
        self.assertIn('["a", "b", 9, 3, 6],', window.clipboard())


tap.main()
