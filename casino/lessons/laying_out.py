"""Changing a first position, as the form at the reader's own table does."""

from collections.abc import Mapping
from dataclasses import replace

from casino.engine.cards import Card
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.setup import Setup, setup_at, sides_among
from casino.records.fields import parse_number, read_setup_fields, setup_fields


def fields_of(setup: Setup) -> dict[str, str]:
    """A position that its seed deals is given card by card, so that each can be changed."""
    return setup_fields(setup if setup.hands else replace(setup_at(setup.begin()), seed=setup.seed))


def changed(setup: Setup, changes: Mapping[str, str]) -> Setup:
    """With these fields of the form changed. A dealt position is dealt again, if that will do."""
    fields = fields_of(setup) | dict(changes)
    players = parse_number(fields["players"])
    if not setup.hands and changes.keys() <= {"players", "seed"}:
        fields = {key: fields[key] for key in ("players", "seed")}
    elif players != setup.players:
        fields = _reseated(fields, setup.players, players)
    return replace(read_setup_fields(fields), rules=setup.rules)


def with_card(setup: Setup, card: Card, place: str) -> Setup:
    """The card is put in that place, from wherever it lay; or taken away, if it is there."""
    places = {key: text.split() for key, text in fields_of(setup).items() if _holds_cards(key)}
    moved = {key: [other for other in cards if other != card] for key, cards in places.items()}
    if place in places and card not in places[place]:
        moved[place].append(card)
    return changed(setup, {key: " ".join(cards) for key, cards in moved.items()})


def _holds_cards(key: str) -> bool:
    return key.startswith(("hand", "table", "stock", "pile"))


def _reseated(fields: dict[str, str], before: int, players: int) -> dict[str, str]:
    """No card is lost: a seat that goes gives its cards to the stock, which deals a new one."""
    sides = sides_among(players)
    gone = [f"hand {n}" for n in range(players + 1, 5)] + [f"pile {n}" for n in range(sides + 1, 4)]
    stock = [card for key in (*gone, "stock") for card in parse_cards(fields.pop(key, ""))]
    size = len(parse_cards(fields["hand 1"]))
    for seat in range(before + 1, players + 1):
        fields[f"hand {seat}"], stock = " ".join(stock[:size]), stock[size:]
    for key, most in ("to play", players), ("last capture", sides):
        if fields[key] and parse_number(fields[key]) > most:
            fields[key] = ""
    score = " ".join([*fields["score"].split(), *"000"][:sides])
    return fields | {"stock": " ".join(stock), "score": score}
