"""Writes a paper as a Word file, for a teacher who wants to change it."""

import io
import zipfile
from datetime import UTC, datetime

from casino.language import current_language
from casino.publishing.downloads.contents import Data, notice
from casino.publishing.downloads.word import blocks, styles


def docx(data: Data) -> bytes:
    """Set the data that a PDF's template is given, in the current language."""
    book, (sheet,) = data["book"], data["pages"]
    document = styles.new_document(current_language())
    about = document.core_properties
    about.title, about.language = sheet["title"], current_language()
    about.author = about.last_modified_by = book["author"]
    about.comments = notice()
    about.created = about.modified = datetime(int(book["year"]), 1, 1, tzinfo=UTC)
    document.sections[0].footer.paragraphs[0].text = f"{book['title']} · CC BY 4.0\n{notice()}"

    document.add_heading(sheet.get("heading", sheet["title"]), level=1)
    writer = blocks.Writer(document, document)
    if "beside" in sheet:
        writer.blanks([sheet["beside"]])
    writer.write(sheet["body"])
    saved = io.BytesIO()
    document.save(saved)
    return _without_times(saved)


def _without_times(archive: io.BytesIO) -> bytes:
    """Pack a file again with no dates, so that every build gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
