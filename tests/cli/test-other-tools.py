"""One network, as NetworkX, igraph and Graphviz write it in each format that Gridwalk reads."""
import json
import os
import random
import shutil
import subprocess
import tempfile
import unittest
import warnings
from pathlib import Path

import igraph
import networkx
import tap


def make_feeder():
    """A random tree with two loops, loads, and two open switches that would close more."""
    rand = random.Random(14)
    graph = networkx.Graph()
    for i in range(24):
        graph.add_node(f"bus{i}", load=float(rand.randint(1, 40)))
    for i in range(1, 24):
        graph.add_edge(f"bus{rand.randrange(max(0, i - 4), i)}", f"bus{i}", open=False)
    spare = sorted(tuple(sorted(pair)) for pair in networkx.non_edges(graph))
    for i, pair in enumerate(rand.sample(spare, 4)):
        graph.add_edge(*pair, open=i >= 2)
    return graph


def without_open_switches(graph):
    return networkx.Graph((a, b) for a, b, is_open in graph.edges(data="open") if not is_open)


def find_best_cut(graph, weigh):
    live, differences = without_open_switches(graph), []
    for wire in networkx.bridges(live):
        parts = networkx.connected_components(networkx.restricted_view(live, [], [wire]))
        first, second = (sum(map(weigh, part)) for part in parts)
        differences.append(abs(first - second))
    return {"answer": min(differences), "bridges": len(differences), "towers": len(live),
            "wires": live.number_of_edges()}


def write_json(data, path):
    path.write_text(json.dumps(data))


class OtherTools(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.feeder = make_feeder()

    def check(self, name, write, has_loads=True):
        path = self.folder / name
        write(path)
        questions = [([], lambda tower: 1)]
        if has_loads:
            questions.append((["--weights"], lambda tower: self.feeder.nodes[tower]["load"]))
        for rule, weigh in questions:
            with self.subTest(name=name, rule=rule):
                run = subprocess.run(
                    [os.environ["GRIDWALK_CLI"], "solve", "--json", "--puzzle", "cut", path, *rule],
                    capture_output=True, text=True)
                self.assertEqual(run.returncode, 0, run.stderr)
                expected, result = find_best_cut(self.feeder, weigh), json.loads(run.stdout)
                self.assertEqual({key: result[key] for key in expected}, expected)

    def test_networkx(self):
        for graph in self.feeder, self.feeder.to_directed():
            self.check("a.graphml", lambda path: networkx.write_graphml(graph, path))
            self.check("a.gml", lambda path: networkx.write_gml(graph, path))
            self.check("a.dot", lambda path: networkx.nx_pydot.write_dot(graph, path))
            self.check("a.json", lambda path: write_json(networkx.node_link_data(graph), path))
            self.check("a.cyjs", lambda path: write_json(networkx.cytoscape_data(graph), path))
            self.check("a.edgelist", lambda path: networkx.write_edgelist(graph, path), False)
        live = without_open_switches(self.feeder)
        lists = str(networkx.to_dict_of_lists(live))
        self.check("a.txt", lambda path: networkx.write_edgelist(live, path, data=False), False)
        self.check("a.py", lambda path: path.write_text(lists), False)
        self.check("a.adjlist", lambda path: networkx.write_adjlist(live, path), False)

    def test_igraph(self):
        for source in self.feeder, self.feeder.to_directed():
            graph = igraph.Graph.from_networkx(source)
            graph.vs["name"] = graph.vs["_nx_name"]
            del graph.vs["_nx_name"]
            self.enterContext(warnings.catch_warnings(action="ignore"))  # True is written as 1
            self.check("a.graphml", lambda path: graph.write_graphml(str(path)))
            self.check("a.gml", lambda path: graph.write_gml(str(path)))
            self.check("a.dot", lambda path: graph.write_dot(str(path)))
            graph.delete_edges(open=True)
            self.check("a.txt", lambda path: graph.write_edgelist(str(path)), False)
            self.check("a.ncol", lambda path: graph.write_ncol(str(path), weights=None), False)
            self.check("b.txt", lambda path: graph.write_adjacency(str(path)), False)

    def test_graphviz(self):
        source = self.folder / "source.dot"
        for graph in self.feeder, self.feeder.to_directed():
            networkx.nx_pydot.write_dot(graph, source)
            for name, *command in [("canon.gv", "dot", "-Tcanon"), ("placed.gv", "neato", "-Tdot"),
                                   ("drawn.gv", "dot", "-Txdot"), ("a.gml", "gv2gml")]:
                written = subprocess.check_output([*command, source])
                self.check(name, lambda path: path.write_bytes(written))


tap.main()
