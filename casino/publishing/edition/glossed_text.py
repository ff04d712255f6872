"""The ``glossed-text`` directive: Pierer's edited words, explained in the page's language."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from casino.edition import EditionError, Passage, Segment, Sentence, load_sentences
from casino.edition.glosses import Gloss, load_glosses
from casino.language import _, current_language
from casino.publishing import assets
from casino.publishing.edition.pages import offer_anchors
from casino.publishing.edition.phrase_markup import Piece, cut_into_pieces
from casino.publishing.edition.works import SourceTextError
from casino.rendering.markup import Content, Markup, tag

ASSETS = "edition/text.css", "edition/glosses.css"


class GlossedTextDirective(SphinxDirective):
    """Its anchors are no labels: ``{ref}`s8``` always leads to the parallel text."""

    def run(self) -> list[nodes.Node]:
        assets.require(self.env, *ASSETS)
        try:
            sentences, glosses = load_sentences(), load_glosses().get(current_language(), {})
        except EditionError as error:
            raise SourceTextError(str(error)) from error
        rows = (glossed(sentence, glosses.get(id_, [])) for id_, sentence in sentences.items())
        html = str(tag("div", rows, class_="casino-edition casino-glossed"))
        ids = [one.id for sentence in sentences.values() for one in (sentence, *sentence.phrases)]
        return [nodes.raw("", html, format="html", casino_anchors=ids)]


def glossed(sentence: Sentence, glosses: Sequence[Gloss]) -> Markup:
    """Mark up a sentence with its glosses and corrections. Our conjectures are left out."""
    own = [(one, [g for g in glosses if g.phrase == one.id]) for one in sentence.phrases]
    words = [part for phrase in own for part in (" ", _phrase(*phrase))][1:]
    entries = [entry for phrase in own for entry in _entries(*phrase)]
    label = _("sentence {number}", number=sentence.number)
    return tag(
        "div",
        tag("a", str(sentence.number), class_="casino-number", href=f"#{sentence.id}",
            aria_label=label),
        tag("p", words, class_="casino-german", lang="de", translate="no"),
        tag("dl", entries, class_="casino-glosses") if entries else None,
        class_="casino-sentence",
        id=sentence.id,
    )  # fmt: skip


def _phrase(phrase: Passage, glosses: Sequence[Gloss]) -> Markup:
    def gloss_of(piece: Piece) -> Gloss | None:
        return next((one for one in glosses if one.span[0] <= piece.start < one.span[1]), None)

    cuts = {edge for gloss in glosses for edge in gloss.span}
    runs: list[Content] = []
    for gloss, pieces in groupby(cut_into_pieces(phrase.segments, {}, cuts), key=gloss_of):
        words = [_words(piece.segment) for piece in pieces]
        runs.append(tag("span", words, class_="casino-term") if gloss else words)
    return tag("span", runs, id=phrase.id, data_phrase=phrase.id)


def _words(segment: Segment) -> Content:
    if segment.kind == "emendation":
        return tag("span", segment.edited, class_="casino-emendation")
    return segment.edited


def _entries(phrase: Passage, glosses: Sequence[Gloss]) -> Iterator[Markup]:
    """List the glosses and corrections in the text's order, under one heading if they share it."""
    headings: dict[tuple[int, str], Content] = {(g.span[0], g.words): g.words for g in glosses}
    said = {(gloss.span[0], gloss.words): [tag("dd", gloss.meaning)] for gloss in glosses}
    starts = accumulate((len(segment.edited) for segment in phrase.segments), initial=0)
    for start, segment in zip(starts, phrase.segments, strict=False):
        if segment.kind == "emendation":
            place = start, segment.edited
            note = _("Corrected by us. Our copy has “{words}”.", words=segment.transmitted)
            headings[place] = _words(segment)
            said.setdefault(place, []).append(tag("dd", note, class_="casino-corrected"))
    for place in sorted(said):
        heading = tag("dt", headings[place], lang="de", translate="no")
        yield tag("div", heading, [[" ", one] for one in said[place]])


def _tell_myst_the_anchors(app: Sphinx, doctree: nodes.document) -> None:
    for text in doctree.findall(nodes.raw):
        if ids := text.get("casino_anchors"):
            offer_anchors(app.env, ids)


def setup(app: Sphinx) -> None:
    app.add_directive("glossed-text", GlossedTextDirective)
    app.connect("doctree-read", _tell_myst_the_anchors)
