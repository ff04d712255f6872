"""Chooses how each step of a Partie is shown."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from casino.engine.events import Drawn, Played
from casino.engine.rulesets import DEFAULT
from casino.engine.rulesets.rules import Rules
from casino.explain.events.scoring import side_wins
from casino.explain.wording import points_in_words
from casino.language import _, ngettext
from casino.lessons.computer_turns import caption_again
from casino.lessons.steps import Line, Step
from casino.players.heuristic import Pierer
from casino.rendering import panels
from casino.rendering.frames import FrameOptions, explanation, frame_options_for
from casino.rendering.markup import Content, tag
from casino.rendering.partie.ending import ending
from casino.rendering.partie.ledger import ledger
from casino.rendering.partie.moves import last_move, line_under_cards, move_before
from casino.rendering.svg.layout import TWO_ROWS
from casino.rendering.words import with_signs
from casino.widgets.partie.seating import Seating
from casino.widgets.partie.shared_deal import both_results


@dataclass(frozen=True)
class PartieFrames:
    line: Line
    seating: Seating
    seat: int
    covered: bool
    """Among friends, whether the player to move has still to ask for her cards."""
    begun: bool
    next_rules: Rules
    friends_scores: tuple[int, ...]
    after_game: Callable[[], Content]
    """Draws what the end offers. It is called only for the last step, as it needs the review."""

    def options(self, number: int) -> FrameOptions:
        options, event = self._usual(number), self.line.steps[number].event
        if number == self.line.last_step:
            return self._present(options)
        if isinstance(event, Drawn) and not self.seating.among_friends:
            words = _("You draw {card}.", card=event.cards[self.seat].sign)
            above = tag("p", with_signs(words), class_="casino-own")
            return replace(options, above=above, announced=words)
        return options

    def _step(self, number: int) -> Step:
        """A record has the computer's captions in English, so word them again for this reader."""
        step = self.line.steps[number]
        is_pierers = self.seating.opponent == "pierer" and isinstance(step.event, Played)
        if not (step.caption and is_pierers):
            return step
        return step._replace(caption=caption_again(self.line, step.turns - 1, Pierer()))

    def _usual(self, number: int) -> FrameOptions:
        line, names = self.line, self.seating.seat_names
        event, last = line.steps[number].event, number == line.last_step
        covered = self.seating.among_friends and (self.covered or not last)
        options, told = (
            frame_options_for(line, number, self.seat),
            self._step(move_before(line, number)),
        )
        is_move = isinstance(event, Played)
        options = replace(
            options,
            covered=covered,
            caption=self._step(number).caption,
            seat_names=names,
            pickable=options.pickable and not covered,
            min_middle=TWO_ROWS,
            prompt=None,
            invitation=_("Your turn.") if last else _("This is an earlier turn."),
            beside_cards=last_move(told.event, names),
            # Whenever the reader can play, the only cards on the table are those she can take.
            gathers=not (is_move or options.pickable),
            ringed=() if options.pickable and not is_move else None,
        )
        return (
            options if told.event is event else replace(options, above=explanation(told, options))
        )

    def _present(self, options: FrameOptions) -> FrameOptions:
        line, position = self.line, self.line.positions[-1]
        if position.winner is not None:
            return self._ending(options, position.winner)
        if not self.begun:
            options = replace(options, above=tag("p", self._aim, class_="casino-caption"))
            if line.turns:
                words = _(
                    "Your turn. Play to {points}.", points=points_in_words(position.rules.game)
                )
                options = replace(options, invitation=words)
        if not line.turns:
            options = replace(options, beside_cards=line_under_cards(self._aim, _("Why?")))
        if line.stop and position.to_play not in self.seating.people:
            return replace(options, prompt=panels.button(_("Play on from here"), "go-on"))
        if options.covered and not position.is_over:
            words = _("Pass the device to {name}.", name=options.seat_names.seat(self.seat))
            uncover = panels.button(_("Show my cards"), "uncover", primary=True, seat=self.seat)
            return replace(options, prompt=[tag("span", words), uncover], announced=words)
        return options

    @property
    def _aim(self) -> str:
        rules = self.line.record.setup.rules
        aim = ngettext(
            "The first side to score {count} point wins.",
            "The first side to score {count} points wins.",
            rules.game,
        )
        if rules.source.terms.partie != DEFAULT.source.terms.partie:
            return aim
        meaning = _("A Partie is one whole game.")
        return f"{meaning} {aim}"

    def _ending(self, options: FrameOptions, winner: int) -> FrameOptions:
        line, end, names = self.line, self.line.positions[-1], options.seat_names
        won = self.seating.among_friends or winner == end.side_of(self.seat)
        words = _("You win.") if won else _("You lose.")
        if self.seating.among_friends:
            words = f"{side_wins(end, winner, names)}."
        friends = self.friends_scores
        compared = both_results(end.scores, friends, end.side_of(self.seat)) if friends else None
        card = ending(line, names, words, won=won, compared=compared, more=self.after_game())
        points = line_under_cards(_("How was each point scored?"), _("Show"))
        return replace(
            options,
            above=ledger(line, names),
            beside_cards=[card, points],
            announced=words,
            prompt=panels.after_win(end.rules, self.next_rules),
        )
