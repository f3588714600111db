"""Exercises in the window: the gallery, the card, and pastes that are read by a layout."""
import tap
from driver import WindowTest, xdotool

TOMATOES = "4 3\n1 0 0 0\n0 -1 -1 0\n0 0 0 0\n"
OWN = """title: Islands of my own
question: Count the islands.
input:
  rows columns
  rows lines: characters
cells: 1 open, 0 wall
puzzle: regions
output: answer
example:
  2 3
  101
  101
"""


class Exercises(WindowTest):
    def open_gallery(self, window):
        window.keys("ctrl+k")
        search = "search", "--onlyvisible", "--name", "^Exercises$"
        gallery = window.wait(lambda: xdotool(*search), "the gallery")
        window.wait(lambda: xdotool("windowactivate", gallery, "getactivewindow") == gallery,
                    "its focus")

    def test_from_the_gallery_to_a_paste_and_out_again(self):
        window = self.open()
        self.open_gallery(window)
        window.type("zebra")
        window.expect_label("No Exercise Found")
        window.keys("ctrl+a")
        window.type("dijkstra network")
        window.keys("Down", "Right", "Return")
        window.expect_label("Exercise boj-1916")
        window.focus()
        self.open_gallery(window)
        window.type("1753")
        window.keys("Return")
        window.expect_label("Exercise boj-1753")
        window.focus()

        window.paste("3 2\n2\n2 1 4\n3 2 5\n")
        window.expect_label("4 / 0 / INF")
        window.keys("ctrl+3", "ctrl+a")
        window.expect_label("m lines: from to length")
        for line in "3 2", "3", "2 1 4", "3 2 5":
            window.type(line)
            window.keys("Return")
        window.expect_label("9 / 5 / 0")

        window.keys("ctrl+1", "Escape")
        window.paste("20 1\n1\n1 20 3\n")
        window.expect_label("0 / INF / INF / INF / INF …")
        window.press("Copy the Output")
        window.wait(lambda: window.clipboard().split() == ["0", *["INF"] * 18, "3"], "the output")

        window.keys("Escape")
        window.paste("110\n010\n011\n")
        window.expect_label("Line 1, column")
        window.press("Read Without the Exercise")
        window.expect_answer("5 cells")
        window.keys("ctrl+z")
        window.press("Leave the Exercise")
        window.wait(lambda: "Exercise boj-1753" not in window.labels(), "the card to go")

    def test_a_paste_offers_what_it_fits(self):
        window = self.open()
        window.paste(TOMATOES)
        window.expect_label("Is it an exercise?")
        window.press(window.wait(lambda: next(
            (w.name for w in window.widgets() if w.name.endswith("(boj-7576)")), None), "7576"))
        window.expect_label("Exercise boj-7576")
        window.wait(lambda: "5" in window.labels(), "five rounds")

    def test_a_file_of_ones_own(self):
        self.write("own.exercise", OWN)
        window = self.open(self.write("bad.exercise", OWN.replace("regions", "islands")))
        window.expect_label("Line 7, column 9")
        self.open_gallery(window)
        window.keys("alt+o")
        window.choose_file("Open", "own.exercise")
        window.expect_label("Islands of my own")
        window.focus()
        window.paste("1 5\n10101\n")
        window.expect_answer("Islands of my own: 3.")
        other = self.write("other.exercise", OWN.replace("Islands", "Lakes"))
        window.paste(other.as_uri(), "text/uri-list")
        window.expect_answer("Lakes of my own: 2.")


tap.main()
