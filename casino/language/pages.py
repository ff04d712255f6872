"""The student's path: the pages that the book has in every language."""

from casino.language import ENGLISH, current_language

PATH = {
    "index": "index",
    "text": "book/text",
    "course": "book/course",
    "play": "book/play",
    "tasks": "book/tasks",
    "lesson-45": "book/teach/lesson-45",
    "deal": "book/teach/deal",
    "rules": "book/teach/rules",
}
"""Each page's name in a language's folder, such as book/de/, and the name of the English page."""


def page_in(language: str, name: str) -> str:
    return PATH[name] if language == ENGLISH else f"book/{language}/{name}"


def translated(address: str) -> str | None:
    """Return an English page's address in the current language, or None if it has none."""
    page, html, rest = address.partition(".html")
    if current_language() == ENGLISH:
        return address
    names = (name for name, english in PATH.items() if english == page)
    return next((page_in(current_language(), name) + html + rest for name in names), None)
