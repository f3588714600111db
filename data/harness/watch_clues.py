"""What is logged only to explain a fault: the conditions tried, and an index that failed."""
from __future__ import annotations

import ast
import traceback
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from watch_log import Log, list_numbers
from watch_survey import Condition, Lookup, Survey, is_pure, list_variables

# A counterexample is small, and its fault comes early.
MAX_TESTS = 5000


def measure(table: object) -> list[int]:
    """The lengths of a list, of its first row, and so on."""
    extents: list[int] = []
    while isinstance(table, (list, str)) and table and len(extents) < 4:
        extents.append(len(table))
        table = table[0] if isinstance(table, list) and not (
            isinstance(table[0], str) and len(extents) > 1) else None
    return extents


@lru_cache(maxsize=None)
def prepare(expression: ast.expr | str) -> CodeType:
    text = expression if isinstance(expression, str) else ast.unparse(expression)
    code: CodeType = compile(text, "", "eval")
    return code


def evaluate(expression: ast.expr | str, frame: FrameType) -> Any:
    """None where the program itself could not have worked it out yet."""
    try:
        return eval(prepare(expression), frame.f_globals, frame.f_locals)
    except (NameError, LookupError, TypeError, AttributeError, ArithmeticError):
        return None


def list_upper_bounds(node: ast.expr) -> list[tuple[ast.expr, ast.expr, int]]:
    """From `nx < n` or `nx >= n`: the index, the bound, and what to add for the first too large."""
    if not isinstance(node, ast.Compare):
        return []
    sides = [node.left, *node.comparators]
    bounds = []
    for left, operator, right in zip(sides, node.ops, sides[1:]):
        if isinstance(operator, (ast.Lt, ast.GtE, ast.LtE, ast.Gt)):
            extra = isinstance(operator, (ast.LtE, ast.Gt))
            bounds += [(left, right, int(extra)), (right, left, 1 - extra)]
    return [bound for bound in bounds if is_pure(bound[1]) and list_variables(bound[1])]


class Clues:
    def __init__(self, log: Log, survey: Survey) -> None:
        self.log, self.survey = log, survey
        self.begin()

    def begin(self) -> None:
        self.n_tests = 0
        self.bounded: set[int] = set()
        for offset, first_line, last_line in self.survey.moves:
            self.log.add("move", first_line, "", last_line, list_numbers(offset))
        for loop in self.survey.loops:
            self.log.add("loop", loop.lineno, "", loop.end_lineno or 0)

    def note_break(self, line: int) -> None:
        self.n_tests += 1
        if self.n_tests <= MAX_TESTS:
            self.log.add("break", line)

    def note_rows(self, name: str, table: object) -> None:
        """`[[0] * m] * n` has one row, n times."""
        if isinstance(table, list) and len(table) > 1 \
                and isinstance(table[-1], list) and all(row is table[0] for row in table):
            self.log.add("shared", self.survey.first_lines.get(name, 0), name)

    def note_bounds(self, condition: Condition, frame: FrameType) -> None:
        lookup = condition.lookup
        extents = measure(evaluate(lookup.table, frame))
        indices = [ast.unparse(index) for index in lookup.indices]
        for index, bound, extra in list_upper_bounds(condition.node):
            limit, name = evaluate(bound, frame), ast.unparse(index)
            if name in indices[:2] and isinstance(limit, int) and len(extents) > 1:
                numbers = list_numbers((indices.index(name), limit + extra, *extents[:2]))
                self.log.add("bound", condition.node.lineno, lookup.table, 0, numbers,
                             name)

    def note_test(self, number: int, outcome: object, frame: FrameType) -> None:
        self.n_tests += 1
        if self.n_tests > MAX_TESTS:
            return
        condition = self.survey.conditions[number]
        if number not in self.bounded:
            self.bounded.add(number)
            for part in condition.beside:
                self.note_bounds(part, frame)
        place = tuple(evaluate(index, frame) for index in condition.lookup.indices)
        self.log.add("test", condition.node.lineno, condition.lookup.table, int(bool(outcome)),
                     list_numbers(place), condition.text)

    def note_miss(self, lookup: Lookup, frame: FrameType) -> bool:
        table = row = evaluate(lookup.table, frame)
        indices = [evaluate(index, frame) for index in lookup.indices]
        for index in indices:
            if not isinstance(row, (list, str)) or not isinstance(index, int):
                return False
            if not -len(row) <= index < len(row):
                self.log.add("shape", self.survey.first_lines.get(lookup.table, 0), lookup.table, 0,
                             measure(table))
                self.log.add("miss", lookup.line, lookup.table, 0, list_numbers(tuple(indices)))
                return True
            row = row[index]
        return False

    def explain(self, error: Exception) -> None:
        frames = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__)
                  if frame.f_code.co_filename == self.log.source]
        if isinstance(error, IndexError) and frames:
            frame, line = frames[-1]
            for lookup in self.survey.lookups:
                if lookup.line == line and self.note_miss(lookup, frame):
                    break
