"""What a screen reader finds and hears, and the styles for low vision."""
import subprocess

import pyatspi

import tap
from driver import WindowTest, xdotool

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "slider",
            "spin button", "text", "entry", "menu item", "page tab", "image"}


class Access(WindowTest):
    def assert_all_named(self, window):
        """GTK gives a widget without a name that of its class. Parts of a control need none."""
        def is_part(widget):
            return widget is not None and (widget.getRoleName() in CONTROLS
                                           or is_part(widget.parent))
        controls = window.wait(lambda: [
            (w.getRoleName(), w.name, w.parent.name) for w in window.widgets()
            if w.getRoleName() in CONTROLS - {"image"} and not is_part(w.parent)], "the controls")
        self.assertEqual([c for c in controls if not c[1] or c[1].startswith(("Gtk", "Adw"))], [])

    def test_every_control_has_a_name(self):
        window = self.open(self.write("a.txt", "1111\n1001\n1111\n"))
        window.expect_answer("6 cells")
        self.assert_all_named(window)
        for key, name in ("ctrl+2", "Listing"), ("ctrl+3", "Text"):
            window.keys(key)
            window.find(name, "text")
            self.assert_all_named(window)
        window.keys("ctrl+n")
        window.expect_label("Least difference")
        window.find("Close Tab", "push button")
        window.keys("Right", "Return")
        window.expect_title("• Untitled")
        for keys, label in [(["F2"], "Load"), (["ctrl+e"], "Legend"), (["ctrl+g"], "Seed"),
                            (["alt+e", "w"], "Exercises")]:
            window.focus()
            for key in keys:
                window.keys(key)
                window.wait(window.labels, "the window")
            window.expect_label(label)
            self.assert_all_named(window)
            window.keys("Escape")

    def test_the_answer_and_each_step_are_announced(self):
        heard = []

        def listen(event):
            heard.append(event.any_data)
        pyatspi.Registry.registerEventListener(
            listen, "object:property-change:accessible-description")
        window = self.open()
        self.assertTrue(window.canvas().getState().contains(pyatspi.STATE_FOCUSED))
        for key, words in [("Home", "Start at tower 1"), ("Page_Down", "enter tower 3"),
                           ("End", "Least difference: 3"), ("t", "Tower 1. Least")]:
            window.keys(key)
            window.wait(lambda: any(words in str(said) for said in heard),
                        lambda: f"{words!r} among {heard}")
            heard.clear()

    def test_high_contrast_darkens_the_picture(self):
        def measure(**environment):
            window = self.open(**environment)
            window.keys("Home")
            window.expect_answer("Start at tower 1")
            window.move((400, 500))
            window.screenshot(self.folder / "a.png")
            window.kill()
            return float(subprocess.check_output(
                ["convert", self.folder / "a.png", "-crop", "500x400+220+130", "-format",
                 "%[mean]", "info:"]))
        self.assertLess(measure(ADW_DEBUG_HIGH_CONTRAST="1"), measure())

    def test_korean_fits_a_screen_of_800_pixels(self):
        window = self.open(LANGUAGE="ko")
        window.expect_answer("전선 3–4")
        xdotool("windowsize", window.id, 800, 600)
        window.wait(lambda: "800x600" in xdotool("getwindowgeometry", window.id), "the size")
        window.wait(lambda: all(box.x + box.width <= 800 for box in (
            window.extents(w) for w in window.widgets() if w.getRoleName() == "push button")),
            "every button to be in the window")

    def test_large_text_fits_a_small_screen(self):
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-font-name=Cantarell 16\n")
        window = self.open(XDG_CONFIG_HOME=str(self.folder))
        box = window.extents(window.find("Main Menu"))
        self.assertLess(box.x + box.width, 1280)
        self.assertGreater(window.extents(window.find("Best cut", "label")).height, 22)


tap.main()
