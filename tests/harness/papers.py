"""Reads the words and links of a PDF."""

import io
import re
import unicodedata

from pypdf import PdfReader


def squeezed(text):
    """Without what line-breaking may add or take away."""
    return re.sub(r"[\s\xad-]", "", unicodedata.normalize("NFKC", text))


class Printed:
    def __init__(self, pdf):
        reader = PdfReader(io.BytesIO(pdf))
        self.pages, self.language = reader.pages, reader.root_object["/Lang"]
        self.lines = "\n".join(page.extract_text() for page in self.pages)
        self.text = squeezed(self.lines)

    def __contains__(self, words):
        return squeezed(words) in self.text

    @property
    def links(self):
        notes = (note.get_object() for page in self.pages for note in page.get("/Annots", []))
        return [note["/A"]["/URI"] for note in notes if "/URI" in note.get("/A", {})]
