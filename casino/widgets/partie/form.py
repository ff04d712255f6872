"""The form that starts a new Partie."""

from collections.abc import Mapping

from casino.actions import declared
from casino.language import N_, Noun, _
from casino.rendering import forms
from casino.rendering.markup import Markup, tag
from casino.rendering.panels import select
from casino.widgets.partie.seating import LONGEST_NAME, Seating

NAME_BOXES = ("name 1", "name 2", "name 3", "name 4")
OPPONENTS = {
    # Translators: a computer player's name, and its entry in a menu.
    "random": (N_("Random"), N_("Random: plays any legal move")),
    "pierer": (N_("Pierer"), N_("Pierer: follows the advice of 1857")),
    "greedy": (N_("Greedy"), N_("Greedy: takes all that it can")),
    "expert": (N_("Expert"), N_("Expert: remembers the cards")),
}
"""The weakest comes first, as measured in docs/timings.md."""


def partie_form(
    seating: Seating,
    guest: Mapping[str, str],
    names: Mapping[str, str],
    readings: list[str],
    partie: Noun,
    *,
    warns: bool,
) -> Markup:
    """Draw the form. ``guest`` names any opponent that is not one of the usual four."""
    counts = {count: _(words) for count, words in forms.PLAYER_COUNTS.items()}
    opponents = {key: _(words) for key, (_name, words) in OPPONENTS.items()}
    opponents |= {key: name for key, name in guest.items() if key not in OPPONENTS}
    friends = _("To play with friends on this device, type their names.")
    chosen = _("Your choice of rules: {readings}.", readings="; ".join(readings))
    start = _("Start a new {partie}", partie=partie)
    warning = _(
        "Warn me if I trail a card against Pierer’s advice (s12). "
        "To trail is to put a card on the table without capturing."
    )
    return forms.form(
        "start",
        forms.row(
            select("players", _("Players"), counts, str(seating.players)),
            select("opponent", _("The computer plays as"), opponents, seating.opponent),
        ),
        tag("p", friends, class_="casino-help"),
        _name_boxes(names),
        tag("p", chosen if readings else None, class_="casino-help"),
        forms.buttons(tag("button", start, type="submit", class_="casino-primary")),
        tag(
            "label",
            tag("input", type="checkbox", name="warn", checked=warns, data_action=declared("warn")),
            tag("span", warning),
        ),
    )


def _name_boxes(names: Mapping[str, str]) -> Markup:
    labels = [_("Your name"), *(_("Friend {number}", number=number) for number in (1, 2, 3))]
    boxes = (
        forms.text_input(box, label, names.get(box, ""), maxlength=LONGEST_NAME)
        for box, label in zip(NAME_BOXES, labels, strict=True)
    )
    return tag("div", boxes, class_="casino-row casino-names")
