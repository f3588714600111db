"""Painting a maze with the pointer."""
import tap
from driver import WindowTest


class Maze(WindowTest):
    def open_maze(self, **environment):
        window = self.open("--new", "maze", **environment)
        window.expect_answer("24 cells")
        return window, window.find_cells()

    def test_paints_erases_undoes_and_saves(self):
        window, cell = self.open_maze()
        window.drag(cell(1, 5), cell(10, 5), release=False)
        window.expect_answer("No way out")
        window.button("mouseup")
        window.expect_label("sealed off")
        window.click(cell(10, 5), button=3)
        window.drag(cell(10, 7), cell(2, 7))
        window.expect_answer("42 cells")
        window.keys("ctrl+z", "ctrl+z")
        window.expect_answer("No way out")
        window.keys("ctrl+shift+z", "ctrl+shift+z", "ctrl+s")
        window.choose_file("Save As", "maze.gridwalk")
        self.assertEqual(self.solve(window.expect_file("maze.gridwalk")), "42")

    def test_drags_the_start_and_the_exit(self):
        window, cell = self.open_maze()
        window.drag(cell(1, 1), cell(3, 3), cell(5, 5), release=False)
        window.expect_answer("16 cells")
        window.button("mouseup")
        window.drag(cell(10, 15), cell(8, 8), cell(5, 8))
        window.expect_answer("4 cells")
        window.move(cell(5, 7))
        window.expect_label("Row 5, column 7: 2 moves from the start")

    def test_numbers_from_zero(self):
        window, cell = self.open_maze()
        window.press("Main Menu")
        window.answer_dialog("Number from 0", "check menu item")
        window.expect_answer("From (0,\xa00) to (9,\xa014)")
        window.move(cell(1, 2), cell(1, 3))
        window.expect_label("Row 0, column 2: 2 moves from the start")
        window.expect_title("Untitled")
        window.paste("[[1,2],[2,3],[3,4]]")
        window.expect_answer("Cut 1–2")
        window.press("Main Menu")
        window.answer_dialog("Number from 0", "check menu item")
        window.expect_answer("Cut 2–3")

    def test_sets_the_size(self):
        window, _ = self.open_maze()
        window.press("Rows", "label")
        window.find("Rows", "spin button").queryValue().currentValue = 20
        window.expect_answer("34 cells")
        window.keys("ctrl+z")
        window.expect_answer("24 cells")


tap.main()
