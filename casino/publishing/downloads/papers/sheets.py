"""The sheets that are more than a page of the book. The PDF and the .docx both print these.

A sheet is like a page from contents.py. It may also have a prompt ``beside`` its title.
"""

import re
from typing import Any

from casino.edition import load_sentences
from casino.edition.glosses import glosses_for
from casino.language import ENGLISH, _, current_language
from casino.lessons.examples import example_record
from casino.publishing.downloads import apparatus, worksheets
from casino.publishing.downloads.contents import Data
from casino.publishing.teaching.exercises import Stack

EVIDENCE_LABEL = "evidence-sheet"


def source() -> list[Any]:
    return _fill(
        _(
            "The entry “Casino” in {lexicon}, a German encyclopedia. 4th edition, volume 3 "
            "(Altenburg, 1857), pages 733–734."
        ),
        lexicon={"kind": "emphasis", "body": "Pierer’s Universal-Lexikon"},
    )


def text() -> Data:
    """Pierer's sentences, with our translation in English and with glosses in other languages."""
    language, sentences = current_language(), load_sentences().values()
    rows: list[Data] = [
        apparatus.numbered(one)
        | {"beside": one.english if language == ENGLISH else _glosses(one.id, language)}
        for one in sentences
    ]
    corrections = [
        _(
            "In sentence {number} we print “{word}” where our copy has “{other}”.",
            number=row["number"],
            word=variant["lemma"],
            other=variant["other"],
        )
        for row in rows
        for variant in row["variants"]
        if variant["kind"] == "emendation"
    ]
    remarks = _paragraph(
        _(
            "Our copy of the German text comes from the website Zeno.org. "
            "We added the sentence numbers."
        ),
        _("A dotted line shows a word that we have corrected."),
        *corrections,
    )
    body = [_paragraph(source()), {"kind": "parallel", "sentences": rows}, _small(remarks)]
    title = _("Text and translation") if language == ENGLISH else _("Text and glosses")
    return {"title": title, "heading": "Casino", "body": body}


def rulings() -> Data:
    """The sheet on which a group writes down what it had to decide."""
    before = _paragraph(
        _(
            "Give out these twenty cards, and put the other cards away. "
            "You are playing the last round of a pack."
        ),
        _("Seats 1 and 3 are partners, and play against Seats 2 and 4."),
        _("Seat 1 plays first, and then the player on the left. Keep all your cards face up."),
        {"kind": "strong", "body": _("Use only the rules that you find in the text.")},
    )
    after = _paragraph(
        _(
            "Stop whenever you are not sure what is allowed. "
            "Decide together, write your decision down, and play on."
        ),
        _("Tick “stated” if the words say it, or “inferred” if the words suggest it."),
        _("Tick “supplied” if the text does not say, so you chose."),
    )
    form = {
        "kind": "form",
        "columns": [
            _column(_("Sentence"), narrow=True),
            _column(_("Our question")),
            _column(_("Our decision")),
            _column(_("Words that helped")),
            _column(_("Tick one"), narrow=True, ticks=(_("stated"), _("inferred"), _("supplied"))),
        ],
        "rows": 5,
    }
    results = [
        _("Points for Seats 1 and 3:"),
        _("Points for Seats 2 and 4:"),
        _("The most unclear sentence:"),
    ]
    body = [before, _deal(), after, form, {"kind": "blanks", "prompts": results}]
    return {"title": _("Our decisions"), "beside": _("Group"), "body": body}


def evidence(plan: Data) -> Data:
    """One section of the shorter lesson plan, for the class, with room for their answers."""
    (section,) = (
        one
        for one in plan["body"]
        if _is_section(one) and any(id_.startswith(EVIDENCE_LABEL) for id_ in one["ids"])
    )
    *task, sources = filter(None, section["body"])
    columns = [_column(_("We know")), _column(_("We infer")), _column(_("We do not know"))]
    form = {"kind": "form", "columns": columns, "rows": 1}
    return {"title": "".join(section["title"]), "body": [*task, form, _small(sources)]}


def cutouts() -> Data:
    advice = _("Cut out the cards. Each column is one packet of the prepared deal.")
    return {"title": _("Cards to cut out"), "body": [_paragraph(advice), _deal()]}


def worksheet(page: Data) -> Data:
    advice = (
        _("Scan a QR code to play that task on your phone.")
        if page["address"]
        else _(
            "This copy has no QR codes. To play the tasks on a screen, "
            "open “{title}” in the book, under Teach.",
            title=page["title"],
        )
    )
    body = [
        *(one for one in page["body"] if not _is_section(one)),
        _paragraph({"kind": "emphasis", "body": advice}),
        *filter(_is_section, page["body"]),
        {"kind": "lines", "count": 3},
    ]
    return page | {"beside": _("Name"), "body": body}


def _glosses(sentence_id: str, language: str) -> list[Any]:
    entries = [
        [{"kind": "strong", "body": gloss.words}, f": {gloss.meaning}"]
        for gloss in glosses_for(sentence_id, language)
    ]
    return [{"kind": "small", "body": _between("\xa0· ", entries)}]


def _deal() -> Data:
    return worksheets.stack(Stack(example_record("prearranged-deal").setup))


def _column(head: str, narrow: bool = False, ticks: tuple[str, ...] = ()) -> Data:
    return {"head": head, "narrow": narrow, "ticks": ticks}


def _paragraph(*sentences: Any) -> Data:
    return {"kind": "paragraph", "body": _between(" ", list(sentences))}


def _small(paragraph: Data) -> Data:
    return {"kind": "small-print", "body": paragraph["body"]}


def _between(separator: str, items: list[Any]) -> list[Any]:
    return [piece for item in items for piece in (separator, item)][1:]


def _fill(message: str, **parts: Any) -> list[Any]:
    """Fill in a message whose parts are content."""
    pieces = enumerate(re.split(r"[{}]", message))
    return [parts[piece] if place % 2 else piece for place, piece in pieces]


def _is_section(content: Any) -> bool:
    return isinstance(content, dict) and content["kind"] == "section"
