"""The tables of “What the text leaves open”: one record under each option of a reading."""

from dataclasses import replace

from sphinx.application import Sphinx

from casino.engine.errors import RecordError, one_of
from casino.engine.rulesets import READINGS
from casino.lessons.examples import example_record
from casino.lessons.literal import LITERAL_READINGS, run_to_the_letter
from casino.lessons.separation import separates, under_each_option
from casino.publishing import assets
from casino.publishing.tables import TableDirective
from casino.rendering.comparison import difference, side_by_side
from casino.rendering.transcript import still_example
from casino.widgets import Table

STYLES = "comparison.css"
SEED = 1857


class EachOptionDirective(TableDirective):
    """``{each-option} reading name`` plays that example under every option, side by side."""

    required_arguments = 2

    def html(self) -> str:
        reading, name = (
            READINGS[one_of(READINGS, self.arguments[0], "a reading")],
            self.arguments[1],
        )
        record = example_record(name)
        if not separates(record, reading.name):
            raise RecordError(f"{name} ends in the same way under two options of {reading.name}.")
        assets.require(self.env, STYLES)
        lines, titles = under_each_option(record, reading.name), reading.options
        tables = [
            Table(replace(line.record, title=titles[option]), name=f"{name}-{option}").transcript()
            for option, line in lines.items()
        ]
        return side_by_side(tables, difference({titles[key]: line for key, line in lines.items()}))


class ToTheLetterDirective(TableDirective):
    """``{to-the-letter} s20`` deals as that sentence literally says, until the pack runs out."""

    required_arguments = 1

    def html(self) -> str:
        sentence = one_of(LITERAL_READINGS, self.arguments[0], "a literal reading")
        reading = LITERAL_READINGS[sentence]
        steps = run_to_the_letter(reading, SEED)
        name = f"{sentence}-to-the-letter"
        return still_example(steps, name=name, title=reading.title, about=[sentence])


def setup(app: Sphinx) -> None:
    app.add_directive("each-option", EachOptionDirective)
    app.add_directive("to-the-letter", ToTheLetterDirective)
