"""Reads and writes the pages of book/de/, and of any other language, in their own language."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from casino.language import ENGLISH, _, languages, script_messages, switch_to
from casino.language.pages import PATH, page_in
from casino.publishing.languages.links import link_to_own_text, mark_english_links, own_name


def language_of(page: str) -> str:
    return next((one for one in languages() if page.startswith(f"book/{one}/")), ENGLISH)


def include_pages(_app: Sphinx, config: Config) -> None:
    """These pages have their own contents, so _toc.yml does not list them."""
    config.exclude_patterns = [
        one for one in config.exclude_patterns if language_of(one) == ENGLISH
    ]


def before_reading(app: Sphinx, page: str, _source: list[str]) -> None:
    switch_to(language_of(page))
    if language_of(page) != ENGLISH:
        app.env.metadata[page]["orphan"] = True


def before_resolving(_app: Sphinx, _doctree: nodes.document, page: str) -> None:
    switch_to(language_of(page))


def back_to_english(*_event: object) -> None:
    switch_to(ENGLISH)


def before_extra_pages(_app: Sphinx) -> tuple[()]:
    back_to_english()
    return ()


def after_resolving(_app: Sphinx, doctree: nodes.document, page: str) -> None:
    if language_of(page) != ENGLISH:
        link_to_own_text(doctree)
        mark_english_links(doctree, language_of(page))


def write_script_messages(app: Sphinx) -> None:
    for language in languages()[1:]:
        script = f"window.casinoCatalogue = {json.dumps(script_messages(language))};"
        file = Path(app.outdir, "_static", f"language-{language}.js")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(script, encoding="ascii")


def prepare_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: Any
) -> None:
    language, titles = language_of(page), app.env.titles
    switch_to(language)
    name = next((one for one in PATH if page_in(language, one) == page), None)
    others = {other: page_in(other, name or "index") for other in languages() if other != language}
    context.update(
        say=_,
        page_language=language,
        is_translated=name is not None,
        other_languages=[(code, own_name(code), to) for code, to in others.items() if to in titles],
    )
    if language != ENGLISH:
        pages = (page_in(language, one) for one in PATH)
        context["own_contents"] = {one: titles[one].astext() for one in pages if one in titles}
        app.add_js_file(f"language-{language}.js", loading_method="defer", priority=100)


def setup(app: Sphinx) -> None:
    # After sphinx-external-toc (900), which excludes every page that is not in the contents.
    app.connect("config-inited", include_pages, priority=950)
    app.connect("builder-inited", write_script_messages)
    app.connect("source-read", before_reading, priority=0)
    app.connect("doctree-read", back_to_english, priority=999)
    app.connect("doctree-resolved", before_resolving, priority=0)
    app.connect("doctree-resolved", after_resolving, priority=900)
    app.connect("html-page-context", prepare_page, priority=0)
    app.connect("html-collect-pages", before_extra_pages, priority=0)
    app.connect("build-finished", back_to_english, priority=0)
