"""Runs each listing as the Steps page shows it. Its answer must be the solver's, and the lines that
each step lights must be those that Python runs."""
import contextlib
import functools
import io
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from collections import namedtuple
from pathlib import Path

import tap
from listing_cases import MAKERS

LISTINGS = Path(__file__).resolve().parents[2] / "data" / "listings"
N_CASES = int(os.environ.get("LISTING_CASES", 12))
# What stands for "never reached" in the listings; the tests compare it as -1.
INFINITE = 10 ** 9
# The marks whose first line begins a step.
OPENINGS = {"start", "visit", "exit", "back", "count", "call", "leave", "weigh", "done"}
MAX_COLUMNS = 43

Shown = namedtuple("Shown", "name py cpp java lit case")


def show(name, case):
    command = [Path(os.environ["G_TEST_BUILDDIR"], "puzzles", "show-listing"), LISTINGS,
               case.document]
    shown_name, *sources, steps = subprocess.check_output(command, text=True).split("\f")
    assert shown_name == name, f"{shown_name} instead of {name} for {case.document}"
    return Shown(name, *sources, [set(map(int, s.split())) for s in steps.splitlines()], case)


@functools.cache
def show_all():
    return [show(name, make(name, random.Random(f"{name} {i}")))
            for name, make in MAKERS.items() for i in range(N_CASES)]


def list_numbers(value):
    """Of a printed line or of a JSON value."""
    words = re.findall(r"-?\d+|None|true|false", str(value), re.I)
    numbers = [int({"none": -1, "true": 1, "false": 0}.get(w.lower(), w)) for w in words]
    return [-1 if number >= INFINITE else number for number in numbers]


def run_python(shown):
    """Returns the answer, and the numbers of the lines that ran."""
    lines, names = [], {}

    def note(frame, event, argument):
        if event == "line" and frame.f_code.co_filename == "listing":
            lines.append(frame.f_lineno)
        return note

    exec(compile(shown.py, "listing", "exec"), names)
    call = shown.case.python.format(**shown.case.values)
    sys.settrace(note)
    try:
        return eval(call, names), lines
    finally:
        sys.settrace(None)


def list_marks(name, language):
    """By line, from 1."""
    lines = (LISTINGS / f"{name}.{language}").read_text().splitlines()
    return ["", *(line.partition("@")[2] for line in lines)]


def split_into_steps(shown, lines):
    """The marked ones among the @lines that ran, as a set for each step. It does not look at what
    the replay lights."""
    marks, texts = list_marks(shown.name, "py"), ["", *shown.py.splitlines()]
    steps, previous = [], ""
    for line in lines:
        mark = marks[line]
        if "an old entry" in texts[line]:  # which the replay's heap never shows
            steps.pop()
        if not mark:
            continue
        # All starts are one step, and the colours take their start from the queue at once.
        goes_on = previous == "start" and (mark == "start" or shown.name == "colours")
        if mark in OPENINGS and marks[line - 1] != mark and not goes_on:
            steps.append(set())
        steps[-1].add(line)
        previous = mark
    return steps


def braces(value):
    return json.dumps(value).replace("[", "{").replace("]", "}")


def count_depth(value):
    return 1 + max(map(count_depth, value), default=0) if isinstance(value, list) else 0


def spell_java(value):
    if not isinstance(value, list):
        return str(value)
    if value and isinstance(value[0], str):
        return "new char[][]" + braces([list(row) for row in value]).replace('"', "'")
    return f"new int{'[]' * (count_depth(value) if value else 2)}{braces(value)}"


def write_statements(case, spell):
    """They print the answer with put ()."""
    values = {name: spell(value) for name, value in case.values.items()}
    *first, last = case.others.format(**values).split("; ")
    fields = [f"{name} = {values[name]}" for name in case.fields.split()]
    return "; ".join([*fields, *first, f"put({last});"])


def group(language):
    """Compilers are slow, so cases share a copy of their listing, and all are one program."""
    groups = {}
    for shown in show_all():
        groups.setdefault(getattr(shown, language), []).append(shown)
    return groups


def run_cpp(groups, folder):
    headers = "algorithm array deque iostream queue string tuple vector sys/wait.h unistd.h".split()
    spaces = calls = ""
    for i, (source, members) in enumerate(groups.items()):
        body = "".join(f"apart([] {{ {write_statements(s.case, braces)} }});\n" for s in members)
        spaces += f"namespace L{i} {{ {source}\nvoid run() {{ {body} }} }}\n"
        calls += f"L{i}::run();"
    (folder / "a.cpp").write_text("".join(f"#include <{h}>\n" for h in headers) + f"""
        using namespace std;
        void put(long long n) {{ cout << n << ' '; }}
        void put(pair<int, int> p) {{ put(p.first); put(p.second); }}
        template <class List, class = typename List::iterator>
        void put(const List &list) {{ for (auto x : list) put(x); }}
        // In a process of its own, so that each case finds the globals fresh.
        void apart(void (*run)()) {{
          if (fork() == 0) {{ run(); cout << endl; _exit(0); }}
          wait(nullptr);
        }}
        {spaces}
        int main() {{ {calls} }}""")
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", "a.cpp"], cwd=folder, check=True)
    return subprocess.check_output([folder / "a.out"], text=True)


