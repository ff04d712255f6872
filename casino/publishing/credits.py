"""Lists the work of others in ``{credits}``, and writes each licence to _static/licences/."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from casino.browser.bundles import bundle_folder
from casino.third_party import LIBRARIES, Credit, load_credits

FOLDER = "_static/licences"


def site_credits() -> list[Credit]:
    return [*load_credits(), _sphinx_design()]


def _sphinx_design() -> Credit:
    """Credit the one extension that puts files of its own in the site, as it is installed."""
    installed = distribution("sphinx-design")
    files = {file.name: file for file in installed.files or ()}
    return Credit(
        title="sphinx-design",
        version=installed.version,
        by="Chris Sewell",
        use="It styles the book’s panels and fold-out boxes. It includes an icon from Octicons.",
        licence="MIT",
        text="\n\n".join(files[name].read_text("utf-8") for name in ("LICENSE", "octicon_LICENSE")),
        source="https://github.com/executablebooks/sphinx-design",
    )


def _licence_file(credit: Credit) -> str:
    return f"{FOLDER}/{nodes.make_id(credit.title)}.txt"


def write_licences(app: Sphinx) -> None:
    folder = Path(app.outdir, FOLDER)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for credit in site_credits():
        # Where the host names no charset, the byte order mark tells the browser.
        Path(app.outdir, _licence_file(credit)).write_text(credit.notice(), encoding="utf-8-sig")


class CreditsDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(str(bundle_folder() / LIBRARIES))
        return [nodes.definition_list("", *map(self._entry, site_credits()))]

    def _entry(self, credit: Credit) -> nodes.definition_list_item:
        about = [f"By {credit.by}." if credit.by else "", credit.use]
        paragraphs = [nodes.paragraph(text=" ".join(about).strip())]
        if credit.changes:
            paragraphs.append(nodes.paragraph(text=f"Our changes: {credit.changes}"))
        licence = relative_uri(self.env.docname, _licence_file(credit))
        links = (
            nodes.reference("", f"Licence ({credit.licence})", refuri=licence),
            nodes.Text(" · "),
            nodes.reference("", f"Source of {credit.title}", refuri=credit.source),
        )
        return nodes.definition_list_item(
            "",
            nodes.term(text=credit.heading, ids=[nodes.make_id(credit.title)]),
            nodes.definition("", *paragraphs, nodes.paragraph("", "", *links)),
        )


def setup(app: Sphinx) -> None:
    app.add_directive("credits", CreditsDirective)
    app.connect("builder-inited", write_licences)
