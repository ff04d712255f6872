"""Writes the words of one paragraph, with their emphasis and links."""

from typing import Any

from docx.enum.text import WD_UNDERLINE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from casino.publishing.downloads.word.styles import element, locale_of

_SMALL = {"size": Pt(9)}
FONTS: dict[str, dict[str, Any]] = {
    "emphasis": {"italic": True},
    "strong": {"bold": True},
    "literal": {"name": "Courier New"},
    "german": {"italic": True},
    "emendation": {"underline": WD_UNDERLINE.DOTTED},
    "page-break": {"superscript": True},
    "authority": {"italic": True, **_SMALL},
    "small": {"size": Pt(9.5)},
    "source": _SMALL,
    "link": {},
}
"""Each kind of content that stands inside a paragraph, and how its font differs."""


def write(paragraph: Paragraph, content: Any, language: str = "", **font: Any) -> None:
    if isinstance(content, str):
        run = paragraph.add_run(content)
        for name, value in font.items():
            setattr(run.font, name, value)
        if language:
            run.element.get_or_add_rPr().append(element("lang", val=locale_of(language)))
    elif isinstance(content, list):
        for piece in content:
            write(paragraph, piece, language, **font)
    else:
        _write_marked(paragraph, content, language, font | FONTS[content["kind"]])


def _write_marked(paragraph: Paragraph, content: Any, language: str, font: dict[str, Any]) -> None:
    match content["kind"]:
        case "page-break":
            write(paragraph, " |")
            write(paragraph, str(content["page"]), **font)
        case "source":  # A footnote in the PDF, but python-docx cannot make one.
            write(paragraph, [" [", content["body"][1:], "]"], **font)
        case "link":
            before = len(paragraph.runs)
            write(paragraph, content["body"], language, **font)
            link = element("hyperlink")
            kind = RELATIONSHIP_TYPE.HYPERLINK
            link.set(qn("r:id"), paragraph.part.relate_to(content["address"], kind, True))
            link.extend([run.element for run in paragraph.runs[before:]])
            paragraph.paragraph_format.element.append(link)
        case kind:
            write(paragraph, content["body"], "de" if kind == "german" else language, **font)
