"""What the picture of an event shows: the position, and the cards that the event gathers up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.engine import events
from casino.engine.captures.best import grouping
from casino.engine.captures.groups import Group
from casino.engine.cards import SPADES, Cards, in_order
from casino.engine.position import Mark, Position
from casino.explain.wording import seat_name, side_name
from casino.lessons.steps import Stowed


class Bundle(NamedTuple):
    """Cards shown together, with a few words beneath. Those in ``face_down`` show their backs."""

    cards: Cards
    label: str
    face_down: Cards = ()


@dataclass(frozen=True)
class Scene:
    """``reader`` is the seat that sits nearest and alone shows its hand; None shows every hand."""

    position: Position
    gathered: tuple[Bundle, ...] = ()
    gathered_for: str = ""
    fresh: Cards = ()
    reader: int | None = None
    all_face_up: bool = False
    on_turn: bool = True
    pickable: bool = False


def scene_of(event: events.Event) -> Scene:
    position = event.position
    scene = Scene(position)
    match event:
        case events.Drawn(cards=cards):
            drawn = position.but(hands=tuple((card,) for card in cards))
            return Scene(drawn, fresh=cards[-1:], all_face_up=True, on_turn=False)
        case events.Replaced(buried=buried, turned_up=turned_up):
            return Scene(
                position, (Bundle((buried,), "into the stock"),), "One of a pair", (turned_up,)
            )
        case events.Played(move=(card, taken), before=before) if taken:
            won = f"Won by {seat_name(before.to_play)}"
            made = grouping(card, taken, position.rules)
            assert made is not None
            if position.rules.only_pairs(card):
                return Scene(position, (Bundle((card,), "takes"), Bundle(taken, "its rank")), won)
            played = Bundle((card,), f"{made.value} takes")
            return Scene(position, (played, *map(_sum, made.groups)), won)
        case events.Played(move=move):
            return replace(scene, fresh=(move.card,))
        case events.LeftoversTaken(cards=cards, side=int(side)):
            return Scene(position, (Bundle(cards, f"to {side_name(position, side)}"),), "Left over")
        case events.Counted(mark=mark):
            return Scene(position, _counted(position, mark), "The count")
        case Stowed(side=side, pile=pile, tucked=tucked):
            others = tuple(card for card in pile if card not in tucked)
            return Scene(
                position,
                (Bundle(pile, f"{side_name(position, side)}’s pile", others),),
                "Tucked in",
            )
    return scene


def _sum(group: Group) -> Bundle:
    numbers = [number for _, number in group]
    label = " + ".join(map(str, numbers)) + (f" = {sum(numbers)}" if len(numbers) > 1 else "")
    return Bundle(tuple(card for card, _ in group), label)


def _counted(position: Position, mark: Mark) -> tuple[Bundle, ...]:
    if mark.card and mark.side is not None:
        return (Bundle((mark.card,), f"{mark.points} to {side_name(position, mark.side)}"),)
    bundles = []
    for side, pile in enumerate(position.piles):
        name = side_name(position, side)
        if mark.reason == "most-spades":
            spades = in_order(SPADES.intersection(pile))
            bundles.append(Bundle(spades, f"{name}: {len(spades)}"))
        else:
            bundles.append(Bundle(pile, f"{name}: {len(pile)}", face_down=pile))
    return tuple(bundles)
