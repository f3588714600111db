"""What the source alone tells: which names are queues, which loops empty them, what is tested."""
from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

ADDS = {"append", "appendleft", "add", "put", "put_nowait", "insert"}
ADDS_SEVERAL = {"extend", "extendleft", "update"}
TAKES = {"pop", "popleft", "get", "get_nowait"}
REMOVES = {"remove", "discard"}
HEAP_FUNCTIONS = {"heappush", "heappop"}
PURE = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Attribute, ast.Subscript,
        ast.operator, ast.unaryop, ast.expr_context)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Lookup:
    """`table[a][b]`, `table[a, b]` or `(a, b) in table`, which can be worked out again."""
    table: str
    indices: list[ast.expr]
    line: int


@dataclass
class Condition:
    """The smallest part of an `if`, and the lookup of the place that it is about."""
    node: ast.expr
    text: str
    lookup: Lookup
    beside: list[Condition] = field(default_factory=list, repr=False)


def get_name(node: ast.AST) -> str | None:
    """Of `q` or `self.q`."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def split_subscripts(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, node.slice)
        node = node.value
    return node, indices


def is_pure(node: ast.AST) -> bool:
    return all(isinstance(part, PURE) for part in ast.walk(node))


def list_variables(*nodes: ast.AST) -> list[str]:
    names = [part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]
    return list(dict.fromkeys(names))


def list_lookups(root: ast.AST) -> Iterator[Lookup]:
    """The outer ones first."""
    inner = {id(node.value) for node in ast.walk(root) if isinstance(node, ast.Subscript)}
    for node in ast.walk(root):
        if isinstance(node, ast.Subscript) and id(node) not in inner:
            table, keys = split_subscripts(node)
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            table, keys = node.comparators[0], [node.left]
        else:
            continue
        name = get_name(table)
        indices = [i for key in keys for i in (key.elts if isinstance(key, ast.Tuple) else [key])]
        if name is not None and all(map(is_pure, indices)):
            yield Lookup(name, indices, node.lineno)


def list_conditions(test: ast.expr) -> Iterator[ast.expr]:
    if isinstance(test, ast.UnaryOp) and isinstance(test.operand, ast.BoolOp):
        test = test.operand
    if isinstance(test, ast.BoolOp):
        for value in test.values:
            yield from list_conditions(value)
    else:
        yield test


def list_assignments(root: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Each name that is given a value, `a, b = b, []` taken apart."""
    for node in ast.walk(root):
        if isinstance(node, ast.Assign):
            pairs = [(target, node.value) for target in node.targets]
        elif isinstance(node, (ast.AnnAssign, ast.AugAssign)) and node.value is not None:
            pairs = [(node.target, node.value)]
        else:
            continue
        for target, value in pairs:
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs += zip(target.elts, value.elts)
            elif (name := get_name(target)) is not None:
                yield name, value


def get_original(value: ast.expr) -> str | None:
    """The name in `a`, `a[:]`, `list(a)`, `a.copy()` or `a - seen`."""
    if isinstance(value, ast.Call):
        is_method = isinstance(value.func, ast.Attribute) and not value.args
        parts = [getattr(value.func, "value")] if is_method else value.args[:1]
        return get_original(parts[0]) if parts else None
    if isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice):
        return get_name(value.value)
    return get_original(value.left) if isinstance(value, ast.BinOp) else get_name(value)


def get_shortened(node: ast.AST) -> str | None:
    """The name in `q = q[1:]`."""
    name = get_name(node.targets[0]) if isinstance(node, ast.Assign) else None
    return name if name and ast.unparse(node) == f"{name} = {name}[1:]" else None


def read_offsets(node: ast.AST) -> list[tuple[int, ...]]:
    """The items of a literal such as `[-1, 1, 0, 0]` or `((0, 1), (1, 0))`; else none."""
    try:
        items = ast.literal_eval(node) if isinstance(node, (ast.List, ast.Tuple)) else []
    except (ValueError, TypeError):
        return []
    offsets = [tuple(item) if isinstance(item, (list, tuple)) else (item,) for item in items]
    numbers = [number for offset in offsets for number in offset]
    are_small = all(number in range(-2, 3) for number in numbers) and any(numbers)
    return offsets if are_small and len(offsets) > 1 and len(numbers) > 3 else []


def list_moves(tree: ast.Module) -> list[tuple[tuple[int, ...], int, int]]:
    """Each direction, with the lines of its first number and of its last."""
    lists = sorted((node.lineno, node.col_offset, offsets) for node in ast.walk(tree)
                   if isinstance(node, ast.expr) and (offsets := read_offsets(node)))
    pairs = [(offset, line, line) for line, _, offsets in lists for offset in offsets
             if len(offset) > 1]
    axes = [offsets for _, _, offsets in lists[:3]]
    if pairs or len(axes) < 2:
        return pairs
    return [(sum(parts, ()), lists[0][0], lists[1][0]) for parts in zip(*axes)]


