"""A record from its text."""

from casino.engine.errors import RecordError
from casino.engine.game import Game, game_from
from casino.engine.goals import parse_goal
from casino.engine.moves import parse_move
from casino.engine.position import SIDES
from casino.engine.record import Record, Turn
from casino.engine.record_writer import NEXT_PARTIE
from casino.engine.rules import ruleset
from casino.engine.setup import Setup
from casino.engine.spelling import parse_cards


def loads(text: str | bytes) -> Game:
    """The game in a record, after all its moves."""
    return game_from(read_record(text))


def read_record(text: str | bytes) -> Record:
    """A record's parts. Its moves are read, but not yet played."""
    lines = (text.decode() if isinstance(text, bytes) else text).splitlines()
    keys: dict[str, str] = {}
    turns = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("#") and not keys:
            keys["title"] = line[1:].strip()
        elif line and not line.startswith("#"):
            if "moves" in keys:
                move, _, caption = map(str.strip, line.partition("#"))
                turns.append(
                    Turn(None if move == NEXT_PARTIE else parse_move(move), caption, number)
                )
            else:
                key, _, value = map(str.strip, line.partition(":"))
                keys[key] = value
    try:
        setup = _setup(keys)
    except (KeyError, ValueError) as error:
        raise RecordError(str(error)) from error
    return Record(
        setup,
        tuple(turns),
        title=keys.get("title", ""),
        caption=keys.get("caption", ""),
        about=tuple(keys.get("about", "").split()),
        goal=parse_goal(keys["goal"]) if "goal" in keys else None,
        hint=keys.get("hint", ""),
    )


def _setup(keys: dict[str, str]) -> Setup:
    players = int(keys["players"])
    name, *options = keys.get("rules", "pierer-1857").split()
    hands = [f"hand {seat + 1}" for seat in range(players)]
    return Setup(
        players,
        ruleset(name, **dict(option.split("=") for option in options)),
        seed=int(keys["seed"]) if "seed" in keys else None,
        hands=tuple(parse_cards(keys.get(hand, "")) for hand in hands)
        if keys.keys() & hands
        else (),
        table=parse_cards(keys.get("table", "")),
        stock=parse_cards(keys.get("stock", "")),
        piles=tuple(
            parse_cards(keys.get(f"pile {side + 1}", "")) for side in range(SIDES[players])
        ),
        scores=tuple(map(int, keys.get("score", "").split())),
        to_play=int(keys.get("to play", "1")) - 1,
        last_capture=int(keys["last capture"]) - 1 if "last capture" in keys else None,
    )
