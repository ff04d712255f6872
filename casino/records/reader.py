"""A record from its text: a title, then keys, then moves. Every error names its line."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from casino.engine.errors import CasinoError, RecordError, nearest, quoted
from casino.engine.moves import Move
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.engine.rulesets import parse_rules
from casino.records.escapes import read_prose
from casino.records.fields import (
    KEYS,
    PROSE_KEYS,
    key_named,
    no_such_key,
    parse_number,
    parse_sentences,
    read_field,
    setup_from,
)
from casino.records.goal_forms import parse_goal
from casino.records.record import Record, Turn
from casino.records.text_files import lines_of
from casino.records.writer import FORMAT, NEXT_PARTIE

_NUMBERING = re.compile(r"\(?[0-9]{1,6} ?(?:\.\)|[.):]+)|[-–•*·] ")
_BARE_NUMBER = re.compile(r"[0-9]{1,6} ")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_MOST_ABOVE_KEYS = 20


class _Line(NamedTuple):
    number: int
    text: str
    continued: Sequence[str] = ()
    """The lines after it that begin with a bar."""

    def prose(self, start: str) -> str:
        return " ".join(filter(None, map(read_prose, (start, *self.continued))))


def read_record(text: str | bytes) -> Record:
    """A record's parts. Its moves are read, but not yet played."""
    lines = _joined(lines_of(text))
    if not lines:
        raise RecordError.at(1, "The record is empty: it needs players: and hands or a seed.")
    _check_format(lines)
    start = next((n for n, line in enumerate(lines) if _key_of(line)), len(lines))
    title, *lead = list(_heading(lines[:start])) or [""]
    fields, numbers, moves = _keys(lines[start:])
    try:
        setup = setup_from(fields)
        about = read_field(fields, "about", parse_sentences)
        goal = read_field(fields, "goal", parse_goal)
    except CasinoError as error:
        line = numbers.get(error.key or "") or min(numbers.values(), default=lines[0].number)
        raise RecordError.at(line, error, error.key) from error
    return Record(
        setup,
        tuple(_turn(line) for line in moves if not line.text.startswith("#")),
        title=fields.get("title", title),
        caption=" ".join(filter(None, (*lead, fields.get("caption")))),
        about=about or (),
        goal=goal,
        hint=fields.get("hint", ""),
    )


def _joined(texts: list[str]) -> list[_Line]:
    lines: list[_Line] = []
    continued: list[str] = []
    for number, text in enumerate(texts, 1):
        if text.startswith("|") and lines:
            continued.append(text[1:])
        elif text and not _UNDERLINE.fullmatch(text):
            lines.append(_Line(number, text, continued := []))
    return lines


def _key_of(line: _Line) -> str | None:
    name, colon, _ = line.text.partition(":")
    return key_named(name) if colon else None


def _value_of(line: _Line) -> str:
    return line.text.partition(":")[2].partition("#")[0].strip()


def _check_format(lines: list[_Line]) -> None:
    """Before all else, because a newer record may have keys that are unknown here."""
    line = next((line for line in lines if _key_of(line) == "format"), None)
    if line is None:
        return
    given = _value_of(line)
    number = parse_number(given) if _reads_as(parse_number, given) else 0
    if number > FORMAT:
        cause = f"This record is in a newer format, {quoted(number)}, and we read format {FORMAT}."
        raise RecordError.at(line.number, f"{cause} Open it in a newer edition.", "format")
    if number != FORMAT:
        cause = f"{quoted(given)} is not a format. Write format: {FORMAT}, or leave the line out."
        raise RecordError.at(line.number, cause, "format")


def _heading(lines: list[_Line]) -> Iterator[str]:
    """The title, and then any other bare lines above the keys."""
    said = 0
    for line in lines:
        if line.text.startswith("#"):
            if not said and (title := line.prose(line.text.lstrip("#"))):
                said += 1
                yield title
        elif said == _MOST_ABOVE_KEYS or _is_meant_as_key(line.text):
            raise RecordError.at(line.number, f"{_why_no_key(line)} A title begins with #.")
        else:
            said += 1
            yield line.prose(line.text)


