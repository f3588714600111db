"""Sources, loads, switches, and the question of supply."""
import json
import os
import subprocess
import unittest

import tap

TO_MW = "mpc.bus(:, [PD, QD]) = mpc.bus(:, [PD, QD]) / 1e3;\n"
BRANCHES = [(4, 3, 1), (3, 2, 1), (2, 1, 1), (4, 5, 1), (5, 1, 0), (5, 3, 0)]


def case(references=(4,), branches=BRANCHES, code=""):
    buses = "".join(f"{bus} {3 if bus in references else 1} {bus * 500};\n" for bus in range(1, 6))
    wires = "".join(f"{a} {b} 0 0 0 0 0 0 0 0 {status};\n" for a, b, status in branches)
    return f"mpc.bus = [\n{buses}];\nmpc.branch = [\n{wires}];\n{code}"


def run(text, *options, command="solve"):
    return subprocess.run([os.environ["GRIDWALK_CLI"], command, "-", *options], input=text,
                          capture_output=True, text=True)


def supply(text, *options):
    return json.loads(run(text, "--json", "--puzzle", "supply", *options).stdout)


def convert(text, *options):
    return run(text, *options, "-o", "-", "--to", "gridwalk", command="convert").stdout


class Supply(unittest.TestCase):
    def test_an_open_switch_and_its_remedies(self):
        answer = supply(case(), "--open-switch", "2-3", "--all")
        self.assertEqual((answer["answer"], answer["lost"], answer["unsupplied"]),
                         (2, 1500, ["1", "2"]))
        self.assertEqual(answer["restoring"], [{"wire": ["3", "2"], "load": 1500, "towers": 2},
                                               {"wire": ["5", "1"], "load": 1500, "towers": 2}])
        in_file = [(a, b, status * (a != 3)) for a, b, status in BRANCHES]
        self.assertEqual(supply(case(branches=in_file), "--all"), answer)
        self.assertEqual(supply(case(branches=in_file), "--close-switch", "1–5")["answer"], 0)
        self.assertEqual(supply(case(), "--close-switch", "3,5")["loops"], 1)

    def test_switching_moves_nothing_in_the_picture(self):
        def towers(*options):
            picture = run(case(), "-o", "-", "--to", "svg", *options, command="export").stdout
            return json.loads(convert(picture))["towers"]

        self.assertEqual(towers("--open-switch", "4-3", "--close-switch", "5-1"), towers())

    def test_the_table_has_the_greatest_load_first(self):
        table = run(case(), "--puzzle", "supply", "--csv", "--open-switch", "4-3",
                    "--open-switch", "2-1", "--set-load", "1=9,000").stdout
        self.assertEqual(table, "from,to,towers,load\n5,1,1,9000\n4,3,2,2500\n5,3,2,2500\n")

    def test_sources(self):
        for references, options, sources, n_dead in [
                ((4,), [], ["4"], 2), ((1, 4), [], ["1", "4"], 0), ((), [], ["1"], 3),
                ((4,), ["--start", "2"], ["2"], 3),
                ((4,), ["--source", "5", "--source", "2"], ["2", "5"], 0)]:
            saved = convert(case(references), "--puzzle", "supply", *options)
            for answer in (supply(case(references), "--open-switch", "2-3", *options),
                           supply(saved, "--open-switch", "2-3")):
                self.assertEqual((answer["sources"], answer["answer"]), (sources, n_dead))

    def test_without_loads_nothing_is_made_up(self):
        answer = supply("a b\nb-1 b\n", "--open-switch", "b-1,b")
        self.assertEqual((answer["answer"], answer["lost"], answer["restoring"]),
                         (1, None, [{"wire": ["b-1", "b"], "load": None, "towers": 1}]))

    def test_refusals(self):
        for options, words in [(["--open-switch", "1-4"], "no wire “1-4”"),
                               (["--open-switch", "1-2", "--close-switch", "2-1"], "both"),
                               (["--source", "9"], "no tower “9”"),
                               (["--source", "1", "--start", "2"], "both name"),
                               (["--set-load", "1=1,2"], "comma"), (["--set-load", "1"], "7=120")]:
            result = run(case(), "--puzzle", "supply", *options)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(words, result.stderr)

    def test_the_reference_bus_changes_no_other_answer(self):
        for options in ([], ["--puzzle", "bfs"], ["--puzzle", "dfs"], ["--weights"]):
            self.assertEqual(run(case(), "--json", *options).stdout,
                             run(case(()), "--json", *options).stdout)
        self.assertIn("Cut 4–3: loads of 4,500 and 3,000\n", run(case(), "--loads").stderr)


class Loads(unittest.TestCase):
    def test_the_unit_of_a_case(self):
        for code, unit in [("", "MW"), (TO_MW, "kW"), ("% " + TO_MW, "MW"), (TO_MW * 2, None),
                           ("mpc.bus(:,3) = 0.001 * mpc.bus(:,3);", "kW"),
                           ("mpc.bus(:, PD) = mpc.bus(:, PD) * 1.2;", None),
                           ("mpc.bus(:, QD) = mpc.bus(:, PD) / 1e3;", "MW")]:
            self.assertEqual(supply(convert(case(code=code)))["unit"], unit, code)

    def test_a_table_gives_the_load_at_the_far_end(self):
        for heading, unit in [("load (kW)", "kW"), ("P_kW", "kW"), ("부하[MW]", "MW"),
                              ("Load", None)]:
            answer = supply(f'from,to,{heading},state\na,b,"1,200",open\nb,c,0.5,closed\n'
                            "a,c,,open\n")
            self.assertEqual((answer["lost"], answer["unit"]), (1200.5, unit), heading)

    def test_a_doubtful_load_is_never_taken(self):
        for rows, words in [('b,c,"1,2"', "comma"), ("b,c,1,200", "quotes"), ("b,c,x", "no number"),
                            ("c,b,7", "another load")]:
            table = f"from,to,load\na,b,5\n{rows}\n"
            answer = supply(table)
            self.assertIsNone(answer["lost"])
            self.assertRegex(" ".join(answer["notes"]), f"line 3.*{words}")
            self.assertEqual(run(table, "--loads").returncode, 2)

    def test_semicolons_may_mean_a_decimal_comma(self):
        self.assertIn("“1,200” = 1200", run("from;to;load\na;b;1,200\nb;c;3\n").stderr)

    def test_only_what_is_new_needs_version_2(self):
        self.assertEqual(json.loads(convert("from,to,load\na,b,5\n"))["gridwalk"], 1)
        self.assertEqual(json.loads(convert("from,to,load (W)\na,b,5\n"))["gridwalk"], 2)

    def test_a_picture_shows_them_when_asked(self):
        pictures = [run(case(), "-o", "-", "--to", "svg", "--no-embed", *options, command="export")
                    for options in ([], ["--show-loads"])]
        self.assertGreater(pictures[1].stdout.count("<use"), pictures[0].stdout.count("<use") + 15)
        self.assertIn("no loads", run("1 2\n2 3\n", "-o", "-", "--show-loads",
                                      command="export").stderr)


tap.main()
