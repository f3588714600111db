"""The Rules menu, further ends, and the table."""
import random
import signal
import threading
import time

import tap
from driver import WindowTest, xdotool


class Rules(WindowTest):
    def choose(self, window, mnemonic):
        def is_open():
            return any(w.getRoleName() == "menu" for w in window.widgets())
        window.press("Rules")
        window.wait(is_open, "the menu")
        window.keys(mnemonic)
        window.wait(lambda: not is_open(), "the menu to close")

    def test_rules_are_live_while_drawing(self):
        window = self.open("--new", "maze")
        cell = window.find_cells()
        self.choose(window, "d")
        window.expect_answer("15 cells")
        window.drag(cell(1, 5), cell(10, 5))
        window.expect_answer("No way out")
        self.choose(window, "b")
        window.expect_answer("breaking the wall")
        window.click(cell(2, 3), button=3)
        window.answer_dialog("Add an Exit", "menu item")
        window.expect_answer("3 cells")

    def test_the_menu_has_the_questions_of_the_board(self):
        def offered():
            return [w.name for w in window.widgets() if w.getRoleName() == "menu item"]
        window = self.open("--new", "maze")
        self.choose(window, "b")
        window.press("Question")
        window.wait(lambda: offered()[:2] == ["Shortest way", "Time to spread"], offered)
        self.assertNotIn("BFS", offered())
        window.answer_dialog("Time to spread", "menu item")
        window.expect_answer("Time to spread: 23 moves")
        window.keys("ctrl+z")
        window.expect_answer("no wall is worth breaking")

    def test_a_busy_machine_loses_no_click_after_a_menu(self):
        window = self.open("--new", "maze")
        done = threading.Event()

        def starve():
            chance = random.Random(1)
            while not done.is_set():
                for sent, longest in (signal.SIGSTOP, 0.03), (signal.SIGCONT, 0.006):
                    window.process.send_signal(sent)
                    time.sleep(chance.uniform(0, longest))
        button = window.extents(window.find("Rules"))

        def count_windows():
            return len(xdotool("search", "--onlyvisible", "--pid", window.process.pid).split())
        threading.Thread(target=starve).start()
        self.addCleanup(done.set)
        for _ in range(11):
            window.point_at(button.x + button.width / 2, button.y + button.height / 2)
            window.button("click")
            window.wait(lambda: count_windows() == 2, "the menu")
            time.sleep(0.5)  # GTK must have laid the menu out before it closes
            window.keys("d")
            window.wait(lambda: count_windows() == 1, "the menu to close")
        done.set()
        window.expect_answer("15 cells")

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
