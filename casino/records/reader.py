"""Parses the text of a record: a title, then keys, then moves. Every error names its line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from casino.engine.errors import CasinoError, OptionError, RecordError, chosen_from, nearest, quoted
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.engine.rulesets import READINGS, SWITCHES, parse_rules
from casino.engine.rulesets.rules import Rules
from casino.language import _
from casino.records.escapes import read_prose
from casino.records.fields import (
    PROSE_KEYS,
    parse_key,
    parse_number,
    parse_sentences,
    read_field,
    setup_from,
)
from casino.records.goal_forms import parse_goal
from casino.records.mistakes import cannot_be_title, explain_bad_key_line, parses_as
from casino.records.record import GivenScore, Record, Turn
from casino.records.text_files import lines_of
from casino.records.writer import FORMAT, NEXT_PARTIE, SCORE_UNDER, TITLE_NAMES, WRITTEN_FOR

_NUMBERING = re.compile(r"\(?[0-9]{1,6} ?(?:\.\)|[.):]+)|[-–•*·] ")
_BARE_NUMBER = re.compile(r"[0-9]{1,6} ")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_WIDE_COLON = re.compile(r"^([\w ]{1,20})：")
_NEXT_PARTIE = re.compile(
    rf"(?:the )?(?:{NEXT_PARTIE}|next game)(?:[:,]? (\S+?))?\.?", re.IGNORECASE
)
_MAX_ABOVE_KEYS = 20
_TITLE_SUBJECTS = {f"{TITLE_NAMES} {subject}": subject for subject in ("rules", *SWITCHES)}


class _Line(NamedTuple):
    number: int
    text: str
    continued: Sequence[str] = ()
    """The lines after it that begin with a bar."""

    def prose(self, start: str) -> str:
        return " ".join(filter(None, map(read_prose, (start, *self.continued))))

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("#")

    @property
    def comment(self) -> str:
        """The text after the line's first #."""
        return self.prose(self.text.partition("#")[2].lstrip("#"))


def read_record(text: str | bytes) -> Record:
    """Parse a record. Its moves are read, but not played or checked."""
    lines = _join_continuations(lines_of(text))
    if not lines:
        raise RecordError.at(
            1, _("The record is empty. It needs the line “players:”, and either hands or a seed.")
        )
    _check_format(lines)
    # "Question: what now?" was a title before it was a key, and above the keys it still is.
    keys = (_key_of(line) for line in lines)
    start = next((n for n, key in enumerate(keys) if key not in (None, "question")), len(lines))
    if start == len(lines) and re.fullmatch(r".*\.(txt|text|casino)", lines[0].text, re.IGNORECASE):
        cause = _(
            "{text} is a file’s name. Give the text that is in the file.",
            text=quoted(lines[0].text),
        )
        raise RecordError.at(lines[0].number, cause)
    (title, *lead), remarks = _read_heading(lines[:start])
    fields, numbers, comments, moves = _read_keys(lines[start:])
    if "title" in fields:
        remarks.insert(0, title)
    try:
        setup = setup_from(fields)
        about = read_field(fields, "about", parse_sentences)
        goal = read_field(fields, "goal", parse_goal)
    except CasinoError as error:
        line = numbers.get(error.key or "") or min(numbers.values(), default=lines[0].number)
        raise RecordError.at(line, error, error.key) from error
    turns, closing = _read_turns(moves)
    comments = [
        *(("rules", comment) for comment in remarks),
        *comments,
        *(("", comment) for comment in closing),
    ]
    written_for = {comment: _written_for(comment) for _key, comment in comments}
    scores = {note: given for _key, note in comments if (given := _given_score(note))}
    subjects = {note: _TITLE_SUBJECTS[note] for _key, note in comments if note in _TITLE_SUBJECTS}
    understood = {*scores, *subjects, *filter(written_for.get, written_for)}
    return Record(
        setup,
        turns,
        title=fields.get("title", title),
        caption=" ".join(filter(None, (*lead, fields.get("caption")))),
        about=about or (),
        goal=goal,
        hint=fields.get("hint", ""),
        question=fields.get("question", ""),
        written_for={name: rules for own in written_for.values() for name, rules in own.items()},
        comments=tuple((at, note) for at, note in comments if note and note not in understood),
        given_score=next(iter(scores.values()), None),
        title_names=next(iter(subjects.values()), ""),
    )


