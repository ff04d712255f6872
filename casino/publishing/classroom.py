"""The directives ``{task-screen}`` and ``{collect}``: a class's two pages, which have no widget."""

import json

from sphinx.application import Sphinx

from casino.classroom.views.sketching import rule_words, seating
from casino.language import N_, _
from casino.publishing import assets, course
from casino.publishing.tables import TableDirective
from casino.publishing.tables.runtime import STYLES, worker_address
from casino.rendering.markup import Content, Markup, tag

OWN_STYLES = "casino-classroom.css"
_WHAT_IS_KEPT = N_(
    "This browser keeps the answers, but not the mail or files that they came in. It deletes "
    "the answers twelve hours after you last use them. "
    "On a shared computer, clear the answers yourself."
)


class TaskScreenDirective(TableDirective):
    def html(self) -> str:
        assets.require(self.env, STYLES, course.OWN_STYLES, OWN_STYLES, "casino-answer.js")
        opening = tag(
            "form",
            _field(_("Paste the link that you were given"), "input", type="text", name="link"),
            _field(_("Or open the file"), "input", type="file", name="file"),
            tag("p", role="alert", class_="casino-notice", data_refused=True),
            class_="casino-table casino-entrance",
            hidden=True,
        )
        return tag(
            "div",
            _no_script(),
            opening,
            tag(
                "section",
                class_="casino-table casino-screen",
                aria_label=_("The task"),
                hidden=True,
            ),
            tag("nav", tag("ol"), class_="casino-map", aria_label=_("The tasks")),
            class_="casino-course",
            data_rule_words=json.dumps(rule_words(), ensure_ascii=False),
            data_seating=json.dumps(seating()),
            data_worker=worker_address(),
        )


class CollectDirective(TableDirective):
    def html(self) -> str:
        assets.require(self.env, STYLES, OWN_STYLES, "casino-collect.js")
        plain = {"spellcheck": "false", "autocapitalize": "off"}
        form = tag(
            "form",
            tag(
                "div",
                _field(_("Your set’s link (leave it empty for the homework)"), "input", type="text",
                       name="set"),
                _field(_("Or its file"), "input", type="file", name="setFile"),
                class_="casino-row",
            ),
            _field(_("The answers (you can paste whole emails)"), "textarea", name="heap",
                   rows=6, **plain),
            _field(_("Or their files, which you can also drop here"), "input", type="file",
                   name="files", multiple=True),
            tag(
                "p",
                tag("button", _("Collect"), type="submit", class_="casino-primary"),
                tag("button", _("Clear the answers"), type="button", name="clear"),
                tag("output", name="count"),
                class_="casino-buttons",
            ),
            tag("p", _(_WHAT_IS_KEPT), class_="casino-help"),
            tag("p", role="status", class_="casino-notice"),
            autocomplete="off",
        )  # fmt: skip
        return tag(
            "div",
            _no_script(),
            tag("div", form, tag("div", class_="casino-collected"), class_="casino-live"),
            class_="casino-table casino-collect",
            data_worker=worker_address("workbook"),
        )


def _no_script() -> Markup:
    return tag("noscript", tag("p", _("This page needs JavaScript.")))


def _field(label: Content, kind: str, **attributes: object) -> Markup:
    return tag("label", tag("span", label), tag(kind, **attributes))


def setup(app: Sphinx) -> None:
    app.setup_extension(course.__name__)
    app.add_directive("task-screen", TaskScreenDirective)
    app.add_directive("collect", CollectDirective)
