"""Works out which earlier cells a cell needs, from the names that each one reads and sets."""

import ast
import symtable
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple


class Cell(NamedTuple):
    id: str
    source: str
    original: str = ""
    """The book's version, whose names stand in for those of a source that cannot be parsed."""


class Names(NamedTuple):
    reads: set[str]
    sets: set[str]
    imports: set[str]
    changes: set[str]
    """Names whose value may be changed in place, as by ``cards.append(…)`` or ``row[0] = …``."""


def names_in(cell: Cell) -> Names:
    try:
        return _names_in(cell.source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _names_in(cell.original)


def _names_in(source: str) -> Names:
    names = Names(set(), set(), set(), set())
    for statement in ast.parse(source).body:
        table = symtable.symtable(ast.unparse(statement), "cell", "exec")
        reads = set(_globals_read(table))
        if isinstance(statement, ast.AugAssign):
            reads.update(_base_name(statement.target))
        names.reads.update(reads - names.sets - names.imports)
        symbols = table.get_symbols()
        names.sets.update(one.get_name() for one in symbols if one.is_assigned())
        names.imports.update(one.get_name() for one in symbols if one.is_imported())
        names.changes.update(_changed_in_place(statement))
    return names


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (
        one.get_name() for one in table.get_symbols() if one.is_referenced() and one.is_global()
    )
    for inner in table.get_children():
        yield from _globals_read(inner)


def _changed_in_place(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                yield from _base_name(node)
            case ast.Expr(ast.Call(ast.Attribute() as method)):
                yield from _base_name(method)


def _base_name(node: ast.expr) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


class Planner:
    """Remembers which cells have run, so that none is run again without need."""

    def __init__(self) -> None:
        self._runs: dict[str, tuple[str, int]] = {}
        """For each cell that ran to its end: its source then, and the number of that run."""
        self._numbers = count()

    def note_run(self, cell: Cell, succeeded: bool) -> None:
        if succeeded:
            self._runs[cell.id] = cell.source, next(self._numbers)
        else:
            self._runs.pop(cell.id, None)

    def _is_current(self, cell: Cell, providers: Iterable[Cell]) -> bool:
        """Whether the cell has run as it now stands, and after all the cells that it needs."""
        source, number = self._runs.get(cell.id, (None, 0))
        return source == cell.source and all(self._runs[one.id][1] < number for one in providers)

    def plan(self, cells: Sequence[Cell], imported: set[str]) -> list[Cell]:
        """Return the cells to run for the last of ``cells``, in order and ending with it.

        A needed cell runs if it is not current, or if a cell that it needs is going to run.
        No cell is needed only to import a name that is already ``imported``.
        """
        names = [names_in(cell) for cell in cells]
        modules = set().union(*(one.imports for one in names))
        needs = [_providers(names, place, modules, imported) for place in range(len(cells))]
        last = len(cells) - 1
        needed = {last}
        for place in range(last, -1, -1):
            if place in needed:
                needed |= needs[place]
        due: set[int] = set()
        for place in sorted(needed):
            providers = (cells[above] for above in needs[place])
            if place == last or needs[place] & due or not self._is_current(cells[place], providers):
                due.add(place)
        return [cells[place] for place in sorted(due)]


def _providers(
    names: Sequence[Names], place: int, modules: set[str], imported: set[str]
) -> set[int]:
    """For each name that a cell reads, find the nearest cell above that gives it its value."""
    found = set()
    for name in names[place].reads - (modules & imported):
        for above in range(place - 1, -1, -1):
            other = names[above]
            if name in other.sets | other.imports | (other.changes - modules):
                found.add(above)
                break
    return found
