"""The reading card, and the choices that it and a refusal offer."""
import subprocess

import tap
from driver import WindowTest

TABLE = "Branch,near_end,far_end\n1,4,5\n2,5,1\n3,1,2\n"
POST = """# Two kinds of search

A maze is walked cell by cell.

```
1100
0110
0011
```

The same queue works on a tree.

```python
wires = [[1, 2], [2, 3], [3, 4]]
```
"""


class Reading(WindowTest):
    def choose(self, window, menu, item):
        window.press(menu, "push button")
        window.answer_dialog(item, "menu item")

    def test_a_refusal_offers_columns_and_the_card_changes_them(self):
        window = self.open(self.write("lines.csv", TABLE))
        window.expect_label("It is not clear which columns")
        window.press("Take Columns 2 and 3", "push button")
        window.expect_title("lines.csv")
        window.expect_answer("Cut 5–1")
        window.expect_label("The ends were taken from “near_end” and “far_end”.")
        self.choose(window, "From", "Branch")
        window.expect_label("Left out of the table: “near_end”")

    def test_a_refused_paste_is_read_on_a_click(self):
        window = self.open()
        window.paste("1 110\n2 010\n3 011\n")
        window.press("Leave Out the Line Numbers", "push button")
        window.expect_answer("5 cells")

    def test_the_encoding_and_the_names_can_be_changed(self):
        path = self.folder / "towns.gml"
        path.write_bytes('graph [ node [ id 0 label "Омск" ] node [ id 1 label "Тверь" ] '
                         'edge [ source 0 target 1 ] ]'.encode("cp1251"))
        window = self.open(path)
        window.expect_answer("Cut 0–1")
        self.choose(window, "Encoding", "Cyrillic")
        window.expect_label("“Омск”")
        self.choose(window, "Names", "Labels")
        window.expect_answer("Cut Омск–Тверь")

    def test_a_post_is_a_list_of_its_puzzles(self):
        window = self.open()
        window.paste(POST)
        window.expect_answer("6 cells")
        window.press("Read 0 as Open", "push button")
        window.expect_label("0 is open")
        window.press("Line 14: 4 towers and 3 wires", "push button")
        window.expect_answer("Cut 2–3")

    def test_a_picture_without_ends_asks_for_them(self):
        rows = "1111111" "1000001" "1011101" "1000001" "1111111"
        plain = self.write("closed.pbm", "P1 7 5 " + " ".join(rows))
        window = self.open()
        picture = subprocess.check_output(["convert", plain, "-scale", "800%", "png:-"])
        window.paste(picture, "image/png")
        window.expect_label("Where is the start?")
        cell = window.find_cells()
        window.click(cell(2, 2))
        window.expect_label("Where is the exit?")
        window.click(cell(4, 2))
        window.expect_label("3 cells")

    def test_a_map_has_its_ends_in_its_largest_region(self):
        rows = ".@...\n@@...\n...@@\n@@@@.\n"
        window = self.open(self.write("yard.map", f"type octile\nheight 4\nwidth 5\nmap\n{rows}"))
        window.expect_answer("From (1,\xa03) to (3,\xa03)")


tap.main()
