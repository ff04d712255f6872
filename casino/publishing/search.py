"""The book's one search. MiniSearch reads the passages from a classic script, from disk too."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from casino.publishing import assets

PAGE = "search"
COLLECT_EVENT = "casino-collect-search-entries"
"""The event at which another feature returns its own passages."""
_ADDED = "casino_search_entries"
# A name in a list of works says little, so a chapter that speaks of the work comes before it.
_LISTED_WEIGHT = 0.3
_UNREAD = (nodes.section, nodes.raw, nodes.comment, nodes.meta, nodes.system_message)


class SearchEntry(NamedTuple):
    title: str
    page: str
    anchor: str
    english: str
    german: str = ""
    heading: str = ""
    names: tuple[str, ...] = ()
    """Further anchors, by whose names it is found."""
    also: Mapping[str, list[str]] | None = None
    """Words that a reader may search by, each with the words of the passage that it means."""
    transmitted: str = ""
    """The German as our copy has it, if we have corrected it."""
    weight: float | None = None
    """How far up the results it belongs. The usual weight is 1."""


def add(env: BuildEnvironment, entries: Iterable[SearchEntry]) -> None:
    """Add passages for the page being read. The search does not look into a directive's HTML."""
    env.metadata[env.docname].setdefault(_ADDED, []).extend(entries)


def sections(app: Sphinx) -> Iterator[SearchEntry]:
    """A listed thing with an address of its own, such as a work cited, is a passage by itself."""
    for page in app.env.collect_relations():
        chapter = app.env.titles[page].astext()
        doctree = app.env.get_and_resolve_doctree(page, app.builder)
        for item in list(doctree.findall(nodes.definition_list_item)):
            term, definition = item[0], item[-1]
            if isinstance(term, nodes.term) and term["ids"]:
                item.parent.remove(item)
                name, anchor = f"{chapter} · {term.astext()}", term["ids"][0]
                yield SearchEntry(name, page, anchor, _words(definition), weight=_LISTED_WEIGHT)
        for entry in app.env.metadata[page].get(_ADDED, []):
            yield entry._replace(title=f"{chapter} · {entry.title}")
        for section in doctree.findall(nodes.section):
            title = next(section.findall(nodes.title))
            heading = title.astext()
            words = " ".join(_words(child) for child in section.children if child is not title)
            name = chapter if heading == chapter else f"{chapter} · {heading}"
            yield SearchEntry(
                name, page, section["ids"][0], " ".join(words.split()), heading=heading
            )


def _words(node: nodes.Node) -> str:
    if not isinstance(node, nodes.Element):
        return node.astext()
    if isinstance(node, _UNREAD) or "cell" in node["classes"]:
        return ""
    return ("" if isinstance(node, nodes.TextElement) else " ").join(map(_words, node.children))


def replace_sphinxs(app: Sphinx) -> None:
    vars(app.builder)["search"] = False


def write_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    found = [*(one for more in app.emit(COLLECT_EVENT) for one in more), *sections(app)]
    passages = [
        {key: value for key, value in one._asdict().items() if value}
        | {"page": app.builder.get_relative_uri(PAGE, one.page)}
        for one in found
    ]
    folder = Path(app.outdir, "_static", PAGE)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "passages.js").write_text(f"const PASSAGES = {json.dumps(passages)};\n", "ascii")
    yield PAGE, {"title": "Search"}, "search.html"


def add_scripts(app: Sphinx, page: str, *_: Any) -> None:
    if page == PAGE:
        assets.add(app, "search/passages.js", "casino-search.js")


def setup(app: Sphinx) -> None:
    app.add_event(COLLECT_EVENT)
    app.connect("builder-inited", replace_sphinxs)
    app.connect("html-collect-pages", write_page)
    app.connect("html-page-context", add_scripts)
