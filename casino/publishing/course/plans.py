"""What the ``{course}`` directive says about a task, beyond what its record holds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from casino.engine.errors import RecordError
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.language import _


class Plan(NamedTuple):
    quote: tuple[str, ...]
    """The phrases of one sentence of Pierer's, or one rule of another book."""
    lead: str
    """Our own words for what is left out before the quotation, if it makes no sense alone."""
    glosses: tuple[str, ...]
    """The quoted words to explain to a reader who is shown no translation."""
    reading: str
    """The reading whose options the learner chooses among, if any."""
    hints: Mapping[Move, str]
    """The hints after the first move, each under the move that it recommends."""


def read_plan(name: str, written: str | Mapping[str, Any]) -> Plan:
    fields: Mapping[str, Any] = written if isinstance(written, Mapping) else {"quote": written}
    if not fields.get("quote") or fields.keys() - set(Plan._fields):
        raise RecordError(
            f"The task {name} needs a quote, and may have a lead, glosses, reading or hints."
        )
    hints = {parse_move(move): _(words) for move, words in fields.get("hints", {}).items()}
    quote, glosses = tuple(fields["quote"].split()), tuple(fields.get("glosses", ()))
    return Plan(quote, fields.get("lead", ""), glosses, fields.get("reading", ""), hints)
