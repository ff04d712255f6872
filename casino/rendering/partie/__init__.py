"""Draws what only a Partie has: the line about the last move, the earlier moves and the end."""
