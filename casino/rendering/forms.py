"""The own table's forms, and the parts of any form. The view sends its fields as one action."""

import re
from collections.abc import Mapping

from casino.actions import declared
from casino.engine.cards import PACK, SUIT_NAMES, Card, suit_noun
from casino.engine.position import SIDES
from casino.explain.wording import move_in_words, seat_name
from casino.language import N_, _
from casino.lessons.setup_editing import BUILDS
from casino.records.fields import field_label
from casino.records.record import Record
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.panels import button, select
from casino.rendering.words import with_signs

Fields = Mapping[str, str]
PLAYER_COUNTS = {"2": N_("Two"), "3": N_("Three"), "4": N_("Four, as partners")}
MAX_CAPTION_BOXES = 200


def position_form(held: Mapping[str, str], entered: Mapping[str, str]) -> Markup:
    """Draw the form for a position: its ``held`` fields, and what is ``entered`` over them."""
    shown, players = {**held, **entered}, int(held["players"])
    first = [key for key in held if key.startswith(("hand", "table"))]
    further = [key for key in held if key.startswith(("stock", "pile"))]
    lying = {
        Card(card): field_label(place) for place in first + further for card in held[place].split()
    }
    built = re.findall(r"\w+[SHDC]\b", held.get(BUILDS, ""))
    lying |= dict.fromkeys(map(Card, built), _("In a build"))
    places = {place: field_label(place) for place in first + further}
    seats = {str(seat + 1): seat_name(seat) for seat in range(players)}
    sides = {"": _("Nobody")} | {
        str(n): _("Side {number}", number=n) for n in range(1, SIDES[players] + 1)
    }
    of_building = {"sweeps": _("Sweeps not yet scored, for each side")} | {
        f"declared {seat}": _("Values that Seat {number} has declared", number=seat)
        for seat in range(1, players + 1)
    }

    def choice(key: str, options: Mapping[str, str]) -> Markup:
        return select(key, field_label(key), options, shown[key], data_instant=True)

    return form(
        "position",
        row(
            choice("players", {count: _(words) for count, words in PLAYER_COUNTS.items()}),
            select("place", _("Picked cards go to"), places, "table"),
        ),
        _picker(lying),
        tag(
            "p",
            _("Or type the cards, like this: 10D, ♦10, ten of diamonds, Karo 10 or great casino."),
            class_="casino-help",
        ),
        row(_cards(place, shown[place]) for place in first),
        row(
            text_input(BUILDS, _("Builds, as in 9: 7H 2C for 1; 6: 5S AD for 2"), shown[BUILDS])
            if BUILDS in held
            else None
        ),
        tag(
            "details",
            tag("summary", _("Stock, piles, score and seed")),
            row(_cards(place, shown[place]) for place in further),
            row(
                text_input("score", _("Score, for each side"), shown["score"]),
                choice("to play", seats),
                choice("last capture", sides),
                text_input("seed", _("Seed (a number for shuffling)"), shown["seed"]),
            ),
            row(
                text_input(key, label, shown[key])
                for key, label in of_building.items()
                if key in held
            ),
        ),
        buttons(
            _submit(_("Lay out")),
            button(_("Clear"), "clear", form="position"),
            button(_("Deal a shuffled pack"), "deal"),
        ),
    )


def words_form(record: Record, entered: Mapping[str, str]) -> Markup:
    next_partie = _("Next {partie}", partie=record.setup.rules.term("partie"))
    labels = {"title": _("Title"), "caption 0": _("Caption for the first position")} | {
        f"caption {n}": f"{n}. {move_in_words(turn.move) if turn.move else next_partie}"
        for n, turn in enumerate(record.turns[:MAX_CAPTION_BOXES], 1)
    }
    shown = {**record.texts, **entered}
    return form(
        "words",
        tag(
            "p", _("What you type goes into the link and the record at once."), class_="casino-help"
        ),
        (text_input(name, label, shown[name]) for name, label in labels.items()),
    )


def record_form(text: str) -> Markup:
    box = tag(
        "textarea", "\n", text, name="record", rows=12, spellcheck="false", autocapitalize="off"
    )
    upload = tag("input", type="file", accept=".txt,text/plain", data_upload="upload")
    return form(
        "record",
        tag("label", tag("span", _("A record, or a link to a table")), box),
        buttons(_submit(_("Open"))),
        tag("label", tag("span", _("Or upload a record")), upload),
    )


def _picker(lying: Mapping[Card, str]) -> Markup:
    suits = [
        tag(
            "div",
            (
                tag(
                    "button",
                    with_signs(card.sign),
                    type="button",
                    aria_pressed="true" if card in lying else "false",
                    title=lying.get(card),
                    data_action=declared("lay"),
                    data_lay=card,
                    data_repeats=True,
                )
                for card in reversed(PACK)
                if card.suit == suit
            ),
            role="group",
            aria_label=suit_noun(suit),
        )
        for suit in SUIT_NAMES
    ]
    return tag("div", suits, class_="casino-picker")


def form(action: str, *content: Content, shows_answers: bool = False) -> Markup:
    """With ``shows_answers``, its buttons are answered in the form and not under the table."""
    attributes = {"data_form": declared(action), "data_shows_answers": shows_answers}
    return tag("form", *content, **attributes, autocomplete="off")


def row(*content: Content) -> Markup:
    fields = join(content)
    return fields and tag("div", fields, class_="casino-row")


def buttons(*offered: Markup | bool) -> Markup:
    answer = tag("div", role="alert", class_="casino-notice")
    return join(
        [
            tag("p", (one for one in offered if isinstance(one, str)), class_="casino-buttons"),
            answer,
        ]
    )


def _submit(label: str) -> Markup:
    return tag("button", label, type="submit", class_="casino-primary")


def _cards(place: str, text: str) -> Markup:
    return text_input(place, field_label(place), text, spellcheck="false")


def text_input(name: str, label: Content, value: str, **more: object) -> Markup:
    return tag(
        "label", tag("span", label), tag("input", type="text", name=name, value=value, **more)
    )
