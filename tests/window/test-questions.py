"""Editing what the harder questions use: arrows, lengths, roots, painted cells and layers."""
import tap
from driver import WindowTest, xdotool


class Questions(WindowTest):
    def menu_is_open(self, window):
        return any(w.getRoleName() == "menu" for w in window.widgets())

    def choose(self, window, mnemonic):
        window.wait(lambda: self.menu_is_open(window), "the menu")
        window.keys(mnemonic)
        window.wait(lambda: not self.menu_is_open(window), "the menu to close")

    def test_arrows_lengths_and_a_root(self):
        window = self.open("--new", "network")
        a, b, c, wire = (150, 300), (400, 300), (650, 300), (275, 300)
        window.click(a)
        window.drag(a, b)
        window.drag(b, c)
        window.choose_question("Distances")
        window.click(c, button=3)
        self.choose(window, "g")
        window.move(b, c)
        window.expect_label("Node 3 · target · distance 2")

        window.move(wire)
        xdotool("click", "--repeat", 2, "--delay", 60, 1)
        window.find("Length", "text")
        window.type("far")
        window.keys("Return")
        window.expect_label("A length is a number")
        window.keys("ctrl+a")
        window.type("7")
        window.keys("Return")
        window.expect_answer(": 8")

        window.press("Rules")
        self.choose(window, "r")
        window.move(b, wire)
        window.expect_label("Arrow 1")
        window.keys("r")
        window.move(b)
        window.expect_label("Node 2 · not reached")
        window.keys("r")
        window.expect_answer(": 8")

        window.choose_question("Rooted tree")
        box = window.extents(window.canvas())

        def find_the_middle_tower():
            window.move((box.width / 2, box.height / 2), (box.width / 2, box.height / 2 + 2))
            return any(text.startswith("Node 2") for text in window.labels())
        window.wait(find_the_middle_tower, "the tree to hang from its root")
        window.button("click", 3)
        self.choose(window, "r")
        window.expect_answer("Under the root 2")

    def test_the_palette_and_layers(self):
        def names():
            return [w.name for w in window.widgets()]
        window = self.open("--new", "maze")
        self.assertNotIn("Wall", names())
        window.choose_question("Cheapest way")
        window.press("Number")
        window.find("Number to Paint").queryValue().currentValue = 40
        cell = window.find_cells(palette=True)
        window.drag(cell(1, 5), cell(10, 5))
        window.expect_answer(": 62")

        window.choose_question("Race with a fire")
        window.press("Fire")
        window.click(cell(3, 3))
        window.expect_label("Row 3, column 3 · Fire")

        window.choose_question("Shortest way")
        window.wait(lambda: "Wall" not in names(), "the palette to go")
        window.press("Rules")
        self.choose(window, "y")
        window.find("Set", "push button")
        window.wait(lambda: xdotool("getactivewindow") != window.id, "the dialog to have the keys")
        window.keys("2", "Return")
        window.expect_answer("25 cells")


tap.main()
