"""What a move leaves for the next player. These are the engine's warnings, with builds in mind."""

from dataclasses import replace

from casino.engine import advice, flow
from casino.engine.building.builds import build_of, loose, value_of
from casino.engine.captures.best import grouping
from casino.engine.cards import Card, Cards, in_order
from casino.engine.legality import first_capture
from casino.engine.moves import Move
from casino.engine.position import Build
from casino.engine.view import View, as_known


def clearers(view: View, move: Move) -> Cards:
    """The unseen cards that would take the whole table."""
    if not view.builds and not move.builds:
        return advice.clearers(view, move)
    lying, builds = _left_by(view, move)
    return tuple(
        card
        for card in view.unseen
        if all(build.value == value_of(card, view.rules) for build in builds)
        and (grouping(card, lying, view.rules) if lying else builds)
    )


def sums_opened(view: View, trailed: Card) -> int:
    """For how many values of unseen honours the card would make a sum."""
    if not view.builds:
        return len(advice.openings(view, trailed))
    # The built cards go to a pile, where they are still seen but enter no sum.
    built = tuple(card for build in view.builds for card in build.cards)
    apart = replace(view, table=loose(view.table, view.builds), piles=(*view.piles, built))
    return len(advice.openings(replace(apart, builds=()), trailed))


def feeds_an_honour(view: View, move: Move) -> bool:
    """Some unseen honour would have something to take."""
    rules, (lying, builds) = view.rules, _left_by(view, move)
    honours = tuple(card for card in view.unseen if card in rules.honours)
    if builds and any(build_of(value_of(card, rules), builds) for card in honours):
        return True
    return first_capture(honours, lying, rules) is not None


def _left_by(view: View, move: Move) -> tuple[Cards, tuple[Build, ...]]:
    """The loose cards, and the builds."""
    if not view.rules.building:
        return advice.table_after(view, move), ()
    after = flow.play(as_known(view), move)
    return in_order(loose(after.table, after.builds)), after.builds
