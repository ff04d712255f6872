"""The forms of the sandbox and of a Partie. The view sends a form's fields as one action."""

from collections.abc import Mapping

from casino.engine.cards import PACK, SUIT_NAMES, Card
from casino.engine.position import SIDES
from casino.engine.setup import Setup
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.panels import button
from casino.rendering.words import with_signs

PLAYER_COUNTS = {"2": "Two", "3": "Three", "4": "Four, as partners"}
OPPONENTS = {
    "random": "Random: any legal move",
    "greedy": "Greedy: takes what it can",
    "pierer": "Pierer: follows the entry’s advice",
    "expert": "Expert: counts the cards",
}


def position_form(setup: Setup, place: str) -> Markup:
    """``place`` is where the picker puts cards."""
    hands = setup.hands or ((),) * setup.players
    first = {f"hand {seat}": hand for seat, hand in enumerate(hands, 1)} | {"table": setup.table}
    further = {"stock": setup.stock} | {f"pile {n}": pile for n, pile in enumerate(setup.piles, 1)}
    places = first | further
    lying = {card: name for name, cards in places.items() for card in cards}
    seats = {str(seat): f"Seat {seat}" for seat in range(1, setup.players + 1)}
    sides = {"": "Nobody"} | {str(n): f"Side {n}" for n in range(1, SIDES[setup.players] + 1)}
    last = "" if setup.last_capture is None else str(setup.last_capture + 1)
    return _form(
        "position",
        _row(
            _select("players", "Players", PLAYER_COUNTS, str(setup.players), data_instant=True),
            _select("place", "Picked cards go to", {p: p.capitalize() for p in places}, place),
        ),
        _picker(lying),
        tag(
            "p",
            "Or type them: 10D, ♦10, ten of diamonds, Karo 10, great casino.",
            class_="casino-help",
        ),
        _row(_cards(name, " ".join(cards)) for name, cards in first.items()),
        tag(
            "details",
            tag("summary", "Stock, piles, score and seed"),
            _row(_cards(name, " ".join(cards)) for name, cards in further.items()),
            _row(
                _input("score", "Score, by side", " ".join(map(str, setup.scores))),
                _select("to play", "To play", seats, str(setup.to_play + 1)),
                _select("last capture", "Last capture", sides, last),
                _input(
                    "seed",
                    "Seed, for a shuffled pack",
                    "" if setup.seed is None else str(setup.seed),
                ),
            ),
        ),
        _buttons(
            _submit("Lay out"), button("Clear", "clear"), button("Deal a shuffled pack", "deal")
        ),
    )


def words_form(title: str, captions: Mapping[int, tuple[str, str]]) -> Markup:
    """``captions`` gives a label and a caption for turns by number; 0 is the first position."""
    return _form(
        "words",
        _input("title", "Title", title),
        (_input(f"caption {turn}", label, text) for turn, (label, text) in captions.items()),
        _buttons(_submit("Save the words")),
    )


def record_form(text: str) -> Markup:
    box = tag(
        "textarea", "\n", text, name="record", rows=12, spellcheck="false", autocapitalize="off"
    )
    upload = tag("input", type="file", accept=".txt,text/plain", data_upload="upload")
    return _form(
        "record",
        tag("label", tag("span", "A record, or a link to a table"), box),
        _buttons(_submit("Open")),
        tag("label", tag("span", "Or upload a record"), upload),
    )


def partie_form(players: int, opponent: str, *, warns: bool) -> Markup:
    warning = tag("input", type="checkbox", name="warn", checked=warns, data_action="warn")
    return _form(
        "start",
        _row(
            _select("players", "Players", PLAYER_COUNTS, str(players)),
            _select("opponent", "The computer plays as", OPPONENTS, opponent),
        ),
        _buttons(_submit("Start a new Partie")),
        tag(
            "label", warning, tag("span", "Warn me when a trail goes against Pierer’s advice (s12)")
        ),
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
                    data_lay=card,
                )
                for card in reversed(PACK)
                if card.suit == suit
            ),
            role="group",
            aria_label=name,
        )
        for suit, name in SUIT_NAMES.items()
    ]
    return tag("div", suits, class_="casino-picker")


def _form(action: str, *content: Content) -> Markup:
    return tag("form", *content, data_form=action, autocomplete="off")


def _row(*content: Content) -> Markup:
    return tag("div", *content, class_="casino-row")


def _buttons(*buttons: Markup) -> Markup:
    answer = tag("div", role="alert", class_="casino-notice")
    return join([answer, tag("p", buttons, class_="casino-buttons")])


def _submit(label: str) -> Markup:
    return tag("button", label, type="submit", class_="casino-primary")


def _cards(place: str, text: str) -> Markup:
    return _input(place, place.capitalize(), text, data_holds_cards=True, spellcheck="false")


def _input(name: str, label: Content, value: str, **more: object) -> Markup:
    return tag(
        "label", tag("span", label), tag("input", type="text", name=name, value=value, **more)
    )


def _select(
    name: str, label: str, options: Mapping[str, str], chosen: str, **more: object
) -> Markup:
    items = (
        tag("option", text, value=key, selected=key == chosen) for key, text in options.items()
    )
    return tag("label", tag("span", label), tag("select", items, name=name, **more))
