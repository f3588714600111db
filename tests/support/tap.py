"""Runs a module's unittest cases and reports them as TAP, which meson counts."""
import os
import sys
import unittest

UNDER_WINE = "GRIDWALK_SETUP" in os.environ
posix_only = unittest.skipIf(UNDER_WINE, "not on Windows")


def flatten(suite):
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


def main():
    """Words on the command line select the tests that have one of them in their name."""
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    tests = [t for t in flatten(suite) if any(word in t.id() for word in sys.argv[1:] or [""])]
    print(f"1..{len(tests)}", flush=True)
    failed = False
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        failed = failed or not result.wasSuccessful()
        print("ok" if result.wasSuccessful() else "not ok", number, test.id().split(".", 1)[1],
              *(f"# SKIP {reason}" for _, reason in result.skipped))
        for _, trace in result.errors + result.failures:
            print("# " + trace.rstrip().replace("\n", "\n# "))
        sys.stdout.flush()
    sys.exit(failed)
