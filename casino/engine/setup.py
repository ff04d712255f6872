"""How a game begins: from a seed, or from cards laid out one by one."""

from dataclasses import dataclass

from casino.engine.building.builds import loose
from casino.engine.building.given import check_builds
from casino.engine.cards import Cards
from casino.engine.dealing import deal_pack, draw_for_seats
from casino.engine.errors import CardError, OptionError, quoted
from casino.engine.events import Drawn, Log, SetOut
from casino.engine.flow import next_to_play, settle
from casino.engine.position import SIDES, Build, Position
from casino.engine.rulesets import DEFAULT
from casino.engine.rulesets.rules import Rules
from casino.engine.scoring import marks_for
from casino.language import Noun, _

SEED_DIGITS = 100
MOST_SWEEPS = 26


def sides_among(players: int) -> int:
    if type(players) is not int or players not in SIDES:
        raise OptionError(
            _("Casino is for 2, 3 or 4 players, not {given}.", given=quoted(players)), key="players"
        )
    return SIDES[players]


@dataclass(frozen=True)
class Setup:
    """A first position. With no ``hands`` the seed deals; cards not named are out of play.

    Seats and sides count from 0 here, and from 1 in the messages, which a record's author reads.
    """

    players: int
    rules: Rules = DEFAULT
    seed: int | None = None
    hands: tuple[Cards, ...] = ()
    table: Cards = ()
    stock: Cards = ()
    piles: tuple[Cards, ...] = ()
    scores: tuple[int, ...] = ()
    to_play: int = 0
    last_capture: int | None = None
    builds: tuple[Build, ...] = ()
    """Their cards are not in ``table``."""
    declared: frozenset[tuple[int, int]] = frozenset()
    """Besides the values of the builds."""
    sweeps: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        sides = sides_among(self.players)
        object.__setattr__(self, "piles", self.piles or ((),) * sides)
        object.__setattr__(self, "scores", self.scores or (0,) * sides)
        object.__setattr__(self, "sweeps", self.sweeps or (0,) * sides)
        object.__setattr__(self, "builds", tuple(sorted(self.builds, key=lambda b: b.value)))
        object.__setattr__(self, "declared", self.declared - self._built_for)
        self._check_seed()
        self._check_numbers(sides)
        self._check_sweeps(sides)
        self._check_cards()
        check_builds(self.builds, sorted(self.declared), self.hands, self.rules)

    @property
    def _built_for(self) -> set[tuple[int, int]]:
        return {(build.owner, build.value) for build in self.builds}

    def begin(self, log: Log = None) -> Position:
        """The position in which the first move is made."""
        hands = self.hands or ((),) * self.players
        position = Position(
            hands=hands,
            table=(*self.table, *(card for build in self.builds for card in build.cards)),
            piles=self.piles,
            to_play=next_to_play(hands, self.to_play),
            last_capture=self.last_capture,
            scores=self.scores,
            stock=self.stock,
            rules=self.rules,
            dealer=self.players - 1,
            seed=self.seed,
            builds=self.builds,
            declared=self.declared | self._built_for,
            sweeps=self.sweeps,
        )
        if self.hands or self.seed is None:
            if log is not None:
                log.append(SetOut(position))
            return settle(position, log)
        if log is not None:
            cards, seats, ties = draw_for_seats(self.seed, self.players)
            by_seat = tuple(cards[seats.index(seat)] for seat in range(self.players))
            log.append(Drawn(position, by_seat, ties))
        return deal_pack(position, self.seed, log)

    def _check_seed(self) -> None:
        if self.seed is None:
            if not self.hands:
                raise OptionError(
                    _("A game needs hands, or a seed to deal them. Fill in “hand 1” or “seed”."),
                    key="hand 1",
                )
        elif type(self.seed) is not int or abs(self.seed) >= 10**SEED_DIGITS:
            raise OptionError(
                _("A seed is a whole number of at most {most} digits.", most=SEED_DIGITS),
                key="seed",
            )
        elif not self.hands and (
            self.table
            or self.stock
            or any(self.piles)
            or self.builds
            or any(self.sweeps)
            or self.to_play
            or self.last_capture is not None
        ):
            raise OptionError(
                _(
                    "If you give no hands, the seed deals a whole pack. Give the hands too, "
                    "or leave out table, builds, stock, piles, sweeps, to play and last capture."
                ),
                key="seed",
            )

    def _check_numbers(self, sides: int) -> None:
        if self.hands and len(self.hands) != self.players:
            raise OptionError(_("{players} players need {players} hands.", players=self.players))
        if len(self.scores) != sides or len(self.piles) != sides:
            raise OptionError(
                _(
                    "{players} players make {sides} sides. Each side has one score and one pile.",
                    players=self.players,
                    sides=sides,
                ),
                key="score",
            )
        game = self.rules.game
        if not all(0 <= score < game for score in self.scores):
            raise OptionError(
                _(
                    "A side wins with {points} points, so a score must be from 0 to {most}.",
                    points=game,
                    most=game - 1,
                ),
                key="score",
            )
        if not 0 <= self.to_play < self.players:
            raise OptionError(
                _(
                    "There is no seat {given}. The seats are numbered from 1 to {last}.",
                    given=quoted(self.to_play + 1),
                    last=self.players,
                ),
                key="to play",
            )
        if self.last_capture is not None and not 0 <= self.last_capture < sides:
            raise OptionError(
                _(
                    "There is no side {given}. The sides are numbered from 1 to {last}.",
                    given=quoted(self.last_capture + 1),
                    last=sides,
                ),
                key="last capture",
            )

    def _check_sweeps(self, sides: int) -> None:
        if len(self.sweeps) != sides or not all(0 <= made <= MOST_SWEEPS for made in self.sweeps):
            cause = _(
                "Give each of the {sides} sides a number of sweeps, from 0 to {most}.",
                sides=sides,
                most=MOST_SWEEPS,
            )
            raise OptionError(cause, key="sweeps")
        if any(self.sweeps) and self.rules.sweeps == "marked":
            cause = _(
                "In {rules}, clearing the table scores at once. Put those points in the score.",
                rules=self.rules.name,
            )
            raise OptionError(cause, key="sweeps")

    def _check_cards(self) -> None:
        places = {f"hand {seat}": hand for seat, hand in enumerate(self.hands, 1)}
        places |= {"table": self.table, "stock": self.stock}
        places |= {f"pile {side}": pile for side, pile in enumerate(self.piles, 1)}
        places |= {f"build {build.value}": build.cards for build in self.builds}
        found: dict[str, str] = {}
        for place, cards in places.items():
            for card in cards:
                if card in found:
                    raise CardError(
                        _(
                            "{card} is used twice: {first} and {second}. Remove one.",
                            card=card,
                            first=_place_name(found[card]),
                            second=_place_name(place),
                        ),
                        key=place,
                    )
                found[card] = place


