"""The export dialog, worksheets, the clipboard and the printer."""
import subprocess

import pyatspi
import tap
from driver import WindowTest, xdotool

LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}


class Export(WindowTest):
    def test_exports_the_step_and_remembers_its_choices(self):
        window = self.open()
        window.keys("Home", "Page_Down", "ctrl+e")
        window.expect_label("Step 2")
        window.find("Width in Pixels", "spin button").queryValue().currentValue = 600
        window.answer_dialog("_Export… Export…")
        window.choose_file("Export As", "grid.png")
        picture = window.expect_file("grid.png")
        self.assertEqual(subprocess.check_output(["identify", "-format", "%w", picture]), b"600")
        self.assertEqual(self.solve(picture), "3")
        window.focus()
        window.keys("ctrl+e")
        self.assertEqual(
            window.find("Width in Pixels", "spin button").queryValue().currentValue, 600)

    def test_exports_the_visible_part(self):
        window = self.open()
        window.keys(*["ctrl+plus"] * 6, "ctrl+e")
        window.answer_dialog("Visible Part Only Visible Part Only", "check box")
        window.answer_dialog("_Export… Export…")
        window.choose_file("Export As", "part.png")
        self.assertNotIn(b"gridwalk", window.expect_file("part.png").read_bytes())

    def test_previews_a_worksheet_of_the_drawing(self):
        window = self.open()
        window.keys("alt+e")
        window.answer_dialog("Worksheet…", "menu item")
        window.expect_label("Page 1 of 4")
        window.answer_dialog("Use My Drawing Use My Drawing", "check box")
        window.expect_label("Page 1 of 2")
        window.answer_dialog("Next Page")
        window.expect_label("Page 2 of 2")
        window.find("Exercises", "spin button").queryValue().currentValue = 3
        window.expect_label("This drawing gives only 1 exercise")

    def test_a_copied_picture_pastes_as_its_puzzle(self):
        window = self.open()
        window.keys("ctrl+shift+c")
        window.expect_label("Copied the picture")
        window.keys("ctrl+shift+n")
        window.expect_answer("24 cells")
        window.keys("ctrl+v")
        window.expect_answer("Cut 3–4 or 4–7")

    def test_prints_a_worksheet(self):
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        window = self.open(XDG_CONFIG_HOME=str(self.folder), **LEAKY)
        window.keys("alt+e")
        window.answer_dialog("Worksheet…", "menu item")
        window.answer_dialog("_Print… Print…")
        dialog = window.wait(lambda: xdotool("search", "--onlyvisible", "--name", "^Print$"),
                             "the printers")
        window.wait(lambda: xdotool("windowactivate", dialog, "getactivewindow") == dialog, "focus")
        label = window.find("Print to File", "label")
        row = window.wait(lambda: window.extents(label).width and window.extents(label), "the row")
        xdotool("mousemove", "--window", dialog, row.x + 9, row.y + 9, "click", 1)
        button = window.find("Print", "push button")
        window.wait(lambda: button.getState().contains(pyatspi.STATE_SENSITIVE), "a printer")
        window.keys("alt+p")
        printed = window.wait(lambda: next(self.folder.glob("*.pdf"), None), "the printed file")
        window.wait(lambda: "answer key" in subprocess.run(
            ["pdftotext", printed, "-"], capture_output=True, text=True).stdout, "the key")


tap.main()
