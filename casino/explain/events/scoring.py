"""Explains the points that are scored, the leftovers, and the end of a Partie."""

from collections.abc import Iterator

from casino.engine.cards import Cards
from casino.engine.events import Counted, LeftoversTaken, NextPartie, Played
from casino.engine.position import Mark, Position
from casino.engine.rulesets.rules import Rules
from casino.engine.scoring import count_out, lurched, points_in_piles, spades_in
from casino.explain.seat_names import SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import (
    briefly,
    honour_name,
    listed,
    points_in_words,
    score_line,
    scores_as_spade,
    sentences,
)
from casino.language import N_, Noun, _, ngettext

_SCORES = {
    "you": N_("You score {points} for {prize}"),
    "you_and_partner": N_("You and {partner} score {points} for {prize}"),
    "other": N_("{name} scores {points} for {prize}"),
    "partners": N_("{name} and {partner} score {points} for {prize}"),
}
_COUNTS = {
    # Translators: points that are counted, but not scored until the totals have been compared.
    "you": N_("You count {points} for {prize}"),
    "you_and_partner": N_("You and {partner} count {points} for {prize}"),
    "other": N_("{name} counts {points} for {prize}"),
    "partners": N_("{name} and {partner} count {points} for {prize}"),
}


def explain_points(event: Played, names: SeatNames) -> Iterator[Statement]:
    """Explain what a move scores, now or later."""
    after, move, rules = event.position, event.move, event.before.rules
    yield from (_explain_mark(after, mark, names) for mark in event.marks)
    if after.sweeps != event.before.sweeps:
        text = _(
            "The table is clear. That counts as {table_nette}, "
            "which is scored at the end of the pack",
            table_nette=rules.term("a_table_nette"),
        )
        yield state(rules, _clearing_rule(after), text)
    if "sweeps-stand" in rules.citations and not after.table:
        yield state(rules, "sweeps-stand", _("A sweep that has been scored is never cancelled"))
    if "as-one-item" in rules.citations and len(event.marks) > 1 and after.winner is not None:
        yield state(rules, "as-one-item", _("All the points from one move are scored together"))
    if move.taken:
        yield from _explain_unscored_honours(rules, (move.card, *move.taken))


def explain_leftovers(event: LeftoversTaken, names: SeatNames) -> Iterator[Statement]:
    position, rules, cards = event.position, event.position.rules, briefly(event.cards)
    if event.side is None:
        text = _("Nobody has made a capture, so nobody gets {cards}", cards=cards)
        yield state(rules, "leftovers-to-nobody", text)
        return
    text = names.about_side(
        position,
        event.side,
        you=N_("You made the last capture, so you get {cards}"),
        you_and_partner=N_("You and {partner} made the last capture, so you get {cards}"),
        other=N_("{name} made the last capture, and so gets {cards}"),
        partners=N_("{name} and {partner} made the last capture, so they get {cards}"),
        cards=cards,
    )
    yield state(rules, "leftovers", text)
    term = rules.term("a_table_nette")
    if rules.leftovers == "table-nette":
        text = sentences(
            _("Taking the leftovers counts as {table_nette}", table_nette=term),
            side_scores(position, event.side, rules.table_nette, names),
        )
    else:
        text = _("Taking the leftovers does not count as {table_nette}", table_nette=term)
    yield state(rules, "leftovers-point", text)
    yield from (_explain_mark(position, mark, names) for mark in event.marks if mark.card)
    yield from _explain_unscored_honours(rules, event.cards)


def explain_count(event: Counted, names: SeatNames) -> Iterator[Statement]:
    position, mark, rules = event.position, event.mark, event.position.rules
    if mark.reason == "deduction":
        yield from _explain_deduction(position, mark, names)
        return
    yield _explain_mark(position, mark, names)
    if mark.card:
        text = _(
            "Points for the {honours} are added only at the end of the pack, in a fixed order",
            honours=rules.term("honours"),
        )
        yield state(rules, "counting-out", text)


def _explain_deduction(position: Position, mark: Mark, names: SeatNames) -> Iterator[Statement]:
    text = _("All the cards have been played, so the points in each pile are now counted")
    yield state(position.rules, "counted-last", text)
    for item in count_out(position):
        yield _explain_mark(position, item, names, _COUNTS)
    totals = sorted(points_in_piles(position), reverse=True)
    sum_ = " − ".join(map(str, totals)) + ("" if mark.side is None else f" = {mark.points}")
    if len(totals) == 2:
        how = _("The lower total is subtracted from the higher total: {sum}", sum=sum_)
    else:
        how = _("The two lower totals are subtracted from the highest total: {sum}", sum=sum_)
    if mark.side is None:
        result = _("No points are left, so nobody scores")
    else:
        result = side_scores(position, mark.side, mark.points, names)
    yield state(position.rules, "deduction", sentences(how, result))


def side_scores(position: Position, side: int, points: int, names: SeatNames) -> str:
    return names.about_side(
        position,
        side,
        you=N_("You score {points}"),
        you_and_partner=N_("You and {partner} score {points}"),
        other=N_("{name} scores {points}"),
        partners=N_("{name} and {partner} score {points}"),
        points=points_in_words(points),
    )


def _explain_unscored_honours(rules: Rules, won: Cards) -> Iterator[Statement]:
    if rules.marking == "at-end" and (honours := [card for card in won if card in rules.honours]):
        text = _(
            "There are no points yet for {cards}. "
            "Points for the {honours} are added at the end of the pack",
            cards=listed(honours),
            honours=rules.term("honours"),
        )
        yield state(rules, "counted-last" if rules.deducts else "marking", text)