def run_java(groups, folder):
    types = calls = ""
    for i, (source, members) in enumerate(groups.items()):
        types += f"static class L{i} {{ {source}\n"
        for j, shown in enumerate(members):
            types += f"void run{j}() {{ {write_statements(shown.case, spell_java)} }}\n"
            calls += f"new L{i}().run{j}();\n"
        types += "}\n"
    (folder / "Main.java").write_text(f"""import java.util.*;
        class Main {{
          {types}
          static void put(Object value) {{
            Object items = value instanceof Collection<?> c ? c.toArray() : value;
            System.out.println(Arrays.deepToString(new Object[] {{items}}));
          }}
          public static void main(String[] args) {{ {calls} }}
        }}""")
    return subprocess.check_output(["java", "Main.java"], cwd=folder, text=True)


class Listings(unittest.TestCase):
    def check_answer(self, shown, answer):
        self.assertEqual(list_numbers(answer), list_numbers(shown.case.expected),
                         f"{shown.name}: {shown.case.document}")

    def check_compiled(self, language, run):
        groups = group(language)
        with tempfile.TemporaryDirectory() as folder:
            lines = run(groups, Path(folder)).splitlines()
        for shown, line in zip(sum(groups.values(), []), lines, strict=True):
            self.check_answer(shown, line)

    def test_python(self):
        for shown in show_all():
            self.check_answer(shown, run_python(shown)[0])

    def test_the_program_of_an_article_prints_the_answer(self):
        cli, called = os.environ["GRIDWALK_CLI"], set()
        for shown in show_all()[::3]:
            document = shown.case.document
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "a.md")
                subprocess.run([cli, "export", "-", "-o", path, "--steps", "1-1", "--width", "16"],
                               input=document, text=True, check=True, capture_output=True)
                blocks = re.findall("(?s)```python\n(.*?)```", path.read_text())
            self.assertNotRegex(blocks[0], "# ")
            if len(blocks) == 2:
                called.add(shown.name)
                with contextlib.redirect_stdout(io.StringIO()) as printed:
                    exec("".join(blocks), {})
                solved = subprocess.run([cli, "solve", "-"], input=document, text=True,
                                        capture_output=True)
                self.assertEqual(printed.getvalue(), solved.stdout, document)
        self.assertEqual(set(MAKERS) - called, {"fire", "layers", "spread-layers"})

    def test_cpp(self):
        self.check_compiled("cpp", run_cpp)

    def test_java(self):
        self.check_compiled("java", run_java)

    def test_lit_lines_are_those_that_ran(self):
        for shown in show_all():
            self.assertEqual([lines for lines in shown.lit if lines],
                             split_into_steps(shown, run_python(shown)[1]),
                             f"{shown.name}: {shown.case.document}")

    def test_every_marked_line_is_lit_in_some_step(self):
        for name in MAKERS:
            lit = {line for s in show_all() if s.name == name for lines in s.lit for line in lines}
            marked = {line for line, mark in enumerate(list_marks(name, "py")) if mark}
            self.assertEqual(lit, marked, name)

    def test_languages_have_the_same_marks(self):
        for name in MAKERS:
            for language in "cpp", "java":
                self.assertEqual(set(list_marks(name, language)), set(list_marks(name, "py")), name)

    def test_shown_lines_are_short_and_without_marks(self):
        for shown in show_all():
            for line in f"{shown.py}\n{shown.cpp}\n{shown.java}".splitlines():
                self.assertNotRegex(line, r"@|type:| $")
                if not re.search(r"d[xy](\[\])? = ", line):  # eight moves are longer
                    self.assertLessEqual(len(line), MAX_COLUMNS, line)

    def test_all_are_tested_and_are_resources(self):
        files = sorted(path.name for path in LISTINGS.glob("[a-z]*.*"))
        listed = re.findall(r"listings/([^<]+)", LISTINGS.with_suffix(".gresource.xml").read_text())
        self.assertEqual(sorted(listed), files)
        self.assertEqual(sorted(f"{n}.{e}" for n in MAKERS for e in ("py", "cpp", "java")), files)


tap.main()
