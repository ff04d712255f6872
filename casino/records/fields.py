"""Parses and prints the keys of a record and their values, for its text and for forms."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from casino.engine.cards import Cards, in_order
from casino.engine.errors import CasinoError, OptionError, RecordError, nearest, quoted
from casino.engine.notation.card_spelling import folded, parse_cards
from casino.engine.position import Build
from casino.engine.rulesets import parse_house, parse_rules
from casino.engine.rulesets.source import SENTENCES
from casino.engine.setup import SEED_DIGITS, Setup, sides_among
from casino.language import N_, _
from casino.records.text_files import check_size

PROSE_KEYS = ("title", "caption", "hint", "question")
KEYS = (
    "format", "rules", "house", "players", "seed", "hand 1", "hand 2", "hand 3", "hand 4", "table",
    "stock", "pile 1", "pile 2", "pile 3", "score", "to play", "last capture",
    "build 9", "sweeps", "declared 1",
    "about", "goal", *PROSE_KEYS, "moves",
)  # fmt: skip
KEY_SYNONYMS = {
    name: key
    for key, names in {
        "rules": "reading readings ruleset regeln lesart lesarten",
        "house": "hausregeln hausregel",
        "players": "spieler",
        "table": "tisch board",
        "stock": "talon deck",
        "score": "points punkte stand spielstand",
        "moves": "züge zuege",
    }.items()
    for name in names.split()
}
"""Words that a writer may mistake for a key, each with the key that an error suggests."""
_LABELS = {
    "players": N_("Players"),
    "rules": N_("Rules"),
    "house": N_("House rules"),
    "seed": N_("Seed"),
    "hand": N_("Hand {number}"),
    "table": N_("Table"),
    "stock": N_("Stock"),
    "pile": N_("Pile {number}"),
    "score": N_("Score"),
    "to play": N_("To play"),
    "last capture": N_("Last capture"),
    "build": N_("Build {number}"),
    "builds": N_("Builds"),
    "sweeps": N_("Sweeps"),
    "declared": N_("Declared {number}"),
    "record": N_("Record"),
}
_NOTHING = re.compile(r"\(?(none|empty|nothing|nobody|leer|keine|[-–—])\)?", re.IGNORECASE)
_BY_LETTERS = {key.replace(" ", ""): key for key in KEYS} | {"houserules": "house"}
_T = TypeVar("_T")


def read_setup_fields(fields: Mapping[str, str]) -> Setup:
    """Read a starting position from a form: ``{"players": "2", "hand 1": "10D 5H"}``.

    A blank field counts as left out, but with no seed blank hands are empty ones. Each error is a
    RecordError whose ``key`` is the field to mend, and whose message begins with it.
    """
    try:
        return setup_from(_clean_form(fields))
    except CasinoError as error:
        if error.key and parse_key(error.key):
            raise field_error(error.key, error) from error
        raise RecordError(str(error), key=error.key) from error


def field_label(key: str) -> str:
    """Return what a form calls the field that holds this key."""
    name = key.rstrip("0123456789 ")
    return _(_LABELS[name], number=key[len(name) :].strip()) if name in _LABELS else key


def field_error(key: str, cause: object) -> RecordError:
    # Translators: {field} is the label of a box, and {cause} is one or more whole sentences.
    return RecordError(_("{field}: {cause}", field=field_label(key), cause=cause), key=key)


def setup_fields(setup: Setup) -> dict[str, str]:
    """Write a starting position as fields, for a form or a record. The rules are left out."""
    last = setup.last_capture
    return {
        "players": str(setup.players),
        "seed": "" if setup.seed is None else str(setup.seed),
        **{f"hand {seat}": " ".join(hand) for seat, hand in enumerate(setup.hands, 1)},
        "table": " ".join(setup.table),
        **{f"build {b.value}": f"{' '.join(b.cards)} for {b.owner + 1}" for b in setup.builds},
        "stock": " ".join(setup.stock),
        **{f"pile {side}": " ".join(pile) for side, pile in enumerate(setup.piles, 1)},
        "score": " ".join(map(str, setup.scores)),
        "to play": str(setup.to_play + 1),
        "last capture": "" if last is None else str(last + 1),
    } | (_building_fields(setup) if setup.rules.building else {})


def _building_fields(setup: Setup) -> dict[str, str]:
    sweeps = {"sweeps": " ".join(map(str, setup.sweeps))} if setup.rules.sweeps == "cancel" else {}
    return sweeps | {
        f"declared {seat + 1}": " ".join(str(v) for s, v in sorted(setup.declared) if s == seat)
        for seat in range(setup.players)
    }


def parse_key(text: str) -> str | None:
    """Return the key that the text spells, in any case and spacing. Even "hand 5" is a key."""
    letters = re.sub(r"[-_\s]", "", folded(text)) if len(text := text.strip()) < 40 else ""
    numbered = re.fullmatch("(hand|pile|build|declared)([0-9]{1,3})", letters)
    return f"{numbered[1]} {int(numbered[2])}" if numbered else _BY_LETTERS.get(letters)


def unknown_key_message(text: str) -> str:
    near = KEY_SYNONYMS.get(text.lower()) or nearest(text.lower(), KEYS)
    if near and near.startswith(("hand", "pile")) and not re.search("[0-9]", text):
        near = f"{near[:-1]}1"
    if near:
        return _("{text} is not a key. Did you mean {name}?", text=quoted(text), name=near)
    return _("{text} is not a key. The keys are {keys}.", text=quoted(text), keys=", ".join(KEYS))


def read_field(fields: Mapping[str, str], key: str, parse: Callable[[str], _T]) -> _T | None:
    """Parse a field, or return None if it is missing, blank or "none". Errors get its key."""
    try:
        return parse(text) if (text := fields.get(key)) and not _NOTHING.fullmatch(text) else None
    except CasinoError as error:
        error.key = key
        raise


def setup_from(fields: Mapping[str, str]) -> Setup:
    players = read_field(fields, "players", parse_number)
    if players is None:
        raise OptionError(
            _("The number of players is missing. Add the line “players: 2”, or give 3 or 4."),
            key="players",
        )
    sides = sides_among(players)
    hands = _read_card_lists(fields, "hand", players, players)
    piles = _read_card_lists(fields, "pile", sides, players)
    to_play = read_field(fields, "to play", parse_number)
    last_capture = read_field(fields, "last capture", parse_number)
    seed = read_field(fields, "seed", parse_number)
    rules = read_field(fields, "rules", parse_rules) or Setup.rules
    return Setup(
        players,
        read_field(fields, "house", lambda text: parse_house(text, rules)) or rules,
        seed=seed,
        hands=hands if any(key.startswith("hand") for key in fields) else (),
        table=read_field(fields, "table", parse_cards) or (),
        stock=read_field(fields, "stock", parse_cards) or (),
        piles=piles,
        scores=read_field(fields, "score", _parse_scores) or (),
        to_play=0 if to_play is None else to_play - 1,
        last_capture=None if last_capture is None else last_capture - 1,
        builds=tuple(
            build
            for key, value in _numbered_keys(fields, "build")
            if (build := read_field(fields, key, partial(_parse_build, value)))
        ),
        declared=frozenset(
            (seat - 1, value)
            for key, seat in _numbered_keys(fields, "declared")
            for value in read_field(fields, key, _parse_scores) or ()
        ),
        sweeps=read_field(fields, "sweeps", _parse_scores) or (),
    )


def parse_number(text: str) -> int:
    if not (number := re.fullmatch(rf"([-+]?[0-9]{{1,{SEED_DIGITS}}})(\.0?)?", folded(text))):
        if len(text) > SEED_DIGITS:
            raise OptionError(
                _(
                    "{text} is not a whole number of at most {most} digits.",
                    text=quoted(text),
                    most=SEED_DIGITS,
                )
            )
        raise OptionError(_("{text} is not a whole number, such as 2.", text=quoted(text)))
    return int(number[1])


def parse_sentences(text: str) -> tuple[str, ...]:
    sentences = []
    for word in re.findall(r"[^\s,;]+", text):
        sentences.append(f"s{word.lower().removeprefix('s')}")
        if sentences[-1] not in SENTENCES:
            raise OptionError(
                _(
                    "{text} is not a sentence. The sentences are numbered from s1 to s20.",
                    text=quoted(word),
                )
            )
    return tuple(sentences)


def _parse_scores(text: str) -> tuple[int, ...]:
    """Parse numbers written as "9 10", "9, 10", "9–10", "9:10" or "9 to 10"."""
    plain = " ".join(folded(text).split())
    return tuple(map(parse_number, re.sub(r"[,;:/]|(?<=\d)-| - | to ", " ", plain).split()))


def _parse_build(value: int, text: str) -> Build:
    if not (match := re.fullmatch(r"(.*)\b(?:for|für) (?:seat )?([0-9])\.?", text, re.IGNORECASE)):
        raise OptionError(_("Say whose build it is, as in “build 9: 7H 2C for 1”."))
    return Build(in_order(parse_cards(match[1])), value, int(match[2]) - 1)


def _numbered_keys(fields: Mapping[str, str], name: str) -> list[tuple[str, int]]:
    return [(key, int(key.split()[1])) for key in fields if key.startswith(f"{name} ")]


def _read_card_lists(
    fields: Mapping[str, str], place: str, count: int, players: int
) -> tuple[Cards, ...]:
    keys = [f"{place} {number}" for number in range(1, count + 1)]
    for key, text in fields.items():
        if text and key.startswith(place) and key not in keys:
            cause = _(
                "There is no “{key}”. With {players} players, the last one is “{last}”.",
                key=key,
                players=players,
                last=keys[-1],
            )
            raise OptionError(cause, key=key)
    return tuple(read_field(fields, key, parse_cards) or () for key in keys)


def _clean_form(form: Mapping[str, str]) -> dict[str, str]:
    fields = {}
    for name, value in form.items():
        if not (key := parse_key(str(name))):
            raise OptionError(unknown_key_message(str(name)), key=str(name))
        if not isinstance(value, str):
            raise OptionError(f"{quoted(value)} is not text.", key=key)
        if key in fields:
            raise OptionError(f"{key} is given twice: keep one.", key=key)
        check_size(value, "field")
        if value.strip():
            fields[key] = value.strip()
        elif key == "hand 1" and not str(form.get("seed", "")).strip():
            fields[key] = ""
    return fields
