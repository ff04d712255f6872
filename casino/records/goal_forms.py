"""Parses and prints the goals that a record can set."""

import re
from typing import NamedTuple

from casino.engine.errors import OptionError
from casino.engine.notation.card_spelling import parse_cards
from casino.language import _

FORMS = (
    "clear the table",
    "win the Partie",
    "win most cards",
    "win most spades",
    "win CARDS",
    "take the leftovers",
    "take N cards",
    "mark N points",
    "give away no honour",
    "give away no Table nette",
)


class Goal(NamedTuple):
    """One of the ``FORMS``, with the cards or the number that fill its blank."""

    form: str
    blank: str = ""

    def __str__(self) -> str:
        text = re.sub("CARDS|N(?= )", self.blank, self.form)
        return text.removesuffix("s") if self.blank == "1" else text


def parse_goal(text: str) -> Goal:
    text = " ".join(text.split()).rstrip(".")
    for form in FORMS:
        pattern = form.replace("CARDS", "(.+)").replace("N ", r"([0-9]{1,2}) ")
        pattern = pattern.replace("most", "(?:the )?most")
        if found := re.fullmatch(re.sub("s$", "s?", pattern), text, re.IGNORECASE):
            blank = "".join(found.groups())
            if "CARDS" in form and not parse_cards(blank):
                break
            return Goal(form, " ".join(parse_cards(blank)) if "CARDS" in form else blank)
    given, forms = repr(text[:60]), "; ".join(FORMS)
    raise OptionError(_("{given} is not a goal. Choose from: {forms}.", given=given, forms=forms))
