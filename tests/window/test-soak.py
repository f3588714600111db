"""Random actions at full speed. SOAK_ACTIONS and SOAK_SEED make a longer or another run."""
import os
import random
import re
import subprocess
import time

import tap
from driver import FRAME, WindowTest, xdotool

N_ACTIONS = int(os.environ.get("SOAK_ACTIONS", 400))
SEED = int(os.environ.get("SOAK_SEED", 1))
KEPT_TABS = 2
# GTK leaks a stream for each paste under X11.
LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}

KEYS = """ctrl+z ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v ctrl+d Delete Escape Escape
    Home End Page_Down Page_Down Page_Up p l s t w bracketright Return Left Down shift+Right
    F6 ctrl+0 ctrl+plus ctrl+minus ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+Tab ctrl+Tab ctrl+n
    ctrl+shift+n ctrl+shift+c 7 space a""".split()
ACTIONS = """weights diagonal break-wall all-ways spread count-moves border-exit invert clear
    letter order-by-name side-by-side side-by-side
    set-source add-source remove-source show-loads
    ask-agreeing answer-for-part start-here toggle-switch add-start add-exit remove-start copy-table
    go-to-answer align-row align-column distribute-across distribute-down""".split()
PUZZLES = re.search("The question: (.*)", subprocess.check_output(
    [os.environ["GRIDWALK_CLI"], "solve", "--help"], text=True))[1].split(", ")
PASTES = [
    "[[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]]",
    "{1: [2, 3], 2: [1], 3: [1], 4: []}",
    'graph { a [load=2.5]; "<b>&" [load=-1]; a -- "<b>&" -- 서울 -- a; 서울 -- d -- d }',
    "n\twires\tresult\n3\t[[1,2],[2,3]]\t1\n4\t[[1,2],[2,3],[3,4]]\t2\n",
    "S..#\n.#..\n..#E\n", "1 0 0\n-1 0 1\n", "[[1,2],[2,", "1",
    "Input 1\n2 3\n0 0 0\n1 1 0\nOutput 1\n3\nInput 2\n2 2\n0 0\n1 0\nOutput 2\n2\n",
    # These two are read, solved and painted on workers.
    ("1" * 1100 + "\n") * 1100,
    "".join(f"{tower // 2} {tower}\n" for tower in range(2, 70000)),
]
PROGRAM = """from collections import deque
q = deque([(0, 0), (0, 1), (1, 1)])
while q:
    print(*q.pop())
"""


