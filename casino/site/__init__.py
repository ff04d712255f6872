"""Building, exporting and serving the book."""
