"""The ``parallel-text`` directive, filled in once every page's examples are known."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from casino.edition import Doubt, Note, Segment, Sentence, prose
from casino.edition.passages import find
from casino.engine.rulesets import DEFAULT
from casino.publishing import assets
from casino.publishing.edition.pages import TEXT, Edition, offer_anchors, render
from casino.publishing.edition.phrase_markup import marked_up
from casino.publishing.metadata import NOTICE, BookMetadata
from casino.publishing.tables.example_index import examples_by_rule
from casino.rendering.words import STANDING_LABELS, STANDINGS

ASSETS = "edition/commentary.css", "edition/text.css", "edition/phrases.css", "casino-text.js"


class ParallelText(nodes.General, nodes.Element):
    """Stands for the text until its links can be resolved."""


class ParallelTextDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        assets.require(self.env, *ASSETS)
        text = ParallelText()
        sentences = Edition.load(self.env).sentences.values()
        for id_ in (one.id for sentence in sentences for one in (sentence, *sentence.phrases)):
            # A named rubric is a target that {ref} can link to without being given a title.
            target = nodes.rubric(text=id_, ids=[id_], names=[id_])
            self.state.document.note_explicit_target(target)
            text += target
        return [text]


def _tell_myst_the_anchors(app: Sphinx, doctree: nodes.document) -> None:
    for text in doctree.findall(ParallelText):
        offer_anchors(app.env, (target.astext() for target in text.children))


def _rewrite_the_text(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Any other page may have gained or lost an example that the text links to."""
    return [TEXT] if TEXT in env.found_docs else []


def _variant(sentence: Sentence, note: Note) -> Segment | None:
    """The emendation or conjecture that a textual note discusses."""
    variants = (s for s in sentence.segments if s.kind in ("emendation", "conjecture"))
    return next((s for s in variants if note.kind == "textual" and s.edited == note.lemma), None)


def _doubts_discussed(sentence: Sentence, note: Note) -> list[Doubt]:
    """Find the doubts whose words a note has in its lemma, or quotes."""
    (phrase,) = (phrase for phrase in sentence.phrases if phrase.id == note.phrase)
    quoted = {run.text.lower() for run in prose.runs(note.text) if run.style == "german"}
    doubts = (
        segment.doubt
        for segment in phrase.segments
        if segment.doubt and (find(segment.edited, note.lemma) or segment.edited.lower() in quoted)
    )
    return list(dict.fromkeys(doubts))


def _fill_in(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(ParallelText)):
        text = render(
            app,
            docname,
            "text.html",
            Edition.load(app.env),
            rules=[rule for rule in dict.fromkeys(DEFAULT.citations.values()) if rule.says],
            without_rule=DEFAULT.source.without_rule,
            examples=examples_by_rule(app.env),
            metadata=BookMetadata.load(app),
            page_address=app.config.html_baseurl + app.builder.get_target_uri(docname),
            marked_up=marked_up,
            variant=_variant,
            doubts_discussed=_doubts_discussed,
            NOTICE=NOTICE,
            STANDINGS=STANDINGS,
            STANDING_LABELS=STANDING_LABELS,
        )
        node.replace_self(text)


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables.example_index")
    app.add_node(ParallelText)
    app.add_directive("parallel-text", ParallelTextDirective)
    app.connect("doctree-read", _tell_myst_the_anchors)
    app.connect("env-updated", _rewrite_the_text)
    app.connect("doctree-resolved", _fill_in)
