"""Runs each listing that the Steps page shows, and compares it with the solver."""
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

LISTINGS = Path(__file__).resolve().parents[2] / "data" / "listings"
EVENTS = {"cut": "enter leave weigh done", "bridges": "enter leave weigh done",
          "dfs": "enter leave done", "bfs": "start visit done", "maze": "start visit back done",
          "regions-grid": "start visit count done", "regions-network": "start visit count done"}


def braces(value):
    return json.dumps(value).replace("[", "{").replace("]", "}")


def solve(name, **members):
    puzzle = "cut" if name == "bridges" else name.split("-")[0]
    text = json.dumps({"gridwalk": 1, "puzzle": puzzle, **members})
    command = [os.environ["GRIDWALK_CLI"], "solve", "-", "--json"]
    return json.loads(subprocess.check_output(command, input=text, text=True))


def make_network(name, rng):
    """Returns the call in each language, and what it should print."""
    n = rng.randint(2, 12)
    towers = rng.sample(range(n), n)
    wires = [[towers[i], towers[rng.randrange(i)]] for i in range(1, n)]
    if name != "cut":
        wires += [[rng.randrange(n), rng.randrange(n)] for _ in range(rng.randint(1, 4))]
    near = [sorted(b for w in wires for a, b in (w, w[::-1]) if a == v) for v in range(n)]
    start = rng.randrange(n)
    answer = solve(name, start=str(start), towers=[{"name": str(v)} for v in range(n)],
                   wires=[[str(a), str(b)] for a, b in wires])["answer"]
    py, cpp, java = {
        "cut": (f"best_cut({near}, {wires})", f"bestCut({braces(wires)})",
                f"bestCut(new int[][]{braces(wires)})"),
        "bridges": (f"best_cut({near})", "bestCut()", "bestCut()"),
    }.get(name, (f"{name}({near}, {start})", f"{name}({start})", f"{name}({start})"))
    calls = {"py": py, "cpp": f"a.near = {braces(near)}; show(a.{cpp});",
             "java": f"a.near = new int[][]{braces(near)}; System.out.println(a.{java});"}
    return calls, re.findall(r"-?\d+", str(answer))


def make_maze(name, rng):
    free = [(r, c) for r in range(1, 6) for c in range(1, 7)
            if rng.random() < 0.75 or (r, c) in ((1, 1), (5, 6))]
    rows = ["".join(".#"[(r, c) not in free] for c in range(1, 7)) for r in range(1, 6)]
    path = solve(name, cells=rows, starts=[[1, 1]], exits=[[5, 6]])["path"]
    cells = ", ".join(f"new Cell{cell}" for cell in free)
    calls = {"py": f"way({set(free)}, (1, 1), (5, 6))",
             "cpp": f"show(a.way({braces(free)}, {{1, 1}}, {{5, 6}}));",
             "java": f"System.out.println(a.way(Set.of({cells}), new Cell(1, 1), new Cell(5, 6)));"}
    return calls, re.findall(r"\d+", str(path))


def make_islands(name, rng):
    grid = [[int(rng.random() < 0.45) for _ in range(6)] for _ in range(5)]
    rules = rng.choice([[], ["diagonal"]])
    moves = [[dx, dy] for dx in (-1, 0, 1) for dy in (-1, 0, 1)
             if abs(dx) + abs(dy) in ((1, 2) if rules else (1,))]
    sizes = solve(name, rules=rules, cells=["".join("#."[v] for v in row) for row in grid])["sizes"]
    sides = "a.n = 5; a.m = 6;"
    calls = {"py": f"regions({grid}, {moves})",
             "cpp": f"{sides} a.grid = {braces(grid)}; a.moves = {braces(moves)}; "
                    "show(a.regions());",
             "java": f"{sides} a.grid = new int[][]{braces(grid)}; "
                     f"a.moves = new int[][]{braces(moves)}; System.out.println(a.regions());"}
    return calls, [str(size) for size in sizes]


def make_forest(name, rng):
    n = rng.randint(2, 12)
    wires = [rng.sample(range(n), 2) for _ in range(rng.randint(1, n))]
    near = [sorted(b for w in wires for a, b in (w, w[::-1]) if a == v) for v in range(n)]
    sizes = solve(name, towers=[{"name": str(v)} for v in range(n)],
                  wires=[[str(a), str(b)] for a, b in wires])["sizes"]
    calls = {"py": f"regions({near})", "cpp": f"a.near = {braces(near)}; show(a.regions());",
             "java": f"a.near = new int[][]{braces(near)}; System.out.println(a.regions());"}
    return calls, [str(size) for size in sizes]


def run_py(source, calls, folder):
    program = source + "".join(f"print({call})\n" for call in calls)
    return subprocess.check_output([sys.executable, "-c", program], text=True)


def run_cpp(source, calls, folder):
    headers = "algorithm", "deque", "iostream", "map", "queue", "set", "vector"
    (folder / "a.cpp").write_text("".join(f"#include <{h}>\n" for h in headers) + f"""
        using namespace std;
        struct Listing {{ {source} }};
        void put(int n) {{ cout << n << ' '; }}
        void put(pair<int, int> p) {{ put(p.first); put(p.second); }}
        void show(int n) {{ cout << n << endl; }}
        template <class List> void show(List list) {{ for (auto x : list) put(x); cout << endl; }}
        int main() {{ {" ".join(f"{{ Listing a{{}}; {call} }}" for call in calls)} }}""")
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", "a.cpp"], cwd=folder, check=True)
    return subprocess.check_output([folder / "a.out"], text=True)


def run_java(source, calls, folder):
    body = " ".join(f"{{ Listing a = new Listing(); {call} }}" for call in calls)
    (folder / "Listing.java").write_text(f"""import java.util.*;
        class Listing {{ {source} public static void main(String[] args) {{ {body} }} }}""")
    return subprocess.check_output(["java", "Listing.java"], cwd=folder, text=True)


class Listings(unittest.TestCase):
    def check(self, name, make):
        rng = random.Random(name)
        cases = [make(name, rng) for _ in range(20)]
        for language, run in ("py", run_py), ("cpp", run_cpp), ("java", run_java):
            source = (LISTINGS / f"{name}.{language}").read_text()
            self.assertEqual(set(re.findall(r"@(\w+)", source)), set(EVENTS[name].split()))
            with tempfile.TemporaryDirectory() as folder:
                output = run(source, [calls[language] for calls, _ in cases], Path(folder))
            self.assertEqual([re.findall(r"-?\d+", line) for line in output.splitlines()],
                             [expected for _, expected in cases], language)

    def test_cut(self):
        self.check("cut", make_network)

    def test_bridges(self):
        self.check("bridges", make_network)

    def test_bfs(self):
        self.check("bfs", make_network)

    def test_dfs(self):
        self.check("dfs", make_network)

    def test_maze(self):
        self.check("maze", make_maze)

    def test_regions(self):
        self.check("regions-grid", make_islands)
        self.check("regions-network", make_forest)


tap.main()
