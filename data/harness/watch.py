"""Usage: watch.py MAIN [ARGUMENT]. Runs solution.py, or the harness that calls it, and records it.

The source is rewritten to report what it does, since a tracer that compared every table after
every line would take minutes on 100 x 100 cells. The verdict comes from another, untouched run.
"""
from __future__ import annotations

import ast
import builtins
import os
import runpy
import sys
from types import CodeType

from watch_log import Log
from watch_recorder import Recorder
from watch_rewrite import RECORDER, rewrite
from watch_survey import Survey

FOLDER = os.path.dirname(__file__)
SOURCE = os.path.join(FOLDER, "solution.py")


def main() -> None:
    with open(SOURCE, encoding="utf-8-sig") as file:
        tree = ast.parse(file.read())
    survey = Survey(tree)
    log = Log(os.path.join(FOLDER, "watch.log"), SOURCE)
    recorder = Recorder(log, survey)
    code: CodeType = compile(rewrite(tree, survey), SOURCE, "exec", dont_inherit=True)

    def get_code(*_arguments: object, **_options: object) -> CodeType:
        return code

    setattr(builtins, RECORDER, recorder)
    sys.argv.pop(0)
    log.take_over_output()
    try:
        if sys.argv[0] == SOURCE:
            exec(code, {"__name__": "__main__", "__file__": SOURCE})
        else:
            runpy.run_path(sys.argv[0], {"compile": get_code})
    except Exception as error:
        recorder.explain(error)


main()
