"""Random documents for each listing, with the call that asks the listing the same question."""
import json
import os
import subprocess
from dataclasses import dataclass, field


@dataclass
class Case:
    document: str
    expected: object
    python: str  # an expression
    others: str  # in C++ and Java; only its last statement has a value
    values: dict = field(default_factory=dict)  # for the {names} in both
    fields: str = ""  # those values that C++ and Java keep in variables


def solve(document):
    command = [os.environ["GRIDWALK_CLI"], "solve", "-", "--json", "--all"]
    return json.loads(subprocess.check_output(command, input=document, text=True))


class Towers:
    """A network whose towers count from 1: a tree, and @n_extra wires; or wires anywhere."""

    def __init__(self, rng, n_extra=None, directed=False, lengths=False):
        n = self.n = rng.randint(2, 10)
        towers = rng.sample(range(1, n + 1), n)
        if n_extra is None:
            ends = [rng.sample(towers, 2) for _ in range(rng.randint(1, (1 + directed) * n))]
        else:
            ends = [(towers[i], towers[rng.randrange(i)]) for i in range(1, n)]
            ends += [rng.choices(towers, k=2) for _ in range(n_extra)]
        self.wires = [[a, b, rng.randint(0, 9)][:2 + lengths] for a, b in ends]
        self.start, self.directed = rng.choice(towers), directed
        turned = [[b, a, *rest] for a, b, *rest in self.wires]
        self.graph = self.list_neighbours(self.wires + ([] if directed else turned))
        self.turned = self.list_neighbours(turned) if directed else []

    def list_neighbours(self, arrows):
        return [sorted(rest if rest[1:] else rest[0] for a, *rest in arrows if a == v)
                for v in range(self.n + 1)]

    def ask(self, puzzle, pick, python, others, fields="n graph", **members):
        """@pick gives the expected value from the solver's JSON."""
        document = json.dumps({
            "gridwalk": 2, "puzzle": puzzle, "start": str(self.start), "directed": self.directed,
            "towers": [{"name": str(v + 1)} for v in range(self.n)],
            "wires": [[str(a), str(b), *rest] for a, b, *rest in self.wires], **members})
        return Case(document, pick(solve(document)), python, others, vars(self), fields)


def answer(found):
    return found["answer"]


def sizes(found):
    return found["sizes"]


def make_order(name, rng):
    function = "bfs" if name == "bfs" else "solution"
    return Towers(rng, directed=rng.random() < 0.5).ask(
        name, answer, function + "({n}, {graph}, {start})", function + "({start})")


def make_cut(name, rng):
    return Towers(rng, 0).ask("cut", answer, "solution({n}, {graph}, {wires})", "solution({wires})")


def make_bridges(name, rng):
    return Towers(rng, rng.randint(1, 4)).ask("cut", answer, "solution({n}, {graph})", "solution()")


def make_forest(name, rng):
    return Towers(rng).ask("regions", sizes, "solution({n}, {graph})", "solution()")


def make_distances(name, rng):
    t = Towers(rng, directed=rng.random() < 0.5, lengths=name == "heap")
    function = "dijkstra" if name == "heap" else "bfs"
    target = {"target": str(t.n)} if rng.random() < 0.5 else {}
    return t.ask("distances", lambda found: [-1, found["distances"]],
                 function + "({n}, {graph}, {start})", function + "({start})", **target)


def make_reach(name, rng):
    return Towers(rng, directed=rng.random() < 0.7).ask(
        name, lambda found: [found["answer"], len(found["reached_by"])],
        "solution({n}, {graph}, {turned}, {start})", "solution({graph}, {turned}, {start})", "n")


def make_colours(name, rng):
    return Towers(rng).ask(name, lambda found: found["answer"] == "YES", "solution({n}, {graph})",
                           "solution()")


def make_tree(name, rng):
    def pick(found):
        return [0, [p or 0 for p in found["parents"]], 0, found["depths"], 0, found["sizes"]]

    return Towers(rng, 0).ask(name, pick, "solution({n}, {graph}, {start})", "solution({start})")


def make_diameter(name, rng):
    return Towers(rng, 0, lengths=True).ask(name, answer, "solution({n}, {graph}, {start})",
                                            "solution({start})")


