"""Short ways to set up, play and read a game in a test."""

import casino
from casino.explain.event_explanations import explain
from casino.game import record_of
from casino.records.playback import last_position, take_turn
from harness import building_oracle, oracle


def laid_out(hands, table="", *moves, rules="pierer-1857", **keys):
    """A game from hands like "10D 5H | KC 3S". A key `pile_1` is the record's `pile 1:`."""
    hands = hands.split("|")
    lines = [f"rules: {rules}", f"players: {len(hands)}", f"table: {table}"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    lines += [f"{key.replace('_', ' ')}: {value}" for key, value in keys.items()]
    return casino.loads("\n".join([*lines, "moves:", *moves]))


def after_trails(game, count):
    for _ in range(count):
        game = game.play(game.hands[game.to_play][0])
    return game


def after_random_moves(game, chance, count):
    """Goes on to the next Partie after a win."""
    for _ in range(count):
        while game.winner is not None:
            game = game.next_partie()
        game = game.play(chance.choice(list(game.legal_moves())))
    return game


def random_switches(name, chance):
    known = building_oracle if name in building_oracle.RULE_SETS else oracle
    return {switch: chance.choice(known.OPTIONS[switch]) for switch in known.SWITCHES[name]}


def plain(move):
    """A move as the oracles and referees write it."""
    return move.card, frozenset(move.on if move.builds else move.taken), move.builds


def move_from(card, picked, announced):
    if announced:
        return casino.Move(card, builds=announced, on=picked)
    return casino.Move(card, picked)


def builds_of(game):
    return {(frozenset(build.cards), build.value, build.owner) for build in game.builds}


def all_cards(game):
    places = *game.hands, *game.piles, game.table, game.stock
    return sorted(card for place in places for card in place)


def events_of(game):
    record, events = record_of(game), []
    position = record.setup.begin(events)
    for turn in record.turns:
        position = take_turn(position, turn.move, events)
    return events


def statements_of(game):
    return [said for event in events_of(game) for said in explain(event).statements]


def refusal(game, move):
    try:
        game.play(move)
    except casino.IllegalMoveError as error:
        return error.statement
    raise AssertionError(f"{move} was allowed.")


def position_of(game):
    return last_position(record_of(game))
