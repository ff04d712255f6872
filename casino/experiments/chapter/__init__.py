"""The studies behind the book’s chapter: from seeds to rows, and from rows to figures."""