def _join_continuations(texts: list[str]) -> list[_Line]:
    lines: list[_Line] = []
    continued: list[str] = []
    for number, text in enumerate(texts, 1):
        if text.startswith("|") and lines:
            continued.append(text[1:])
        elif text and not _UNDERLINE.fullmatch(text):
            wide = _WIDE_COLON.match(text)
            plain = text.replace("：", ":", 1) if wide and parse_key(wide[1]) else text
            lines.append(_Line(number, plain, continued := []))
    return lines


def _key_of(line: _Line) -> str | None:
    name, colon, _value = line.text.partition(":")
    return parse_key(name) if colon else None


def _value_of(line: _Line) -> str:
    return line.text.partition(":")[2].partition("#")[0].strip()


def _check_format(lines: list[_Line]) -> None:
    """Refuse an unknown format. This comes first, since a newer record may have unknown keys."""
    line = next((line for line in lines if _key_of(line) == "format"), None)
    if line is None:
        return
    given = _value_of(line)
    number = parse_number(given) if parses_as(parse_number, given) else 0
    if number > FORMAT:
        cause = _(
            "This record is in a newer format, {format}. "
            "This book reads only up to format {known}. "
            "Open the record in a newer edition.",
            format=quoted(number),
            known=FORMAT,
        )
        raise RecordError.at(line.number, cause, "format")
    if number < 1:
        cause = _(
            "{text} is not a format. Write “format: 1”, or leave the line out.", text=quoted(given)
        )
        raise RecordError.at(line.number, cause, "format")


def _read_heading(lines: list[_Line]) -> tuple[list[str], list[str]]:
    """Split the lines above the keys into the title with any further text, and the comments."""
    texts: list[str] = []
    comments = []
    for line in lines:
        if line.is_comment and (texts or not line.comment):
            comments.append(line.comment)
        elif line.is_comment:
            texts.append(line.comment)
        elif len(texts) == _MAX_ABOVE_KEYS or cannot_be_title(line.text):
            advice = _("A title begins with #.")
            raise RecordError.at(line.number, f"{explain_bad_key_line(line.text)} {advice}")
        else:
            texts.append(line.prose(line.text))
    return texts or [""], comments


def _read_keys(
    lines: list[_Line],
) -> tuple[dict[str, str], dict[str, int], list[tuple[str, str]], list[_Line]]:
    """Return the values and line numbers by key, the keys' comments, and the lines of moves."""
    fields: dict[str, str] = {}
    numbers: dict[str, int] = {}
    comments: list[tuple[str, str]] = []
    above: list[str] = []
    for place, line in enumerate(lines):
        if line.is_comment:
            above.append(line.comment)
            continue
        if not (key := _key_of(line)):
            raise RecordError.at(line.number, explain_bad_key_line(line.text))
        if key in fields:
            cause = _(
                "“{key}” is given twice, here and on line {line}. Keep one.",
                key=key,
                line=numbers[key],
            )
            raise RecordError.at(line.number, cause, key)
        numbers[key] = line.number
        rest = line.text.partition(":")[2].strip()
        if line.continued and key not in PROSE_KEYS and not (key == "moves" and rest):
            cause = _(
                "Write “{key}” on one line. Only a text, such as a caption, can go on after a |.",
                key=key,
            )
            raise RecordError.at(line.number, cause, key)
        comments += [(key, comment) for comment in above]
        above = []
        if key == "moves":
            first = [line._replace(text=rest)] if rest else []
            return fields, numbers, comments, first + lines[place + 1 :]
        fields[key] = line.prose(rest) if key in PROSE_KEYS else _value_of(line)
        comments += [] if key in PROSE_KEYS else [(key, line.comment)]
    return fields, numbers, comments + [("moves", comment) for comment in above], []


