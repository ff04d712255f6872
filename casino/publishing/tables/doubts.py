"""The tables of “What the text leaves open”: one record under each option of a reading."""

from collections.abc import Sequence

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from casino.edition import Segment, load_sentences
from casino.engine.errors import RecordError, one_of
from casino.engine.rulesets import READINGS
from casino.language import _
from casino.lessons.examples import example_record
from casino.lessons.literal import LITERAL_READINGS, run_to_the_letter
from casino.lessons.separation import separates, under_each_option
from casino.publishing import assets
from casino.publishing.edition.pages import TEXT
from casino.publishing.tables import TableDirective
from casino.rendering.comparison import difference, side_by_side
from casino.rendering.markup import Content, tag
from casino.rendering.transcript import static_example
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
        lines, titles = under_each_option(record, reading.name), reading.shown_options
        tables = [
            Table(line.record.titled_by(reading.name), name=f"{name}-{option}").transcript()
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
        return static_example(steps, name=name, title=_(reading.title), about=[sentence])


class WordsAtIssueDirective(SphinxDirective):
    """``{words-at-issue} s8a …`` quotes these phrases, with their doubtful words in bold."""

    required_arguments = 1
    optional_arguments = 9

    def run(self) -> list[nodes.Node]:
        phrases = {p.id: p for sentence in load_sentences().values() for p in sentence.phrases}
        if unknown := set(self.arguments) - phrases.keys():
            raise self.error(f"There is no phrase {min(unknown)}.")
        text = relative_uri(f"{self.env.docname}.html", f"{TEXT}.html")
        lines = (
            tag(
                "p",
                tag("i", _stressed(phrases[id_].segments), lang="de", data_phrase=id_),
                tag("br"),
                tag("span", _stressed(phrases[id_].translation), data_phrase=id_),
                [" (", tag("a", id_, href=f"{text}#{id_}"), ")"],
            )
            for id_ in self.arguments
        )
        return [nodes.raw("", tag("blockquote", lines), format="html")]


def _stressed(segments: Sequence[Segment]) -> Content:
    return [tag("strong", part.edited) if part.doubt else part.edited for part in segments]


def setup(app: Sphinx) -> None:
    app.add_directive("each-option", EachOptionDirective)
    app.add_directive("to-the-letter", ToTheLetterDirective)
    app.add_directive("words-at-issue", WordsAtIssueDirective)
