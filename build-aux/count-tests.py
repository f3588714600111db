"""Usage: count-tests.py TESTLOG.json

Prints how many test cases in meson's log passed, then a line for each that failed.
"""
import json
import re
import sys
from typing import Any

CASE = re.compile(r"^(not )?ok\b(.*)", re.MULTILINE)
SKIP = re.compile(r"#\s*SKIP", re.IGNORECASE)


def judge(test: dict[str, Any]) -> tuple[int, list[str]]:
    """How many of the program's cases passed, and the names of those that failed."""
    cases = CASE.findall(test.get("stdout", ""))
    passed = sum(not negated and not SKIP.search(name) for negated, name in cases)
    failed = [f"{test['name']}:{name}" for negated, name in cases if negated]
    if test["result"] == "SKIP" and test["returncode"] in (0, 77):
        return 0, []
    if test["result"] == "OK" and test["returncode"] == 0:
        return (passed if cases else 1), failed
    # A crash, a timeout or a leak found on exit leaves no "not ok" line.
    return passed, failed or [f"{test['name']}: {test['result']}, status {test['returncode']}"]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open(sys.argv[1], encoding="utf-8") as log:
        results = [judge(json.loads(line)) for line in log]
    print(sum(passed for passed, _ in results))
    for _, failed in results:
        for name in failed:
            print(name)


if __name__ == "__main__":
    main()