def _written_for(comment: str) -> dict[str, Rules]:
    """Parse a comment such as "Written for pierer-1857: title, caption 1"."""
    name = r"(?:title|hint|question|caption [0-9]{1,6})"
    found = re.fullmatch(rf"{WRITTEN_FOR} ([^:]{{1,300}}): ({name}(?:, {name})*)", comment)
    if not found or not parses_as(parse_rules, found[1]):
        return {}
    return dict.fromkeys(found[2].split(", "), parse_rules(found[1]))


def _given_score(comment: str) -> GivenScore | None:
    """Parse a comment such as "The score under pierer-1857: 4 3"."""
    found = re.fullmatch(rf"{SCORE_UNDER} ([^:]{{1,300}}):((?: [0-9]{{1,3}}){{2,3}})", comment)
    if not found or not parses_as(parse_rules, found[1]):
        return None
    return GivenScore(tuple(map(int, found[2].split())), parse_rules(found[1]))


def _read_turns(lines: list[_Line]) -> tuple[tuple[Turn, ...], list[str]]:
    """Parse the turns, each with the comments above it. Also return the comments at the end."""
    turns = []
    comments: list[str] = []
    for line in lines:
        numbered = re.match(r"#[0-9]{1,6}[.):]* ([^#]*)", line.text)
        if numbered and parses_as(_read_bare_move, numbered[1].strip()):
            cause = _(
                "{text} looks like a move, but # begins a comment. Remove the #.",
                text=quoted(line.text),
            )
            raise RecordError.at(line.number, cause)
        if not line.is_comment:
            turns.append(_read_turn(line, tuple(comments)))
            comments = []
        elif line.comment:
            comments.append(line.comment)
    return tuple(turns), comments


def _read_turn(line: _Line, comments: tuple[str, ...]) -> Turn:
    text, captioned, caption = line.text.partition("#")
    if line.continued and not captioned:
        cause = _(
            "The next line begins with |, but there is no caption for it to continue. Add # here."
        )
        raise RecordError.at(line.number, cause)
    try:
        move, after_win = _read_move(text)
    except CasinoError as error:
        cause = str(error)
        if (key := _key_of(line)) == "moves":
            cause = _("The line “moves:” is given twice. Keep one.")
        elif key:
            cause = _(
                "The key “{key}” is below the line “moves:”. Move it above that line.", key=key
            )
        elif not isinstance(error, OptionError) and nearest(text.strip().lower(), ["next partie"]):
            cause = _(
                "{text} is not a move. Did you mean {name}?",
                text=quoted(text.strip()),
                name=NEXT_PARTIE,
            )
        raise RecordError.at(line.number, cause, key) from error
    return Turn(move, line.prose(caption), after_win, comments, line.number)


def _read_move(text: str) -> tuple[Move | None, str]:
    text = " ".join(text.split())
    if numbering := _NUMBERING.match(text):
        text = text[numbering.end() :].lstrip()
    elif (number := _BARE_NUMBER.match(text)) and parses_as(_read_bare_move, text[number.end() :]):
        # "3 KC" is the third move, but in "3 Herz" the number is a rank.
        text = text[number.end() :]
    return _read_bare_move(text)


def _read_bare_move(text: str) -> tuple[Move | None, str]:
    if found := _NEXT_PARTIE.fullmatch(text):
        ways = READINGS["after_win"].options
        refusal = _("{text} is not a way to begin the next Partie.", text=quoted(found[1]))
        return None, chosen_from(ways, found[1], refusal) if found[1] else ""
    return parse_move(text), ""
