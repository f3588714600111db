"""Usage: call.py tree|maze. Reads a case, and calls the function in solution.py with it."""
from __future__ import annotations

import runpy
import sys
from types import TracebackType


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Leaves out the frames that lead to the learner's code."""
    while trace is not None and trace.tb_frame.f_code.co_filename != "solution.py":
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


sys.excepthook = report
words = sys.stdin.read().split()
solution = runpy.run_path("solution.py")["solution"]
if sys.argv[1] == "tree":
    wires = [[int(a), int(b)] for a, b in zip(words[1::2], words[2::2])]
    answer = solution(int(words[0]), wires)
else:
    answer = solution([[int(digit) for digit in row] for row in words[2:]])
print("\n@answer", answer)
