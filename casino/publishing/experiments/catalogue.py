"""Looks up the figures of the experiments for a page, and checks its claims about them."""

from collections.abc import Sequence
from typing import NamedTuple

from casino.engine.errors import CasinoError
from casino.experiments.chapter.measures import CHANGE, MEASURES, Figure

_FINE = {"wins", "legal", "chosen"}


class Catalogue(NamedTuple):
    figures: list[Figure]

    def select(self, *words: object) -> list[Figure]:
        """Return the figures that match all the words: study, subject, player, seats or measure."""
        wanted = set(map(str, words))
        found = [f for f in self.figures if wanted <= _words_for(f)]
        if not found:
            raise CasinoError(f"No experiment answers to {' '.join(map(str, words))!r}.")
        return found

    def quote(self, question: str) -> str:
        """Answer words and a measure (or "deals") with one number, or with one for each player.

        "interval" after the measure asks for its interval. If one player has several different
        numbers, the answer is "lowest to highest".
        """
        *words, measure = question.split()
        if measure == "interval":
            return self._interval(words)
        if measure == "deals":
            found = [(f.deals, f.player, f"{f.deals:,}") for f in self.select(*words)]
            return _listed(found)
        figures = self._measured(words, measure)
        return _listed([(f.value, f.player, printed(f.value, measure)) for f in figures])

    def check(self, claim: str) -> None:
        """Raise unless every interval lies as claimed: "WORDS MEASURE above|below|around N"."""
        *words, measure, expected, number = claim.split()
        for *_, low, high in self._measured(words, measure):
            found = (
                "above" if low > float(number) else "below" if high < float(number) else "around"
            )
            if found != expected:
                raise CasinoError(f"The data do not bear out {claim!r}: {low} to {high}.")

    def _interval(self, words: list[str]) -> str:
        figures = self._measured(words[:-1], words[-1] if words else "")
        if len(figures) > 1:
            raise CasinoError(f"{' '.join(words)!r} has {len(figures)} intervals: name just one.")
        (f,) = figures
        return f"{printed(f.low, f.measure)} to {printed(f.high, f.measure)}"

    def _measured(self, words: list[str], measure: str) -> list[Figure]:
        """Select one measure's figures, refusing an unknown name, which could mix all kinds."""
        if measure.removesuffix(CHANGE) not in MEASURES:
            raise CasinoError(f"{measure!r} is not a measure: they are {', '.join(MEASURES)}.")
        return self.select(*words, measure)


def printed(number: float, measure: str) -> str:
    """Format a number with few digits, but without rounding a rare event to zero.

    A difference of shares is given in hundredths.
    """
    name = measure.removesuffix(CHANGE)
    if name.endswith("moves"):
        text = f"{number:z.0f}"
    elif name == "nettes":
        text = f"{number:z.1f}"
    elif name == "edge" or name != measure:
        text = f"{100 * number:z.1f}"
    elif 0 < number < 0.00095:
        text = f"{100 * number:.1g}%"
    else:
        text = f"{number:.1%}" if name in _FINE or 0 < number < 0.0095 else f"{number:.0%}"
    return text.replace("-", "−")


def _listed(found: Sequence[tuple[float, str, str]]) -> str:
    """Join numbers, each given with its player and its printed form."""
    by_player = {player: text for _, player, text in found}
    if any(by_player[player] != text for _, player, text in found):
        return f"{min(found)[2]} to {max(found)[2]}"
    if len(set(by_player.values())) == 1:
        return found[0][2]
    return " or ".join(f"{text} ({player})" for player, text in by_player.items())


def _words_for(figure: Figure) -> set[str]:
    reading = figure.subject.partition("=")[0]
    return {
        figure.study,
        figure.subject,
        reading,
        figure.player,
        str(figure.players),
        figure.measure,
    }
