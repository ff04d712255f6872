"""A catalogue in no real language, under which any English that bypasses it stands out."""

import codecs
import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}


def _outside_parts(message, change):
    pieces = re.split(r"(\{.*?\})", message)
    pieces[::2] = map(change, pieces[::2])
    return "".join(pieces)


@cache
def disguised(message):
    """Bracket a message and change its letters, so that English shows even inside its parts."""
    return f"⟦{_outside_parts(message, lambda words: words.translate(_FULL_WIDTH))}⟧"


def rot13(message):
    """Disguise a message with letters that the papers' fonts have."""
    return _outside_parts(message, lambda words: codecs.encode(words, "rot13"))


class Disguising(NullTranslations):
    """Disguises each message. ``asked`` notes the context and the English of each."""

    def __init__(self, disguise=disguised):
        super().__init__()
        self.disguise, self.asked = disguise, set()

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        self.asked.add((None, singular))
        return self.disguise(singular if count == 1 else plural)

    def pgettext(self, context, message):
        self.asked.add((context, message))
        return self.disguise(message)
