"""Works out which earlier cells and imports a cell needs."""

import builtins
from collections.abc import Container, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from casino.cells.names import Names, names_in


class Cell(NamedTuple):
    id: str
    source: str
    original: str = ""
    """The book's version, whose names stand in for those of a source that cannot be parsed."""


class Step(NamedTuple):
    cell: Cell
    imports: list[str]
    """Statements from the cells above, to run first. An import alone never needs a whole cell."""


class _Needs(NamedTuple):
    cells: set[int]
    imports: dict[str, str]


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

    def plan(self, cells: Sequence[Cell], defined: Container[str]) -> list[Step]:
        """Return the steps that lead to the last of ``cells``, in order and ending with it."""
        names = [_names_of(cell) for cell in cells]
        needs = [_needs_of(names, place) for place in range(len(cells))]
        last = len(cells) - 1
        needed = {last}
        for place in range(last, -1, -1):
            if place in needed:
                needed |= needs[place].cells
        due: list[int] = []
        for place in sorted(needed):
            providers = needs[place].cells
            is_affected = any(
                one in providers or names[one].sets & names[place].sets for one in due
            )
            above = (cells[one] for one in providers)
            if place == last or is_affected or not self._is_current(cells[place], above):
                due.append(place)
        return [
            Step(
                cells[place],
                [code for name, code in needs[place].imports.items() if name not in defined],
            )
            for place in due
        ]

    def is_new(self, cell: Cell) -> bool:
        """Whether the code differs from that behind the results which the page shows."""
        return cell.source != self._runs.get(cell.id, (cell.original, 0))[0]

    def _is_current(self, cell: Cell, providers: Iterable[Cell]) -> bool:
        """Whether the cell has run as it now stands, and after all the cells that it needs."""
        source, number = self._runs.get(cell.id, (None, 0))
        return source == cell.source and all(self._runs[one.id][1] < number for one in providers)


def dependents(cells: Sequence[Cell], changed: Cell) -> list[str]:
    """Return the ids of the cells that need the changed cell, directly or through others."""
    names, found = [_names_of(cell) for cell in cells], set[int]()
    for place in range(len(cells)):
        if any(one in found or cells[one] == changed for one in _needs_of(names, place).cells):
            found.add(place)
    return [cells[place].id for place in sorted(found)]


def _names_of(cell: Cell) -> Names:
    try:
        return names_in(cell.source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return names_in(cell.original)


def _needs_of(names: Sequence[Names], place: int) -> _Needs:
    """For each name that a cell reads, find the nearest cell above that gives it its value."""
    modules = {name for one in names for name in one.imports}
    stars = "\n".join(one.imports["*"] for one in names[:place] if "*" in one.imports)
    needs, wanted = _Needs(set(), {}), list(names[place].reads)
    for name in wanted:
        givers = [
            above
            for above, one in enumerate(names[:place])
            if name in one.sets or (name in one.changes and name not in modules)
        ]
        if not givers:
            if stars and not hasattr(builtins, name):
                needs.imports[name] = stars
        elif name in (giver := names[givers[-1]]).imports:
            needs.imports[name] = giver.imports[name]
        else:
            needs.cells.add(givers[-1])
            wanted += giver.reads_later.difference(wanted, names[place].sets)
    return needs
