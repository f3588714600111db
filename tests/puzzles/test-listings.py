"""Runs each listing that the Steps page shows, and compares it with the solver."""
import functools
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
N_CASES = 12
# What stands for "never reached" in the listings; the tests compare it as -1.
INFINITE = 10 ** 9
MOVES = {
    "": [[-1, 0], [1, 0], [0, -1], [0, 1]],
    "diagonal": [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]],
    "knight": [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
}


def braces(value):
    return json.dumps(value).replace("[", "{").replace("]", "}")


def solve(name, **members):
    puzzle = "cut" if name == "bridges" else name.split("-")[0]
    text = json.dumps({"gridwalk": 2, "puzzle": puzzle, **members})
    command = [os.environ["GRIDWALK_CLI"], "solve", "-", "--json", "--all"]
    return json.loads(subprocess.check_output(command, input=text, text=True))


def list_numbers(value):
    """Of a printed line or of a JSON value."""
    words = re.findall(r"-?\d+|inf|None|true|false", str(value), re.I)
    numbers = [int({"inf": -1, "none": -1, "true": 1, "false": 0}.get(w.lower(), w)) for w in words]
    return [-1 if number >= INFINITE else number for number in numbers]


def java_array(value):
    depth = len(re.search(r"\[+(?=[-\d])|$", json.dumps(value).replace("[], ", "")).group())
    return f"new int{'[]' * depth}{braces(value)}"


def call(py, cpp, java=None, **fields):
    """The call in each language. In C++ and Java the @fields are set first."""
    def java_value(value):
        return java_array(value) if isinstance(value, list) else value

    return {"py": py,
            "cpp": "".join(f"a.{k} = {braces(v)}; " for k, v in fields.items()) + f"put(a.{cpp});",
            "java": "".join(f"a.{k} = {java_value(v)}; " for k, v in fields.items())
            + f"put(a.{java or cpp});"}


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
    calls = {
        "cut": (f"best_cut({near}, {wires})", f"bestCut({braces(wires)})",
                f"bestCut({java_array(wires)})"),
        "bridges": (f"best_cut({near})", "bestCut()"),
    }.get(name, (f"{name}({near}, {start})", f"{name}({start})"))
    return call(*calls, near=near), answer


def make_forest(name, rng):
    n = rng.randint(2, 12)
    wires = [rng.sample(range(n), 2) for _ in range(rng.randint(1, n))]
    near = [sorted(b for w in wires for a, b in (w, w[::-1]) if a == v) for v in range(n)]
    sizes = solve(name, towers=[{"name": str(v)} for v in range(n)],
                  wires=[[str(a), str(b)] for a, b in wires])["sizes"]
    return call(f"regions({near})", "regions()", near=near), sizes


class Towers:
    """A network whose towers count from 1: a tree, or wires anywhere."""

    def __init__(self, rng, is_tree=False, directed=False, lengths=False):
        n = self.n = rng.randint(2, 10)
        towers = rng.sample(range(1, n + 1), n)
        ends = ([(towers[i], towers[rng.randrange(i)]) for i in range(1, n)] if is_tree else
                [rng.sample(towers, 2) for _ in range(rng.randint(1, (1 + directed) * n))])
        self.wires = [[a, b, rng.randint(0, 9)][:2 + lengths] for a, b in ends]
        self.start, self.directed = rng.choice(towers), directed
        turned = [[b, a, *rest] for a, b, *rest in self.wires]
        self.graph = self.list_neighbours(self.wires + ([] if directed else turned))
        self.turned = self.list_neighbours(turned + ([] if directed else self.wires))

    def list_neighbours(self, arrows):
        return [sorted(rest if rest[1:] else rest[0] for a, *rest in arrows if a == v)
                for v in range(self.n + 1)]

    def solve(self, puzzle):
        return solve(puzzle, start=str(self.start), directed=self.directed,
                     towers=[{"name": str(v + 1)} for v in range(self.n)],
                     wires=[[str(a), str(b), *rest] for a, b, *rest in self.wires])


