"""A scene as an SVG card table."""

from collections.abc import Iterator
from typing import NamedTuple

from casino.engine.cards import Card
from casino.engine.position import Position
from casino.engine.scoring import spades_in
from casino.explain.wording import joined, number_of, seat_name, side_name
from casino.rendering import faces
from casino.rendering.layout import DOWN, MARGIN, SCORES, WIDTH, Layout, Spot, lay_out
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.scene import Scene


class Cloth(NamedTuple):
    felt: str
    shade: str
    ink: str
    gold: str


BAIZE = Cloth(felt="#24523f", shade="#193c2e", ink="#f3ecd9", gold="#f0cb6e")
PAPER = Cloth(felt="#ffffff", shade="#eeeeee", ink="#000000", gold="#000000")


def picture(scene: Scene | Position, cloth: Cloth = BAIZE) -> Markup:
    """A table that stands alone, for a notebook or a PDF: it carries its own card faces."""
    scene = scene if isinstance(scene, Scene) else Scene(scene)
    position = scene.position
    gathered = (bundle.cards for bundle in scene.gathered)
    shown = dict.fromkeys(
        c for cards in (*position.hands, position.table, *gathered) for c in cards
    )
    extras = [tag("title", describe(scene)), faces.definitions(shown)]
    return _svg(
        scene, lay_out(scene), cloth, extras, xmlns="http://www.w3.org/2000/svg", width=WIDTH
    )


def table(scene: Scene, least_middle: float = 0) -> Markup:
    """A table for a page that holds the sprite of faces."""
    return _svg(
        scene, lay_out(scene, least_middle), BAIZE, None, role="group", aria_label="Card table"
    )


def describe(scene: Scene) -> str:
    position = scene.position
    hands = [
        f"{seat_name(seat)} holds "
        + (joined(c.name for c in hand) if _shows(scene, seat) else number_of(len(hand), "card"))
        for seat, hand in enumerate(position.hands)
    ]
    scores = [_standing(position, side) for side in range(len(position.scores))]
    return ". ".join([f"On the table: {joined(c.name for c in position.table)}", *hands, *scores])


def _svg(
    scene: Scene, layout: Layout, cloth: Cloth, extras: Content, **attributes: object
) -> Markup:
    position = scene.position
    height = layout.bottom + SCORES
    # The hand to play comes first, and then the table: the order in which a reader picks cards.
    first, *others = sorted(layout.seats, key=lambda seat: seat != position.to_play)
    return tag(
        "svg",
        extras,
        tag("rect", x=0.5, y=0.5, width=WIDTH - 1, height=height - 1, rx=14, fill=cloth.felt,
            stroke=cloth.shade if cloth is BAIZE else cloth.ink, class_="casino-felt"),
        _hand(scene, layout, first, cloth),
        _lying(scene, layout, cloth),
        _tray(scene, layout, cloth),
        [_hand(scene, layout, seat, cloth) for seat in others],
        _stock(position, layout),
        _scores(position, layout.bottom, cloth),
        viewBox=f"0 0 {WIDTH} {height:g}",
        fill=cloth.ink,
        font_family=faces.FONT,
        font_size=17,
        text_anchor="middle",
        class_="casino-svg",
        **attributes,
    )  # fmt: skip


def _shows(scene: Scene, seat: int) -> bool:
    return scene.all_face_up or scene.reader in (None, seat)


def _hand(scene: Scene, layout: Layout, seat: int, cloth: Cloth) -> Markup:
    position = scene.position
    spots, x, y, beside = layout.seats[seat]
    to_play = scene.on_turn and seat == position.to_play and not position.is_over
    name = "You" if seat == scene.reader and not beside else seat_name(seat)
    roles = ["you"] * (seat == scene.reader) + ["to play"] * to_play
    role = ", ".join(roles) or (
        "dealer" if seat == position.dealer and position.seed is not None else ""
    )
    lit = {"fill": cloth.gold, "font_weight": 600} if to_play else {}
    label = [tag("text", name, x=x, y=y, **lit)]
    if beside and role:
        label.append(
            tag(
                "text", role, x=x, y=y + 19, font_style="italic", font_size=16, fill=lit.get("fill")
            )
        )
    elif to_play:
        label.append(
            tag("path", d=f"M{x - 22:g} {y + 4:g}h44", stroke=cloth.gold, stroke_width=1.5)
        )
    pick = "hand" if scene.pickable and to_play else None
    shown = _shows(scene, seat)
    return tag(
        "g",
        tag("g", label, aria_hidden="true"),
        [_card(spot, cloth, scene, pick) if shown else _back(spot) for spot in spots],
        role="group" if shown else "img",
        aria_label=", ".join(filter(None, [seat_name(seat), role, number_of(len(spots), "card")])),
        data_seat=seat,
    )


def _lying(scene: Scene, layout: Layout, cloth: Cloth) -> Markup:
    pick = "table" if scene.pickable else None
    cards = [_card(spot, cloth, scene, pick) for spot in layout.table]
    if not cards and any(scene.position.hands) and scene.on_turn:
        top, height = layout.middle
        y = top + (height - layout.tray[3]) / 2 + 5
        cards = [tag("text", "The table is empty", x=WIDTH / 2, y=y, font_style="italic")]
    label = f"On the table, {number_of(len(layout.table), 'card')}"
    return tag("g", cards, role="group", aria_label=label, data_place="table")


