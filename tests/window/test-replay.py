"""Stepping, playing, jumping, practising and presenting."""
import re

import tap
from driver import WindowTest

A, B, C = (150, 200), (300, 200), (450, 200)


class Replay(WindowTest):
    def test_steps_jumps_and_plays(self):
        window = self.open()
        window.press("First Step")
        window.expect_label("Start at tower 1")
        window.press("Next Step")
        window.keys("Page_Down", "Page_Down", "Page_Up")
        window.expect_label("3 / 27")
        window.press("Steps")
        window.press("From tower 1, enter tower 3.", "label")
        window.expect_label("2 / 27")
        window.find("Step", "slider").queryValue().currentValue = 16
        window.expect_label("16 / 27")
        window.keys("bracketright", "bracketright", "bracketright")
        window.press("Play")
        window.expect_label("27 / 27")
        window.keys("ctrl+q")
        self.expect_exit(window)

    def test_practice_says_right_or_wrong_and_why(self):
        window = self.open("--new", "network")
        window.click(A)
        window.drag(A, (220, 210), B)
        window.drag(B, (380, 190), C)
        window.keys("F6")
        window.expect_label("Which tower is entered next?")
        window.click(C)
        window.expect_label("Not quite. Tower 3 is no neighbour of tower 1")
        window.click(B)
        window.expect_label("Right! Tower 2 is the first unvisited neighbour")
        window.click(C)
        window.expect_label("Tower 3 is done. How large is its subtree?")
        window.keys("2", "Return")
        window.expect_label("Not quite. Nothing was entered")
        window.keys("1", "Return")
        window.expect_label("Tower 2 is done. How large")

    def test_practice_hides_the_queue_and_ends_with_a_score(self):
        window = self.open(self.write("a.txt", "S.\n.E\n"))
        window.expect_answer("3 cells")
        window.keys("F6")
        window.expect_label("1 waiting")
        window.keys("1", "comma", "1", "Return")
        window.expect_label("2 waiting")
        self.assertNotIn("3 cells", window.labels())
        self.assertEqual([text for text in window.labels() if text.startswith("\u00a0(")], [])
        for row, column in "12", "21", "12", "22":
            window.keys(row, "comma", column, "Return")
        window.expect_label("3 of 4")
        window.find("3 cells", "label")
        window.press("Try Again")
        window.expect_label("1 waiting")

    def test_a_listing_lights_only_what_ran_and_keeps_it_in_view(self):
        window = self.open(self.write("a.txt", "S.\n.E\n"))
        window.keys("ctrl+2", "Home", "Page_Down")
        listing = window.find("Listing", "text")

        def read_lit():
            text = listing.queryText()
            lines = text.getText(0, text.characterCount).split("\n")
            return " ".join(lines[int(n) - 1] for n in re.findall(r"\d+", listing.description))
        window.wait(lambda: "popleft" in read_lit() and "append" in read_lit(), read_lit)
        window.keys("Page_Down", "Page_Down")  # this cell's neighbours are all visited
        window.wait(lambda: "popleft" in read_lit() and "append" not in read_lit(), read_lit)
        # A click puts the caret on what is in view, which is no longer the first lines.
        box = window.extents(listing)
        window.point_at(box.x + box.width / 2, box.y + 12)
        window.button("click")
        text = listing.queryText()
        window.wait(lambda: text.getText(0, text.caretOffset).count("\n") > 3, "a later line")

    def test_an_edit_returns_to_the_answer(self):
        window = self.open("--new", "maze")
        cell = window.find_cells()
        window.keys("Home", "l", "Page_Down", "Page_Down")
        window.expect_label("the whole of level 3: 3 in all")
        window.click(cell(5, 5))
        window.expect_label("175 / 175")

    def test_a_presentation_cannot_edit(self):
        window = self.open()
        window.keys("ctrl+a", "F5", "BackSpace", "Delete", "End", "Right", "Return", "Escape")
        window.expect_label("Export")
        window.expect_label("27 / 27")
        self.assertNotIn("•", window.title())

    def test_the_question_changes_under_the_steps_page(self):
        window = self.open()
        window.press("Steps")
        window.choose_question("BFS")
        window.expect_label("11 / 11")
        window.keys("F6", "1", "Return")
        window.expect_label("Right!")

    def test_presentation(self):
        window = self.open()
        window.keys("F5", "Right", "space", "Page_Down", "Left")
        window.expect_label("From tower 3, enter tower 2.")
        self.assertNotIn("Export", window.labels())
        window.keys("Escape")
        window.expect_label("Export")

    def test_a_lettered_drawing_is_presented_with_both_searches(self):
        window = self.open("--new", "network")
        window.click(A)
        window.move((400, 400), A)
        window.keys("F2")
        window.find("Name", "text")
        window.type("A")
        window.keys("Return")
        window.wait(lambda: "Apply" not in window.labels(), "the editor to close")
        window.drag(A, (220, 210), B)
        window.drag(B, (380, 190), C)
        window.drag(A, (150, 300), (150, 350))
        window.choose_question("BFS")
        window.expect_answer("A B D C")
        window.keys("F5", "Right")
        window.expect_label("Take node A from the queue. Add B, D.")
        window.keys("F7", "Right", "Right")
        window.expect_label("BFS takes node D from the queue. DFS goes on from node B to node C.")
        window.keys("Escape")
        window.activate("nodes", "towers")
        window.expect_label("BFS takes tower D from the queue.")
        window.press("One Search")
        window.expect_label("From tower A: 4 towers reached")

    def test_a_large_trace_is_built_on_a_worker(self):
        window = self.open(self.write("large.txt", ("1" * 1200 + "\n") * 1200))
        window.expect_answer("2,399 cells")
        window.keys("Home", "Page_Down")
        window.expect_label("Take cell (1,\u00a01) from the queue")


tap.main()
