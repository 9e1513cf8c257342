"""Rewrites a solution to call the hooks of fewest_record.py. recording.rs lists the sites."""

from __future__ import annotations

import ast
from typing import Any

PUTS = {"append", "appendleft", "add", "put", "put_nowait", "heappush", "push", "enqueue"}
TAKES = {"popleft", "pop", "heappop", "get", "get_nowait", "dequeue"}
SCANS = {"index", "count", "remove"}
# A loop over one of these takes nothing out of a queue.
COUNTERS = {"range", "enumerate", "zip"}


def name_of(node: ast.AST) -> str:
    """`seen` for `seen`, `self.seen` and `seen[r][c]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "id", None) or getattr(node, "attr", "")


def index_holder(node: ast.Subscript) -> tuple[ast.AST, str]:
    """The node and the field that hold the index. Before Python 3.9 it has a wrapper."""
    return (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST, text: str) -> None:
        nodes = list(ast.walk(tree))
        tables = [node for node in nodes if isinstance(node, ast.Subscript)]
        self.indexed = {name_of(node) for node in tables}
        self.written = {name_of(node) for node in tables if isinstance(node.ctx, ast.Store)}
        self.own_functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.lines = [line.encode() for line in text.split("\n")]
        self.sites = ["board 1 0 1 0 "]
        # The functions that enclose the present node, and whether their returns are logged.
        self.enclosing = [("", False)]

    def site(self, kind: str, node: Any, last: Any = None) -> int:
        """Adds a site that spans `node`, or from its start to the end of `last`."""
        last = last or node
        ends = (node.lineno, node.col_offset), (last.end_lineno, last.end_col_offset)
        span = [f"{line} {len(self.lines[line - 1][:at].decode())}" for line, at in ends]
        self.sites.append(" ".join([kind, *span, self.enclosing[-1][0]]))
        return len(self.sites) - 1

    def call(self, hook: str, node: ast.AST, *arguments: Any) -> ast.Call:
        values = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
        call = ast.Call(ast.Name(f"_fewest_{hook}", ast.Load()), values, [])
        return ast.copy_location(call, node)

    def wrap(self, kind: str, value: ast.expr, at: Any = None, hook: str = "") -> ast.expr:
        """`value`, passed through the hook of a new site, which spans `at` or else `value`."""
        if isinstance(value, ast.Starred):
            value.value = self.wrap(kind, value.value, at, "each" if kind == "put" else hook)
            return value
        return self.call(hook or kind, value, self.site(kind, at or value), value)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(node))
        self.enclosing.append((node.name, not is_generator))
        self.generic_visit(node)
        if not is_generator:
            parameters = node.args.posonlyargs + node.args.args
            names = [it.arg for it in parameters if it.arg != "self"]
            values = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
            site = self.site("function", node, parameters[-1] if parameters else node)
            start = self.call(
                "function", node, site, values, tuple(sorted({*names, *self.indexed}))
            )
            end = self.call("return", node, self.site("return", node.body[-1]), None)
            node.body = [ast.Expr(start), *node.body, ast.Expr(end)]
        self.enclosing.pop()
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        value = node.value or ast.copy_location(ast.Constant(None), node)
        if isinstance(value, ast.Compare):
            value = self.wrap("part", value, hook="test")
        if self.enclosing[-1][1]:
            node.value = self.wrap("return", value, node)
        return node

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.test = self.wrap("test", node.test)
        return node

    visit_IfExp = visit_If

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        node.values = [self.wrap("part", value, hook="test") for value in node.values]
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(self.call("loop", node, self.site("loop", node, node.test))))
        node.test = self.wrap("test", node.test)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        is_counter = name_of(getattr(node.iter, "func", node)) in COUNTERS
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(self.call("loop", node, self.site("loop", node, node.iter))))
        node.iter = node.iter if is_counter else self.wrap("take", node.iter, hook="each")
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs = [self.wrap("test", test) for test in node.ifs]
        node.ifs.insert(0, self.call("loop", node.iter, self.site("loop", node.target, node.iter)))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = self.wrap("scan", node.comparators[0], node)
            node.left = self.wrap("look", node.left, node)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and self.wrap("put", node.value, node)
        return node

    def visit_List(self, node: ast.List | ast.Set) -> ast.AST:
        """A queue that is made with its first state in it."""
        self.generic_visit(node)
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        if len(node.elts) == 1 and not is_target and not isinstance(node.elts[0], ast.Constant):
            node.elts = [self.wrap("put", node.elts[0])]
        return node

    visit_Set = visit_List

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """`r, c = queue[head]` takes from a queue."""
        is_take = isinstance(node.value, ast.Subscript) and isinstance(node.targets[0], ast.Tuple)
        self.generic_visit(node)
        node.value = self.wrap("take", node.value) if is_take else node.value
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        is_table = len(chain) > 1 or name_of(node) in self.written
        if not is_table or any(isinstance(part, ast.Slice) for part in ast.walk(node)):
            return self.generic_visit(node)
        chain[0].value = self.visit(chain[0].value)
        for holder, field in map(index_holder, chain):
            setattr(holder, field, self.call("key", node, self.visit(getattr(holder, field))))
        if isinstance(node.ctx, ast.Load):
            return self.call("read", node, self.site("read", node), len(chain), node)
        last = getattr(holder, field)
        setattr(holder, field, self.call("write", node, self.site("write", node), len(chain), last))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, function, arguments = name_of(node.func), node.func, node.args
        self.generic_visit(node)
        if name in PUTS and arguments:
            arguments[-1] = self.wrap("put", arguments[-1], node)
        elif name == "extend" and arguments:
            arguments[-1] = self.wrap("put", arguments[-1], node, "each")
        elif name == "get" and arguments:
            arguments[0] = self.wrap("look", arguments[0], node)
        elif name in TAKES:
            return self.wrap("take", node)
        elif name in self.own_functions and arguments:
            arguments[-1] = self.wrap("call", arguments[-1], node)
        elif name in (("min", "sorted") if isinstance(function, ast.Name) else ("sort",)):
            node.func = self.wrap("choice", function, node)
        elif name in SCANS and isinstance(function, ast.Attribute):
            function.value = self.wrap("scan", function.value, node)
        return node
