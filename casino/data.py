"""The edition as tables."""
