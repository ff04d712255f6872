"""Explains events and refused moves, citing the rule behind each statement."""
