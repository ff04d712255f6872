"""A reader's code is saved under the id of its cell, so a released id must stay in its notebook."""

import json

import pytest

from harness.sites import CHECKOUT, RELEASED

IDS = json.loads((RELEASED / "cells.json").read_bytes())["ids"]


@pytest.mark.parametrize("notebook", IDS)
def test_every_released_cell_is_still_there(notebook):
    cells = json.loads((CHECKOUT / f"{notebook}.ipynb").read_bytes())["cells"]
    assert set(IDS[notebook].split()) <= {one["id"] for one in cells if one["cell_type"] == "code"}