class Cells:
    """A grid of 5 × 6 with some set of moves, and three different open cells, counted from 0."""

    def __init__(self, rng, open_share=0.75):
        self.n, self.m = 5, 6
        self.picked = [list(divmod(cell, 6)) for cell in rng.sample(range(30), 3)]
        self.start, self.point, self.end = self.picked
        (self.sx, self.sy), (self.ex, self.ey) = self.start, self.end
        self.starts = self.picked[:rng.randint(1, 2)]
        self.graph = [[int(rng.random() < open_share or [x, y] in self.picked) for y in range(6)]
                      for x in range(5)]
        self.rows = [["#."[v] for v in row] for row in self.graph]
        self.rules = rng.choice([[], [], ["diagonal"], ["knight"]])

    def stack(self):
        """Takes the grid as three layers side by side."""
        self.h, self.m = 3, 2
        self.graph = [[row[2 * z:2 * z + 2] for row in self.graph] for z in range(3)]

    def ask(self, puzzle, pick, python, others, fields="n m graph", **members):
        for end in {"starts", "exits"} & set(members):
            members[end] = [[x + 1, y + 1] for x, y in members[end]]
        document = json.dumps({"gridwalk": 2, "puzzle": puzzle, "rules": self.rules,
                               "cells": ["".join(row) for row in self.rows], **members})
        return Case(document, pick(solve(document)), python, others, vars(self), fields)


def list_path(found):
    return [[row - 1, column - 1] for row, column in found["path"] or []]


def in_layers(cells):
    return [[y // 2, x, y % 2] for x, y in cells]


def make_maze(name, rng):
    c = Cells(rng)
    return c.ask(name, list_path, "way(bfs({graph}, {sx}, {sy}), {ex}, {ey})",
                 "bfs({sx}, {sy}); way({ex}, {ey})", starts=[c.start], exits=[c.end], count="cells")


def make_flood(name, rng):
    c = Cells(rng)
    return c.ask("maze", list_path, "way(bfs({graph}, {starts}), {ex}, {ey})",
                 "bfs({starts}); way({ex}, {ey})", starts=c.starts, exits=[c.end], count="moves")


def make_layers(name, rng):
    c = Cells(rng)
    c.stack()
    c.firsts, [(c.z, c.x, c.y)] = in_layers(c.starts), in_layers([c.end])
    return c.ask("maze", lambda found: in_layers(list_path(found)),
                 "way(bfs({graph}, {firsts}), {z}, {x}, {y})", "bfs({firsts}); way({z}, {x}, {y})",
                 "h n m graph", layers=3, starts=c.starts, exits=[c.end])


def make_spread(name, rng):
    c = Cells(rng, 0.85)
    c.firsts = starts = c.picked[:rng.randint(0, 3)]
    c.graph = [[1 if [x, y] in starts else v - 1 for y, v in enumerate(row)]
               for x, row in enumerate(c.graph)]
    question = "spread", answer, "bfs({graph}, {firsts})", "bfs({firsts})"
    if name == "spread":
        return c.ask(*question, starts=starts, exits=[c.end])
    c.stack()
    c.firsts = in_layers(starts)
    return c.ask(*question, "h n m graph", layers=3, starts=starts, exits=[c.end])


def make_islands(name, rng):
    return Cells(rng, 0.4).ask("regions", sizes, "solution({graph})", "solution()")


def make_alike(name, rng):
    c = Cells(rng)
    c.graph = c.rows = ["".join(rng.choice("RGB") if v else "#" for v in row) for row in c.graph]
    c.rules.append("cells=alike")
    return c.ask("regions", sizes, "solution({graph})", "solution()")


def make_waypoint(name, rng):
    c = Cells(rng, 0.65)
    c.rows[c.point[0]][c.point[1]] = "+"
    return c.ask(name, answer, "solution({graph}, {start}, {point}, {end})",
                 "solution({start}, {point}, {end})", starts=[c.start], exits=[c.end])


def make_fire(name, rng):
    c = Cells(rng)
    c.fires = sorted(c.picked[1:rng.randint(1, 3)])
    for x, y in c.fires:
        c.rows[x][y] = "*"
    return c.ask(name, lambda found: found["distances"], "solution({graph}, {fires}, {start})",
                 "solution({fires}, {start})", starts=[c.start], exits=[c.end])


def make_cheapest(name, rng):
    c = Cells(rng)
    c.graph = [[rng.randint(0, 9) if v else -1 for v in row] for row in c.graph]
    return c.ask(name, lambda found: found["costs"], "dijkstra({graph}, {sx}, {sy})",
                 "dijkstra({sx}, {sy})", numbers=[[abs(v) for v in row] for row in c.graph],
                 starts=[c.start], exits=[c.end])


MAKERS = {
    "bfs": make_order, "bridges": make_bridges, "cheapest": make_cheapest,
    "colours": make_colours, "cut": make_cut, "dfs": make_order, "diameter": make_diameter,
    "fire": make_fire, "flood": make_flood, "heap": make_distances, "layers": make_layers,
    "maze": make_maze, "reach": make_reach, "regions-alike": make_alike,
    "regions-grid": make_islands, "regions-network": make_forest, "spread": make_spread,
    "spread-layers": make_spread, "steps": make_distances, "tree": make_tree,
    "waypoint": make_waypoint,
}
