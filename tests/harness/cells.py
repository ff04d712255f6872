"""A reader's hands on a notebook's cells, in a Playwright page."""

from playwright.sync_api import expect

from harness.tables import PYTHON_STARTS_WITHIN, press

SLOWLY = {"timeout": PYTHON_STARTS_WITHIN}


def cell(page, name):
    """The cell with this id, unfolded."""
    found = page.locator(f'[data-cell="{name}"]')
    for fold in found.locator(".code-toggle:not([open]) > summary").all():
        fold.press("Enter")
    return found


def box(cell):
    return cell.locator(".cell_input").get_by_role("textbox")


def output(cell):
    return cell.locator("[data-output]")


def code_in(cell):
    return box(cell).evaluate(
        """box => box.value
            ?? [...box.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")"""
    )


def type_over(cell, code):
    """Replace a cell's code key by key. The editor indents the line after a colon by itself."""
    box(cell).focus()
    expect(cell.locator(".cm-content")).to_be_focused()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.type(code)


def finished(cell):
    expect(output(cell)).to_have_attribute("aria-busy", "false", **SLOWLY)
    return output(cell)


def run(cell, code=None):
    """Run a cell, with this code if any is given, and return its result."""
    if code is not None:
        type_over(cell, code)
    press(cell, "Run")
    return finished(cell)
