"""Defines the record: a starting position, its turns, and a teacher's texts about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from casino.engine.errors import OptionError
from casino.engine.moves import Move
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup, scores_under
from casino.language import _, from_the_book
from casino.records.goal_forms import Goal


@dataclass(frozen=True)
class Turn:
    """A move, or None for the line "next Partie". ``line`` is where it stood in the text."""

    move: Move | None
    caption: str = ""
    after_win: str = ""
    """The way to the next Partie, where it is not that of the record's rules."""
    comments: tuple[str, ...] = field(default=(), compare=False)
    line: int | None = field(default=None, compare=False)


class GivenScore(NamedTuple):
    """A first position's scores as its author gave them, and the rules that they are for."""

    scores: tuple[int, ...]
    rules: Rules


@dataclass(frozen=True)
class Record:
    """A game as it is written down. Its turns may be illegal: that depends on the readings.

    ``caption`` goes with the first position and ``about`` names the sentences illustrated.
    A record with a ``goal`` is a task, and its turns are a solution.
    """

    setup: Setup
    turns: tuple[Turn, ...] = ()
    title: str = ""
    caption: str = ""
    about: tuple[str, ...] = ()
    goal: Goal | None = None
    hint: str = ""
    question: str = ""
    """A question that the student answers in writing."""
    written_for: Mapping[str, Rules] = field(default_factory=dict, hash=False)
    """The rules that each of its ``texts`` was written for, where they are not the record's."""
    comments: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Pairs of a key ("" for the end) and a comment above it. A turn holds its own comments."""
    given_score: GivenScore | None = None
    """Kept when other rules change the score, so that going back gives exactly the same again."""
    title_names: str = ""
    """A reading, or "rules", if the title only names the option or the rule set in force."""

    @property
    def rescored_from(self) -> GivenScore | None:
        """The author's score, if it is only the rules that make the first position's differ."""
        given, setup = self.given_score, self.setup
        if given and given.scores != setup.scores and len(given.scores) == len(setup.scores):
            follows = scores_under(setup.rules, *given, setup.piles) == setup.scores
            return given if follows else None
        return None

    @property
    def texts(self) -> dict[str, str]:
        """Its texts by name: "title", "hint", "question", and "caption N" (0 for the start)."""
        captions = enumerate([self.caption, *(turn.caption for turn in self.turns)])
        own = {"title": self.title, "hint": self.hint, "question": self.question}
        return own | {f"caption {n}": c for n, c in captions}

    def with_text(self, name: str, text: str) -> "Record":
        """Return a copy with one text replaced, and counted as written for the current rules."""
        new_texts = self.texts | {name: text}
        return replace(
            self,
            title=new_texts["title"],
            hint=new_texts["hint"],
            question=new_texts["question"],
            caption=new_texts["caption 0"],
            turns=tuple(
                replace(turn, caption=new_texts[f"caption {number}"])
                for number, turn in enumerate(self.turns, 1)
            ),
            written_for={other: r for other, r in self.written_for.items() if other != name},
        )

    def translated(self) -> "Record":
        """Return a copy to show, in which the book's own texts are in the reader's language."""
        record = self
        for name, text in self.texts.items():
            if (words := from_the_book(text)) != text:
                record = record.with_text(name, words)
        return record

    def under(self, rules: Rules) -> "Record":
        """Return a copy with the same cards, turns and texts under other rules.

        The score follows the rules, so that no honour in a pile is marked twice or never.
        """
        setup = self.setup
        given = self.rescored_from or GivenScore(setup.scores, setup.rules)
        scores = scores_under(rules, *given, setup.piles)
        if max(scores) >= rules.game > max(given.scores):
            raise OptionError(
                _(
                    "Under those rules, the cards in the piles would have scored already. "
                    "One side would have {points} points, so it would have won by now.",
                    points=max(scores),
                ),
                key="score",
            )
        return replace(
            self,
            setup=replace(setup, rules=rules, scores=scores),
            given_score=given if scores != given.scores else None,
        )

    def titled_by(self, subject: str) -> "Record":
        """Return a copy whose title names the option of this reading in force, or the "rules"."""
        title = _name_in_force(subject, self.setup.rules)
        return replace(self.with_text("title", title), title_names=subject)

    def switched_to(self, rules: Rules) -> "Record":
        """Return a copy under other rules that remembers which rules each text was written for."""
        own = self.setup.rules
        written = {
            name: self.written_for.get(name, own) for name, text in self.texts.items() if text
        }
        switched = replace(
            self.under(rules), written_for={n: r for n, r in written.items() if r != rules}
        )
        subject = self.title_names
        follows = subject and self.title == _name_in_force(subject, own)
        return switched.titled_by(subject) if follows else switched


def _name_in_force(subject: str, rules: Rules) -> str:
    option = rules.readings.get(subject)
    return rules.source.readings[subject].options[option] if option else rules.title
