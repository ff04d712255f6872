"""Edits a starting position, for the form at the reader's own table."""

import re
from collections.abc import Mapping
from dataclasses import replace

from casino.engine.building.builds import builds_among
from casino.engine.cards import Card
from casino.engine.errors import quoted
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.setup import Setup, setup_at, sides_among
from casino.language import _
from casino.records.fields import field_error, parse_number, read_setup_fields, setup_fields

BUILDS = "builds"
"""The one field of the form that holds all the builds: "9: 7H 2C for 1; 6: 5S AD for 2"."""


def fields_of(setup: Setup) -> dict[str, str]:
    """Return the form's fields. A seeded deal is listed card by card, so each can be changed."""
    given = setup if setup.hands else replace(setup_at(setup.begin()), seed=setup.seed)
    fields = setup_fields(given)
    builds = [f"{b.value}: {fields.pop(f'build {b.value}')}" for b in given.builds]
    return fields | ({BUILDS: "; ".join(builds)} if setup.rules.building else {})


def with_changes(setup: Setup, changes: Mapping[str, str]) -> Setup:
    """Apply changed fields to a setup. A seeded deal is redealt if only players or seed change."""
    fields = fields_of(setup) | dict(changes)
    players = parse_number(fields["players"])
    if not setup.hands and changes.keys() <= {"players", "seed"}:
        fields = {key: fields[key] for key in ("players", "seed")}
    elif players != setup.players:
        fields = _change_player_count(fields, setup.players, players)
    builds = _build_keys(fields.pop(BUILDS, ""))
    return read_setup_fields(fields | builds | {"rules": str(setup.rules)})


def with_card(setup: Setup, card: Card, place: str) -> Setup:
    """Move the card to ``place`` from wherever it is, or remove it if it is already there."""
    for build in builds_among([card], setup.builds):  # It falls apart.
        others = tuple(other for other in setup.builds if other != build)
        setup = replace(setup, builds=others, table=setup.table + build.cards)
    places = {key: text.split() for key, text in fields_of(setup).items() if _holds_cards(key)}
    moved = {key: [other for other in cards if other != card] for key, cards in places.items()}
    if place in places and card not in places[place]:
        moved[place].append(card)
    return with_changes(setup, {key: " ".join(cards) for key, cards in moved.items()})


def _build_keys(text: str) -> dict[str, str]:
    keys: dict[str, str] = {}
    for build in filter(str.strip, text.split(";")):
        if not (match := re.fullmatch(r"\s*(?:build )?([0-9]{1,2}) ?:(.+)", build, re.IGNORECASE)):
            raise field_error(
                BUILDS,
                _(
                    "{text} is not a build. Write it like this: “9: 7H 2C for 1”.",
                    text=quoted(build),
                ),
            )
        if (key := f"build {int(match[1])}") in keys:
            raise field_error(BUILDS, _("There can be only one build of {value}.", value=match[1]))
        keys[key] = match[2]
    return keys


def _holds_cards(key: str) -> bool:
    return key.startswith(("hand", "table", "stock", "pile"))


def _change_player_count(fields: dict[str, str], before: int, players: int) -> dict[str, str]:
    """Adjust the fields to a new number of players, passing cards to and from the stock."""
    sides = sides_among(players)
    gone = [f"hand {n}" for n in range(players + 1, 5)] + [f"pile {n}" for n in range(sides + 1, 4)]
    stock = [card for key in (*gone, "stock") for card in parse_cards(fields.pop(key, ""))]
    size = len(parse_cards(fields["hand 1"]))
    for seat in range(before + 1, players + 1):
        fields[f"hand {seat}"], stock = " ".join(stock[:size]), stock[size:]
    for key, most in ("to play", players), ("last capture", sides):
        if fields[key] and parse_number(fields[key]) > most:
            fields[key] = ""
    for key in fields.keys() & {"score", "sweeps"}:
        fields[key] = " ".join([*fields[key].split(), "0", "0", "0"][:sides])
    for seat in range(players + 1, 5):
        fields.pop(f"declared {seat}", None)
    return fields | {"stock": " ".join(stock)}
