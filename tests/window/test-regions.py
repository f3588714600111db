"""Counting regions in the window."""
import tap
from driver import WindowTest


class Regions(WindowTest):
    def test_the_count_follows_the_brush_and_the_ends_come_back(self):
        window = self.open("--new", "maze")
        cell = window.find_cells()
        window.drag(cell(1, 1), cell(3, 2))
        window.expect_answer("From (3,\u00a02)")
        window.choose_question("Regions")
        window.expect_answer("Regions: 1.")
        window.drag(cell(1, 5), cell(10, 5), release=False)
        window.expect_answer("Regions: 2. The largest has 100 of the 140 cells")
        window.button("mouseup")
        window.move(cell(2, 9))
        window.expect_label("Row 2, column 9: region 2")
        window.expect_label("#2  Cell (1,\u00a06)")
        window.choose_question("Shortest way")
        window.expect_answer("reaches 40 of the 140")
        window.click(cell(3, 5))
        window.expect_answer("From (3,\u00a02) to (10,\u00a015)")

    def test_practice_and_the_text_of_a_saved_grid(self):
        window = self.open(self.write(
            "a.gridwalk", '{"gridwalk": 1, "puzzle": "regions", "cells": ["#.#.", "#.##"]}'))
        window.expect_answer("Regions: 2.")
        window.keys("F6")
        for question, answer in [("Which cell is taken", "2,2"), ("How large is region 1", "2"),
                                 ("Where does the next region begin", "1,4")]:
            window.expect_label(question)
            window.type(answer)
            window.keys("Return")
        window.expect_label("How large is region 2")
        window.keys("ctrl+3", "ctrl+a")
        window.type("010101")
        window.expect_answer("Regions: 3.")

    def test_a_network(self):
        window = self.open(self.write("a.txt", "a b\nb c\nd e\n"))
        window.expect_answer("Least difference")
        window.choose_question("Regions")
        window.expect_answer("Regions: 2. The largest has 3 of the 5 nodes")
        window.keys("ctrl+4")
        window.expect_label("Count the connected regions")


tap.main()