def _explain_mark(
    position: Position, mark: Mark, names: SeatNames, messages: dict[str, str] = _SCORES
) -> Statement:
    rules = position.rules

    def gains(prize: Noun) -> str:
        if mark.side is None:
            return _("Nobody scores for {prize}", prize=prize)
        points = points_in_words(mark.points)
        return names.about_side(position, mark.side, **messages, points=points, prize=prize)

    if card := mark.card:
        text = gains(Noun("{honour}, {card}", honour=honour_name(card, rules), card=card.sign))
        if scores_as_spade(card, rules) and rules.honours[card] > 1:
            text = sentences(text, _("This includes 1 point because the card is a spade"))
        return state(rules, "honour", text, card)
    if mark.reason == "table-nette":
        text = sentences(_("The table is clear"), gains(rules.term("table_nette_marked")))
        return state(rules, _clearing_rule(position), text)
    if mark.reason == "sweeps":
        made = _(
            "The sides’ sweeps cancel each other out. The count of sweeps is {counts}",
            counts=score_line(position.sweeps),
        )
        prize = Noun("sweeps") if mark.side is None else Noun("the difference")
        return state(rules, sweeps_rule(position), sentences(made, gains(prize)))
    of_cards = mark.reason == "most-cards"
    counts = sorted(map(len if of_cards else spades_in, position.piles), reverse=True)
    if of_cards:
        prize = Noun("the most cards ({counts})", counts=score_line(counts))
    else:
        prize = Noun("the most spades ({counts})", counts=score_line(counts))
    if mark.side is None:
        return state(rules, "tie", _("There is a tie, so nobody scores for {prize}", prize=prize))
    plurality = len(counts) == 3 and counts[0] <= sum(counts[1:])
    by_house = ("most_cards" if of_cards else "most_spades") in rules.house
    return state(
        rules, "largest-of-three" if plurality and not by_house else mark.reason, gains(prize)
    )


def _clearing_rule(position: Position) -> str:
    last = not (any(position.hands) or position.stock)
    cited = "last-card-clears" in position.rules.citations
    return "last-card-clears" if last and cited else "table-nette"


def sweeps_rule(position: Position) -> str:
    return "sweeps-cancel" if len(position.sweeps) == 2 else "sweeps-of-three"


def side_wins(position: Position, side: int, names: SeatNames) -> str:
    return names.about_side(
        position,
        side,
        you=N_("You win"),
        you_and_partner=N_("You and {partner} win"),
        other=N_("{name} wins"),
        partners=N_("{name} and {partner} win"),
    )


def explain_win(position: Position, winner: int, names: SeatNames) -> Iterator[Statement]:
    rules, score = position.rules, position.scores[winner]
    partie, target = rules.term("partie"), points_in_words(rules.game)
    text = names.about_side(
        position,
        winner,
        you=N_("You are the first to reach {points}, so you win the {partie}"),
        you_and_partner=N_(
            "You and {partner} are the first to reach {points}, so you win the {partie}"
        ),
        other=N_("{name} is the first to reach {points}, and so wins the {partie}"),
        partners=N_(
            "{name} and {partner} are the first to reach {points}, so they win the {partie}"
        ),
        points=target,
        partie=partie,
    )
    yield state(rules, "game", text)
    if score > rules.game:
        text = _(
            "The winner does not need exactly {points}, so a score of {score} also wins",
            points=target,
            score=score,
        )
        yield state(rules, "past-eleven", text)
    if any(position.hands) or position.stock:
        if rules.marking == "at-once":
            text = _(
                "Points are scored at once, so a {partie} can end in the middle of a pack",
                partie=partie,
            )
        else:
            text = _(
                "The point for {table_nette} is scored at once, "
                "so a {partie} can end in the middle of a pack",
                table_nette=rules.term("a_table_nette"),
                partie=partie,
            )
        yield state(rules, "marking", text)
    for loser in lurched(position):
        text = names.about_side(
            position,
            loser,
            you=N_("You have fewer than {points}"),
            you_and_partner=N_("You and {partner} have fewer than {points}"),
            other=N_("{name} has fewer than {points}"),
            partners=N_("{name} and {partner} have fewer than {points}"),
            points=points_in_words(rules.lurch),
        )
        yield state(rules, "lurch", sentences(text, _("Such a heavy loss is called a lurch")))


def explain_next_partie(event: NextPartie) -> Iterator[Statement]:
    position, rules = event.position, event.position.rules
    partie = rules.term("partie")
    if event.after_win == "throw-in":
        text = _(
            "The players give back all the cards, and a new {partie} begins with no points",
            partie=partie,
        )
        yield state(rules, "throw-in", text)
        return
    text = _("Play goes on with the same cards, and the scoring starts again")
    yield state(rules, "play-on", text)
    text = _(
        "Each side keeps its pile for the count at the end of the pack. "
        "The {honours} do not score a second time",
        honours=rules.term("honours"),
    )
    yield state(rules, "piles-stay", text)
    if event.after_win != "carry":
        return
    if kept := max(position.scores):
        text = ngettext(
            "The winner had {count} point more than {target}, and keeps that point",
            "The winner had {count} points more than {target}, and keeps those points",
            kept,
            target=rules.game,
        )
    else:
        text = _(
            "The winner had exactly {points}, and so has no extra points to keep",
            points=points_in_words(rules.game),
        )
    yield state(rules, "carry", text)
