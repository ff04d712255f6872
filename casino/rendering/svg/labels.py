"""The words on a card table, and the words that describe it to a screen reader."""

from casino.engine.position import Build, Position
from casino.engine.scoring import spades_in
from casino.explain.build_explanations import describe_build
from casino.explain.events.scoring import side_wins
from casino.explain.seat_names import SeatNames
from casino.explain.wording import joined, points_in_words, sentences
from casino.language import N_, _, ngettext
from casino.rendering.svg.scene import Scene
from casino.rendering.words import spoken


def count_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count) if count else _("no cards")


def describe(scene: Scene) -> str:
    """Describe the whole table: its cards and builds, the hands and the scores."""
    position, names = scene.position, scene.seat_names
    return sentences(
        _("On the table: {cards}", cards=joined(card.spoken for card in position.table)),
        *(spoken(describe_build(build, position.rules, names).text) for build in position.builds),
        *(_describe_hand(scene, seat) for seat in range(len(position.hands))),
        *(describe_score(scene, side) for side in range(len(position.scores))),
    )


def _describe_hand(scene: Scene, seat: int) -> str:
    hand = scene.position.hands[seat]
    cards = joined(card.spoken for card in hand) if scene.shows(seat) else count_cards(len(hand))
    return scene.seat_names.about_seat(
        seat, you=N_("You hold {cards}"), other=N_("{name} holds {cards}"), cards=cards
    )


def name_build(build: Build, names: SeatNames, *, double: bool) -> tuple[str, str]:
    """Return the short label that is drawn on a build, and the build's full name."""
    if double:
        short = N_("Your double {value}"), N_("{name}’s double {value}")
        full = N_("Your double build of {value}"), N_("{name}’s double build of {value}")
    else:
        # Translators: the label on a build. There is room for about 14 letters.
        short = N_("Your {value}"), N_("{name}’s {value}")
        full = N_("Your build of {value}"), N_("{name}’s build of {value}")
    label, name = (
        names.about_seat(build.owner, you=you, other=other, value=build.value)
        for you, other in (short, full)
    )
    return label, name


def name_side(scene: Scene, side: int) -> str:
    """Name a side above its score. Partners who have no names are shown with their seats."""
    names, seats = scene.seat_names, scene.position.seats_of(side)
    if names.players:
        return " & ".join(names.side(side))
    if len(seats) == 1:
        return names.seat(seats[0])
    first, second = (seat + 1 for seat in seats)
    return _("Side {side} (seats {first} and {second})", side=side + 1, first=first, second=second)


def describe_pile(position: Position, side: int) -> str:
    pile = position.piles[side]
    sweeps = position.sweeps[side] if side < len(position.sweeps) else 0
    if not (pile or sweeps):
        return _("no cards won")
    spades = spades_in(pile)
    counts = [
        ngettext("{count} sweep", "{count} sweeps", sweeps) if sweeps else "",
        count_cards(len(pile)),
        ngettext("{count} spade", "{count} spades", spades) if spades else _("no spades"),
    ]
    return ", ".join(filter(None, counts))


def describe_score(scene: Scene, side: int) -> str:
    position, names = scene.position, scene.seat_names
    score = position.scores[side]
    points = names.about_side(
        position,
        side,
        you=N_("You have {points}"),
        you_and_partner=N_("You and {partner} have {points}"),
        other=N_("{name} has {points}"),
        partners=N_("{name} and {partner} have {points}"),
        points=points_in_words(score) if score else _("no points"),
    )
    won = side_wins(position, side, names) if side == position.winner else ""
    return sentences(f"{points} ({describe_pile(position, side)})", won)
