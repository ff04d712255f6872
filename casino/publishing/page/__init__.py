"""The browser’s side of a table: the page’s script, its worker, and the Python that it runs."""
