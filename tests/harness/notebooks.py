"""How nbval compares the book's notebooks. pyproject.toml loads this module as a plugin."""


def pytest_collectstart(collector):
    # A widget's HTML is all its frames, which are not committed. Its text is compared.
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