def _tray(scene: Scene, layout: Layout, cloth: Cloth) -> Iterator[Markup]:
    if layout.gathered:
        x, y, width, height = layout.tray
        yield tag("rect", x=x, y=y, width=width, height=height, rx=9, fill=cloth.shade,
                  class_="casino-shade")  # fmt: skip
        yield tag("text", scene.gathered_for, x=WIDTH / 2, y=y + 17, font_style="italic")
    for bundle, spots, x, y in layout.gathered:
        yield tag(
            "g",
            [
                _back(spot) if spot.card in bundle.face_down else _card(spot, cloth)
                for spot in spots
            ],
            tag("text", bundle.label, x=x, y=y, fill=cloth.gold, font_weight=600),
            role="group",
            data_place="gathered",
        )


def _card(spot: Spot, cloth: Cloth, scene: Scene | None = None, pick: str | None = None) -> Markup:
    card = spot.card
    glow = None
    if scene and card in scene.fresh:
        glow = tag(
            "rect",
            x=-1.5,
            y=-1.5,
            width=faces.WIDTH + 3,
            height=faces.HEIGHT + 3,
            rx=6,
            fill="none",
            stroke=cloth.gold,
            stroke_width=2,
            stroke_dasharray="5 3",
        )
    return _placed(
        spot, card, glow, data_card=card, data_pick=pick, role="img", aria_label=card.name
    )


def _back(spot: Spot) -> Markup:
    return _placed(spot, None, None)


def _placed(spot: Spot, face: Card | None, glow: Content, **attributes: object) -> Markup:
    use = tag("use", href=f"#{faces.face_id(face)}")
    return tag("g", use, glow, transform=f"translate({spot.x:g} {spot.y:g})", **attributes)


def _stock(position: Position, layout: Layout) -> Markup | None:
    if not position.stock:
        return None
    x, y = WIDTH - MARGIN - faces.WIDTH - 8, layout.bottom - DOWN - 4
    middle = x + faces.WIDTH / 2
    return tag(
        "g",
        [_back(Spot(position.stock[0], x + lift, y + lift)) for lift in (3, 0)],
        tag("rect", x=x + 7, y=y + 19, width=42, height=40, rx=4, fill=faces.IVORY),
        tag("text", str(len(position.stock)), x=middle, y=y + 38, fill=faces.BLACK, font_size=20),
        tag(
            "text", "stock", x=middle, y=y + 53, fill=faces.BLACK, font_size=15, font_style="italic"
        ),
        role="img",
        aria_label=f"Stock, {number_of(len(position.stock), 'card')}",
    )


def _scores(position: Position, top: float, cloth: Cloth) -> Iterator[Markup]:
    yield tag("path", d=f"M1 {top:g}H{WIDTH - 1}v{SCORES - 15}q0 14-14 14H15q-14 0-14-14Z",
              fill=cloth.shade, class_="casino-shade")  # fmt: skip
    for side, score in enumerate(position.scores):
        x = WIDTH * (side + 0.5) / len(position.scores)
        seats = position.seats_of(side)
        partners = f" (seats {seats[0] + 1}, {seats[1] + 1})" if len(seats) > 1 else ""
        points = tag("tspan", str(score), fill=cloth.gold, font_weight=600, font_size=21)
        won = " wins" if side == position.winner else ""
        yield tag(
            "g",
            tag("text", f"{side_name(position, side)}{partners}{won}: ", points, x=x, y=top + 22),
            _counters(x, top + 34, score, position, cloth),
            tag("text", _pile(position, side), x=x, y=top + 57, font_size=16, font_style="italic"),
            role="img",
            aria_label=_standing(position, side),
            class_="casino-score",
        )


def _counters(
    middle: float, y: float, score: int, position: Position, cloth: Cloth
) -> Iterator[Markup]:
    """A place for each point of the game and a counter on those marked, as two dotted lines."""
    game = position.rules.game
    pitch = min(11, (WIDTH / len(position.scores) - 2 * MARGIN) / game)
    for count, colour, size in (game, cloth.ink, 2), (min(score, game), cloth.gold, pitch * 9 / 11):
        if count:
            line = f"M{middle - pitch * (game - 1) / 2:g} {y:g}h{pitch * (count - 1) + 1:g}"
            yield tag("path", d=line, stroke=colour, stroke_width=size, stroke_linecap="round",
                      stroke_dasharray=f"0.01 {pitch - 0.01:g}",
                      class_="casino-counters")  # fmt: skip


def _pile(position: Position, side: int) -> str:
    pile = position.piles[side]
    if not pile:
        return "no cards won"
    return f"{number_of(len(pile), 'card')}, {number_of(spades_in(pile), 'spade')}"


def _standing(position: Position, side: int) -> str:
    points = number_of(position.scores[side], "point")
    return f"{side_name(position, side)} has {points}; {_pile(position, side)}"
