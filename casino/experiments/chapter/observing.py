"""Plays one deal of each kind of study, and returns its counts under each subject."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from casino.engine import flow
from casino.engine.cards import ACES, GREAT_CASINO, bits_of
from casino.engine.legality import first_capture
from casino.engine.moves import Move
from casino.engine.position import SIDES, Position
from casino.engine.rulesets import DEFAULT, READINGS, ruleset
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.engine.view import View, view_of
from casino.experiments.choosing import PARTIEN_PER_RUN
from casino.experiments.playing import Lineup, PartieResult, play
from casino.players import NAMED_PLAYERS, Player

CountsBySubject = list[tuple[str, dict[str, int]]]

OURS, CHANCE = "ours", "chance"
"""The reference game, and the same again with a twin in every seat: the null baseline."""

PLAIN = {"greedy": "greedy", "pierer": "pierer-s12-s13"}
HEEDING = {
    "s12": {"greedy": "greedy+s12", "pierer": "pierer-s13"},
    "s13": {"greedy": "greedy+s13", "pierer": "pierer-s12"},
    "s13-part": {"greedy": "greedy+s13+part", "pierer": "pierer-s12+part"},
    "both": {"greedy": "greedy+s12+s13", "pierer": "pierer"},
    "odds": {"greedy": "greedy+odds", "pierer": "pierer+odds"},
    "weighed": {"greedy": "greedy+weighed", "pierer": "pierer+weighed"},
    "nette": {"greedy": "greedy+nette", "pierer": "pierer-s12-s13+nette"},
}


@cache
def other_readings() -> dict[str, Rules]:
    return {
        f"{name}={option}": ruleset(**{name: option})
        for name, reading in READINGS.items()
        for option in list(reading.options)[1:]
    }


def positions(name: str, players: int, seed: int) -> CountsBySubject:
    """Play one game, and judge each of its turns again under every reading."""
    player = NAMED_PLAYERS[name].on_deal(seed)
    twin = NAMED_PLAYERS[name].twin().on_deal(seed)
    (partie,) = _run(NAMED_PLAYERS[name], DEFAULT, players, seed)
    views = [view_of(before, before.to_play) for before, _ in _turns(partie, players, seed)]
    allowed = [_legal(view) for view in views]

    def judged(chooser: Player, rules: Rules) -> dict[str, int]:
        reread = [replace(view, rules=rules) for view in views]
        return {
            "turns": len(views),
            "legal": sum(_legal(v) != ours for v, ours in zip(reread, allowed, strict=True)),
            "chosen": sum(
                chooser.choose(v) != m for v, m in zip(reread, partie.moves, strict=True)
            ),
        }

    others = [(subject, judged(player, rules)) for subject, rules in other_readings().items()]
    return [(CHANCE, judged(twin, DEFAULT)), *others]


def readings(name: str, players: int, seed: int) -> CountsBySubject:
    """Play a whole Partie under each reading that can affect one."""
    return [
        (subject, _outcome(player, rules, players, seed))
        for subject, player, rules in _variants(name, over_an_evening=False)
    ]


def evenings(name: str, players: int, seed: int) -> CountsBySubject:
    """Play a run of Partien under each way of going on after a win."""
    return [
        (subject, _evening(_run(player, rules, players, seed, PARTIEN_PER_RUN)))
        for subject, player, rules in _variants(name, over_an_evening=True)
    ]


def seats(name: str, players: int, seed: int) -> CountsBySubject:
    return [(OURS, _outcome(NAMED_PLAYERS[name], DEFAULT, players, seed))]


def advice(name: str, players: int, seed: int) -> CountsBySubject:
    """Let each side in turn heed the advice. Until that changes a move, all share one game."""
    plain = NAMED_PLAYERS[PLAIN[name]].on_deal(seed)
    sides = range(SIDES[players])
    shared = list(_played_out(Setup(players, DEFAULT, seed).begin(), [plain for _ in sides]))
    turns = [(at, view_of(at, at.to_play), after) for at, after in pairwise(shared)]

    def trial(heeding: Player, side: int) -> tuple[bool, bool]:
        for at, view, after in turns:
            if view.side == side and (own := flow.advance(at, heeding.choose(view))) != after:
                *_, end = _played_out(own, [heeding if s == side else plain for s in sides])
                return end.winner == side, True
        return shared[-1].winner == side, False

    def mirrored(heeding: Player) -> dict[str, int]:
        won, differed = zip(*(trial(heeding, side) for side in sides), strict=True)
        return {"partien": len(sides), "won": sum(won), "differed": sum(differed)}

    return [
        (kind, mirrored(NAMED_PLAYERS[who[name]].on_deal(seed))) for kind, who in HEEDING.items()
    ]


def _variants(name: str, over_an_evening: bool) -> Iterator[tuple[str, Player, Rules]]:
    player = NAMED_PLAYERS[name]
    yield OURS, player, DEFAULT
    yield CHANCE, player.twin(), DEFAULT
    for subject, rules in other_readings().items():
        if (rules.after_win != DEFAULT.after_win) == over_an_evening:
            yield subject, player, rules


def _run(
    player: Player, rules: Rules, players: int, seed: int, partien: int = 1
) -> tuple[PartieResult, ...]:
    return play(Lineup(rules, (player,) * SIDES[players], players, partien), seed)


def _played_out(position: Position, sides: Sequence[Player]) -> Iterator[Position]:
    """Yield each position up to the win. The players are not shown the earlier moves."""
    yield position
    while position.winner is None:
        view = view_of(position, position.to_play)
        position = flow.advance(position, sides[view.side].choose(view))
        yield position


def _turns(
    partie: PartieResult, players: int, seed: int, rules: Rules = DEFAULT
) -> Iterator[tuple[Position, Move]]:
    position = Setup(players, rules, seed).begin()
    for move in partie.moves:
        yield position, move
        position = flow.advance(position, move)


def _legal(view: View) -> set[tuple[str, int]]:
    return {(move.card, bits_of(move.taken)) for move in view.legal_moves()}


def _outcome(player: Player, rules: Rules, players: int, seed: int) -> dict[str, int]:
    (partie,) = _run(player, rules, players, seed)
    turns = list(_turns(partie, players, seed, rules))
    tens = [move for move in partie.moves if move.card == GREAT_CASINO]
    aces = [move for move in partie.moves if move.card in ACES]
    trailed_at = [at for at, move in turns if not move.taken]
    laid = [
        move.card in following.taken
        for move, following in pairwise(partie.moves)
        if move.card in rules.honours and not move.taken
    ]
    return {
        "winner": _winner(partie),
        "moves": len(turns),
        "packs": partie.packs,
        "mid_pack": int(partie.ended_in_mid_pack),
        "tens_played": len(tens),
        "tens_in": sum(bool(move.taken) for move in tens),
        "aces_played": len(aces),
        "aces_in": sum(bool(move.taken) for move in aces),
        "honours_laid": len(laid),
        "honours_lost": sum(laid),
        "nettes": sum(len(move.taken) == len(at.table) > 0 for at, move in turns),
        "captures": len(turns) - len(trailed_at),
        "declined": sum(
            first_capture(at.hands[at.to_play], at.table, rules) is not None for at in trailed_at
        ),
    }


def _evening(run: Sequence[PartieResult]) -> dict[str, int]:
    winners = {f"winner_{number}": _winner(partie) for number, partie in enumerate(run, 1)}
    return winners | {"later_moves": sum(len(partie.moves) for partie in run[1:])}


def _winner(partie: PartieResult) -> int:
    if partie.winner is None:
        raise RuntimeError("A Partie was given up unfinished, which no study allows for.")
    return partie.winner
