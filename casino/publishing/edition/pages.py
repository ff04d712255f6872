"""Loads the sources and renders the templates that the pages of the edition share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from docutils import nodes
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from casino.edition import (
    EditionError,
    GlossaryEntry,
    Note,
    Sentence,
    load_cut_notes,
    load_glossary,
    load_notes,
    load_sentences,
    prose,
)
from casino.publishing.edition.works import (
    BIB_FILE,
    EVIDENCE,
    CitedWork,
    SourceTextError,
    load_works,
)

TEXT = "book/text"
GLOSSARY = "book/glossary"
READINGS = "book/readings"
BIBLIOGRAPHY = "book/bibliography"
PRINCIPLES = "book/principles"

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Edition:
    sentences: dict[str, Sentence]
    notes: dict[str, tuple[Note, ...]]
    cut_notes: dict[str, str]
    glossary: dict[str, GlossaryEntry]
    works: dict[str, CitedWork]

    @classmethod
    def load(cls, env: BuildEnvironment) -> "Edition":
        try:
            texts = load_sentences(), load_notes(), load_cut_notes(), load_glossary()
        except EditionError as error:
            raise SourceTextError(str(error)) from error
        edition = cls(*texts, load_works(env.srcdir))
        citing: list[Note | GlossaryEntry] = [*edition.glossary.values()]
        citing += [note for notes in edition.notes.values() for note in notes]
        for key, _ in (source for item in citing for source in item.sources):
            if key not in edition.works:
                raise SourceTextError(f"“{key}” is cited as a source, but is not in {BIB_FILE}.")
        return edition


def offer_anchors(env: BuildEnvironment, ids: Iterable[str]) -> None:
    """MyST checks a link such as ``text.md#s8`` against the page's heading slugs.

    It has no public way to add one. test_text_links.py fails if this way stops working.
    """
    slugs = env.metadata[env.docname].setdefault("myst_slugs", {})
    slugs.update({id_: (None, id_, id_) for id_ in ids})


def render(app: Sphinx, docname: str, template: str, edition: Edition, **values: Any) -> nodes.raw:
    def address(page: str, anchor: str, step: int = 0) -> str:
        query = f"?step={step}" if step else ""
        return f"{app.builder.get_relative_uri(docname, page)}{query}#{anchor}"

    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        strip_markup=prose.strip_markup, tex=partial(re.sub, "([&%#_$])", r"\\\1")
    )
    templates.globals.update(
        edition=edition,
        address=address,
        runs=prose.runs,
        EVIDENCE=EVIDENCE,
        PRINCIPLES=PRINCIPLES,
        TEXT=TEXT,
        GLOSSARY=GLOSSARY,
        READINGS=READINGS,
        BIBLIOGRAPHY=BIBLIOGRAPHY,
    )
    return nodes.raw("", templates.get_template(template).render(values), format="html")
