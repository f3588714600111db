"""Drives the real window with pointer and keys, and reads it as a screen reader does."""
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 90  # only a failing test waits this long; a busy machine must not make one fail
FRAME = 5  # the border that GTK draws around a window when nothing composites


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def wait_for(probe, what):
    """Returns the first true value of probe(), which may fail while the window changes."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            found = probe()
        except (GLib.Error, LookupError, ValueError):
            found = None
        if found:
            return found
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")


class Window:
    def __init__(self, folder, *arguments, **environment):
        self.folder = folder
        self.log = tempfile.TemporaryFile()
        # ASan does not watch the libraries. Spoiling what is freed makes their use of it crash.
        environment["ASAN_OPTIONS"] = "max_free_fill_size=4096:" + environment.get(
            "ASAN_OPTIONS", "")
        self.process = subprocess.Popen(
            [os.environ["GRIDWALK"], *map(str, arguments)], cwd=folder, stderr=self.log,
            env={**os.environ, "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc",
                 "XDG_STATE_HOME": str(folder / "state"), "XDG_DATA_HOME": str(folder / "data"),
                 **environment})
        self.id = self.wait(lambda: xdotool(
            "search", "--onlyvisible", "--all", "--pid", self.process.pid, "--name", "Gridwalk$"),
            "the window")
        self.application = self.wait(lambda: next(
            (a for a in pyatspi.Registry.getDesktop(0)
             if a is not None and a.get_process_id() == self.process.pid), None), "AT-SPI")
        self.scale = int(environment.get("GDK_SCALE", 1))
        self.focus()

    def errors(self):
        self.log.seek(0)
        return self.log.read().decode(errors="replace")

    def wait(self, probe, what):
        def alive_and_probe():
            assert self.process.poll() is None, (
                f"the window ended with {self.process.returncode}:\n{self.errors()}")
            return probe()
        return wait_for(alive_and_probe, what)

    def take_focus(self):
        return xdotool("windowactivate", self.id, "getactivewindow") == self.id

    def focus(self):
        self.wait(self.take_focus, "focus")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()

    # Reading

    def widgets(self):
        """All that is on show, without the rows of long lists past their first screen."""
        pending = list(self.application)
        while pending:
            widget = pending.pop()
            if widget is not None and widget.getState().contains(pyatspi.STATE_VISIBLE):
                yield widget
                pending.extend(widget[i] for i in reversed(range(min(widget.childCount, 40))))

    def find(self, name, role=None):
        # GTK 4.8 names a button with a mnemonic twice over: "_Save Save".
        names = name, f"_{name} {name}"
        return self.wait(lambda: next((w for w in self.widgets() if w.name in names
                                       and role in (None, w.getRoleName())), None), name)

    def labels(self):
        return [w.name for w in self.widgets() if w.getRoleName() == "label"]

    def expect_label(self, text):
        return self.wait(lambda: next((label for label in self.labels() if text in label), None),
                         lambda: f"{text!r} among {self.labels()}")

    def canvas(self):
        return self.wait(lambda: next((w for w in self.widgets() if w.getRoleName() == "image"
                                       and w.name in ("Canvas", "캔버스")), None), "the canvas")

    def expect_answer(self, text):
        self.wait(lambda: text in self.canvas().description,
                  lambda: f"{text!r} in {self.canvas().description!r}")

    def title(self):
        return xdotool("getwindowname", self.id)

    def expect_title(self, title):
        self.wait(lambda: self.title() == f"{title} – Gridwalk",
                  lambda: f"the title {title!r}, not {self.title()!r}")

    def extents(self, widget):
        return widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def action_names(self):
        """All the window's actions. AT-SPI lists only those that are enabled."""
        return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "app.gridwalk.Gridwalk", "/app/gridwalk/Gridwalk/window/1", "org.gtk.Actions", "List",
            None, None, Gio.DBusCallFlags.NO_AUTO_START, -1)[0]

    def activate(self, action, target):
        """Fires an action that takes a string, which AT-SPI cannot; or one that takes None."""
        targets = [] if target is None else [GLib.Variant("s", target)]
        arguments = GLib.Variant("(sava{sv})", (action, targets, {}))
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "app.gridwalk.Gridwalk", "/app/gridwalk/Gridwalk/window/1", "org.gtk.Actions",
            "Activate", arguments, None, Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000)

    def screenshot(self, path):
        subprocess.run(["import", "-window", self.id, str(path)], check=True)

    def clipboard(self):
        command = ["xclip", "-o", "-selection", "clipboard"]
        return subprocess.run(command, capture_output=True, text=True).stdout

    # Acting. Points are on the canvas.

    def keys(self, *keys):
        xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        xdotool("type", "--delay", 25, "--", text)

    def point_at(self, x, y):
        xdotool("mousemove", "--window", self.id,
                round((x + FRAME) * self.scale), round((y + FRAME) * self.scale))
        time.sleep(0.08)

    def move(self, *points):
        box = self.extents(self.canvas())
        for x, y in points:
            self.point_at(box.x + x, box.y + y)

    def button(self, action, button=1):
        xdotool(action, button)
        time.sleep(0.08)

    def click(self, point, button=1):
        self.move(point)
        self.button("click", button)

    def drag(self, *points, button=1, release=True):
        self.move(points[0])
        self.button("mousedown", button)
        self.move(*points[1:])
        if release:
            self.button("mouseup", button)

    def press(self, name, role=None):
        """Clicks a control of the main window."""
        widget = self.find(name, role)
        box = self.wait(lambda: self.extents(widget).width and self.extents(widget), name)
        self.point_at(box.x + box.width / 2, box.y + box.height / 2)
        self.button("click")

    def answer_dialog(self, name, role="push button"):
        self.find(name, role).queryAction().doAction(0)

    def choose_question(self, title):
        self.press("Question")
        self.answer_dialog(title, "menu item")
        self.wait(lambda: not any(w.getRoleName() == "menu" for w in self.widgets()), "the menu")

    def copy(self, data, target="UTF8_STRING"):
        subprocess.run(["xclip", "-selection", "clipboard", "-t", target], check=True,
                       input=data if isinstance(data, bytes) else data.encode(),
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(0.3)

    def paste(self, data, target="UTF8_STRING"):
        self.copy(data, target)
        self.keys("ctrl+v")

    def choose_file(self, title, name):
        search = "search", "--onlyvisible", "--name", f"^{title}$"
        dialog = self.wait(lambda: xdotool(*search), title)
        self.wait(lambda: xdotool("windowactivate", dialog, "getactivewindow") == dialog, title)
        time.sleep(0.7)
        self.keys("ctrl+l" if title == "Open" else "ctrl+a")
        self.type(str(self.folder / name))
        time.sleep(0.7)
        self.keys("shift+End", "Delete", "Return")
        wait_for(lambda: not xdotool(*search), "the dialog to go")

    def expect_file(self, name):
        wait_for((self.folder / name).exists, name)
        return self.folder / name

    def find_cells(self, palette=False):
        """Returns a function from a row and a column to the middle of that cell."""
        box = self.extents(self.canvas())
        rows, columns = (int(self.find(n, "spin button").queryValue().currentValue)
                         for n in ("Rows", "Columns"))
        # As the canvas fits a maze: inside its margins, beside the rulers.
        left, top = 20 + 10 + 7 * len(str(rows)), 54 + 22 + 42 * palette
        right, bottom = box.width - 30, box.height - 66
        size = min((right - left) / columns, (bottom - top) / rows, 88)
        return lambda row, column: ((left + right) / 2 + (column - 0.5 - columns / 2) * size,
                                    (top + bottom) / 2 + (row - 0.5 - rows / 2) * size)


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.addCleanup(xdotool, "mouseup", 1, "mouseup", 3, "keyup", "shift")

    def open(self, *arguments, **environment):
        window = Window(self.folder, *arguments, **environment)
        self.addCleanup(window.kill)
        return window

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def solve(self, path):
        command = [os.environ["GRIDWALK_CLI"], "solve", str(path)]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def expect_exit(self, window):
        """A clean exit also means that the sanitizers found nothing."""
        self.assertEqual(window.process.wait(PATIENCE), 0, window.errors())
