"""The Text page, the keyboard, the menus, and faults that other tools are known for."""
import json
import time

import tap
from driver import WindowTest, xdotool

A, B, C = (150, 200), (300, 200), (450, 200)
CHAIN = "".join(f"{n} {n + 1}\n" for n in range(1, 1900))


class Editor(WindowTest):
    def draw_pair(self, **environment):
        window = self.open("--new", "network", **environment)
        window.click(A)
        window.drag(A, (220, 210), B)
        window.expect_answer("Cut 1–2")
        return window

    def expect_text(self, window, expected):
        text = window.find("Text", "text").queryText()
        window.wait(lambda: text.getText(0, text.characterCount) == expected,
                    lambda: f"{expected!r}, not {text.getText(0, text.characterCount)!r}")

    def save(self, window):
        window.keys("ctrl+s")
        window.choose_file("Save As", "a.gridwalk")
        return json.loads(window.expect_file("a.gridwalk").read_text())

    def test_text_to_picture_and_back(self):
        window = self.draw_pair()
        window.drag(B, (380, 190), C)
        window.keys("ctrl+3")
        self.expect_text(window, "3\n1 2\n2 3\n")
        window.keys("ctrl+End", "3")
        window.expect_label("A wire has two ends")
        window.expect_answer("Least difference: 1")
        window.keys("space", "4")
        window.expect_answer("Least difference: 0. Cut 2–3")
        window.drag(A, (150, 300), (100, 450))
        self.expect_text(window, "5\n1 2\n2 3\n3 4\n1 5\n")
        window.keys("ctrl+z", "ctrl+z", "ctrl+z")
        self.expect_text(window, "3\n1 2\n2 3\n")

    def test_unreadable_text_is_as_safe_as_any_edit(self):
        window = self.draw_pair()
        window.keys("ctrl+3", "ctrl+End", "x")
        window.expect_label("A wire has two ends")
        window.keys("ctrl+z")
        self.expect_text(window, "2 1\n1 2\n")
        window.keys("ctrl+shift+z")
        window.click(C)
        self.expect_text(window, "3 1\n1 2\n")
        window.keys("ctrl+z")
        self.expect_text(window, "2 1\n1 2\nx")
        window.wait(lambda: any("Typed" in path.read_text()
                                for path in self.folder.glob("state/**/*.ini")), "the autosave")
        window.kill()
        self.expect_text(self.open(), "2 1\n1 2\nx")

    def test_a_click_on_an_error_goes_to_its_marked_line(self):
        window = self.open(self.write("a.txt", "111\n101\n111\n"))
        window.keys("ctrl+3", "ctrl+Home", "Down", "Down", "Right", "x", "ctrl+Home")
        message = window.expect_label("Line 3, column 2")
        view = window.find("Text", "text")
        self.assertEqual(view.description, "Line 3 is marked.")
        window.press(message, "label")
        window.keys("Delete")
        self.expect_text(window, "3 3\n111\n101\n111\n")
        window.wait(lambda: view.description == "", "the mark to go")

    def test_the_panel_is_as_wide_as_the_user_makes_it_up_to_half(self):
        window = self.open()
        usual = window.extents(window.canvas()).width
        whole = usual + 341

        def expect_canvas(width):
            """GTK holds the edge a few pixels from the pointer."""
            window.wait(lambda: abs(window.extents(window.canvas()).width - width) <= 8,
                        lambda: f"{width} pixels, not {window.extents(window.canvas()).width}")
        window.drag((usual, 300), (usual - 50, 300), (usual - 100, 300))
        expect_canvas(usual - 100)
        window.drag((usual - 100, 300), (usual - 150, 300), (100, 300))
        expect_canvas(whole / 2)
        self.assertNotIn("•", window.title())
        window.keys("ctrl+shift+n")
        window.expect_label("Rows")
        expect_canvas(whole / 2)
        window.press("Narrow the Panel")
        expect_canvas(usual)
        window.keys("ctrl+4")
        window.expect_label("Run on This")
        expect_canvas(usual)
        window.click((300, 300))
        window.press("Widen the Panel")
        expect_canvas(whole / 2)
        window.keys("ctrl+1")
        window.move(window.find_cells()(10, 15))
        window.expect_label("Row 10, column 15")

    def test_composing_is_not_interrupted(self):
        window = self.draw_pair(GTK_IM_MODULE="gtk-im-context-simple")
        window.keys("ctrl+3", "ctrl+End", "2", "space", "3", "ctrl+shift+u", "d", "5")
        time.sleep(1)
        window.keys("5", "c", "Return")
        window.expect_answer("2–3한")

    def test_draws_a_network_by_keyboard_alone(self):
        window = self.open("--new", "network")
        window.keys("Right", "Return")
        for direction in "Right", "Down":
            xdotool("keydown", "shift")
            window.keys(direction, direction)
            xdotool("keyup", "shift")
        window.expect_answer("Cut 1–2 or 2–3")
        window.keys("t", "F2")
        window.find("Name", "text")
        window.type("Mill")
        window.keys("Tab", "Tab", "4", "Return")
        window.expect_answer("Mill–2")
        window.keys("w", "Return", "s")
        window.expect_label("2 separate parts")
        saved = self.save(window)
        self.assertEqual(saved["wires"], [["Mill", "2", "open"], ["2", "3"]])
        self.assertEqual(saved["towers"][0]["weight"], 4)

    def test_the_cursor_stays_when_the_canvas_moves_under_a_resting_pointer(self):
        window = self.draw_pair()
        height = window.extents(window.canvas()).height
        window.keys("ctrl+n", "Right")  # while the tabs slide in
        window.wait(lambda: any(0 < window.extents(w).height < height - 35
                                for w in window.widgets() if w.name == "Canvas"), "the tabs")
        window.keys("Return")
        window.expect_title("• Untitled (2)")

    def test_paints_a_maze_by_keyboard_alone(self):
        window = self.open("--new", "maze")
        window.keys("Right", "Right", "Return", "Down", "Left", "Return")
        window.expect_answer("No way out")

    def test_menus_double_click_and_the_clipboard(self):
        window = self.draw_pair()
        window.click(B, button=3)
        window.answer_dialog("Start the Search Here", "menu item")
        window.expect_answer("order: 2 1")
        window.keys("ctrl+a", "ctrl+c", "ctrl+v", "ctrl+d")
        window.expect_label("4 nodes are not connected")
        window.move(A)
        xdotool("click", "--repeat", 2, "--delay", 80, 1)
        window.find("Label", "text")
        self.assertNotIn("Load", window.labels())

    def test_a_long_label_keeps_what_its_entry_leaves_out(self):
        label = "송전탑 " * 1000
        window = self.open(self.write("long.gridwalk", json.dumps(
            {"gridwalk": 1, "puzzle": "cut", "wires": [["1", "2"]],
             "towers": [{"name": "1", "label": label}, {"name": "2"}]})))
        window.expect_answer("Cut 1–2")
        window.keys("t", "F2")
        self.assertEqual(window.find("Label", "text").queryText().characterCount, 501)
        window.keys("Tab", "Home", "a", "End", "z", "Return")
        window.expect_title("• long.gridwalk")
        window.keys("ctrl+s")
        window.expect_title("long.gridwalk")
        saved = json.loads((self.folder / "long.gridwalk").read_text())
        self.assertEqual(saved["towers"][0]["label"], f"a{label}z")

    def test_popovers_of_a_tower_far_out_of_view(self):
        window = self.draw_pair()
        window.click(A)
        for _ in range(3):
            window.drag((700, 500), (400, 300), (20, 100), button=2)
        window.keys("F2")
        window.find("Load")
        window.keys("Escape", "t", *["ctrl+plus"] * 16, "shift+F10")
        window.find("Start the Search Here")

    def test_a_toast_replaces_the_last_for_good(self):
        window = self.draw_pair()
        window.keys("Escape", "ctrl+v")
        stale = window.expect_label("The clipboard holds no")
        window.keys(*["ctrl+c"] * 8)
        fresh = window.expect_label("Copied")
        window.wait(lambda: fresh not in window.labels(), "the toast to go")
        self.assertNotIn(stale, window.wait(window.labels, "the window"))

    def test_a_page_may_be_left_while_it_scrolls_past_its_end(self):
        window = self.open(self.write("chain.txt", CHAIN))
        window.expect_title("chain.txt")
        window.keys("ctrl+3")
        window.find("Text", "text")
        time.sleep(0.7)
        xdotool("key", "ctrl+End", "sleep", 0.08, "key", "--delay", 0, "ctrl+a", "Delete", "ctrl+1")
        window.expect_title("• chain.txt")
        window.keys("ctrl+q")
        window.answer_dialog("Discard")
        self.expect_exit(window)

    def test_new_tabs_are_numbered(self):
        window = self.draw_pair()
        window.keys("ctrl+n")
        window.expect_title("Untitled (2)")

    def test_a_long_text_has_a_scrollbar_that_scrolls(self):
        window = self.open(self.write("chain.txt", CHAIN))
        window.expect_title("chain.txt")
        window.keys("ctrl+3")
        view = window.extents(window.find("Text", "text"))
        text = window.find("Text", "text").queryText()
        window.wait(lambda: any(window.extents(w).height > view.height / 2 for w in window.widgets()
                                if w.getRoleName() == "scroll bar"), "the scrollbar")
        window.point_at(view.x + view.width - 6, view.y + 20)
        window.button("mousedown")
        for y in view.height / 2, view.height:
            window.point_at(view.x + view.width - 6, view.y + y)
        window.button("mouseup")
        window.point_at(view.x + 100, view.y + 100)
        window.button("click")
        # Not always the very end: the bar's range grows while the lines are being measured.
        window.wait(lambda: text.caretOffset > CHAIN.index("\n50 "), "a line past the first screen")

    def test_generates_and_lays_out(self):
        window = self.open()
        window.keys("ctrl+g")
        window.answer_dialog("Generate")
        window.expect_title("Random Tree 1")
        for layout in "With Graphviz", "BFS Levels":
            window.focus()
            window.press("Arrange")
            window.answer_dialog(layout, "menu item")
            window.expect_title("• Random Tree 1")
            window.wait(lambda: layout not in window.labels(), "the menu to close")
            window.keys("ctrl+z")
            window.expect_title("Random Tree 1")

    def test_lists_the_shortcuts(self):
        window = self.open()
        window.keys("ctrl+question")
        window.expect_label("Drawing with the Keyboard")

    def test_a_stroke_released_outside_the_window_ends(self):
        window = self.open("--new", "maze")
        cell = window.find_cells()
        window.drag(cell(3, 3), cell(3, 1), (-60, cell(3, 1)[1]))
        window.move(cell(5, 1), cell(5, 9))
        window.expect_label("Row 5, column 9")
        self.assertEqual("".join(self.save(window)["cells"]).count("#"), 3)

    def test_resizing_the_window_leaves_the_drawing(self):
        window = self.draw_pair()
        for size in (900, 560), (1190, 790):
            width = window.extents(window.canvas()).width
            xdotool("windowsize", window.id, *size)
            window.wait(lambda: window.extents(window.canvas()).width != width, "the new size")
            for place, name in (A, "Tower 1"), (B, "Tower 2"):
                window.move(place)
                window.expect_label(name)


tap.main()
