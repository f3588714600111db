"""Rewrites a program so that it tells the recorder what it does, and does the same as before."""
from __future__ import annotations

import ast
import copy

from watch_survey import (ADDS, ADDS_SEVERAL, HEAP_FUNCTIONS, REMOVES, TAKES, Survey, get_name,
                          get_shortened, list_assignments, split_subscripts)

RECORDER = "_gridwalk"


def report(method: str, at: ast.expr | ast.stmt, *arguments: ast.expr | str | int) -> ast.Call:
    """The call `_gridwalk.method(line, *arguments)`."""
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    given = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in (at.lineno, *arguments)]
    return ast.copy_location(ast.Call(function, given, []), at)


def as_statement(call: ast.Call) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def load(name: str) -> ast.expr:
    owner, _, member = name.partition(".")
    variable = ast.Name(owner, ast.Load())
    return ast.Attribute(variable, member, ast.Load()) if member else variable


def describe_calls(function: ast.FunctionDef) -> str:
    """A search calls itself in a loop or in several places; `find` calls itself once."""
    nodes = list(ast.walk(function))
    n_calls = sum(isinstance(node, ast.Call) and function.name
                  == (get_name(node.func) or "").removeprefix("self.") for node in nodes)
    has_loop = any(isinstance(node, (ast.For, ast.While, ast.comprehension)) for node in nodes)
    return "once" if n_calls == 0 else "search" if n_calls > 1 or has_loop else "chain"


class Rewriter(ast.NodeTransformer):
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.followed = survey.queues | survey.sets
        self.conditions = {condition.node: i for i, condition in enumerate(survey.conditions)}
        self.breaks = {node for loop in survey.loops for node in ast.walk(loop)
                       if isinstance(node, (ast.Break, ast.Return))}

    def visit(self, node: ast.AST) -> object:
        rewritten = super().visit(node)
        if isinstance(node, (ast.Name, ast.Attribute)) and node in self.survey.emptied:
            return report("go_through", node, get_name(node) or "", node)
        if isinstance(node, ast.expr) and node in self.conditions:
            return report("test", node, self.conditions[node], rewritten)
        if isinstance(node, (ast.Break, ast.Return)) and node in self.breaks:
            return [as_statement(report("note_break", node)), rewritten]
        return rewritten

    def visit_Call(self, node: ast.Call) -> ast.expr:
        method, receiver = self.survey.get_operation(node) or ("", node)
        table, indices = split_subscripts(receiver)
        name = get_name(table)
        self.generic_visit(node)
        if name is None or node.keywords:
            return node
        if len(indices) == 1 and method in ("append", "add"):
            return report("link", node, name, table, getattr(receiver, "slice"), method, *node.args)
        if not indices and method in HEAP_FUNCTIONS:
            return report("call", node, name, method, node.func, *node.args)
        if not indices and name in self.followed | self.survey.shrinking \
                and method in ADDS | ADDS_SEVERAL | TAKES | REMOVES:
            return report("call_method", node, name, method, receiver, *node.args)
        if not indices and method in ADDS:
            return report("call_lent", node, method, receiver, *node.args)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        table, indices = split_subscripts(node)
        name = get_name(table)
        if node in self.survey.emptied:
            return report("read_head", node, name or "", table, node.slice)
        if name is None or isinstance(node.ctx, ast.Load) \
                or any(isinstance(part, ast.Slice) for part in ast.walk(node)):
            self.generic_visit(node)
            return node
        self.generic_visit(node)
        table, indices = split_subscripts(node)
        # `dist[-1][-1]` means the last cell; an index that merely comes out as -1 is a mistake.
        counts_back = any(isinstance(index, ast.UnaryOp) for index in indices)
        entry = report("find_entry", node, name, counts_back, table, *indices)
        return ast.copy_location(ast.Attribute(entry, "value", node.ctx), node)

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> list[ast.stmt]:
        if (queue := get_shortened(node)) in self.survey.queues:
            node.value = report("drop_head", node, queue, load(queue))
        names = [name for name, _ in list_assignments(node) if name in self.followed]
        self.generic_visit(node)
        return [node] + [as_statement(report("meet", node, name, load(name))) for name in names]

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        name = get_name(node.target)
        self.generic_visit(node)
        if name in self.followed and isinstance(node.op, (ast.Add, ast.BitOr)):
            node.value = report("join", node, name, load(name), node.value)
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.stmt:
        self.generic_visit(node)
        node.body.insert(0, as_statement(report("go_round", node, isinstance(node, ast.While))))
        return node

    visit_While = visit_For

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        self.generic_visit(node)
        if node.value is None:
            node.value = ast.Constant(None)
        node.value = report("note_return", node, node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        kind = describe_calls(node)
        yields = any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in ast.walk(node))
        self.generic_visit(node)
        if yields or node.name.startswith("__"):
            return node
        arguments = [load(given.arg) for given in node.args.args if given.arg != "self"]
        enter = as_statement(report("enter", node, node.name, kind, *arguments))
        leave = as_statement(report("leave", node))
        node.body = [enter, ast.copy_location(ast.Try(node.body, [], [], [leave]), node)]
        return node


def rewrite(tree: ast.Module, survey: Survey) -> ast.Module:
    """Changes `tree`. The survey keeps copies of the nodes that it works out again."""
    rewriter = Rewriter(survey)
    survey.lookups, survey.conditions = copy.deepcopy((survey.lookups, survey.conditions))
    rewriter.visit(tree)
    return ast.fix_missing_locations(tree)
