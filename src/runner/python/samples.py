"""Compiles solution.py to solution.marshal, without the statements that try it out.

A top-level statement goes if it
- calls something and mentions a driver: `solution`, a source of input, or a name that leads to
  one, such as `main`;
- uses a variable that a removed statement would have set; or
- only prints, asserts or exits.

All else is set-up, and stays. So does the set-up with which a `main()` begins.
"""

from __future__ import annotations

import ast
import builtins
import marshal
import sys
import traceback
import warnings
from itertools import takewhile
from typing import Iterator

FILE = "solution.py"
INPUTS = {"input", "stdin", "open", "argv", "fileinput"}
TEST_RUNNERS = {"unittest", "doctest", "pytest", "timeit", "cProfile"}
OUTPUTS = {"print", "pprint", "exit", "quit", "_exit"}
MUTATORS = {"append", "extend", "add", "update"}

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = FUNCTIONS + COMPREHENSIONS + (ast.ClassDef,)


def walk(node: ast.AST, closed: tuple[type, ...]) -> Iterator[ast.AST]:
    """`node` and all below it, without the insides of the `closed` kinds."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, closed):
            pending.extend(ast.iter_child_nodes(node))


def binds(node: ast.AST) -> set[str]:
    """The names that `node` sets in its own scope."""
    names = set()
    for each in walk(node, SCOPES):
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
            names.add(each.id)
        elif isinstance(each, DEFINITIONS):
            names.add(each.name)
        elif isinstance(each, ast.arg):
            names.add(each.arg)
    return names


def uses(node: ast.AST) -> set[str]:
    """The outer names that `node` mentions, now or when a function in it is called."""
    names: set[str] = set()
    for each in walk(node, SCOPES):
        if isinstance(each, SCOPES):
            parts = list(ast.iter_child_nodes(each))
            names |= set().union(*map(uses, parts)).difference(*map(binds, parts))
            names.update(*(one.names for one in ast.walk(each) if isinstance(one, ast.Global)))
        elif isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Store):
            names.add(each.id)
        elif isinstance(each, ast.AugAssign):
            names |= binds(each.target)
        elif isinstance(each, ast.Attribute) and each.attr in ("stdin", "argv"):
            names.add(each.attr)
    return names


def fills(node: ast.AST) -> set[str]:
    """The containers that `node` adds to, as in `results.append(...)` or `results[i] = ...`."""
    containers = [
        each.value
        for each in walk(node, SCOPES)
        if (isinstance(each, ast.Attribute) and each.attr in MUTATORS)
        or (isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store))
    ]
    return {each.id for each in containers if isinstance(each, ast.Name)}


def calls(node: ast.AST) -> list[str]:
    """The last name of each function that running `node` calls."""
    found = (each for each in walk(node, FUNCTIONS + DEFINITIONS) if isinstance(each, ast.Call))
    return [getattr(call.func, "id", None) or getattr(call.func, "attr", "") for call in found]


def needed_by_solution(body: list[ast.stmt]) -> set[str]:
    """The names that `solution` reaches, through definitions and each variable's first value."""
    sources: dict[str, set[str]] = {}
    for statement in body:
        for name in binds(statement):
            if name not in sources or isinstance(statement, DEFINITIONS) or name == "solution":
                sources[name] = sources.get(name, set()) | uses(statement)
    needed, pending = set(), ["solution"]
    while pending:
        name = pending.pop()
        if name not in needed:
            needed.add(name)
            pending.extend(sources.get(name, ()))
    return needed


class Samples:
    def __init__(self, body: list[ast.stmt]) -> None:
        self.needed = needed_by_solution(body)
        self.functions = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
        self.unset: set[str] = set()
        defined = set().union(*(binds(each) for each in body if not uses(each) & INPUTS))
        rivals = {name for name in self.functions if name.startswith("solution")} - self.needed
        self.drivers = {"solution"} | (INPUTS - defined) | TEST_RUNNERS | rivals
        passive = [(binds(each) - self.needed, uses(each)) for each in body if not calls(each)]
        while more := {name for names, used in passive if used & self.drivers for name in names} - self.drivers:
            self.drivers |= more

    def is_sample(self, node: ast.AST) -> bool:
        if isinstance(node, DEFINITIONS):
            return False
        if "solution" in binds(node) and "solution" not in calls(node):
            return False
        used = uses(node)
        if isinstance(node, (ast.For, ast.While, ast.With)):
            used -= binds(node) - self.drivers
        return bool(used & self.unset or (calls(node) and used & self.drivers))

    def without_samples(self, body: list[ast.stmt]) -> list[ast.stmt]:
        kept = []
        for statement in body:
            if self.stays(statement):
                kept.append(statement)
            else:
                self.unset |= binds(statement) | (fills(statement) - self.needed)
                kept.append(ast.copy_location(ast.Pass(), statement))
        return kept

    def stays(self, statement: ast.stmt) -> bool:
        """Whether `statement` is set-up, once any samples within it have been taken out."""
        if isinstance(statement, ast.If) and "__name__" in uses(statement.test):
            return True  # As on the site, the guard is false.
        if isinstance(statement, (ast.If, ast.Try)):
            if isinstance(statement, ast.If) and self.is_sample(statement.test):
                return False
            for part in [statement, *getattr(statement, "handlers", ())]:
                for block in ("body", "orelse", "finalbody"):
                    if hasattr(part, block):
                        setattr(part, block, self.without_samples(getattr(part, block)))
            return True
        if is_output(statement):
            return False
        if self.is_sample(statement):
            return self.keep_set_up_of_wrapper(statement)
        self.unset -= binds(statement)
        return True

    def keep_set_up_of_wrapper(self, statement: ast.stmt) -> bool:
        """Cuts a function called as `main()` off at its first sample, if set-up comes before."""
        call = statement.value if isinstance(statement, ast.Expr) else None
        if not isinstance(call, ast.Call) or call.args or call.keywords:
            return False
        wrapper = self.functions.get(getattr(call.func, "id", ""))
        if wrapper is None or wrapper.name in self.needed:
            return False
        start = list(takewhile(lambda each: not self.is_sample(each), wrapper.body))
        wrapper.body = [each for each in start if not is_output(each)] + [ast.Pass()]
        shared = (uses(wrapper) & self.needed) - set(dir(builtins))
        return bool(shared) or any("setrecursionlimit" in calls(each) for each in start)


def is_output(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return calls(statement.value)[0] in OUTPUTS
    return isinstance(statement, ast.Assert)


def main() -> None:
    warnings.simplefilter("ignore")
    with open(FILE, encoding="utf-8") as source:
        text = source.read()
    try:
        compile(text, FILE, "exec", dont_inherit=True)
        module = ast.parse(text, FILE)
        module.body = Samples(module.body).without_samples(module.body)
        code = compile(ast.fix_missing_locations(module), FILE, "exec", dont_inherit=True, optimize=0)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    with open("solution.marshal", "wb") as compiled:
        marshal.dump(code, compiled)


if __name__ == "__main__":
    main()
