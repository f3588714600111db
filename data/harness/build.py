"""Usage: build.py SOURCE. Compiles that. Only a fault is left to py_compile, which loads slowly."""
import io
import sys

sys.stderr = io.StringIO()  # a warning is to be given once
try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except Exception:
    import runpy

    sys.stderr = sys.__stderr__
    runpy.run_module("py_compile", run_name="__main__")