class Soak(WindowTest):
    def point(self):
        return "mousemove", "--window", self.window.id, *(
            self.random.randrange(*span) for span in ((30, 620), (150, 560)))

    def stroke(self):
        """Perhaps with a key in the middle."""
        keys = ("key", self.random.choice(KEYS)) if self.random.random() < 0.2 else ()
        xdotool(*self.point(), "mousedown", 1, *self.point(), "sleep", 0.03, *keys)
        xdotool(*self.point(), "mouseup", 1)

    def click(self):
        xdotool(*self.point(), "click", self.random.choice([1, 1, 1, 4, 5]))

    def resize_panel(self):
        """A key in the middle may change the page, or the tab."""
        box = self.window.wait(lambda: self.window.extents(self.window.canvas()), "the canvas")
        xdotool("mousemove", "--window", self.window.id, box.x + box.width + FRAME, 300,
                "mousedown", 1, "mousemove_relative", "--", self.random.randrange(-200, 300), 0,
                "sleep", 0.05, "key", self.random.choice(KEYS), "mouseup", 1)

    def press_key(self):
        xdotool("key", self.random.choice(KEYS))

    def open_and_dismiss(self):
        xdotool("key", self.random.choice(["F5", "F2", "shift+F10"]), "sleep", 0.2)
        xdotool("key", "Right", "Escape")

    def find(self):
        """The bar may stay open, and then follows the edits."""
        text = self.random.choice(["4", "1 space 2", "z z"]).split()
        xdotool("key", "ctrl+f", *text, "Return", self.random.choice(["Return", "Escape"]))

    def edit_loads(self):
        """If there is no table to open, the keys go to the canvas."""
        self.window.activate("edit-loads", None)
        time.sleep(0.5)
        keys = "7 comma Return Down Page_Down ctrl+End ctrl+z ctrl+z ctrl+y ctrl+v".split()
        xdotool("key", *self.random.choices(keys, k=6))
        self.leave_dialogs()

    def choose_exercise(self):
        self.window.activate("new-exercise", None)
        time.sleep(1)
        xdotool("type", self.random.choice(["17", "boj-2", "pg", "tree"]))
        xdotool("key", "Return")
        self.leave_dialogs()

    def preview_export(self):
        self.window.activate(self.random.choice(["export", "worksheet"]), None)
        time.sleep(self.random.choice([0.5, 1.5]))
        self.leave_dialogs()

    def leave_dialogs(self):
        """Whichever there are: random keys may have opened others."""
        def list_dialogs():
            search = "search", "--onlyvisible", "--pid", self.window.process.pid
            return [found for found in xdotool(*search).split() if found != self.window.id]

        def attempt():
            dialogs = list_dialogs()
            for dialog in dialogs:
                xdotool("windowactivate", dialog)
                xdotool("key", "Escape")
            return not dialogs and self.window.take_focus()
        self.window.wait(attempt, lambda: f"{[xdotool('getwindowname', d) for d in list_dialogs()]}"
                                          f" to close, among {self.window.labels()}")

    def activate(self):
        wanted = "win." + self.random.choice(ACTIONS)

        def attempt():
            frame = self.window.application[0]
            if frame is None:  # AT-SPI gave up on a busy window
                return None
            actions = frame.queryAction()
            return [actions.doAction(index) for index in range(actions.nActions)
                    if actions.getName(index) == wanted] or "disabled"
        self.window.wait(attempt, wanted)

    def choose_puzzle(self):
        self.window.activate("puzzle", self.random.choice(PUZZLES))

    def paste(self):
        self.window.copy(self.random.choice(PASTES))
        xdotool("key", "Escape", "ctrl+v")

    def run_program(self):
        self.window.copy(PROGRAM)
        xdotool("key", "Escape", "ctrl+4", "ctrl+a", "ctrl+v", "sleep", 0.2,
                "key", self.random.choice(["ctrl+Return", "ctrl+shift+Return"]),
                "sleep", self.random.choice([0, 0.7]), "key", "Escape")

    def count_tabs(self):
        return sum(widget.name == "Close Tab" for widget in self.window.widgets())

    def close_tabs(self):
        """All but a few, some of them while they read or solve a paste."""
        self.window.keys("Escape", "Escape")
        time.sleep(0.5)  # for a tab that is fading out
        while (before := self.window.wait(lambda: self.count_tabs() + 1, "tabs") - 1) > KEPT_TABS:
            if self.random.random() < 0.5:
                self.paste()
            self.window.keys("ctrl+w")
            self.window.wait(lambda: self.has_closed(before),
                             lambda: f"fewer than {before} tabs among {self.window.labels()}")
            self.n_closed += 1

    def has_closed(self, before):
        """A busy window shows AT-SPI too few tabs, so the question may be yet to come."""
        if {"Save Changes?", "Save Your Code?"} & set(self.window.labels()):
            self.window.answer_dialog("Discard")
            time.sleep(0.3)
        return self.count_tabs() < before and self.window.take_focus()

    def test_random_actions(self):
        self.random = random.Random(SEED)
        self.window = self.open(**LEAKY)
        known = self.window.wait(self.window.action_names, "the actions")
        self.assertEqual([name for name in ACTIONS if name not in known], [])
        weights = {self.stroke: 20, self.click: 20, self.press_key: 45, self.activate: 6,
                   self.choose_puzzle: 3, self.paste: 4, self.open_and_dismiss: 1,
                   self.close_tabs: 1, self.resize_panel: 1, self.run_program: 1, self.find: 2,
                   self.edit_loads: 1, self.choose_exercise: 0.5, self.preview_export: 0.5}
        self.n_closed = 0
        for number in range(N_ACTIONS):
            self.random.choices(list(weights), list(weights.values()))[0]()
            self.assertIsNone(self.window.process.poll(), f"at {number}:\n{self.window.errors()}")
        self.window.wait(self.window.labels, "the window")
        self.window.keys("Escape", "Escape", *["ctrl+shift+n"] * KEPT_TABS)
        self.window.wait(lambda: self.window.title().startswith("Untitled"), "a new tab")
        self.close_tabs()
        self.assertGreater(self.n_closed, 0)
        print(f"# {N_ACTIONS} actions, {self.n_closed} tabs closed")
        self.assertIsNone(self.window.process.poll(), self.window.errors())


tap.main()
