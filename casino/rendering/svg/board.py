"""Draws a scene as an SVG card table."""

from collections.abc import Iterator
from functools import partial

from casino.engine.building.builds import is_double
from casino.engine.cards import Card
from casino.engine.position import Build, Position
from casino.engine.rulesets.rules import Worth
from casino.explain.wording import joined
from casino.language import _, ngettext, pgettext
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.svg import faces, labels
from casino.rendering.svg.layout import (
    BACK_SCALE,
    MARGIN,
    RAIL,
    BuildLayout,
    Layout,
    Spot,
    lay_out,
    uncovered,
)
from casino.rendering.svg.scene import Scene

FELT, MIDDLE, SHADE = "#1f4a38", "#2e664d", "#16362a"
INK, GOLD = "#f3ecd9", "#f0cb6e"


def picture(scene: Scene | Position) -> Markup:
    """Draw a table that carries its own card faces, for a notebook."""
    scene = scene if isinstance(scene, Scene) else Scene(scene)
    position, layout = scene.position, lay_out(scene)
    places = (*position.hands, position.table, *(group.cards for group in scene.gathered))
    shown = dict.fromkeys(card for cards in places for card in cards)
    extras = [tag("title", labels.describe(scene)), faces.definitions(shown)]
    return _svg(scene, layout, extras, xmlns="http://www.w3.org/2000/svg", width=layout.width * 1.3)


def table(scene: Scene, min_middle: float = 0) -> Markup:
    """Draw a table for a page that holds the faces' sprite. ``min_middle`` fixes its shape."""
    layout = lay_out(scene, min_middle)
    height = layout.bottom + RAIL - layout.middle[1] + min_middle
    shape = f"aspect-ratio:{layout.width}/{height:.0f}" if min_middle else None
    fitting = {
        "style": shape,
        "preserveAspectRatio": "xMidYMax" if scene.reader is not None else None,
    }
    return _svg(scene, layout, None, role="group", aria_label=_("Card table"), **fitting)


def _svg(scene: Scene, layout: Layout, extras: Content, **attributes: object) -> Markup:
    position, height = scene.position, layout.bottom + RAIL
    # The hand to play comes first, and then the table: the order in which a reader picks cards.
    first, *others = sorted(layout.seats, key=lambda seat: seat != position.to_play)
    rail = f"M0 {layout.bottom:.0f}h{layout.width}V{height - 10:.0f}q0 10-10 10H10q-10 0-10-10Z"
    return tag(
        "svg",
        extras,
        tag("rect", width=layout.width, height=round(height), rx=10, fill=FELT,
            class_="casino-felt"),
        tag("rect", y=layout.middle[0] - 4.0, width=layout.width, height=layout.middle[1] + 5.0,
            fill=MIDDLE, class_="casino-middle"),
        tag("path", d=rail, fill=SHADE, class_="casino-shade casino-rail"),
        _stock(position, layout),
        _hand(scene, layout, first),
        _table_cards(scene, layout),
        _gathered(scene, layout),
        [_hand(scene, layout, seat) for seat in others],
        [_score(scene, layout, side) for side in range(len(position.scores))],
        viewBox=f"0 0 {layout.width} {height:.0f}",
        fill=INK,
        font_family=faces.FONT,
        font_size=14,
        text_anchor="middle",
        class_="casino-svg",
        **attributes,
    )  # fmt: skip


