"""The results, labelled with words by which a page can ask for them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from casino.engine.errors import CasinoError, one_of
from casino.experiments.designs import Contrast, Design, Survey
from casino.experiments.intervals import Estimate
from casino.experiments.plan import ADVICE, STUDIES
from casino.experiments.results import Results
from casino.players import name_of

_IN_HUNDREDS = {"edge", "again"}
_PLAIN = {"moves", "length", "lead"}


class Entry(NamedTuple):
    """``words`` is the subject: survey; advice and s12; or reading, ace and ace=1-or-14."""

    words: tuple[str, ...]
    player: str
    players: int
    deals: int
    findings: dict[str, Estimate]


class Catalogue(NamedTuple):
    entries: list[Entry]

    @classmethod
    def load(cls, path: Path) -> Self:
        designs = [design for study in STUDIES.values() for design in study.designs]
        results = Results(path)
        if any(design not in results for design in designs):
            raise CasinoError(f"{path.name} is out of date: run 'python -m casino.experiments'.")
        return cls([Entry(*_subject(d), d.players, *results[d]) for d in designs])

    def select(self, *words: object) -> list[Entry]:
        """The entries that answer to all the words: subject, player or number of players."""
        wanted = set(map(str, words))
        found = [e for e in self.entries if wanted <= {*e.words, e.player, str(e.players)}]
        if not found:
            raise CasinoError(f"No experiment answers to {' '.join(map(str, words))!r}.")
        return found

    def quote(self, question: str) -> str:
        """Words, then a measure or "deals". The answer is one number or "lowest to highest".

        A last word "ceiling" asks instead for the highest end of any interval.
        """
        *words, measure = question.split()
        if measure == "ceiling":
            *words, measure = words
            return printed(max(high for *_, high in self._estimates(words, measure)), measure)
        if measure == "deals":
            ends = [f"{end(entry.deals for entry in self.select(*words)):,}" for end in (min, max)]
        else:
            values = [estimate.value for estimate in self._estimates(words, measure)]
            ends = [printed(end(values), measure) for end in (min, max)]
        least, most = ends
        if least == most:
            return most
        return f"up to {most}" if least == "0%" else f"{least} to {most}"

    def check(self, claim: str) -> None:
        """Words, a measure, and where every interval lies: "above", "below" or "around" zero."""
        *words, measure, expected = claim.split()
        for _, low, high in self._estimates(words, measure):
            found = "above" if low > 0 else "below" if high < 0 else "around"
            if found != expected:
                raise CasinoError(f"The data do not bear out {claim!r}: {low} to {high}.")

    def _estimates(self, words: list[str], measure: str) -> Iterator[Estimate]:
        for entry in self.select(*words):
            yield entry.findings[one_of(entry.findings, measure, "a measure")]


def printed(number: float, measure: str) -> str:
    """No more digits than a reader can use; but a rare thing is not rounded to never."""
    if measure in _PLAIN:
        text = f"{number:z.0f}" if measure == "moves" else f"{number:z.1f}"
    elif measure in _IN_HUNDREDS:
        text = f"{100 * number:z.1f}"
    else:
        text = f"{number:.1%}" if measure == "wins" or 0 < number < 0.0095 else f"{number:.0%}"
    return text.replace("-", "−")


def _subject(design: Design) -> tuple[tuple[str, ...], str]:
    if isinstance(design, Survey):
        return ("survey",), name_of(design.player)
    if isinstance(design, Contrast):
        ((reading, option),) = design.second.departures.items()
        return ("reading", reading, f"{reading}={option}"), name_of(design.player)
    return next(
        (("advice", advice), player)
        for advice, pairs in ADVICE.items()
        for player, pair in pairs.items()
        if pair == (name_of(design.first), name_of(design.second))
    )
