"""Runs a notebook's cells in the browser, in place of Jupyter's kernel."""
