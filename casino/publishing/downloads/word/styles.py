"""The page and the styles that all Word files share. Black only."""

import io
from functools import cache
from typing import Any

import docx
from babel.core import get_global
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt

from casino.language import ENGLISH

MARGIN = Mm(18)
TEXT_WIDTH = Mm(210 - 2 * 18)
FONT = "Times New Roman"  # Every computer has it or its twin, and it has the four suits.
_KEPT = {"Normal", "Default Paragraph Font", "Normal Table", "No List", "Table Grid"}
_KEPT |= {"Footer", "List Bullet", "List Bullet 2", "List Number"}
_PARAGRAPHS = {  # The size, the space before and the space after, in points.
    "Heading 1": (20, 0, 8),
    "Heading 2": (13, 10, 4),
    "Heading 3": (11, 8, 2),
    "Definition": (11, 0, 5),
    "Table Text": (10.5, 2, 2),
    "Table Heading": (10.5, 2, 2),
    "Cards": (13, 2, 2),
    "Table End": (4, 0, 0),
    "Answer Line": (11, 10, 4),
    "Small Print": (9, 6, 0),
}


def new_document(language: str) -> Document:
    return docx.Document(io.BytesIO(_template(language)))


def element(name: str, **attributes: str) -> Any:
    """Make an element of Word's XML that python-docx has no method for."""
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})


def locale_of(language: str) -> str:
    """Word's spelling check needs a country too: de-DE."""
    if language == ENGLISH:
        return "en-GB"
    country = get_global("likely_subtags").get(language, language).rpartition("_")[2]
    return f"{language}-{country.upper()}"


@cache
def _template(language: str) -> bytes:
    document = docx.Document()
    _clear(document)
    _add_styles(document)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = MARGIN
    page.bottom_margin, page.footer_distance = Mm(22), Mm(10)
    for default in document.styles.element.xpath("w:docDefaults//w:lang"):
        default.set(qn("w:val"), locale_of(language))
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _clear(document: Document) -> None:
    """Drop the library's 150 coloured styles, which slow every look-up, and its thumbnail."""
    for style in list(document.styles):
        if style.name not in _KEPT:
            style.delete()
    for link in document.styles.element.xpath("w:style/w:link"):
        link.getparent().remove(link)
    for relations in document.part.rels, document.part.package.rels:
        for key, one in list(relations.items()):
            if one.reltype == RELATIONSHIP_TYPE.THUMBNAIL or one.reltype.endswith("WithEffects"):
                del relations[key]


def _add_styles(document: Document) -> None:
    styles: Any = document.styles
    normal = styles["Normal"]
    normal.font.name, normal.font.size = FONT, Pt(11)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(5), 1
    styles["Footer"].font.size = Pt(8)
    for name, (size, before, after) in _PARAGRAPHS.items():
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name.startswith("Heading"))
        style.base_style, style.font.size, style.quick_style = normal, Pt(size), True
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
    for level in range(3):
        heading = styles[f"Heading {level + 1}"]
        heading.font.bold = heading.paragraph_format.keep_with_next = True
        heading.next_paragraph_style = normal
        heading.element.pPr.append(element("outlineLvl", val=str(level)))
    styles["Table Heading"].font.bold = True
    styles["Table Heading"].paragraph_format.keep_with_next = True
    stops = styles["Answer Line"].paragraph_format.tab_stops
    stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
    styles["Definition"].paragraph_format.left_indent = Mm(5)