def _place_name(key: str) -> Noun:
    kind, _space, number = key.partition(" ")
    return {
        "hand": Noun("hand {number}", number=number),
        "table": Noun("the table"),
        "stock": Noun("the stock"),
        "pile": Noun("pile {number}", number=number),
        "build": Noun("build {number}", number=number),
    }[kind]


def scores_under(
    rules: Rules, scores: tuple[int, ...], kept_under: Rules, piles: tuple[Cards, ...]
) -> tuple[int, ...]:
    """The scores that the same play would have made under other rules.

    Where honours are marked as they are captured, a score includes those in the side's pile.
    Elsewhere it does not, and they are still to be counted.
    """

    def marked_under(these: Rules, side: int) -> int:
        return sum(mark.points for mark in marks_for(side, piles[side], False, these))

    return tuple(
        max(score - marked_under(kept_under, side) + marked_under(rules, side), 0)
        for side, score in enumerate(scores)
    )


def setup_at(position: Position) -> Setup:
    """The seats are numbered afresh from Vorhand, who in a record is always the first."""
    first, players, sides = position.vorhand, len(position.hands), len(position.piles)
    side, last_capture = position.side_of(first), position.last_capture
    return Setup(
        players,
        position.rules,
        # Another seed, or the packs already played would be dealt again.
        seed=None if position.seed is None else position.seed + position.pack,
        hands=position.hands[first:] + position.hands[:first],
        table=loose(position.table, position.builds),
        stock=position.stock,
        piles=position.piles[side:] + position.piles[:side],
        scores=position.scores[side:] + position.scores[:side],
        to_play=(position.to_play - first) % players,
        last_capture=None if last_capture is None else (last_capture - side) % sides,
        builds=tuple(b._replace(owner=(b.owner - first) % players) for b in position.builds),
        declared=frozenset(((seat - first) % players, value) for seat, value in position.declared),
        sweeps=position.sweeps[side:] + position.sweeps[:side],
    )
