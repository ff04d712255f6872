"""The glosses that the German course shows in place of the translation."""

import lxml.html
import pytest
import yaml

from casino.engine.errors import RecordError
from casino.language import catalogue_of, using
from casino.publishing.course.plans import read_plan
from casino.publishing.course.screens import Screens
from casino.records.reader import read_record
from harness.sites import CHECKOUT

FOLDER = CHECKOUT / "book/course"
STAGES = yaml.safe_load((FOLDER / "plan.yml").read_bytes())
PLANS = {name: read_plan(name, plan) for tasks in STAGES.values() for name, plan in tasks.items()}


def quotation(name, plan, language):
    task = read_record((FOLDER / f"{name}.txt").read_bytes())
    with using(catalogue_of(language)):
        return lxml.html.fromstring(str(Screens(task, plan).quotation()))


@pytest.mark.parametrize("name", [name for name in PLANS if PLANS[name].quote != (name,)])
def test_one_or_two_glosses_take_no_more_room_than_the_translation(name):
    german, english = (quotation(name, PLANS[name], language) for language in ("de", "en"))
    glosses = [gloss.text_content() for gloss in german.xpath("//*[@data-gloss]")]
    assert len(glosses) in (1, 2)
    assert not german.xpath("//*[@lang='en']")
    assert not english.xpath("//*[@data-gloss]")
    (translation,) = english.xpath("p[@lang='en']")
    translation.find_class("casino-authority")[0].drop_tree()
    assert len(" ".join(glosses)) <= len(translation.text_content())


def test_a_task_can_gloss_only_words_that_it_quotes():
    with pytest.raises(RecordError, match="no words “Honneurs”"):
        quotation("pair", PLANS["pair"]._replace(glosses=("Honneurs",)), "de")
