"""Draw the buttons, notices and forms that stand around a table."""

from collections.abc import Mapping, Sequence
from itertools import islice

from casino.actions import declared
from casino.engine.building.builds import owners
from casino.engine.building.offering import builds_for
from casino.engine.captures.listing import best_first
from casino.engine.cards import Card
from casino.engine.legality import captures_in
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets import RULESETS, changes, house_rules_of, parse_rules, shown_options
from casino.engine.rulesets.house import HOUSE_RULES
from casino.engine.rulesets.rules import Rules
from casino.explain.build_explanations import describe_action
from casino.explain.move_explanations import explain_capture_in, explain_no_capture
from casino.explain.seat_names import SeatNames
from casino.explain.wording import joined, move_in_words
from casino.language import _, from_the_book
from casino.lessons.stale_captions import what_differs
from casino.lessons.steps import Line
from casino.records.record import Record
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.words import book_link, cited, with_signs


def button(label: Content, action: str, *, primary: bool = False, **details: object) -> Markup:
    """A button that sends ``action`` to the widget, with these details."""
    data = {f"data_{name}": value for name, value in details.items()}
    return tag(
        "button",
        label,
        type="button",
        class_=primary and "casino-primary",
        data_action=declared(action, details),
        **data,
    )


def changed_rules_notice(rules: Rules, given: Rules) -> Markup:
    """Say how these rules differ from the default, and offer to restore the table's own."""
    restore = button(_("Restore"), "restore-rules") if rules != given else None
    if changes(rules):
        words = tag(
            "span", tag("strong", _("Not our usual rules:")), " ", "; ".join(changes(rules)), "."
        )
    elif restore:
        words = tag(
            "span", tag("strong", _("Changed to our usual rules:")), " ", rules.shown_title, "."
        )
    else:
        return Markup()
    return tag("p", words, restore, class_="casino-departs")


def verdict(text: str, *, passed: bool) -> Markup:
    ruling = "passed" if passed else "failed"
    return tag("p", with_signs(text), class_="casino-verdict", data_verdict=ruling)


def stale_notice(seen: Line, rules: Rules) -> str:
    """What is said of words that were written for that line, and not for these rules."""
    differences = "; ".join(what_differs(seen.record.setup.rules, rules))
    return _("Written for another reading ({readings}).", readings=differences)


def stale_caption(text: str, notice: str) -> Markup:
    return tag("p", tag("small", notice), " ", with_signs(text), class_="casino-overtaken")


def readings(rules: Rules) -> Markup:
    books = {name: usual.shown_title for name, usual in RULESETS.items()}
    questions = [choice("rules", _("Whose rules?"), books, rules.name)]
    for name, option in rules.readings.items():
        reading = rules.source.readings[name]
        why = book_link(f"book/readings.html#{name.replace('_', '-')}", joined(reading.sentences))
        legend = [reading.shown_question, [" (", why, ")"] if reading.sentences else None]
        options = {
            key: [words, [" ", tag("em", _("default"))] if key == rules.usual[name] else None]
            for key, words in shown_options(rules, name).items()
        }
        questions.append(choice(name, legend, options, option))
    return tag(
        "form", questions, data_form=declared("rules"), data_instant=True, class_="casino-readings"
    )


def house_rules(rules: Rules) -> Markup:
    book = parse_rules(rules.by_the_book)
    fields = (
        select(
            f"house {name}",
            _(HOUSE_RULES[name].subject),
            {"": _("As in the book: {number}", number=getattr(book, name))}
            | {str(number): str(number) for number in HOUSE_RULES[name].allowed},
            str(rules.house.get(name, "")),
            data_instant=True,
        )
        for name in house_rules_of(rules)
    )
    words = _(
        "House rules are your own changes to the rules. "
        "The table shows a notice when you use them. "
        "They are also saved in the link and the record."
    )
    return tag(
        "form",
        tag("p", words, class_="casino-help"),
        tag("div", fields, class_="casino-row"),
        tag("div", role="alert", class_="casino-notice"),
        data_form=declared("house"),
    )


def select(
    name: str, label: str, options: Mapping[str, str], chosen: str, **more: object
) -> Markup:
    items = (
        tag("option", text, value=key, selected=key == chosen) for key, text in options.items()
    )
    return tag("label", tag("span", label), tag("select", items, name=name, **more))


def choice(name: str, legend: Content, options: Mapping[str, Content], chosen: str) -> Markup:
    return tag(
        "fieldset",
        tag("legend", legend),
        [
            tag("label", tag("input", type="radio", name=name, value=key, checked=key == chosen),
                tag("span", words))
            for key, words in options.items()
        ],
    )  # fmt: skip


def possible_moves(position: Position, card: Card, shown: int, names: SeatNames) -> Markup:
    """What a card can take and why, and what it can build. Touching a move picks its cards."""
    found = list(islice(captures_in(position, card, best_first), shown + 1))
    items = []
    for taken in found[:shown]:
        move = Move(card, taken)
        value, *arithmetic = explain_capture_in(position, move, names)
        reason = cited(arithmetic[0] if len(taken) > 1 and arithmetic else value)
        items.append(
            tag("li", pick_button(move, with_signs(move_in_words(move))), tag("p", reason))
        )
    for total in owners(position, card) if position.rules.building else ():
        if build := next(builds_for(position, card, total), None):
            label = with_signs(move_in_words(build))
            items.append(tag("li", pick_button(build, label)))
    none = None if found else tag("p", cited(explain_no_capture(card, position.rules)))
    more = button(_("More captures"), "ask", held=card, shown=shown)
    further = more if len(found) > shown else None
    return join([none, items and tag("ul", items, class_="casino-captures"), further])


def pick_button(move: Move, label: Content) -> Markup:
    return tag("button", label, type="button", data_picks=" ".join(move.cards))


def play_button(move: Move, label: str, *, anyway: bool = False) -> Markup:
    picked = " ".join(move.cards[1:])
    return button(
        label, "play", held=move.card, taken=picked, builds=move.builds or 0, anyway=anyway and 1
    )


def which_move(position: Position, moves: Sequence[Move]) -> Markup:
    """The question, when the cards picked can be played in several ways."""
    ways = (play_button(move, describe_action(position, move)) for move in moves)
    return tag("p", _("Which move?"), " ", ways, class_="casino-buttons casino-which")


def citation(record: Record) -> tuple[str, str]:
    """The words before and after the step's number; the link follows them."""
    if record.about:
        # Translators: a citation. {sentences} are the sentences of the entry, such as "s8 and s9".
        template = _("{title}, on {sentences}, step {step}, under {rules}.")
    else:
        template = _("{title}, step {step}, under {rules}.")
    parts = {
        "title": _("“{title}”", title=from_the_book(record.title))
        if record.title
        else _("A table"),
        "sentences": joined(record.about),
        "rules": record.setup.rules,
    }
    # The browser knows the step, and puts its number between the template's two halves.
    before, after = (half.format_map(parts) for half in template.split("{step}"))
    edition = _(
        "Played in Casino: an edition you can play, an edition of “Casino”, "
        "Pierer’s Universal-Lexikon, 4th ed., vol. 3 (Altenburg, 1857), pp. 733–734."
    )
    return before, f"{after} {edition} "


def after_win(rules: Rules, chosen: Rules) -> Markup:
    """The two ways of going on that the text offers, where the rules have both."""
    ways = [button(_("Shuffle and deal again"), "next-partie", how="throw-in")]
    if "after_win" in rules.switches:
        how = "carry" if chosen.after_win == "carry" else "play-on"
        ways.append(button(_("Play on with these cards"), "next-partie", how=how))
    return join(ways)
