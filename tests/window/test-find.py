"""Find, the key to the answer, guides and aligning."""
import json
import time

import tap
from driver import WindowTest, xdotool

TOWERS = "".join(f"{tower // 2} {tower}\n" for tower in range(2, 600))
BLANK = '{"gridwalk": 1, "puzzle": "cut", "towers": [], "wires": []}'


class Find(WindowTest):
    def expect_zoom(self, window, is_close):
        def percent():
            return next(float(label[:-2]) for label in window.labels() if label.endswith(" %"))
        window.wait(lambda: (percent() >= 30) == is_close, lambda: f"another zoom than {percent()}")

    def test_goes_to_a_tower_a_row_and_the_answer(self):
        window = self.open(self.write("towers.txt", TOWERS + "599 한강\n"),
                           GTK_IM_MODULE="gtk-im-context-simple")
        window.expect_answer("Cut 1–2")
        self.expect_zoom(window, False)
        window.keys("ctrl+f")
        window.type("bus 4170")
        window.expect_label("No tower has that name or label.")
        window.keys("ctrl+a", "ctrl+shift+u", "d", "5", "5", "c", "space", "Return")
        window.expect_label("한강: match 1 of 1")
        window.keys("ctrl+f", "4", "1", "Return", "Return", "Return", "shift+Return")
        window.expect_label("410: match 2 of 16")
        self.expect_zoom(window, True)
        window.keys("Escape", "Right")
        window.expect_answer("Tower 410.")
        window.keys("ctrl+0", "a")
        self.expect_zoom(window, True)
        window.keys("ctrl+0")
        self.expect_zoom(window, False)
        window.press("2–4", "label")
        self.expect_zoom(window, True)

    def test_draws_in_line(self):
        path = self.write("a.gridwalk", BLANK)
        window = self.open(path)
        window.expect_label("Start drawing")
        window.click((200, 200))
        window.expect_label("Now a wire")
        window.drag((200, 200), (300, 260), (400, 204))
        xdotool("keydown", "ctrl")
        self.addCleanup(xdotool, "keyup", "ctrl")
        window.drag((200, 200), (260, 300), (204, 400))
        xdotool("keyup", "ctrl")
        window.expect_answer("Cut 1–2 or 1–3")

        def spread(axis):
            window.keys("ctrl+s")
            time.sleep(0.2)
            places = [tower[axis] for tower in json.loads(path.read_text())["towers"]]
            return [place - places[0] for place in places]
        window.wait(lambda: spread("y")[:2] == [0, 0], "the second tower in line")
        self.assertAlmostEqual(spread("x")[2], 4, delta=1)
        window.keys("ctrl+a")
        window.press("Arrange")
        window.expect_label("Align in a Row")
        window.keys("w")
        window.wait(lambda: spread("y") == [0, 0, 0], "a row")


tap.main()