def make_distances(name, rng):
    t = Towers(rng, directed=rng.random() < 0.5, lengths=name == "heap")
    function = "dijkstra" if name == "heap" else "distances"
    # Only Python leaves out the place of tower 0.
    calls = call(f"[-1] + {function}({t.graph}, {t.start})", f"{function}({t.start})",
                 graph=t.graph)
    return calls, [-1, t.solve("distances")["distances"]]


def make_reach(name, rng):
    t = Towers(rng, directed=rng.random() < 0.7)
    found = t.solve(name)
    return (call(f"reach({t.graph}, {t.turned}, {t.start})", f"reach({t.start})", graph=t.graph,
                 turned=t.turned), [found["answer"], len(found["reached_by"])])


def make_colours(name, rng):
    t = Towers(rng)
    return (call(f"two_colours({t.graph})", f"twoColours({t.n})", graph=t.graph),
            t.solve(name)["answer"] == "YES")


def make_tree(name, rng):
    t = Towers(rng, is_tree=True)
    found = t.solve(name)
    return (call(f"tree({t.graph}, {t.start})", f"tree({t.n}, {t.start})", graph=t.graph),
            [0, [parent or 0 for parent in found["parents"]], 0, found["depths"],
             0, found["sizes"]])


def make_diameter(name, rng):
    t = Towers(rng, is_tree=True, lengths=True)
    return (call(f"diameter({t.graph}, {t.start})", f"diameter({t.start})", graph=t.graph),
            t.solve(name)["answer"])


def make_maze(name, rng):
    free = [(r, c) for r in range(1, 6) for c in range(1, 7)
            if rng.random() < 0.75 or (r, c) in ((1, 1), (5, 6))]
    rows = ["".join(".#"[(r, c) not in free] for c in range(1, 7)) for r in range(1, 6)]
    path = solve(name, cells=rows, starts=[[1, 1]], exits=[[5, 6]])["path"]
    cells = ", ".join(f"new Cell{cell}" for cell in free)
    return call(f"way({set(free)}, (1, 1), (5, 6))", f"way({braces(free)}, {{1, 1}}, {{5, 6}})",
                f"way(Set.of({cells}), new Cell(1, 1), new Cell(5, 6))"), path


class Cells:
    """A grid of 5 × 6 with some set of moves, and three different open cells, counted from 0."""

    def __init__(self, rng, open_share=0.75):
        self.picked = [list(divmod(cell, 6)) for cell in rng.sample(range(30), 3)]
        self.grid = [[int(rng.random() < open_share or [x, y] in self.picked) for y in range(6)]
                     for x in range(5)]
        self.rows = [["#."[v] for v in row] for row in self.grid]
        self.rule = rng.choice(list(MOVES))
        self.moves = MOVES[self.rule]
        self.fields = {"n": 5, "m": 6, "grid": self.grid, "moves": self.moves}

    def solve(self, puzzle, *rules, **members):
        for end in {"starts", "exits"} & set(members):
            members[end] = [[x + 1, y + 1] for x, y in members[end]]
        return solve(puzzle, rules=[*rules, *self.rule.split()],
                     cells=["".join(row) for row in self.rows], **members)


def make_islands(name, rng):
    c = Cells(rng, 0.4)
    return call(f"regions({c.grid}, {c.moves})", "regions()", **c.fields), c.solve(name)["sizes"]


def make_alike(name, rng):
    c = Cells(rng)
    c.rows = [[rng.choice("RGB") if v else "#" for v in row] for row in c.grid]
    calls = call(f"regions({c.rows}, {c.moves})", "regions()", n=5, m=6, moves=c.moves)
    calls["cpp"] = f"a.grid = {braces([''.join(row) for row in c.rows])}; {calls['cpp']}"
    letters = braces(c.rows).replace('"', "'")
    calls["java"] = f"a.grid = new char[][]{letters}; {calls['java']}"
    return calls, c.solve(name, "cells=alike")["sizes"]


