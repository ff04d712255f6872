"""Finds the variables that a cell's code reads and sets."""

import ast
import dis
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple


class Names(NamedTuple):
    reads: set[str]
    """The names that the code reads before it sets them."""
    reads_later: set[str]
    """The names that its functions read when they are called."""
    sets: set[str]
    changes: set[str]
    """Names whose value may be changed in place, as by ``cards.append(…)`` or ``row[0] = …``."""
    imports: dict[str, str]
    """The statement that imports each name. ``from math import *`` is under the name "*"."""


def names_in(source: str) -> Names:
    """Read the bytecode, which has the names in the order of their use, whatever the statement."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
        code = compile(tree, "cell", "exec")
    reads, sets = set[str](), set[str]()
    for step in dis.get_instructions(code):
        if step.opname in ("STORE_NAME", "STORE_GLOBAL"):
            sets.add(step.argval)
        elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "DELETE_NAME") and step.argval not in sets:
            reads.add(step.argval)
    later = set(_read_by_functions(code)) - sets
    return Names(reads | later, later, sets, set(_changed_in_place(tree)), dict(_imports(tree)))


def _read_by_functions(code: CodeType) -> Iterator[str]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            steps = dis.get_instructions(inner)
            yield from (one.argval for one in steps if one.opname in ("LOAD_NAME", "LOAD_GLOBAL"))
            yield from _read_by_functions(inner)


def _changed_in_place(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                yield from _base_name(node)
            case ast.Expr(ast.Call(ast.Attribute() as method)):
                yield from _base_name(method)


def _base_name(node: ast.expr) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _imports(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                yield alias.asname or alias.name.partition(".")[0], ast.unparse(statement)
