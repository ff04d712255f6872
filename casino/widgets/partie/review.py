"""The review after a Partie. Each costly move is a task, at the step where the reader made it."""

from dataclasses import dataclass, replace

from casino.engine.moves import Move
from casino.engine.view import View
from casino.explain.wording import move_in_words
from casino.language import _
from casino.lessons.review import Mistake, is_clearly_better, reason_for
from casino.lessons.steps import Line
from casino.rendering import panels
from casino.rendering.frames import FrameOptions
from casino.rendering.markup import Content, tag
from casino.rendering.partie.moves import as_advice, line_under_cards, named_if_few
from casino.rendering.words import with_signs


@dataclass
class ReviewTask:
    line: Line
    seat: int
    mistakes: list[Mistake]
    place: int
    answer: Move | None = None
    """The better move, once the reader has found one or has asked for it."""

    @property
    def _mistake(self) -> Mistake:
        return self.mistakes[self.place]

    @property
    def _view(self) -> View:
        return self.line.view(self._mistake.turn, self.seat)

    @property
    def step(self) -> int:
        return self.line.steps_of(self._mistake.turn)[-1]

    def judge(self, tried: Move) -> Content:
        played, better = self._mistake.played, self._mistake.better
        if tried == played:
            return panels.verdict(_("That is the move that you made. Try another."), passed=False)
        if not is_clearly_better(self._view, played, tried):
            verdict = _("Not yet. That gains little or nothing. Another move gains more.")
            return panels.verdict(verdict, passed=False)
        self.answer = tried
        words = [_("Solved."), reason_for(self._view, played, tried)]
        if tried != better:
            words.append(_("This works too: {move}.", move=move_in_words(better)))
        return panels.verdict(" ".join(words), passed=True)

    def give_away(self) -> Content:
        self.answer = better = self._mistake.better
        move = tag("strong", with_signs(as_advice(better)))
        return tag("p", move, " ", with_signs(self._mistake.reason))

    def frame_options(self, options: FrameOptions) -> FrameOptions:
        count = _("Task {number} of {count}.", number=self.place + 1, count=len(self.mistakes))
        played = _as_played(self._mistake.played)
        task = _("Find a better move.")
        words = [count, " ", with_signs(played), " ", tag("strong", task)]
        options = replace(
            options,
            mode="review",
            beside_cards=line_under_cards(words),
            announced=f"{count} {played} {task}",
            invitation="",
            ringed=self.answer.cards if self.answer else (),
        )
        if not self.answer:
            return options
        is_last = self.place + 1 == len(self.mistakes)
        back = tag(
            "button",
            _("Back to the result"),
            type="button",
            data_go=self.line.last_step,
            class_=is_last and "casino-primary",
        )
        onward = panels.button(_("Next task"), "review", primary=True, at=self.place + 1)
        return replace(options, pickable=False, prompt=[back, None if is_last else onward])


def _as_played(move: Move) -> str:
    card = move.card.sign
    if move.builds:
        return _("Here you built {value} with {card}.", value=move.builds, card=card)
    if move.taken:
        return _("Here you took {cards} with {card}.", cards=named_if_few(move.taken), card=card)
    return _("Here you put {card} on the table.", card=card)
