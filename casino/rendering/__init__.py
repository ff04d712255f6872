"""Cards, tables and transcripts as SVG and HTML. One renderer serves screen, notebook and paper."""