def _label(name: str, room: float, size: float, **place: float) -> Markup:
    """Draw a label, squeezing it to fit the room and cutting it if it is still too long."""
    letters = room / size / 0.46
    if len(name) > 1.3 * letters:
        name = f"{name[: int(1.3 * letters) - 1]}…"
    squeezed = {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return tag("text", name, font_size=size, **place, **(squeezed if len(name) > letters else {}))


def _hand(scene: Scene, layout: Layout, seat: int) -> Markup:
    position, name = scene.position, scene.seat_names.seat(seat)
    spots, x, y = layout.seats[seat]
    to_play = scene.on_turn and seat == position.to_play and not position.is_over
    deals = seat == position.dealer and position.seed is not None
    role = _("to play") if to_play else _("dealer") if deals else ""
    if seat in layout.names_beside:
        label = [
            _label(name, 56, 13, x=x, y=y - 2 if role else y + 4),
            role and tag("text", role, x=x, y=y + 13, font_style="italic", font_size=13),
        ]
    else:
        words = f"{name}, {role}" if role and scene.reader is None else name
        label = [_label(words, 80 if scene.reader is not None else 150, 14, x=x, y=y)]
    pick, values = "hand" if scene.pickable and to_play else None, position.rules.in_hand
    shown = scene.shows(seat)
    cards = _cards(spots, scene, values, pick) if shown else [_placed(spot) for spot in spots]
    return tag(
        "g",
        tag("g", label, aria_hidden="true", fill=to_play and GOLD),
        cards,
        role="group" if shown else "img",
        aria_label=", ".join(filter(None, [name, role, labels.count_cards(len(spots))])),
        data_seat=seat,
        data_to_play=to_play,
    )


def _table_cards(scene: Scene, layout: Layout) -> Markup:
    pick, position = "table" if scene.pickable else None, scene.position
    cards = _cards(layout.table, scene, position.rules.on_table, pick)
    cards += map(partial(_build, scene, pick), position.builds, layout.builds)
    if not cards and not layout.gathered and any(position.hands) and scene.on_turn:
        top, height = layout.middle
        place = {"x": layout.width / 2, "y": top + height / 2}
        cards = [tag("text", _("The table is empty"), font_style="italic", **place)]
    label = ngettext(
        "On the table, {count} card", "On the table, {count} cards", len(position.table)
    )
    return tag("g", cards, role="group", aria_label=label, data_place="table")


def _build(scene: Scene, pick: str | None, build: Build, stack: BuildLayout) -> Markup:
    """Draw a build as a fan of cards, with a band that gives its value and owner."""
    double = is_double(build, scene.position.rules)
    words, name = labels.name_build(build, scene.seat_names, double=double)
    top, size = stack.spots[0].y, stack.spots[0].size
    height = 20 * size
    band = {"x": stack.left + 1, "y": top + faces.HEIGHT * size - height, "width": stack.width - 2}
    place = {"x": stack.left + stack.width / 2, "y": band["y"] + height * 0.73}
    return tag(
        "g",
        [_card(spot, scene, {}, pick, name) for spot in stack.spots],
        tag(
            "g",
            tag("rect", height=height, rx=4, fill=SHADE if double else GOLD, stroke=GOLD, **band),
            _label(words, band["width"] - 8, 14.5 * size, **place),
            fill=GOLD if double else SHADE,
            font_weight=600,
            aria_hidden="true",
            class_="casino-band",
        ),
        role="group",
        aria_label=name,
        data_build=build.value,
        data_owner=build.owner,
        data_double=double,
    )


def _gathered(scene: Scene, layout: Layout) -> Iterator[Markup]:
    for x, y, width in layout.trays:
        yield tag("rect", x=x, y=y, width=width, height=faces.HEIGHT, rx=6, fill=SHADE,
                  class_="casino-shade")  # fmt: skip
    for group, (spots, x, y) in zip(scene.gathered, layout.gathered, strict=True):
        yield tag(
            "g",
            [_placed(s) if s.card in group.face_down else _card(s, scene, {}) for s in spots],
            tag("text", group.label, x=x, y=y, fill=GOLD, font_weight=600, font_size=13),
            role="group",
            aria_label=scene.gathered_for,
            data_place="gathered",
            data_for_side=scene.won_by,
        )


def _cards(spots: list[Spot], scene: Scene, values: Worth, pick: str | None) -> list[Markup]:
    return [_card(spot, scene, values, pick, showing=uncovered(spot, spots)) for spot in spots]


def _card(
    spot: Spot,
    scene: Scene,
    values: Worth,
    pick: str | None = None,
    note: str = "",
    *,
    showing: float = faces.WIDTH,
) -> Markup:
    card, rules = spot.card, scene.position.rules
    counts = sorted(values.get(card, ())) if not rules.only_pairs(card) else []
    if counts == [card.rank] and card.rank <= 10:
        counts = []  # Its index says so.
    words = joined(counts, "or")
    ring = {"x": -1, "y": -1, "width": faces.WIDTH + 2, "height": faces.HEIGHT + 2, "rx": 5}
    glow = tag("rect", fill="none", stroke=GOLD, stroke_width=3, class_="casino-glow", **ring)
    drawn = _placed(
        spot,
        card,
        glow if card in scene.fresh else None,
        data_card=card,
        data_pick=pick,
        data_fresh=card in scene.fresh,
        role="img",
        aria_label=card.spoken,
        aria_description=_("counts {values}", values=words) if counts else note or None,
    )
    # Translators: this stands between a card's two values. There is room for only two letters.
    between = pgettext("on a card", "or")
    badge = f" {between} ".join(map(str, counts))
    return join([drawn, _value(spot, badge, showing) if counts else None])


def _value(spot: Spot, words: str, showing: float) -> Markup:
    """Draw a card's value. It is a separate element, or the card's name would have to say it.

    If the next card leaves too little ``showing``, the words stand one above another.
    """
    lines = [words] if showing >= faces.WIDTH - 2 else words.split()
    width = faces.WIDTH - 4 if " " in lines[0] else 18
    height = 2 + 12 * len(lines)
    top = faces.HEIGHT - 2 - height
    squeezed = {"textLength": width - 6, "lengthAdjust": "spacingAndGlyphs"}  # For a wider font.
    fit = squeezed if len(lines[0]) > len("2 or 15") else {}
    return tag(
        "g",
        tag("rect", x=2, y=top, width=width, height=height, rx=4, fill=SHADE),
        [
            tag("text", line, x=2 + width / 2, y=top + 11 + 12 * number, fill=GOLD, **fit)
            for number, line in enumerate(lines)
        ],
        transform=_transform(spot),
        font_size=12.5,
        font_weight=600,
        aria_hidden="true",
        class_="casino-value",
    )


def _transform(spot: Spot) -> str:
    place = f"translate({spot.x:.1f} {spot.y:.1f})"
    return place if round(spot.size, 2) == 1 else f"{place} scale({spot.size:.2f})"


def _placed(spot: Spot, face: Card | None = None, *over: Content, **attributes: object) -> Markup:
    use = tag("use", href=f"#{faces.face_id(face)}")
    return tag("g", use, over, transform=_transform(spot), **attributes)


def _stock(position: Position, layout: Layout) -> Markup | None:
    if not position.stock:
        return None
    width = faces.WIDTH * BACK_SCALE
    x = layout.width - MARGIN - width - 2
    return tag(
        "g",
        [_placed(Spot(position.stock[0], x + lift, MARGIN + lift, BACK_SCALE)) for lift in (2, 0)],
        tag("circle", cx=x + width / 2, cy=MARGIN + 21, r=10, fill=SHADE, class_="casino-shade"),
        tag("text", str(len(position.stock)), x=x + width / 2, y=MARGIN + 25.5),
        role="img",
        aria_label=ngettext("Stock, {count} card", "Stock, {count} cards", len(position.stock)),
        data_place="stock",
    )


def _score(scene: Scene, layout: Layout, side: int) -> Markup:
    """Draw a side's points as a figure, and as counters on a track as long as the game."""
    position, top = scene.position, layout.bottom
    score, game = position.scores[side], position.rules.game
    room = (layout.width - 2 * MARGIN) / len(position.scores)
    left = MARGIN + side * room + 25
    pitch = min(11, (room - 27) / game)
    dot = max(pitch * 0.42, 1.6)  # So many points run together into a bar.
    name, pile = labels.name_side(scene, side), labels.describe_pile(position, side)
    counters = (
        tag("circle", cx=left + pitch * (n + 0.5), cy=top + 22, r=dot, data_counter=n)
        for n in range(min(score, game))
    )
    return tag(
        "g",
        tag("text", str(score), x=left - 13, y=top + 30, fill=GOLD, font_size=22, font_weight=600),
        tag(
            "g",
            _label(name, room - 28, 12.5, x=left, y=top + 14),
            tag("g", _label(pile, room - 28, 12.5, x=left, y=top + 39), font_style="italic"),
            text_anchor="start",
        ),
        tag("path", d=f"M{left + pitch / 2:.1f} {top + 22:.1f}h{pitch * (game - 1) + 1:.1f}",
            stroke=INK, stroke_width=min(2, pitch * 0.6), stroke_linecap="round",
            stroke_dasharray=f"0.01 {pitch - 0.01:.2f}", class_="casino-places"),
        tag("g", counters, fill=GOLD, class_="casino-counters"),
        role="img",
        aria_label=labels.describe_score(scene, side),
        class_="casino-score",
        data_side=side,
    )  # fmt: skip
