"""The role ``{source}``: a citation with its level of evidence, both from the bibliography."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole
from sphinx.util.osutil import relative_uri

from casino.publishing import assets
from casino.publishing.edition.pages import BIBLIOGRAPHY
from casino.publishing.edition.works import BIB_FILE, EVIDENCE, SourceTextError, Work, load_works

INFERRED = "inferred"


class SourceRole(SphinxRole):
    """``long1792, p. 11; poem1793`` gives “(Long 1792, p. 11; Poem 1793: as reported by Bartnof)”.

    Neighbours of one level share it. The word ``inferred`` stands for a conclusion of our own.
    """

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        cited = [item.strip().partition(",") for item in self.text.split(";")]
        levels = [None if key == INFERRED else self._work(key).evidence for key, _, _ in cited]
        first_hand = ["casino-first-hand"] if "read" in levels else []
        source = nodes.inline("", "(", classes=["casino-evidence", *first_hand])
        for (key, comma, place), level, next_level in zip(
            cited, levels, [*levels[1:], ""], strict=True
        ):
            if level is None:
                source += nodes.emphasis(text="our inference")
            else:
                address = relative_uri(f"{self.env.docname}.html", f"{BIBLIOGRAPHY}.html")
                shorthand = self._work(key).shorthand
                source += nodes.reference("", shorthand, refuri=f"{address}#{key}", internal=True)
                source += nodes.Text(comma + " ".join(["", *place.split()]).replace(". ", ".\xa0"))
                if level != next_level:
                    source += [nodes.Text(": "), nodes.emphasis(text=EVIDENCE[level])]
            source += nodes.Text(")" if next_level == "" else "; ")
        assets.require(self.env, "evidence.css")
        return [source], []

    def _work(self, key: str) -> Work:
        read = self.env.temp_data  # Kept while one page is read.
        if "casino_works" not in read:
            read["casino_works"] = load_works(self.env.srcdir)
        works: dict[str, Work] = read["casino_works"]
        if key not in works:
            raise SourceTextError(f"{self.get_location()}: “{key}” is not in {BIB_FILE}.")
        return works[key]


def setup(app: Sphinx) -> None:
    app.add_role("source", SourceRole())
