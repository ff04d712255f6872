"""A set on paper: the worksheet, and its key."""

from collections.abc import Iterator

from casino.classroom.sets import TaskSet
from casino.classroom.solving import solutions_if_few
from casino.classroom.views.task_screens import goal_text, other_rules, seat_names_for
from casino.engine.building.builds import loose
from casino.engine.cards import Cards
from casino.engine.position import Position
from casino.engine.scoring import spades_in
from casino.explain.seat_names import SeatNames
from casino.explain.wording import move_in_words, points_in_words, score_line
from casino.language import N_, _, ngettext
from casino.lessons.challenge import attempt, first_move_of
from casino.records.record import Record
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.words import with_signs

MAX_LISTED = 8


def worksheet(task_set: TaskSet) -> Markup:
    name = tag("p", _("Name"), class_="casino-line")
    return _paper(
        task_set.name, name, [[_cards(t), _to_fill_in(t)] for t in task_set.tasks], task_set
    )


def answer_key(task_set: TaskSet) -> Markup:
    return _paper(
        _("Key: {title}", title=task_set.name), None, list(map(_solved, task_set.tasks)), task_set
    )


def _paper(title: str, lead: Content, bodies: list[Content], task_set: TaskSet) -> Markup:
    tasks = (
        tag(
            "li",
            tag("h3", with_signs(task.title)) if task.title else None,
            tag("p", with_signs(goal_text(task))) if task.goal else None,
            other_rules(task),
            body,
        )
        for task, body in zip(task_set.tasks, bodies, strict=True)
    )
    return tag("div", tag("h2", title), lead, tag("ol", tasks), class_="casino-paper")


def _cards(task: Record) -> Markup:
    position, names = task.setup.begin(), seat_names_for(task)
    places: dict[str, Content] = {_("Table"): _laid(loose(position.table, position.builds))}
    for build in position.builds:
        label = names.about_seat(
            build.owner,
            you=N_("Your build of {value}"),
            other=N_("{name}’s build of {value}"),
            value=build.value,
        )
        places[label] = _laid(build.cards)
    for turn in range(len(position.hands)):
        seat = (position.to_play + turn) % len(position.hands)
        label = names.about_seat(seat, you=N_("Your hand"), other=N_("{name}’s hand"))
        places[label] = _laid(position.hands[seat])
    rows = (tag("div", tag("dt", name), tag("dd", cards)) for name, cards in places.items())
    return tag("div", tag("dl", rows), tag("p", " ".join(_notes(position, names))))


def _notes(position: Position, names: SeatNames) -> Iterator[str]:
    if stock := len(position.stock):
        yield ngettext("The stock holds {count} card.", "The stock holds {count} cards.", stock)
    for side, pile in enumerate(position.piles):
        if pile or any(position.scores):
            yield _(
                "{side}: {points}, {cards} won ({spades}).",
                side=names.side_label(position, side),
                points=points_in_words(position.scores[side]),
                cards=ngettext("{count} card", "{count} cards", len(pile)),
                spades=ngettext("{count} spade", "{count} spades", spades_in(pile)),
            )
    if position.last_capture is not None:
        yield names.about_side(
            position,
            position.last_capture,
            you=N_("You made the last capture."),
            you_and_partner=N_("You and {partner} made the last capture."),
            other=N_("{name} made the last capture."),
            partners=N_("{name} and {partner} made the last capture."),
        )
    if any(position.sweeps):
        yield _("The count of sweeps is {score}.", score=score_line(position.sweeps))


def _laid(cards: Cards) -> Content:
    return [with_signs(card.sign) for card in cards] or _("no cards")


def _to_fill_in(task: Record) -> Content:
    line = tag("p", class_="casino-line")
    return [
        tag("p", _("Your move"), class_="casino-line") if task.goal else None,
        [tag("p", with_signs(task.question)), line, line] if task.question else None,
    ]


def _solved(task: Record) -> Content:
    question = task.question and tag("p", with_signs(_("Question: {text}", text=task.question)))
    if not task.goal:
        return question
    hint = task.hint and tag("p", with_signs(_("Hint: {text}", text=task.hint)))
    if not (found := solutions_if_few(task.setup, task.goal)):
        return [tag("p", _("There are too many moves to try them all.")), hint, question]
    challenge = first_move_of(task)
    ways = (
        tag("li", with_signs(f"{move_in_words(move)}. {attempt(challenge, move).verdict.reason}"))
        for move in found.moves[:MAX_LISTED]
    )
    rest = len(found.moves) - MAX_LISTED
    others = ngettext("There is {count} more solution.", "There are {count} more solutions.", rest)
    more = tag("li", others) if rest > 0 else None
    return [tag("p", str(found)), tag("ul", ways, more), hint, question]
