"""The window at 200 %. Run on a screen of twice the size."""
import tap
from driver import WindowTest


class Scale(WindowTest):
    def test_clicks_land_on_their_cells(self):
        window = self.open("--new", "maze", GDK_SCALE="2")
        cell = window.find_cells()
        window.click(cell(9, 15))
        window.expect_label("Row 9, column 15: wall")
        window.click(cell(10, 14))
        window.expect_answer("No way out")


tap.main()
