"""Says why one move would have been better than another.

Each sentence states a fact that the seat could have checked at the table.
"""

from casino.engine import flow
from casino.engine.advice import openings
from casino.engine.building.builds import loose, value_of
from casino.engine.captures.groups import groups_with
from casino.engine.cards import Card, Cards, in_order
from casino.engine.moves import Move
from casino.engine.view import View, as_known
from casino.explain.wording import briefly, joined
from casino.language import N_, _, ngettext
from casino.players.dangers import capturing_honours, clearers
from casino.players.hindsight.weighing import points_won, wins_at_once
from casino.players.lookahead.capture_cache import CaptureCache
from casino.players.reasons import Reason

_MOST_EXAMPLES = 4


def plain_reason(view: View, played: Move, better: Move) -> Reason | None:
    """Return the weightiest fact that speaks for ``better``, or None if there is no simple one."""
    finders = (
        _win,
        _more_points,
        _honour_left,
        _more_cards,
        _easy_clearing,
        _honour_let_in,
        _last_capture,
        _next_turn,
        _capture_offered,
    )
    return next(filter(None, (find(view, played, better) for find in finders)), None)


def tested_reason(better: Move) -> str:
    """Say only that the look-ahead prefers this move."""
    card = better.card.sign
    if better.builds:
        return _(
            "Building {value} with {card} did better when we tested both moves",
            value=better.builds,
            card=card,
        )
    if better.taken:
        return _(
            "Taking {cards} with {card} did better when we tested both moves",
            cards=briefly(better.taken),
            card=card,
        )
    return _("Trailing {card} did better when we tested both moves", card=card)


def _win(view: View, _played: Move, better: Move) -> Reason | None:
    if not wins_at_once(view, better):
        return None
    reason = _(
        "{card} would have taken {cards} and won the {partie}",
        card=better.card.sign,
        cards=briefly(better.taken),
        partie=view.rules.term("partie"),
    )
    return reason, None


def _more_points(view: View, played: Move, better: Move) -> Reason | None:
    if points_won(view, better) <= points_won(view, played):
        return None
    card, cards, rules = better.card.sign, briefly(better.taken), view.rules
    prizes = [won for won in better.taken if won in rules.honours and won not in played.taken]
    if rules.table_nette and len(played.taken) < len(better.taken) == len(view.table):
        reason = _("{card} would have taken {cards} and cleared the table", card=card, cards=cards)
    elif not prizes:
        reason = _(
            "{card} is one of the {honours}, and you would have won it by taking {cards}",
            card=card,
            honours=rules.term("honours"),
            cards=cards,
        )
    elif len(prizes) == len(better.taken):
        reason = ngettext(
            "{card} would have taken {cards}, worth {count} point",
            "{card} would have taken {cards}, worth {count} points",
            sum(rules.honours[prize] for prize in prizes),
            card=card,
            cards=cards,
        )
    else:
        reason = ngettext(
            "{card} would have taken {count} card, including {prizes}",
            "{card} would have taken {count} cards, including {prizes}",
            len(better.taken),
            card=card,
            prizes=briefly(prizes),
        )
    return reason, "capture"


def _honour_left(view: View, played: Move, better: Move) -> Reason | None:
    rules, lying, anyway = view.rules, _loose_after(view, played), _loose_after(view, better)
    unseen = view.unseen if _opponent_follows(view) else ()
    for honour in (card for card in lying if card in rules.honours and card not in anyway):
        if any(groups_with(honour, card, lying, rules) for card in unseen):
            reason = _(
                "Your move left {card} on the table, where an opponent might take it",
                card=honour.sign,
            )
            return reason, None
    return None


def _more_cards(_view: View, played: Move, better: Move) -> Reason | None:
    if len(better.taken) <= len(played.taken):
        return None
    if played.taken:
        reason = ngettext(
            "{card} would have taken {count} card, but your move took only {fewer}",
            "{card} would have taken {count} cards, but your move took only {fewer}",
            len(better.taken),
            card=better.card.sign,
            fewer=len(played.taken),
        )
    else:
        reason = _(
            "{card} would have taken {cards}, but your move took nothing",
            card=better.card.sign,
            cards=briefly(better.taken),
        )
    return reason, "capture"


