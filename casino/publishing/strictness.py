"""Warnings are errors, however the build was started."""

from pathlib import Path

from sphinx.application import ENV_PICKLE_FILENAME, Sphinx


def forget_a_failed_build(app: Sphinx, _error: Exception | None) -> None:
    # Otherwise the next build would skip the unchanged page at fault, and pass.
    if app._warncount:
        Path(app.doctreedir, ENV_PICKLE_FILENAME).unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    # This is the state that `-W --keep-going` sets: report every warning, then fail.
    app.warningiserror = False
    app.keep_going = True
    app.connect("build-finished", forget_a_failed_build, priority=999)
