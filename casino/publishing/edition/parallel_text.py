"""The ``parallel-text`` directive, filled in once every page's examples are known."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from casino.edition import Note, Segment, Sentence
from casino.publishing import assets
from casino.publishing.edition.pages import READINGS, TEXT, Edition, render
from casino.publishing.edition.phrases import note_anchor, phrases
from casino.publishing.edition.search import other_spellings
from casino.publishing.tables.example_index import examples_by_sentence


class ParallelText(nodes.General, nodes.Element):
    """Stands for the text until its links can be resolved."""


class ParallelTextDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        assets.require(self.env, "edition/commentary.css", "edition/text.css", "edition/text.js")
        text = ParallelText()
        for id_ in Edition.load(self.env).sentences:
            # A named rubric is a target that {ref} can link to without being given a title.
            target = nodes.rubric(text=id_, ids=[id_], names=[id_])
            self.state.document.note_explicit_target(target)
            text += target
        return [text]


def _tell_myst_the_anchors(app: Sphinx, doctree: nodes.document) -> None:
    """MyST checks a link such as ``text.md#s8`` against the page's heading slugs.

    It has no public way to add one. test_text_links.py fails if this way stops working.
    """
    for text in doctree.findall(ParallelText):
        slugs = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
        for target in text.children:
            id_ = target.astext()
            slugs[id_] = (text.line, id_, id_)


def _rewrite_the_text(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Any other page may have gained or lost an example that the text links to."""
    return [TEXT] if TEXT in env.found_docs else []


def _variant(sentence: Sentence, note: Note) -> Segment | None:
    """The emendation or conjecture that a textual note discusses."""
    variants = (s for s in sentence.segments if s.kind in ("emendation", "conjecture"))
    return next((s for s in variants if note.kind == "textual" and s.edited == note.lemma), None)


def _keywords(edition: Edition) -> nodes.meta:
    """For the book's general search, which cannot tell the layers of the text apart."""
    texts = [
        " ".join([sentence.edited, *other_spellings(sentence, edition.glossary.values())])
        for sentence in edition.sentences.values()
    ]
    words = sorted(set(re.findall(r"\w\w+", " ".join(texts))))
    return nodes.meta(name="keywords", content=", ".join(words))


def _fill_in(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(ParallelText)):
        edition = Edition.load(app.env)
        text = render(
            app,
            docname,
            "text.html",
            edition,
            examples=examples_by_sentence(app.env),
            link_doubts=READINGS in app.env.found_docs,
            page_address=app.config.html_baseurl + app.builder.get_target_uri(docname),
            book_title=app.config.html_title,
            phrases=phrases,
            note_anchor=note_anchor,
            variant=_variant,
        )
        node.replace_self([text, _keywords(edition)])


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables.example_index")
    app.add_node(ParallelText)
    app.add_directive("parallel-text", ParallelTextDirective)
    app.connect("doctree-read", _tell_myst_the_anchors)
    app.connect("env-updated", _rewrite_the_text)
    app.connect("doctree-resolved", _fill_in)
