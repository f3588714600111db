"""The window under Wine, by pointer alone. Its title and its files tell what happened."""
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import tap
from installing import DRIVE

# Points of the window at its first size, with its shadow. Each menu's items are rows below it.
MAIN_MENU, EXPORT_MENU = 1044, 975
SAVE, PASTE, EXPORT = 130, 239, 130
EXPORT_BUTTON = -100, 77  # from the dialog's top right
NAME_FIELD = 450, 445


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.strip()


def copy(text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    time.sleep(3)  # Wine looks at the clipboard only now and then


def click(window, x, y):
    xdotool("mousemove", "--window", window, x - 3, y, "sleep", 0.3, "mousemove_relative", 3, 0,
            "sleep", 0.2, "click", 1, "sleep", 1)


def solve(path):
    command = [os.environ["GRIDWALK_CLI"], "solve", "--json", path]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


class Window(unittest.TestCase):
    def wait(self, probe):
        deadline = time.monotonic() + 90
        while not (found := probe()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.2)
        return found

    def find(self, title):
        window = self.wait(lambda: xdotool("search", "--onlyvisible", "--name", f"^{title}$"))
        time.sleep(1.5)
        return window

    def start(self, *arguments):
        process = subprocess.Popen([os.environ["GRIDWALK"], *arguments], stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def choose(self, window, menu, item):
        click(window, menu, 78)
        click(window, menu - 60, item)

    def name_file(self, title, path):
        dialog = self.find(title)
        copy("Z:" + str(path).replace("/", "\\"))
        click(dialog, *NAME_FIELD)
        xdotool("key", "Home", "shift+End", "ctrl+v", "sleep", 0.5, "key", "Return")
        self.wait(path.exists)

    def count_autosaved_towers(self):
        return [len(json.loads(path.read_text())["towers"])
                for path in DRIVE.glob("users/*/AppData/Local/gridwalk/drafts/*.gridwalk")]

    def test_from_drawing_to_picture(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        saved, picture = folder / "내 전력망.gridwalk", folder / "내 그림.png"

        process = self.start("--new", "network")
        window = self.find("Untitled – Gridwalk")
        click(window, 200, 300)
        for x in 200, 350, 500:
            xdotool("mousemove", "--window", window, x, 300, "sleep", 0.2, "mousedown", 1,
                    *["sleep", 0.1, "mousemove_relative", 75, 0] * 2, "sleep", 0.2, "mouseup", 1)
        self.wait(lambda: self.count_autosaved_towers() == [4])
        process.kill()
        process.wait()

        self.start()
        window = self.find("• Untitled – Gridwalk")
        self.choose(window, MAIN_MENU, SAVE)
        self.name_file("Save As", saved)
        self.assertEqual(solve(saved)["best"], [{"wire": ["2", "3"], "sides": [2, 2]}])
        self.wait(lambda: self.count_autosaved_towers() == [])

        # A second program hands its file over, and ends.
        self.assertEqual(self.start(shutil.copy(saved, folder / "사본.gridwalk")).wait(60), 0)
        self.assertEqual(self.find("사본.gridwalk – Gridwalk"), window)
        copy("서울 수원\r\n수원 대전\r\n")
        self.choose(window, MAIN_MENU, PASTE)
        self.find("• 사본.gridwalk – Gridwalk")

        self.choose(window, EXPORT_MENU, EXPORT)
        dialog = self.find("Export")
        width = int(xdotool("getwindowgeometry", dialog).split()[-1].split("x")[0])
        click(dialog, width + EXPORT_BUTTON[0], EXPORT_BUTTON[1])
        self.name_file("Export As", picture)
        self.assertEqual(solve(picture)["best"][0]["wire"], ["서울", "수원"])


tap.main()
