"""Reads the titles that earlier releases gave to a shared Partie."""

import re

# A fixed part of those links, and so never translated. New titles do not state the result.
_WITH_RESULT = re.compile(r"(A Partie: .*), won by (?:Seat|Side) \d, \d+(?: to \d+)+")


def without_result(title: str) -> str:
    """Drop the result from such a title. Any other title is returned unchanged.

    >>> without_result("A Partie: Seat 1 against “Pierer”, won by Seat 1, 11 to 3")
    'A Partie: Seat 1 against “Pierer”'
    """
    old = _WITH_RESULT.fullmatch(title)
    return old[1] if old else title