def _easy_clearing(view: View, played: Move, better: Move) -> Reason | None:
    if not view.rules.table_nette or not _opponent_follows(view):
        return None
    many, few = clearers(view, played), clearers(view, better)
    if len(few) >= len(many):
        return None
    if few:
        reason = _(
            "After your move, {count} of the hidden cards could clear the table, "
            "but after the better move only {fewer} could",
            count=len(many),
            fewer=len(few),
        )
        return reason, None
    reason = _("After your move, an opponent with {cards} could clear the table", cards=_any(many))
    return reason, _leaves_a_card(view, played, better)


def _honour_let_in(view: View, played: Move, better: Move) -> Reason | None:
    anyway = _replies(view, better)
    let_in = tuple(honour for honour in capturing_honours(view, played) if not anyway[honour][0])
    if not let_in or not _opponent_follows(view):
        return None
    for opening in () if played.taken or view.rules.building else openings(view, played.card):
        if opening.honour in let_in:
            reason = _(
                "Trailing {card} made a sum of {value}, which an opponent could take with {honour}",
                card=played.card.sign,
                value=opening.value,
                honour=opening.honour.sign,
            )
            return reason, "avoid-sums"
    reason = _("Your move gave an opponent the chance to capture with {cards}", cards=_any(let_in))
    return reason, _leaves_a_card(view, played, better)


def _last_capture(view: View, played: Move, better: Move) -> Reason | None:
    if view.stock_size or not played.taken or played.card == better.card:
        return None
    reason = _(
        "Playing {card} first would have saved {kept} for later, "
        "and the last capture also wins the cards left on the table",
        card=better.card.sign,
        kept=played.card.sign,
    )
    return reason, None


def _next_turn(view: View, played: Move, better: Move) -> Reason | None:
    gained, capture = _next_capture(view, better)
    if gained <= _next_capture(view, played)[0]:
        return None
    if better.builds:
        reason = N_("Building with {card} would have left {cards} for your {taker} to take")
    elif better.taken:
        reason = N_("Capturing with {card} would have left {cards} for your {taker} to take")
    else:
        reason = N_("Trailing {card} would have left {cards} for your {taker} to take")
    parts = {"card": better.card.sign, "taker": capture.card.sign, "cards": briefly(capture.taken)}
    return _(reason, **parts), None


def _capture_offered(view: View, played: Move, better: Move) -> Reason | None:
    if not _opponent_follows(view):
        return None
    offered, anyway = _replies(view, played), _replies(view, better)
    extra = {card: offered[card][0] - anyway[card][0] for card in offered}
    if sum(extra.values()) <= 0:
        return None
    reply = offered[max(extra, key=extra.__getitem__)][1]
    reason = _(
        "After your move, an opponent with {card} could take {cards}",
        card=reply.card.sign,
        cards=briefly(reply.taken),
    )
    return reason, None


def _replies(view: View, move: Move) -> dict[Card, tuple[int, Move]]:
    """Return the gain and the best capture of each unseen card after a move."""
    after, cache = flow.play(as_known(view), move), CaptureCache(view.rules)
    return {
        card: cache.best_move_with_builds((card,), after.table, after.builds)
        for card in view.unseen
    }


def _next_capture(view: View, move: Move) -> tuple[int, Move]:
    """Return the gain and the best capture on the seat's next turn, if the table stays as it is."""
    after = flow.play(as_known(view), move)
    hand = in_order(after.hands[view.seat])
    if move.builds:
        hand = tuple(card for card in hand if value_of(card, view.rules) == move.builds)
    if not hand:
        return 0, move
    return CaptureCache(view.rules).best_move_with_builds(hand, after.table, after.builds)


def _loose_after(view: View, move: Move) -> Cards:
    after = flow.play(as_known(view), move)
    return in_order(loose(after.table, after.builds))


def _opponent_follows(view: View) -> bool:
    """Tell whether an opponent plays the next card of this pack."""
    seat = (view.seat + 1) % len(view.hand_sizes)
    deals_again = sum(view.hand_sizes) == 1 and view.stock_size and view.seat == view.dealer
    return bool(view.hand_sizes[seat] or deals_again)


def _leaves_a_card(view: View, played: Move, better: Move) -> str | None:
    """Name the advice in s13 if ``better`` only leaves unimportant cards that ``played`` took."""
    left = set(played.taken).difference(better.taken)
    is_less = set(better.taken) < set(played.taken)
    return "leave-a-card" if is_less and left.isdisjoint(view.rules.honours) else None


def _any(cards: Cards) -> str:
    return joined((card.sign for card in cards[:_MOST_EXAMPLES]), "or")
