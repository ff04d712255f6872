"""Writes the content that contents.py describes as Word's headings, lists and tables."""

import io
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import Any

import segno
from docx.document import Document
from docx.shared import Emu, Mm
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from casino.publishing.downloads.contents import Data
from casino.publishing.downloads.word import runs
from casino.publishing.downloads.word.styles import TEXT_WIDTH, element

FORM_HEIGHT, LEAST_ROW_HEIGHT = Mm(70), Mm(25)


class Writer:
    """Adds paragraphs of one ``style`` to a document, or to a cell of one of its tables."""

    def __init__(
        self, document: Document, place: Document | _Cell, style: str | None = None
    ) -> None:
        self.document, self.place, self.style = document, place, style
        self.task_numbers = count(1)

    def write(self, content: Any) -> None:
        for inline, pieces in groupby(_flat(content), _is_inline):
            if inline:
                self.paragraph(list(pieces))
            else:
                for piece in pieces:
                    self.block(piece)

    def block(self, block: Data) -> None:
        writers: dict[str, Callable[[], object]] = {
            "paragraph": lambda: self.write(block["body"]),
            "quotation": lambda: self.in_style("Definition").write(block["body"]),
            "small-print": lambda: self.in_style("Small Print").write(block["body"]),
            "section": lambda: self.section(block),
            "bullets": lambda: self.bullets(block["items"]),
            "numbered": lambda: self.numbered(block["items"]),
            "definitions": lambda: self.definitions(block["items"]),
            "table": lambda: self.table(block["head"], block["rows"], block["widths"]),
            "parallel": lambda: self.parallel(block["sentences"]),
            "stack": lambda: self.cards(block["rows"]),
            "question": lambda: self.question(block),
            "form": lambda: self.form(block["columns"], block["rows"]),
            "blanks": lambda: self.blanks(block["prompts"]),
            "lines": lambda: self.blanks([""] * block["count"]),
        }
        writers[block["kind"]]()

    def in_style(self, style: str) -> "Writer":
        return Writer(self.document, self.place, style)

    def paragraph(self, content: Any) -> Paragraph:
        paragraph = self.place.add_paragraph(style=self.style)
        runs.write(paragraph, content)
        return paragraph

    def section(self, section: Data) -> None:
        # A task has a heading of its own.
        if not any(not _is_inline(one) and one["kind"] == "question" for one in section["body"]):
            self.in_style("Heading 2").paragraph(section["title"])
        self.write(section["body"])

    def bullets(self, items: list[Any]) -> None:
        writer = self.in_style("List Bullet 2" if self.style == "Definition" else "List Bullet")
        for item in items:
            writer.write(item)

    def numbered(self, items: list[Any]) -> None:
        """Give each list its own numbering, or it would count on from the one before."""
        numbering = self.document.part.numbering_part.element
        shared = self.document.styles["List Number"].element.pPr.numPr.numId.val
        own = numbering.add_num(numbering.num_having_numId(shared).abstractNumId.val)
        own.add_lvlOverride(0).add_startOverride(1)
        before = len(self.place.paragraphs)
        for item in items:
            self.in_style("List Number").write(item)
        for paragraph in self.place.paragraphs[before:]:
            number = paragraph.paragraph_format.element.get_or_add_pPr().get_or_add_numPr()
            number.get_or_add_ilvl().val, number.get_or_add_numId().val = 0, own.numId

    def definitions(self, items: list[Any]) -> None:
        for term, meaning in items:
            self.in_style("Heading 3").paragraph(term)
            self.in_style("Definition").write(meaning)

    def grid(self, rows: int, widths: Sequence[float]) -> Table:
        table: Table = self.document.add_table(rows, len(widths), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Emu(int(TEXT_WIDTH * width / sum(widths)))
            for cell in column.cells:
                cell.width = column.width
        for row in table.rows:
            row._tr.get_or_add_trPr().append(element("cantSplit"))
        return table

    def fill(self, cell: _Cell, content: Any, style: str) -> None:
        Writer(self.document, cell, style).write(content)
        empty, *written = (one.paragraph_format.element for one in cell.paragraphs)
        if written:
            empty.getparent().remove(empty)

    def table(
        self, head: list[Any], rows: list[Any], widths: Sequence[float], style: str = "Table Text"
    ) -> Table:
        table = self.grid(1 + len(rows), widths or [1] * len(head))
        table.rows[0]._tr.get_or_add_trPr().append(element("tblHeader"))
        for row, contents in zip(table.rows, [head, *rows], strict=True):
            for cell, content in zip(row.cells, contents, strict=True):
                self.fill(cell, content, "Table Heading" if contents is head else style)
        self.in_style("Table End").paragraph([])
        return table

    def parallel(self, sentences: list[Data]) -> None:
        table = self.grid(len(sentences), [1, 9, 9])
        for row, sentence in zip(table.rows, sentences, strict=True):
            number, german, beside = row.cells
            self.fill(number, {"kind": "strong", "body": str(sentence["number"])}, "Table Text")
            german.paragraphs[0].style = "Table Text"
            runs.write(german.paragraphs[0], sentence["german"], "de")
            self.fill(beside, sentence["beside"], "Table Text")

    def cards(self, places: list[Data]) -> Table:
        """Write cards as signs, which a teacher can change, and not as pictures."""
        signs = [" ".join(card["sign"] for card in place["cards"]) or "–" for place in places]
        return self.table([place["label"] for place in places], [signs], [], "Cards")

    def question(self, task: Data) -> None:
        self.in_style("Heading 2").paragraph(f"{next(self.task_numbers)}. {task['title']}")
        first = len(self.document.paragraphs)
        self.paragraph([{"kind": "strong", "body": task["goal"]}, " ", task["standing"]])
        for cell in self.cards(task["rows"]).rows[1].cells:
            cell.paragraphs[0].paragraph_format.keep_with_next = True
        if task["address"]:
            code = io.BytesIO()
            segno.make_qr(task["address"], error="m").save(code, kind="png", scale=6)
            picture = self.paragraph([]).add_run().add_picture(code, width=Mm(25))
            picture._inline.docPr.set("descr", task["address"])
        self.blanks([task["prompt"]])
        self.paragraph(task["then"])
        for paragraph in self.document.paragraphs[first:]:
            paragraph.paragraph_format.keep_with_next = True
        self.blanks([""])

    def form(self, columns: list[Data], rows: int) -> None:
        boxes = ["\n".join(f"□\xa0{tick}" for tick in column["ticks"]) for column in columns]
        head = [column["head"] for column in columns]
        widths = [(5.5 if one["ticks"] else 2.7) if one["narrow"] else 5 for one in columns]
        for row in self.table(head, [boxes] * rows, widths).rows[1:]:
            row.height = Emu(max(FORM_HEIGHT // rows, LEAST_ROW_HEIGHT))

    def blanks(self, prompts: list[str]) -> None:
        """Follow each prompt with a line to write on."""
        for prompt in prompts:
            self.in_style("Answer Line").paragraph(f"{prompt} \t".lstrip(" "))


def _flat(content: Any) -> Iterator[Any]:
    if isinstance(content, list):
        for piece in content:
            yield from _flat(piece)
    elif content:
        yield content


def _is_inline(content: Any) -> bool:
    return not isinstance(content, dict) or content["kind"] in runs.FONTS
