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
        edition = Edition.load(self.env)
        labels = self.env.domaindata["std"]
        for id_ in edition.sentences:
            labels["labels"][id_] = (self.env.docname, id_, id_)
            labels["anonlabels"][id_] = (self.env.docname, id_)
        return [ParallelText(sentences=list(edition.sentences))]


def _tell_myst_the_anchors(app: Sphinx, doctree: nodes.document) -> None:
    """MyST checks a link such as ``text.md#s8`` against the page's heading slugs."""
    for node in doctree.findall(ParallelText):
        slugs = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
        slugs.update({id_: (node.line, id_, id_) for id_ in node["sentences"]})


def _rewrite_if_links_changed(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    links = (examples_by_sentence(env), READINGS in env.found_docs)
    changed = vars(env).get("casino_text_links") != links
    vars(env)["casino_text_links"] = links
    return [TEXT] if changed and TEXT in env.found_docs else []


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
    app.add_node(ParallelText)
    app.add_directive("parallel-text", ParallelTextDirective)
    app.connect("doctree-read", _tell_myst_the_anchors)
    app.connect("env-updated", _rewrite_if_links_changed)
    app.connect("doctree-resolved", _fill_in)
