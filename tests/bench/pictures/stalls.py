"""Usage: stalls.py STOPWATCH [DOCUMENT...] [TASKS...]

Uses the real window on large documents, and prints the longest stall of its main loop in each task.
The words are keys of DOCUMENTS and TASKS; without any of a kind, all are taken, and with "open" no
task but that. --each prints every step on standard error, with the processor time of its longest
stall.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from driver import Window, xdotool

PROGRAM = Path(__file__).parents[2] / "judge/programs/maze-function.py"
MISTAKES = [("popleft()", "pop(); print(r, c, list(queue)[:9])"),
            ("return counts[-1][-1]", "print(counts); return counts"),
            ("return counts[-1][-1]", "raise ValueError(counts)")]
MAZE_PUZZLES = "regions spread cheapest waypoint fire maze".split()
NETWORK_PUZZLES = "bfs dfs regions distances reach colours tree diameter supply cut".split()


def generate(*arguments):
    return lambda path: subprocess.run(
        [os.environ["GRIDWALK_CLI"], "generate", *map(str, arguments), "-o", path], check=True)


def write_tree(n, describe):
    towers = [{"name": str(i), **describe(i)} for i in range(1, n + 1)]
    wires = [[towers[i // 2]["name"], towers[i]["name"]] for i in range(1, n)]
    return lambda path: path.write_text(
        json.dumps({"gridwalk": 1, "puzzle": "cut", "towers": towers, "wires": wires}))


def label_at_length(i):
    texts = ["A line of a label\n" * 1000, "Many words, 긴 이름표. " * 5000, "x" * 100000]
    return {"label": texts[i % 3], "weight": i, "name": f"{i} {texts[1]}." if i % 2 else str(i)}


def put_at_origin(_):
    return {"x": 0, "y": 0}


# Besides the largest, those just small enough to be shown as text, or solved without a job.
DOCUMENTS = {
    "typed-maze": ("256² maze", generate("maze", "--size", 256, "--shape", "scattered")),
    "row": ("1 × 65,536 maze", generate("maze", "--size", "1x65536", "--shape", "open")),
    "instant-maze": ("1024² maze", generate("maze", "--size", 1024, "--shape", "scattered")),
    "maze": ("4096² maze", generate("maze", "--size", 4096, "--shape", "corridors")),
    "typed-towers": ("5,000 towers", generate("tree", "--size", 5000)),
    "instant-towers": ("60,000 towers", generate("tree", "--size", 60000)),
    "towers": ("10⁶ towers", generate("tree", "--size", 1000000)),
    "star": ("A star of 60,000", generate("tree", "--size", 60000, "--shape", "star")),
    "labels": ("Long labels", write_tree(30, label_at_length)),
    "pile": ("1,000 towers at one point", write_tree(1000, put_at_origin)),
    "exercise": ("Largest boj-1753", generate("--exercise", "boj-1753", "--size", "largest")),
    "run": ("100² maze", generate("maze", "--size", 100, "--shape", "open")),
}


class User:
    """Each task yields the name of a step once it has taken that. It looks at the window only
    afterwards, since looking would take a core from it."""

    def __init__(self, window, path):
        self.window, self.path, self.keys = window, path, window.keys
        self.box = window.extents(window.canvas())

    def is_maze(self):
        with self.path.open() as file:
            return '"cells"' in file.read(400)

    def point(self, x, y):
        self.window.point_at(self.box.x + self.box.width / 2 + x,
                             self.box.y + self.box.height / 2 + y)

    def open(self):
        subprocess.run([os.environ["GRIDWALK"], self.path], check=True)
        yield "open"
        self.window.expect_title(self.path.name)

    def edit(self):
        self.keys("t")
        xdotool("keydown", "shift")
        self.keys(*["Right", "Down"] * 3)
        xdotool("keyup", "shift")
        self.point(0, 0)
        self.window.button("mousedown")
        for step in range(8):
            self.point(9 * step, 5 * step)
        self.window.button("mouseup")
        time.sleep(2)
        yield "draw, store an autosave"
        self.keys("Escape", "t", "Return", "Delete")
        yield "delete"
        self.keys("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+z")
        yield "undo, redo"
        self.keys("ctrl+s")
        yield "save"
        self.keys("ctrl+a", "ctrl+c", "Escape")
        yield "copy all"

    def zoom(self):
        for button in 4, 5:
            self.point(button, 0)
            xdotool("click", "--repeat", 30, "--delay", 50, button)
        self.keys("ctrl+0")
        yield "zoom"

    def ask(self):
        for puzzle in MAZE_PUZZLES if self.is_maze() else NETWORK_PUZZLES:
            self.window.activate("puzzle", puzzle)
            yield puzzle
        self.point(self.box.width / 2 + 150, self.box.height / 2 - 60)
        xdotool("click", "--repeat", 10, "--delay", 50, 5)
        yield "scroll the list"

    def replay(self):
        self.keys("ctrl+2", "Home")
        yield "the Steps page"
        self.keys("p")
        time.sleep(1)
        self.keys("End", "Page_Up", "Page_Up")
        yield "step"
        if not self.is_maze():
            self.window.activate("puzzle", "bfs")
            yield "search"
        for name, key in ("side by side", "F7"), ("present", "F5"), ("practise", "F6"):
            self.keys(key)
            yield name
            self.keys("Page_Up", "Page_Up", key)
            yield f"leave: {name}"
        self.keys("End", "ctrl+1")
        self.window.activate("puzzle", "maze" if self.is_maze() else "cut")
        yield "the answer"

    def read(self):
        self.keys("ctrl+3")
        yield "the Text page"
        self.keys("ctrl+End", "Return")
        time.sleep(0.3)
        yield "type"
        for _ in range(4):
            self.point(self.box.width / 2 + 150, 92 - self.box.height / 2)
            self.window.button("click")
            self.keys("Down", "Return")
            yield "another notation"
        self.keys("ctrl+1", "Escape", "ctrl+f", "2", "comma" if self.is_maze() else "1", "2")
        yield "find"
        self.keys("ctrl+a", "2", "Return", "Return", "Escape")
        yield "go to what is found"
        for _ in range(0 if self.is_maze() else 3):
            self.keys("Escape", "t", "Return")
            self.window.activate("edit-tower", None)
            yield "a tower's editor"
            self.keys("Escape")

    def open_dialogs(self):
        for action in ["export", "worksheet", "new-exercise", "generate"] + (
                [] if self.is_maze() else ["edit-loads"]):
            self.window.activate(action, None)
            yield action
            self.window.wait(lambda: xdotool("getactivewindow") != self.window.id, action)
            self.keys("Escape")
            self.window.focus()
            yield f"close: {action}"

    def run_code(self):
        if not self.is_maze():
            return
        self.keys("ctrl+4")
        yield "the My Code page"
        for right, wrong in MISTAKES:
            self.keys("ctrl+4", "ctrl+a")
            self.window.paste(PROGRAM.read_text().replace(right, wrong))
            yield "paste"
            self.keys("ctrl+Return")
            time.sleep(2)
            yield "run"
            for action in "first-step", "next-step", "last-step", "previous-step":
                self.window.activate(action, None)
            yield "step through the run"


TASKS = {
    "edit": ("Draw, delete, undo, save", User.edit),
    "zoom": ("Zoom", User.zoom),
    "ask": ("Each puzzle, and its list", User.ask),
    "replay": ("Steps, side by side, presenting", User.replay),
    "read": ("Text, Find, a tower's editor", User.read),
    "dialogs": ("Dialogs and their previews", User.open_dialogs),
    "code": ("My Code", User.run_code),
}


def come_to_rest(window):
    busy = None
    while busy != (busy := Path(f"/proc/{window.process.pid}/stat").read_text().split()[13:15]):
        time.sleep(0.2)


def measure(window, steps):
    longest, seen = None, len(window.errors())
    for step in steps:
        come_to_rest(window)
        assert window.process.poll() is None, window.errors()[-400:]
        said = window.errors()[seen:]
        seen += len(said)
        stalls = [tuple(map(int, each)) for each in re.findall(r"stall (\d+) (\d+)", said)]
        stall, work = max(stalls, default=(0, 0))
        longest = max(longest or 0, stall)
        if "--each" in sys.argv:
            print(f"{step}: {stall} ms ({work})", file=sys.stderr)
    return "" if longest is None else f"{longest} ms"


def choose(table):
    return [table[word] for word in sys.argv[2:] if word in table] or list(table.values())


def use(write, tasks):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "large.gridwalk"
        write(path)
        window = Window(Path(folder), LD_PRELOAD=os.path.abspath(sys.argv[1]))
        try:
            user = User(window, path)
            come_to_rest(window)
            return [measure(window, task(user)) for _, task in tasks]
        finally:
            window.kill()


def main():
    tasks = [("Open", User.open), *([] if "open" in sys.argv else choose(TASKS))]
    row = partial(print, "|", sep=" ", end=" |\n", flush=True)
    row(" | ".join(["Longest stall", *(title for title, _ in tasks)]))
    print("|---" + "|--:" * len(tasks) + "|")
    for title, write in choose(DOCUMENTS):
        row(" | ".join([title, *use(write, tasks)]))


if __name__ == "__main__":
    main()
