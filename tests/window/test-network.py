"""Drawing a network with the pointer."""
import json

import tap
from driver import WindowTest, xdotool

A, B, C, D = (150, 200), (300, 200), (450, 200), (450, 380)


class Network(WindowTest):
    def draw_chain(self, **environment):
        window = self.open("--new", "network", **environment)
        window.expect_label("Click to Add a Tower")
        window.click(A)
        window.drag(A, (220, 210), B)
        window.drag(B, (380, 190), C)
        window.expect_answer("Least difference: 1. Cut 1–2 or 2–3")
        return window

    def test_opens_on_a_solved_example_and_switches_puzzle(self):
        window = self.open()
        window.expect_answer("Least difference: 3. Cut 3–4 or 4–7: 3 and 6 towers")
        window.choose_question("BFS")
        window.expect_answer("1 3 2 4 5 6 7 8 9")
        window.keys("ctrl+z")
        window.expect_answer("Least difference: 3")
        window.keys("ctrl+q")
        self.expect_exit(window)

    def test_draws_undoes_saves_and_reopens(self):
        window = self.draw_chain()
        window.drag(C, (450, 300), D, release=False)
        window.expect_answer("Least difference: 0. Cut 2–3")
        window.button("mouseup")
        window.keys("ctrl+z")
        window.expect_answer("Least difference: 1")
        window.keys("ctrl+shift+z")
        window.expect_answer("Least difference: 0")
        window.expect_title("• Untitled")

        window.keys("ctrl+s")
        window.choose_file("Save As", "grid")
        window.expect_title("grid.gridwalk")
        saved = json.loads(window.expect_file("grid.gridwalk").read_text())
        self.assertEqual(saved["wires"], [["1", "2"], ["2", "3"], ["3", "4"]])
        self.assertEqual(saved["towers"][1]["x"] - saved["towers"][0]["x"], B[0] - A[0])
        window.kill()

        window = self.open("--new", "maze")
        window.keys("ctrl+o")
        window.choose_file("Open", "grid.gridwalk")
        window.expect_answer("Least difference: 0. Cut 2–3")

    def test_a_drag_straight_after_a_click_is_no_double_click(self):
        window = self.open("--new", "network")
        window.move(A)
        xdotool("click", 1, "mousedown", 1)
        window.move((220, 210), B)
        window.button("mouseup")
        window.drag(B, (380, 190), C)
        window.expect_answer("Cut 1–2 or 2–3")

    def test_explains_loops_and_stray_towers(self):
        window = self.draw_chain()
        window.drag(C, (300, 300), A)
        window.expect_answer("No cut")
        window.expect_label("Every wire lies on a loop")
        window.click(D)
        window.expect_label("2 separate parts")

    def test_selects_moves_and_deletes(self):
        window = self.draw_chain()
        window.click(C)
        window.drag(C, (450, 300), D)
        window.move((460, 380))
        window.expect_label("Tower 3")
        window.keys("Delete")
        window.expect_answer("Least difference: 0. Cut 1–2")
        window.click((225, 200))
        window.keys("Delete")
        window.expect_label("Now a wire")
        window.drag((80, 120), (200, 200), (380, 280))
        window.keys("Delete")
        window.expect_label("Click to Add a Tower")

    def test_escape_abandons_a_gesture(self):
        window = self.draw_chain()
        window.drag(C, (450, 300), D, release=False)
        window.expect_answer("Least difference: 0")
        window.keys("Escape")
        window.button("mouseup")
        window.expect_answer("Least difference: 1")

    def test_zooms_about_the_pointer_pans_and_fits(self):
        window = self.draw_chain()
        window.move(C)
        xdotool("click", "--repeat", 2, 4)
        window.expect_label("144 %")
        window.drag((600, 400), (600, 450), (600, 500), button=2)
        window.move((C[0], C[1] + 100))
        window.expect_label("Tower 3")
        window.keys("ctrl+0")
        window.expect_label("115 %")

    def test_speaks_korean(self):
        window = self.open(LANGUAGE="ko")
        window.expect_answer("최소 차이: 3")
        window.find("그리기", "push button")


tap.main()
