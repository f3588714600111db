"""Usage: call.py [CLASS.]FUNCTION. Calls that in solution.py.

src/judge/call.h describes the input.
"""
from __future__ import annotations

import os
import sys
from types import TracebackType

SOURCE = os.path.join(os.path.dirname(__file__), "solution.py")

# What judges set up for a class. The built-in pow must stay.
MODULES = "bisect collections copy functools heapq itertools math operator re string typing"
PRELUDE = "".join(f"import {name}; from {name} import *\n" for name in MODULES.split()) + """
from builtins import *
import sys
sys.setrecursionlimit(550000)
"""


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Leaves out the frames that lead to the learner's code."""
    while trace is not None and trace.tb_frame.f_code.co_filename != SOURCE:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def read_argument() -> object:
    kind, n_rows = input().split()
    rows = [[int(word) for word in input().split()[1:]] for _ in range(int(n_rows))]
    if kind in "nl":
        return rows[0][0] if kind == "n" else rows[0]
    if kind == "t":
        return rows
    letters = [[chr(code) for code in row] for row in rows]
    return ["".join(row) for row in letters] if kind == "s" else letters


def spell(result: object) -> str:
    if isinstance(result, (list, tuple)):
        return "[" + ", ".join(map(spell, result)) + "]"
    if isinstance(result, float) and result.is_integer():
        return str(int(result))
    return str(result).lower() if isinstance(result, bool) else str(result)


sys.excepthook = report
given = [read_argument() for _ in range(int(input().split()[1]))]
names: dict[str, object] = {"__name__": "solution"}
if "." in sys.argv[1]:
    exec(PRELUDE, names)
with open(SOURCE, "rb") as source:
    exec(compile(source.read(), SOURCE, "exec", dont_inherit=True), names)
answer = eval(sys.argv[1].replace(".", "()."), names)(*given)
print("\n@answer", spell(answer))
