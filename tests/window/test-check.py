"""From a wrong program to its drawn counterexample."""
import time
from pathlib import Path

import tap
from driver import WindowTest, wait_for

PROGRAMS = Path(__file__).parent.parent / "judge/programs"
# GTK leaks a stream for each paste under X11.
LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}


class Check(WindowTest):
    def run_check(self, window, source):
        window.keys("ctrl+4", "ctrl+a")
        window.paste(source)
        time.sleep(0.5)
        window.press("Run the Check", "push button")

    def copy_input(self, window, text):
        window.press("Input")
        window.expect_label(text.strip())
        window.answer_dialog("Copy as a Test Case")
        window.wait(lambda: window.clipboard() == text, "the test case")

    def toggle_diagonals(self, window):
        window.press("Rules")
        window.wait(lambda: any(w.getRoleName() == "menu" for w in window.widgets()), "the menu")
        window.keys("d")
        time.sleep(0.3)

    def test_draws_the_counterexample_and_passes_the_fix(self):
        right = (PROGRAMS / "maze.py").read_text()
        window = self.open("--new", "maze")
        self.run_check(window, right.replace("FIRST = 1", "FIRST = 0"))
        window.expect_title("Counterexample")
        window.keys("ctrl+Tab")
        window.expect_title("Untitled")
        window.expect_answer("24 cells")
        window.keys("ctrl+w")
        window.wait(lambda: sum(w.name == "Canvas" for w in window.widgets()) == 1, "one tab")
        window.expect_label("one too few")
        program = window.find("Your program", "text").queryText()
        self.assertIn("FIRST = 0", program.getText(0, program.characterCount))
        window.expect_label("expected 2, got 1")
        self.copy_input(window, "1 2\n11\n")
        self.run_check(window, '# include the start\n"""\nfunction of a maze\n"""\n' + right)
        window.expect_label("passed all")
        window.press("Your program", "text")
        window.type("x")
        window.wait(lambda: "passed all" not in " ".join(window.labels()), "the verdict to go")

    def test_a_function_gets_its_counterexample_as_a_call(self):
        window = self.open()
        self.run_check(window, "def solution(n, wires):\n    return 7\n")
        self.copy_input(window, "solution(2, [[1, 2]])\n")

    def test_follows_the_rules_and_forgets_a_verdict_with_its_document(self):
        window = self.open("--new", "maze")
        self.toggle_diagonals(window)
        self.run_check(window, (PROGRAMS / "maze.py").read_text())
        window.expect_title("Counterexample")
        window.keys("ctrl+Tab")
        window.expect_title("• Untitled")
        window.keys("ctrl+z")
        window.expect_title("Untitled")
        window.keys("ctrl+w")
        window.wait(lambda: sum(w.name == "Canvas" for w in window.widgets()) == 1, "one tab")
        window.expect_label("Wrong answer")
        window.expect_label("expected 2, got 3")
        self.toggle_diagonals(window)
        window.wait(lambda: "Wrong answer" not in " ".join(window.labels()), "the verdict to go")

    def test_a_program_outlives_a_new_tab(self):
        window = self.open()
        window.keys("ctrl+4")
        window.press("Your program", "text")
        window.type("print(3)")
        window.keys("ctrl+n")
        window.expect_title("Untitled")
        window.keys("ctrl+Tab")
        window.expect_title("Nine Towers")
        self.assertEqual(window.find("Your program", "text").queryText().getText(0, 8), "print(3)")

    def test_cancel_and_quit_end_the_program(self):
        source = (f"import os, time\nos.mkdir('{self.folder}/%d.pid' % os.getpid())\n"
                  "time.sleep(600)")
        window = self.open(**LEAKY)

        def count_running():
            return sum(Path("/proc", path.stem).exists() for path in self.folder.glob("*.pid"))

        def quit():
            window.keys("ctrl+q")
            window.answer_dialog("Discard")
        for stop in lambda: window.press("Cancel", "push button"), quit:
            self.run_check(window, source)
            window.wait(count_running, "the program")
            stop()
            wait_for(lambda: not count_running(), "its end")
            time.sleep(0.3)
        self.expect_exit(window)


tap.main()
