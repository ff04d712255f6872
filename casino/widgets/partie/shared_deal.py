"""A challenge to a friend: a link to the same deal, seat, rules and opponent.

The link is ``challenge.v1.DATA.CHECKSUM``. Its data are ``[record, seat, opponent, scores]``.
"""

from dataclasses import dataclass, replace

from casino.classroom import tokens
from casino.classroom.views.sharing import share_box
from casino.engine.errors import RecordError
from casino.explain.wording import score_line
from casino.language import Noun, _, current_language
from casino.language.pages import page_in
from casino.lessons.steps import Line, line_of
from casino.records import codec
from casino.records.reader import read_record
from casino.records.record import Record, Turn
from casino.records.text_files import check_size
from casino.records.writer import write_record
from casino.rendering import panels
from casino.rendering.markup import Content, Markup, join, tag
from casino.widgets.partie.form import OPPONENTS

KIND = "challenge"


@dataclass(frozen=True)
class SharedDeal:
    record: Record
    """All that comes before the Partie's first move. After an earlier Partie, that has turns."""
    seat: int
    opponent: str
    scores: tuple[int, ...] = ()
    """The final score of whoever made the link, by side, if that person had finished."""

    @classmethod
    def of(cls, line: Line, seat: int, opponent: str) -> "SharedDeal":
        end, turns = line.positions[-1], line.record.turns[: line.turns_before_partie]
        record = _without_words(replace(line.record, turns=turns))
        return cls(record, seat, opponent, () if end.winner is None else end.scores)

    @classmethod
    def read(cls, link: str) -> "SharedDeal":
        check_size(link, "link")
        if not (token := next(tokens.find_tokens(KIND, link), None)):
            raise RecordError(_("The link holds no challenge. Perhaps it was cut short."))
        match token.decode():
            case [str(text), int(seat), str(opponent), list(scores)] if opponent in OPPONENTS:
                deal = cls(_without_words(read_record(text)), seat, opponent, tuple(scores))
                if deal._can_be_played():
                    return deal
        raise RecordError(_("The link is damaged, and cannot be read. Ask for it again."))

    def _can_be_played(self) -> bool:
        line, setup = line_of(self.record), self.record.setup
        return (
            self.seat in range(setup.players)
            and len(self.scores) in (0, len(setup.scores))
            and all(type(score) is int and 0 <= score < 1000 for score in self.scores)
            and not (line.stop or line.positions[-1].is_over)
            and line.turns_before_partie == line.turns
        )

    @property
    def link(self) -> str:
        return tokens.encode(
            KIND, [write_record(self.record), self.seat, self.opponent, self.scores]
        )

    @property
    def name(self) -> str:
        """The same for everyone who plays this deal, whatever their result."""
        return codec.checksum(f"{write_record(self.record)} {self.seat} {self.opponent}".encode())

    def panel(self) -> Markup:
        words = _(
            "Send this link to a friend, or to a whole class. Everyone gets the same cards as you, "
            "with the same seat, rules and opponent. The other players’ cards stay hidden."
        )
        if self.scores:
            result = _("At the end, your friend sees your result too.")
        else:
            result = _("To include your own result, finish this game first and then copy the link.")
        note = _("A challenge at the card game Casino. Open this link to play.")
        try:
            page = f"{page_in(current_language(), 'play')}.html#{self.link}"
        except RecordError as too_long:
            return tag("p", str(too_long), class_="casino-help")
        title = _("A challenge at the card game Casino")
        box = share_box(_("The link"), page, "casino-challenge.txt", note, title=title)
        return join([tag("p", words, " ", result, class_="casino-help"), box])


def ask_before_replacing(link: str, partie: Noun) -> Content:
    words = _(
        "You have opened a challenge, but your {partie} is not finished. "
        "If you give it up by mistake, press Undo.",
        partie=partie,
    )
    keep = panels.button(_("Keep my {partie}", partie=partie), "challenge")
    accept = panels.button(_("Play the challenge"), "challenge", link=link, anyway=1)
    return [tag("p", words), tag("p", keep, accept, class_="casino-buttons")]


def compare_with_earlier(deal: SharedDeal, own: tuple[int, ...]) -> Content:
    """Answer a friend's reply to a challenge, after the reader has gone on to other games."""
    close = panels.button(_("Close"), "challenge")
    again = panels.button(_("Play these cards again"), "challenge", link=deal.link, anyway=1)
    side = deal.seat % len(own)
    return [both_results(own, deal.scores, side), tag("p", close, again, class_="casino-buttons")]


def both_results(own: tuple[int, ...], friends: tuple[int, ...], side: int) -> Content:
    """Compare the reader's result with that of the friend who sent the challenge."""

    def row(name: str, scores: tuple[int, ...]) -> Markup:
        score = score_line([scores[side], *scores[:side], *scores[side + 1 :]])
        won = scores[side] == max(scores)
        result = _("Won, {score}", score=score) if won else _("Lost, {score}", score=score)
        return tag("tr", tag("th", name, scope="row"), tag("td", result))

    rows = row(_("You"), own), row(_("Your friend"), friends)
    caption = tag("caption", _("The same deal"))
    return tag("table", caption, tag("tbody", rows), class_="casino-ledger")


def _without_words(record: Record) -> Record:
    return Record(
        record.setup, tuple(Turn(one.move, after_win=one.after_win) for one in record.turns)
    )
