"""How often one doubt matters: a sentence and a small plot for that reading's own section."""

from casino.engine.errors import one_of
from casino.engine.rulesets import READINGS
from casino.experiments import plan
from casino.experiments.questions import RUN
from casino.publishing.experiments.catalogue import Catalogue
from casino.publishing.experiments.figures import TABLES, change_plot
from casino.rendering.markup import Markup, tag

_CHANGES = {"move": "a move", "score": "the final score", "winner": "the winner"}


def how_often(data: Catalogue, name: str, method_address: str) -> Markup:
    reading = READINGS[one_of(READINGS, name, "a reading")]
    others = {f"{reading.name}={o}": reading.options[o] for o in plan.alternatives(reading.name)}
    groups = [
        (f"{words}: {TABLES[n].lower()}" if len(others) > 1 else TABLES[n], data.select(other, n))
        for other, words in others.items()
        for n in plan.TABLES
    ]
    return tag(
        "div",
        tag(
            "p",
            tag("strong", "How often does it matter?"),
            f" {_summary(data, reading.name)} These are ",
            tag("a", "games between programs", href=method_address),
            ", and people may have played otherwise.",
        ),
        change_plot("The share of Partien in which the choice of reading changes …", groups),
        class_="casino-how-often",
    )


def _summary(data: Catalogue, reading: str) -> str:
    shares = {words: data.quote(f"{reading} {measure}") for measure, words in _CHANGES.items()}
    move, score, winner = (
        f"{words} in {'none' if share == '0%' else share}" for words, share in shares.items()
    )
    if reading == "after_win":
        return (
            f"Never in a single Partie. In a run of {RUN}, playing on changes {move} of the "
            f"later Partien, {score} and {winner}."
        )
    summary = f"The other reading changes {move} of the Partien played, {score} and {winner}."
    if reading == "capture":
        return f"{summary} It cannot touch a player who, like greedy, takes whenever it can."
    return summary
