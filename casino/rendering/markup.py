"""Builds HTML and SVG, escaping text so that it can never turn into markup."""

from collections.abc import Iterable
from string import Formatter
from typing import TypeAlias


class Markup(str):
    """Text that is already markup. Every other string is escaped on its way in."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"
# Not html.escape, whose import (a table of 2,000 entities) the browser would wait for.
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_IN_ATTRIBUTE = _IN_TEXT | {ord('"'): "&quot;"}
_VOID = frozenset({"input", "br"})


def tag(name: str, /, *content: Content, **attributes: object) -> Markup:
    """Build an element: ``tag("p", "text", class_="x")``. None or False omits an attribute."""
    start = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = f"{round(value, 2):g}" if isinstance(value, float) else str(value)
            text = "" if value is True else text
            start += f' {key.rstrip("_").replace("_", "-")}="{text.translate(_IN_ATTRIBUTE)}"'
    return Markup(f"<{start}>" if name in _VOID else f"<{start}>{join(content)}</{name}>")


def join(content: Content) -> Markup:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return Markup(content.translate(_IN_TEXT))
    return Markup("".join(map(join, content or ())))


def fill(template: str, /, **parts: Content) -> Markup:
    """Fill a message whose parts may be markup, such as a link inside a sentence.

    >>> fill("Read {link} & play.", link=tag("a", "the rules"))
    'Read <a>the rules</a> &amp; play.'
    """
    return join(
        [text, format(parts[name], case) if case else parts[name]] if name else text
        for text, name, case, _conversion in Formatter().parse(template)
    )
