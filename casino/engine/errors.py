"""What can go wrong with a reader's input."""


class CasinoError(ValueError):
    """Bad input. The message names the cause."""


class CardError(CasinoError):
    """Text that names no card, or a card that is named twice."""


class AmbiguousCardError(CardError):
    """Text that could name more than one card."""


class MoveError(CasinoError):
    """Text that is not a move."""


class IllegalMoveError(MoveError):
    """A move that the rules refuse."""


class OptionError(CasinoError):
    """A rule set, reading, player or number that does not exist."""


class RecordError(CasinoError):
    """A record or link that cannot be read or played."""