def make_flood(name, rng):
    c = Cells(rng)
    starts, (x, y) = sorted(c.picked[:2]), c.picked[2]
    found = c.solve("maze", starts=starts, exits=[[x, y]])
    py = f"bfs({c.grid}, {c.moves}, {starts})"
    cpp, java = f"bfs({braces(starts)})", f"bfs({java_array(starts)})"
    if rng.random() < 0.5 or not found["path"]:
        return call(py, cpp, java, **c.fields), found["distances"]
    return (call(f"way({c.grid}, {c.moves}, {py}, {x}, {y})", f"way(a.{cpp}, {x}, {y})",
                 f"way(a.{java}, {x}, {y})", **c.fields),
            [number - 1 for number in list_numbers(found["path"])])


def make_layers(name, rng):
    c = Cells(rng, 0.9)
    c.grid[0][0] = c.grid[4][5] = 1
    c.rows, c.rule = [["#."[v] for v in row] for row in c.grid], ""
    box = [[row[2 * z:2 * z + 2] for row in c.grid] for z in range(3)]
    moves = [[0, *move] for move in MOVES[""]] + [[-1, 0, 0], [1, 0, 0]]
    path = c.solve("maze", layers=3, starts=[[0, 0]], exits=[[4, 5]])["path"]
    if not path:
        return make_layers(name, rng)
    calls = call(f"way({box}, {moves}, bfs({box}, {moves}, [(0, 0, 0)]), (2, 4, 1))",
                 "way(a.bfs({{0, 0, 0}}), {2, 4, 1})",
                 "way(a.bfs(List.of(new Cell(0, 0, 0))), new Cell(2, 4, 1))",
                 h=3, n=5, m=2, box=box, moves=moves)
    return calls, [[(column - 1) // 2, row - 1, (column - 1) % 2] for row, column in path]


def make_waypoint(name, rng):
    c = Cells(rng, 0.65)
    start, point, end = c.picked
    c.rows[point[0]][point[1]] = "+"
    return (call(f"by_way_of({c.grid}, {c.moves}, {start}, {point}, {end})",
                 f"byWayOf({', '.join(map(braces, c.picked))})",
                 f"byWayOf({', '.join(map(java_array, c.picked))})", **c.fields),
            c.solve(name, starts=[start], exits=[end])["answer"])


def make_fire(name, rng):
    c = Cells(rng)
    start, *fires = c.picked
    for x, y in fires:
        c.rows[x][y] = "*"
    return (call(f"escape({c.grid}, {c.moves}, {fires}, {start})",
                 f"escape({braces(fires)}, {braces(start)})",
                 f"escape({java_array(fires)}, {java_array(start)})", **c.fields),
            c.solve(name, starts=[start], exits=[fires[0]])["distances"])


def make_cheapest(name, rng):
    c = Cells(rng)
    numbers = [[rng.randint(0, 9) if v else 1 for v in row] for row in c.grid]
    grid = [[numbers[x][y] if c.grid[x][y] else -1 for y in range(6)] for x in range(5)]
    x, y = c.picked[0]
    return (call(f"costs({grid}, {c.moves}, {x}, {y})", f"costs({x}, {y})",
                 **{**c.fields, "grid": grid}),
            c.solve(name, numbers=numbers, starts=[[x, y]], exits=c.picked[1:])["costs"])


MAKERS = {
    "bfs": make_network, "bridges": make_network, "cheapest": make_cheapest,
    "colours": make_colours, "cut": make_network, "dfs": make_network, "diameter": make_diameter,
    "fire": make_fire, "flood": make_flood, "heap": make_distances, "layers": make_layers,
    "maze": make_maze, "reach": make_reach, "regions-alike": make_alike,
    "regions-grid": make_islands, "regions-network": make_forest, "steps": make_distances,
    "tree": make_tree, "waypoint": make_waypoint,
}


# Each of these runs all listings in one program, since compilers are slow to start. They take a
# list of each listing's source and calls, and print a line for each call.

def run_py(listings, folder):
    programs = [source + "".join(f"print({c})\n" for c in calls) for source, calls in listings]
    (folder / "a.py").write_text(f"for program in {programs!r}: exec(program, {{}})")
    return subprocess.check_output([sys.executable, "a.py"], cwd=folder, text=True)


def run_cpp(listings, folder):
    headers = "algorithm array deque iostream map queue set string tuple vector".split()
    types = "".join(f"struct L{i} {{ {source} }};\n" for i, (source, _) in enumerate(listings))
    body = "".join(f"{{ L{i} a{{}}; {c} cout << endl; }}\n"
                   for i, (_, calls) in enumerate(listings) for c in calls)
    (folder / "a.cpp").write_text("".join(f"#include <{h}>\n" for h in headers) + f"""
        using namespace std;
        {types}
        void put(long long n) {{ cout << n << ' '; }}
        void put(pair<int, int> p) {{ put(p.first); put(p.second); }}
        template <class List, class = typename List::iterator>
        void put(const List &list) {{ for (auto x : list) put(x); }}
        int main() {{ {body} }}""")
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", "a.cpp"], cwd=folder, check=True)
    return subprocess.check_output([folder / "a.out"], text=True)


def run_java(listings, folder):
    types = ""
    for i, (source, calls) in enumerate(listings):
        body = "".join(f"{{ var a = new L{i}(); {c} }}\n" for c in calls)
        types += f"static class L{i} {{ {source} static void run() {{ {body} }} }}\n"
    (folder / "Main.java").write_text(f"""import java.util.*;
        class Main {{
          {types}
          static void put(Object value) {{
            Object items = value instanceof Collection<?> c ? c.toArray() : value;
            System.out.println(Arrays.deepToString(new Object[] {{items}}));
          }}
          public static void main(String[] args) {{
            {"".join(f"L{i}.run();" for i in range(len(listings)))}
          }}
        }}""")
    return subprocess.check_output(["java", "Main.java"], cwd=folder, text=True)


@functools.cache
def make_cases():
    cases = {}
    for name, make in MAKERS.items():
        rng = random.Random(name)
        cases[name] = [make(name, rng) for _ in range(N_CASES)]
    return cases


class Listings(unittest.TestCase):
    def check(self, language, run):
        self.assertEqual({path.stem for path in LISTINGS.glob(f"*.{language}")}, set(MAKERS))
        listings = [((LISTINGS / f"{name}.{language}").read_text(),
                     [calls[language] for calls, _ in cases])
                    for name, cases in make_cases().items()]
        with tempfile.TemporaryDirectory() as folder:
            lines = iter(run(listings, Path(folder)).splitlines())
        for name, cases in make_cases().items():
            for calls, expected in cases:
                self.assertEqual(list_numbers(next(lines)), list_numbers(expected),
                                 f"{name}: {calls[language]}")

    def test_python(self):
        self.check("py", run_py)

    def test_cpp(self):
        self.check("cpp", run_cpp)

    def test_java(self):
        self.check("java", run_java)

    def test_languages_mark_the_same_events(self):
        """That these are the events of the replays is for the tests in C to check."""
        for name in MAKERS:
            marks = [set(re.findall(r"@(\w+)", path.read_text()))
                     for path in LISTINGS.glob(f"{name}.*")]
            self.assertEqual(marks, [marks[0] | {"done"}] * 3, name)

    def test_all_are_resources(self):
        listed = re.findall(r"listings/([^<]+)", (LISTINGS / "../data.gresource.xml").read_text())
        self.assertEqual(sorted(listed), sorted(path.name for path in LISTINGS.glob("[a-z]*.*")))


tap.main()
