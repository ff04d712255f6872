"""Chooses what the picture of an event shows: the position, and the cards that it gathers up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.engine import events
from casino.engine.building.builds import builds_among, loose
from casino.engine.captures.best import grouping
from casino.engine.captures.groups import Grouping
from casino.engine.cards import SPADES, Cards, in_order
from casino.engine.moves import Move
from casino.engine.position import Mark, Position
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.tally import sum_of
from casino.language import N_, _
from casino.lessons.steps import Stowed


class CardGroup(NamedTuple):
    """Cards shown together, with a few words beneath. Those in ``face_down`` show their backs."""

    cards: Cards
    label: str
    face_down: Cards = ()


@dataclass(frozen=True)
class Scene:
    """What a picture of the table shows.

    If there is a ``reader``, only that seat's hand is face up, and not while it is ``covered``.
    """

    position: Position
    gathered: tuple[CardGroup, ...] = ()
    gathered_for: str = ""
    fresh: Cards = ()
    won_by: int | None = None
    """The side to whose pile the gathered cards go."""
    reader: int | None = None
    covered: bool = False
    all_face_up: bool = False
    on_turn: bool = True
    pickable: bool = False
    seat_names: SeatNames = NUMBERED

    @property
    def nearest(self) -> int:
        return self.reader if self.reader is not None else self.seat_names.you or 0

    def shows(self, seat: int) -> bool:
        return self.all_face_up or self.reader is None or (seat == self.reader and not self.covered)


def scene_of(event: events.Event, seat_names: SeatNames = NUMBERED) -> Scene:
    position = event.position
    scene = Scene(position)
    match event:
        case events.Drawn(cards=cards):
            drawn = position.but(hands=tuple((card,) for card in cards))
            return Scene(drawn, fresh=cards[-1:], all_face_up=True, on_turn=False)
        case events.Replaced(buried=buried, turned_up=turned_up):
            return Scene(
                position,
                (CardGroup((buried,), _("into the stock")),),
                _("One card of the pair"),
                (turned_up,),
            )
        case events.Played(move=move, before=before) if move.taken:
            seat = before.to_play
            label = seat_names.about_seat(seat, you=N_("Won by you"), other=N_("Won by {name}"))
            return Scene(position, _won(before, move), label, won_by=position.side_of(seat))
        case events.Played(move=move):
            return replace(scene, fresh=(move.card,))
        case events.LeftoversTaken(cards=cards, side=int(side)):
            label = seat_names.about_side(
                position,
                side,
                you=N_("leftovers for you"),
                you_and_partner=N_("leftovers for you and {partner}"),
                other=N_("leftovers for {name}"),
                partners=N_("leftovers for {name} and {partner}"),
            )
            return Scene(position, (CardGroup(cards, label),), _("The leftovers"), won_by=side)
        case events.Counted(mark=mark):
            return Scene(position, _counted(position, mark, seat_names), _("The count"))
        case Stowed(side=side, pile=pile, tucked=tucked):
            others = tuple(card for card in pile if card not in tucked)
            label = seat_names.about_side(
                position,
                side,
                you=N_("your pile"),
                you_and_partner=N_("your and {partner}’s pile"),
                other=N_("{name}’s pile"),
                partners=N_("{name} and {partner}’s pile"),
            )
            return Scene(position, (CardGroup(pile, label, others),), _("Cards put into the pile"))
    return scene


def _won(before: Position, move: Move) -> tuple[CardGroup, ...]:
    (card, taken), rules = move, before.rules
    if rules.only_pairs(card):
        return CardGroup((card,), _("played")), CardGroup(taken, _("same rank"))
    builds = builds_among(taken, before.builds)
    made = grouping(card, loose(taken, builds), rules) or Grouping(builds[0].value, ())
    return (
        # Translators: this stands under the card that is played. The cards that it takes follow.
        CardGroup((card,), _("{value} takes", value=made.value)),
        *(CardGroup(build.cards, _("the build")) for build in builds),
        *(
            CardGroup(tuple(lying for lying, _value in group), sum_of(group))
            for group in made.groups
        ),
    )


def _counted(position: Position, mark: Mark, names: SeatNames) -> tuple[CardGroup, ...]:
    if mark.card and mark.side is not None:
        name = names.side_label(position, mark.side)
        return (CardGroup((mark.card,), f"{name}: +{mark.points}"),)
    groups = []
    for side, pile in enumerate(position.piles):
        name = names.side_label(position, side)
        if mark.reason == "most-spades":
            spades = in_order(SPADES.intersection(pile))
            groups.append(CardGroup(spades, f"{name}: {len(spades)}"))
        else:
            count = position.sweeps[side] if mark.reason == "sweeps" else len(pile)
            groups.append(CardGroup(pile, f"{name}: {count}", face_down=pile))
    return tuple(groups)
