"""A reader's wins and losses against each of our computer players."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from casino.language import _
from casino.rendering import panels
from casino.rendering.markup import Content, Markup, tag
from casino.widgets.partie.form import OPPONENTS


class Result(NamedTuple):
    opponent: str
    won: bool
    scores: tuple[int, ...]


class Results:
    """Results by the name of their deal. A deal counts once, however often it is replayed."""

    def __init__(self) -> None:
        self.by_deal: dict[str, Result] = {}

    def add(self, deal: str, result: Result) -> None:
        self.by_deal.setdefault(deal, result)

    def take_over(self, saved: Mapping[str, Any]) -> None:
        self.by_deal |= {
            deal: Result(opponent, won, tuple(scores))
            for deal, (opponent, won, scores) in saved.items()
        }

    def _count(self, opponent: str) -> tuple[int, int]:
        wins = [one.won for one in self.by_deal.values() if one.opponent == opponent]
        return wins.count(True), wins.count(False)

    def table(self) -> Markup:
        rows = [
            tag("tr", tag("th", _(name), scope="row"), [tag("td", str(n)) for n in counts])
            for opponent, (name, _entry) in OPPONENTS.items()
            if any(counts := self._count(opponent))
        ]
        if not rows:
            words = _("Your wins and losses against each computer player will appear here.")
            return tag("p", words, class_="casino-help")
        head = (tag("th", title, scope="col") for title in (_("Against"), _("Won"), _("Lost")))
        parts = tag("caption", _("Your results")), tag("thead", tag("tr", head)), tag("tbody", rows)
        return tag("table", parts, class_="casino-ledger")

    def after_game(self, latest: Result, players: int) -> Content:
        """Give the tally against this opponent and, after a win, offer the next stronger one."""
        order, (won, lost) = list(OPPONENTS), self._count(latest.opponent)
        tally = _(
            "Against “{opponent}”, you have won {won} and lost {lost}.",
            opponent=_(OPPONENTS[latest.opponent][0]),
            won=won,
            lost=lost,
        )
        stronger = order[order.index(latest.opponent) + 1 :]
        if not (latest.won and stronger):
            return tag("p", tally)
        label = _("Try “{opponent}”, a stronger player", opponent=_(OPPONENTS[stronger[0]][0]))
        button = panels.button(label, "start", players=players, opponent=stronger[0], alone=1)
        return tag("p", tally, " ", button)
