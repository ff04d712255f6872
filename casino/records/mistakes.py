"""Tells a title from a mistyped setting or move, and says what is wrong with the latter."""

import re
from collections.abc import Callable

from casino.engine.errors import CasinoError, nearest, quoted
from casino.engine.notation.card_names import CASINO
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.engine.rulesets import parse_rules
from casino.language import _
from casino.records.fields import KEY_SYNONYMS, KEYS, parse_key, unknown_key_message

_SETTING = re.compile(
    r"\b(players|rules|house|seed|table|stock|score|hand ?\d|pile ?\d|build ?\d\d?) ?:(.*)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"^\W?[0-9]{1,6}[.):]+")


def parses_as(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except CasinoError:
        return False
    return bool(text)


def cannot_be_title(text: str) -> bool:
    """Tell whether a line above the keys looks like a setting or move, and so is no title."""
    name, colon, value = text.partition(":")
    like_a_key = nearest(name.lower(), KEYS, 0.75) not in (None, "question")
    if colon and (like_a_key or name.strip().lower() in KEY_SYNONYMS):
        return True
    if colon and _is_value(value, label=name):
        return True
    return bool(
        _key_without_colon(text)
        or _key_within(text)
        or _is_rules(text)
        or _is_move(text, short=True)
    )


def explain_bad_key_line(text: str) -> str:
    text = text.partition("#")[0].strip()
    if _is_move(text, short=False):
        return _(
            "{text} looks like a move. Put the line “moves:” above the first move.",
            text=quoted(text),
        )
    if key := _key_within(text):
        return _("The key “{key}” must begin its line. Remove the text before it.", key=key)
    if key := _key_without_colon(text):
        return _("The key “{key}” needs a colon after it.", key=key)
    if _is_rules(text.rpartition(":")[2]):
        return _(
            "{text} looks like the rules. Begin the line with “rules:” or “house:”.",
            text=quoted(text),
        )
    if ":" in text:
        return unknown_key_message(text.partition(":")[0].strip())
    return _(
        "{text} is not a key with its value, such as “table: 9H 7C”. "
        "Begin a comment with #. Begin the next line of a caption with |.",
        text=quoted(text),
    )


def _key_within(text: str) -> str | None:
    """Find a key in the middle of a line, as when a chat puts a name and a time before it."""
    found = _SETTING.search(text[:300])
    return parse_key(found[1]) if found and found.start() and _is_value(found[2]) else None


def _key_without_colon(text: str) -> str | None:
    words = text.replace("=", " ", 1).split(maxsplit=8) or [""]
    for length in 2, 1:
        name, value = " ".join(words[:length]), " ".join(words[length:])
        key = parse_key(name) or KEY_SYNONYMS.get(name.lower())
        if key and (_is_value(value) or (key == "moves" and not value)):
            return key
    return None


def _is_value(text: str, label: str = "") -> bool:
    """Tell whether the text is numbers, rules or cards. "Lesson 1: the ace of spades" is not."""
    if re.fullmatch(r"[0-9][-–0-9\s,:/]*(to [0-9]+)?", text.strip()) or _is_rules(text):
        return True
    if not parses_as(parse_cards, text.strip()) or not (cards := parse_cards(text)):
        return False
    a_subject = " " in label.strip() or any(word in text.lower() for word in CASINO)
    return _has_short_names(text) or not (a_subject and len(cards) <= 2)


def _is_rules(text: str) -> bool:
    spelt = re.search(r"\w-[0-9]{4}|=", text[:300])
    return bool(spelt) and any(parses_as(parse_rules, start + text) for start in ("", "house "))


def _is_move(text: str, *, short: bool) -> bool:
    """Tell whether the text is a move. With ``short``, a full name like "Great Casino" is not."""
    text = _NUMBERED.sub("", text)
    return parses_as(parse_move, text) and (_has_short_names(text) or not short)


def _has_short_names(text: str) -> bool:
    return bool(re.search(r"[0-9♠♥♦♣]|\b(?!of)\w\w\b", text))
