"""Compiles solution.py to solution.marshal, without the statements that try it out.

A top-level statement goes if it only prints, asserts or exits, or if it is a sample: it calls
something and mentions a driver, which is `solution`, a source of input, or a name that leads to
one, such as `main`. All else is set-up, and stays. So does the set-up with which a `main()` begins.

What follows a sample may depend on it, so there an exception only ends its own statement.
Nothing is left of a file with no `solution`.
"""

from __future__ import annotations

import ast
import builtins
import marshal
import sys
import traceback
import warnings
from itertools import takewhile
from types import CodeType
from typing import Iterator

FILE = "solution.py"
INPUTS = {"input", "stdin", "open", "argv", "fileinput"}
TEST_RUNNERS = {"unittest", "doctest", "pytest", "timeit", "cProfile"}
OUTPUTS = {"print", "pprint", "exit", "quit", "_exit"}
# Names through which a file can define `solution` without binding it.
BACK_DOORS = {"exec", "globals", "locals", "vars", "setattr", "__dict__"}

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
DEFERRED = (*DEFINITIONS, ast.Lambda)
SCOPES = (*DEFERRED, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def walk(node: ast.AST, closed: tuple[type, ...]) -> Iterator[ast.AST]:
    """`node` and all below it, without the insides of the `closed` kinds."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, closed):
            pending.extend(ast.iter_child_nodes(node))


def binds(node: ast.AST) -> set[str]:
    """The names that `node` assigns or defines in its own scope."""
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
        elif isinstance(each, ast.Attribute) and each.attr in ("stdin", "argv"):
            names.add(each.attr)
    return names


def calls(node: ast.AST) -> list[str]:
    """The last name of each function that running `node` calls, the outermost first."""
    found = (each.func for each in walk(node, DEFERRED) if isinstance(each, ast.Call))
    return [getattr(function, "id", getattr(function, "attr", "")) for function in found]


def is_output(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return calls(statement)[0] in OUTPUTS
    return isinstance(statement, ast.Assert) or (
        isinstance(statement, ast.Raise) and "SystemExit" in uses(statement)
    )


def needed_by_solution(body: list[ast.stmt]) -> set[str]:
    """Goes through definitions and each variable's first value: a later one may be a sample's."""
    sources: dict[str, set[str]] = {}
    for statement in body:
        for name in binds(statement):
            if name not in sources or not calls(statement) or name == "solution":
                sources.setdefault(name, set()).update(uses(statement))
    needed, pending = set(), ["solution"]
    while pending:
        name = pending.pop()
        if name not in needed:
            needed.add(name)
            pending.extend(sources.get(name, ()))
    return needed


def find_drivers(body: list[ast.stmt], needed: set[str]) -> set[str]:
    passive = [(binds(each), uses(each)) for each in body if not calls(each)]
    own = set().union(*(binds(each) for each in body if not uses(each) & INPUTS))
    # A `solution2` is another attempt, whose samples are no set-up either.
    attempts = {
        name for names, _ in passive for name in names - needed if name.startswith("solution")
    }
    drivers: set[str] = set()
    found = {"solution"} | (INPUTS - own) | TEST_RUNNERS | attempts
    while not found <= drivers:
        drivers |= found
        found = set().union(*(names - needed for names, used in passive if used & drivers))
    return drivers


def forgiving(statement: ast.stmt) -> ast.stmt:
    handler = ast.ExceptHandler(None, None, [ast.Pass()])
    return ast.copy_location(ast.Try([statement], [handler], [], []), statement)


class Samples:
    def __init__(self, body: list[ast.stmt]) -> None:
        self.needed = needed_by_solution(body)
        self.drivers = find_drivers(body, self.needed)
        self.functions = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
        # What only the samples use, so that a test helper that is not here does no harm.
        trials = [each for each in body if self.is_sample(each) or binds(each) & self.drivers]
        self.sample_only = set().union(*map(uses, trials)) - self.needed
        self.seen = False

    def is_sample(self, node: ast.AST) -> bool:
        if "solution" in binds(node) and "solution" not in calls(node):
            return False
        return bool(calls(node) and uses(node) & self.drivers)

    def removed_from(self, body: list[ast.stmt]) -> list[ast.stmt]:
        kept: list[ast.stmt] = []
        for statement in body:
            if not self.stays(statement):
                kept.append(ast.copy_location(ast.Pass(), statement))
            elif self.may_fail(statement):
                kept.append(forgiving(statement))
            else:
                kept.append(statement)
        return kept

    def may_fail(self, statement: ast.stmt) -> bool:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            return {
                (each.asname or each.name).split(".")[0] for each in statement.names
            } <= self.sample_only
        names = binds(statement)
        return "solution" not in names and (self.seen or bool(names & self.drivers))

    def stays(self, statement: ast.stmt) -> bool:
        """Whether `statement` is set-up, once any samples within it have been taken out."""
        if self.has_set_up_heading(statement):
            for part in (statement, *getattr(statement, "handlers", ())):
                for block in ("body", "orelse", "finalbody"):
                    if hasattr(part, block):
                        setattr(part, block, self.removed_from(getattr(part, block)))
            return True
        if self.is_sample(statement):
            self.seen = True
            return self.cut_wrapper_to_set_up(statement)
        return not is_output(statement)

    def has_set_up_heading(self, statement: ast.stmt) -> bool:
        """Whether it is a block that runs once, and may hold both set-up and samples."""
        if isinstance(statement, ast.With):
            return not any(map(self.is_sample, statement.items))
        if isinstance(statement, ast.If):
            return not self.is_sample(statement.test)
        return isinstance(statement, ast.Try)

    def cut_wrapper_to_set_up(self, statement: ast.stmt) -> bool:
        """Ends a function called as `main()` at its first sample. Tells whether set-up is left."""
        call = statement.value if isinstance(statement, ast.Expr) else None
        if not isinstance(call, ast.Call) or call.args or call.keywords:
            return False
        wrapper = self.functions.get(getattr(call.func, "id", ""))
        if wrapper is None or wrapper.name in self.needed:
            return False
        start = list(takewhile(lambda each: not self.is_sample(each), wrapper.body))
        wrapper.body = [each for each in start if not is_output(each)] + [ast.Pass()]
        shared = (uses(wrapper) & self.needed).difference(dir(builtins))
        return bool(shared) or any("setrecursionlimit" in calls(each) for each in start)


def may_define_solution(module: ast.Module, code: CodeType) -> bool:
    """False only if running `module`, which compiles to `code`, could not give a `solution`."""
    for node in ast.walk(module):
        if isinstance(node, ast.Global) and "solution" in node.names:
            return True
        if isinstance(node, ast.NamedExpr) and node.target.id == "solution":
            return True
        if isinstance(node, ast.Attribute) and node.attr in BACK_DOORS | {"solution"}:
            return True
        if isinstance(node, ast.Name) and node.id in BACK_DOORS:
            return True
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            package = (node.module or "").split(".")[0]
            if package not in getattr(sys, "stdlib_module_names", ()):
                return True
    return "solution" in code.co_names


def main() -> None:
    warnings.simplefilter("ignore")
    with open(FILE, encoding="utf-8") as source:
        text = source.read()
    try:
        compile(text, FILE, "exec", dont_inherit=True)
        module = ast.parse(text, FILE)
        module.body = Samples(module.body).removed_from(module.body)
        code = compile(
            ast.fix_missing_locations(module), FILE, "exec", dont_inherit=True, optimize=0
        )
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    if not may_define_solution(module, code):
        code = compile("", FILE, "exec")
    with open("solution.marshal", "wb") as compiled:
        marshal.dump(code, compiled)


if __name__ == "__main__":
    main()