def _is_meant_as_key(text: str) -> bool:
    """So that a mistyped first key is not taken for a title, and lost."""
    name, colon, value = text.partition(":")
    if colon:
        return bool(nearest(name.lower(), KEYS, 0.75)) or _is_value(value)
    return _key_without_colon(text) is not None


def _key_without_colon(text: str) -> str | None:
    words = text.replace("=", " ", 1).split(maxsplit=8) or [""]
    for length in 2, 1:
        key, value = key_named(" ".join(words[:length])), " ".join(words[length:])
        if key == "moves" and not value:
            return key
        if key and (_is_value(value) or (key == "rules" and _reads_as(parse_rules, value))):
            return key
    return None


def _is_value(text: str) -> bool:
    """Numbers, or cards by their short names: "Lesson 1: the Great Casino" is a title."""
    if re.fullmatch(r"[0-9][0-9\s,]*", text.strip()):
        return True
    return bool(re.search(r"[0-9]|\b\w\w\b", text)) and _reads_as(parse_cards, text)


def _reads_as(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except CasinoError:
        return False
    return bool(text)


def _keys(lines: list[_Line]) -> tuple[dict[str, str], dict[str, int], list[_Line]]:
    """Each key's value, each key's line number, and the lines of the moves."""
    fields: dict[str, str] = {}
    numbers: dict[str, int] = {}
    for place, line in enumerate(lines):
        if line.text.startswith("#"):
            continue
        if not (key := _key_of(line)):
            raise RecordError.at(line.number, _why_no_key(line))
        if key in fields:
            cause = f"{key} is given twice, here and on line {numbers[key]}. Keep one."
            raise RecordError.at(line.number, cause, key)
        numbers[key] = line.number
        rest = line.text.partition(":")[2].strip()
        if line.continued and key not in PROSE_KEYS and not (key == "moves" and rest):
            cause = f"{key} cannot go on after a |, as a title, caption or hint can. Use one line."
            raise RecordError.at(line.number, cause, key)
        if key == "moves":
            first = [line._replace(text=rest)] if rest else []
            return fields, numbers, first + lines[place + 1 :]
        fields[key] = line.prose(rest) if key in PROSE_KEYS else _value_of(line)
    return fields, numbers, []


def _why_no_key(line: _Line) -> str:
    text = line.text.partition("#")[0].strip()
    if _reads_as(_move, text):
        return f"{quoted(text)} looks like a move. Put the line moves: above the first move."
    if key := _key_without_colon(text):
        return f"The key {key} needs a colon after it."
    if ":" in text:
        return no_such_key(text.partition(":")[0].strip())
    return (
        f"{quoted(text)} is not a key with its value, as in table: 9H 7C. "
        "A comment begins with #, and the next line of a caption with |."
    )


def _turn(line: _Line) -> Turn:
    text, captioned, caption = line.text.partition("#")
    if line.continued and not captioned:
        cause = "The line after this begins with |, but there is no caption to go on. Add # here."
        raise RecordError.at(line.number, cause)
    try:
        return Turn(_move(text), line.prose(caption), line.number)
    except CasinoError as error:
        cause = str(error)
        if key := _key_of(line):
            fix = "Keep one." if key == "moves" else "Move this line above it."
            cause = f"The key {key} stands below the line moves:. {fix}"
        elif nearest(text.strip().lower(), [NEXT_PARTIE.lower()]):
            cause = f"{quoted(text.strip())} is not a move. Did you mean {NEXT_PARTIE}?"
        raise RecordError.at(line.number, cause, key) from error


def _move(text: str) -> Move | None:
    text = " ".join(text.split())
    if numbering := _NUMBERING.match(text):
        text = text[numbering.end() :].lstrip()
    elif (number := _BARE_NUMBER.match(text)) and _reads_as(_unnumbered, text[number.end() :]):
        # "3 KC" is the third move, but in "3 Herz" the number is a rank.
        text = text[number.end() :]
    return _unnumbered(text)


def _unnumbered(text: str) -> Move | None:
    return None if text.lower().rstrip(".") == NEXT_PARTIE.lower() else parse_move(text)
