"""Usage: stalls.py STOPWATCH

Uses the real window on large documents, and prints the longest stall of its main loop in each task.
"""
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import Window, xdotool

DOCUMENTS = {"1024² maze": ("maze", "--size", "1024", "--shape", "scattered"),
             "4096² maze": ("maze", "--size", "4096", "--shape", "corridors"),
             "10⁶ towers": ("tree", "--size", "1000000")}


def measure(window, task):
    """Waits until the window and its workers have come to rest."""
    seen, busy = len(window.errors()), None
    task()
    while busy != (busy := Path(f"/proc/{window.process.pid}/stat").read_text().split()[13:15]):
        time.sleep(0.6)
    return max(map(int, re.findall(r"stall (\d+)", window.errors()[seen:])), default=0)


def list_tasks(window, path):
    box = window.extents(window.canvas())

    def point(x, y):
        window.point_at(box.x + box.width / 2 + x, box.y + box.height / 2 + y)

    def draw():
        window.keys("t")
        xdotool("keydown", "shift")
        window.keys(*["Right", "Down"] * 6)
        xdotool("keyup", "shift")
        point(0, 0)
        window.button("mousedown")
        for step in range(12):
            point(9 * step, 5 * step)
        window.button("mouseup")

    def zoom():
        for button in 4, 5:
            point(button, 0)
            xdotool("click", "--repeat", 40, "--delay", 80, button)

    def replay():
        window.keys("ctrl+0", "ctrl+2", "Home", "p")
        time.sleep(3)
        window.keys("End", "Page_Up", "Page_Up", "End", "ctrl+1")

    return {
        "Open": lambda: subprocess.run([os.environ["GRIDWALK"], path], check=True),
        "Draw, store an autosave": lambda: (draw(), time.sleep(2)),
        "Delete": lambda: window.keys("Escape", "t", "Return", "Delete"),
        "Undo, redo": lambda: window.keys("ctrl+z", "ctrl+z", "ctrl+y"),
        "Zoom": zoom,
        "Replay": replay,
        "Save": lambda: window.keys("ctrl+s"),
    }


def main():
    table = {}
    for arguments in DOCUMENTS.values():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "large.gridwalk"
            subprocess.run([os.environ["GRIDWALK_CLI"], "generate", *arguments, "-o", path],
                           check=True)
            window = Window(Path(folder), LD_PRELOAD=os.path.abspath(sys.argv[1]))
            try:
                for name, task in list_tasks(window, path).items():
                    table.setdefault(name, []).append(f"{measure(window, task)} ms")
                assert window.process.poll() is None, window.errors()[-400:]
            finally:
                window.kill()
    print("| Longest stall |", " | ".join(DOCUMENTS), "|\n|---" + "|--:" * len(DOCUMENTS) + "|")
    for name, stalls in table.items():
        print(f"| {name} |", " | ".join(stalls), "|")


main()