class Survey:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.heap_functions = {name: name for name in HEAP_FUNCTIONS}
        self.heap_functions.update(
            (node.asname, node.name) for node in ast.walk(tree)
            if isinstance(node, ast.alias) and node.asname and node.name in HEAP_FUNCTIONS)
        self.lookups = list(list_lookups(tree))
        self.first_lines: dict[str, int] = {}
        for given, value in list_assignments(tree):
            self.first_lines[given] = min(value.lineno, self.first_lines.get(given, value.lineno))
        self.moves = list_moves(tree)
        self.loops = [node for node in ast.walk(tree) if isinstance(node, ast.For)]
        self.emptied: set[ast.expr] = set()  # in `for v in level` and `q[head]`, those nodes
        self.queues = self.find_queues()
        self.shrinking = self.list_receivers(tree, REMOVES) - self.queues
        self.sets = self.list_receivers(tree, {"add"}) | {
            name for node in ast.walk(tree)
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn))
            and (name := get_name(node.comparators[0])) is not None}
        self.conditions = self.find_conditions()

    def get_operation(self, node: ast.AST) -> tuple[str, ast.expr] | None:
        """For `q.pop()` or `heappop(q)`, what is called and on what."""
        if not isinstance(node, ast.Call):
            return None
        called: str = getattr(node.func, "attr", "") or getattr(node.func, "id", "")
        if called in self.heap_functions and node.args:
            return self.heap_functions[called], node.args[0]
        if isinstance(node.func, ast.Attribute) and not (called == "get" and node.args):
            return called, node.func.value
        return None

    def list_receivers(self, root: ast.AST, methods: set[str]) -> set[str]:
        found = filter(None, map(self.get_operation, ast.walk(root)))
        return {name for method, on in found if method in methods and (name := get_name(on))}

    def list_growing(self, root: ast.AST) -> set[str]:
        return self.list_receivers(root, ADDS | ADDS_SEVERAL | {"heappush"}) | {
            name for node in ast.walk(root)
            if isinstance(node, ast.AugAssign) and (name := get_name(node.target)) is not None}

    def list_lent(self) -> set[str]:
        """Names that are passed to a function which adds to that argument."""
        grown = {(node.name, i) for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)
                 for i, given in enumerate(node.args.args) if given.arg in self.list_growing(node)}
        return {name for node in ast.walk(self.tree) if isinstance(node, ast.Call)
                for i, argument in enumerate(node.args)
                if (get_name(node.func), i) in grown and (name := get_name(argument))}

    def find_levels(self, loop: ast.AST) -> set[str]:
        """Names that `loop` goes through and then gives the next level. Notes where."""
        names = set()
        for name, value in list_assignments(loop):
            for node in ast.walk(loop):
                if isinstance(node, ast.For) and get_name(node.iter) == name \
                        and get_original(value) in self.list_growing(node):
                    self.emptied.add(node.iter)
                    names |= {name, get_original(value) or name}
                if isinstance(node, COMPREHENSIONS) and get_name(node.generators[0].iter) == name \
                        and len(node.generators) > 1:
                    self.emptied.add(node.generators[0].iter)
                    names.add(name)
        return names

    def find_heads(self, loop: ast.While) -> set[str]:
        """Lists that `loop` fills, and reads by an index that it moves on. Notes where."""
        growing, tested = self.list_growing(loop), list_variables(loop.test)
        reads = [node for node in ast.walk(loop)
                 if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
                 and get_name(node.value) in growing and get_name(node.slice) in growing
                 and get_name(node.slice) in tested]
        self.emptied.update(reads)
        return {get_name(node.value) or "" for node in reads}

    def find_queues(self) -> set[str]:
        deleted = {get_name(node.value) or "" for node in ast.walk(self.tree)
                   if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del)}
        taken = self.list_receivers(self.tree, TAKES | {"heappop"}) | deleted
        for node in ast.walk(self.tree):
            taken.add(get_shortened(node) or "")
            if isinstance(node, ast.While):
                taken |= self.list_receivers(node, REMOVES) & set(list_variables(node.test))
        refills = {original for name, value in list_assignments(self.tree)
                   if name in taken and (original := get_original(value))}
        growing = self.list_growing(self.tree) | self.list_lent()
        # One that is taken from like this is a queue, even if the learner forgot to fill it.
        growing |= self.list_receivers(self.tree, {"popleft"})
        queues = (taken | refills) & growing | {
            name for name, value in list_assignments(self.tree)
            if name in taken and get_original(value) in growing}
        for node in ast.walk(self.tree):
            if isinstance(node, ast.For) and get_name(node.iter) in self.list_growing(node):
                self.emptied.add(node.iter)
                queues.add(get_name(node.iter) or "")
            if isinstance(node, (ast.While, ast.For)):
                queues |= self.find_levels(node)
            if isinstance(node, ast.While):
                queues |= self.find_heads(node)
        return queues

    def choose_lookup(self, node: ast.expr) -> Lookup | None:
        """The condition's own; or for `0 <= nx < n`, the next that uses `nx`."""
        variables = set(list_variables(node))
        related = [lookup for lookup in self.lookups if lookup.line >= node.lineno
                   and variables.intersection(list_variables(*lookup.indices))]
        nearest = min(related, key=lambda lookup: lookup.line, default=None)
        return next(list_lookups(node), nearest)

    def find_conditions(self) -> list[Condition]:
        conditions = []
        for node in ast.walk(self.tree):
            parts = [Condition(part, ast.unparse(part), lookup)
                     for part in (list_conditions(node.test) if isinstance(node, ast.If) else ())
                     if (lookup := self.choose_lookup(part)) is not None]
            for part in parts[:1]:
                part.beside = parts
            conditions += parts
        return conditions
