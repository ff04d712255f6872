"""A link that leaves the page: to copy, to save as a file, or to show as a QR code."""

from casino.language import N_, _
from casino.rendering.markup import Markup, join, tag

OPEN_TO_ALL = N_(
    "Anyone who has a link can read everything in it. Use this for practice, not for exams."
)
SET_FILE = N_(
    "Casino tasks. Open this link, or open this file on the book’s page “Tasks for a class”."
)
ANSWER_FILE = N_("Casino: an answer. Send this file, or the link in it, to your teacher.")
TASKS_PAGE, COLLECTING_PAGE = "book/tasks.html", "book/teach/tasks.html"


def share_box(label: str, page: str, file: str, note: str, *, title: str | None = None) -> Markup:
    """Draw a link with its buttons (see web/common/share-box.ts). The file also has ``note``.

    A link for a whole class has a ``title``. It gets a QR code, and a frame of that title.
    """
    labels = {"copy": _("Copy the link"), "file": _("Download the file")} | (
        {"code": _("QR code"), "embed": _("Copy the embed code")} if title else {}
    )
    buttons = (tag("button", words, type="button", data_hand=way) for way, words in labels.items())
    return tag(
        "div",
        tag("label", tag("span", label), tag("input", type="text", readonly=True, data_page=page)),
        tag("p", buttons, tag("span", role="status"), class_="casino-buttons"),
        class_="casino-handout",
        data_file=file,
        data_note=note,
        data_embed_title=title,
    )


def answer_share_box(name: str, link: str) -> Markup:
    file = "-".join(["casino-answer", *"".join(c if c.isalnum() else " " for c in name).split()])
    box = share_box(
        _("The link to hand in"), f"{COLLECTING_PAGE}#{link}", f"{file}.txt", _(ANSWER_FILE)
    )
    return join([box, tag("p", _(OPEN_TO_ALL), class_="casino-help")])
