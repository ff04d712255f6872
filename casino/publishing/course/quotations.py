"""The words of the source that stand under a task of the course."""

from collections.abc import Collection, Sequence
from itertools import groupby

from casino.edition import Passage, sentences
from casino.edition.glosses import glosses_for
from casino.engine.errors import RecordError
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation, sentence_of
from casino.language import _, current_language
from casino.publishing.course.plans import Plan
from casino.records.record import Record
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.words import citation_label, phrase_with_doubts, reads_english


def quotation(task: Record, plan: Plan, drawn_on: Sequence[Citation]) -> Markup:
    """Quote phrases, with the standing of the rule that the solution draws from the first."""
    rules, places, first = task.setup.rules, plan.quote, plan.quote[0]
    if not any(citation.phrases for citation in rules.citations.values()):
        return _retold(task, first, drawn_on)
    citation = next((rule for rule in drawn_on if first in rule.phrases), None)
    if citation is None:
        raise RecordError(f"No move that solves “{task.title}” rests on {first}.")
    sentence = sentences[sentence_of(first)]
    if not set(places) <= {phrase.id for phrase in sentence.phrases}:
        raise RecordError(f"“{task.title}” can quote only phrases of one sentence.")
    german = _excerpt(sentence.phrases, places, rules, side=0)
    english = _excerpt(sentence.in_english_order, places, rules, side=1)
    source = citation_label(citation._replace(places=(first,)))
    return tag(
        "div",
        tag("p", german, lang="de", translate="no"),
        tag("p", _glosses(task, plan), source)
        if not reads_english()
        else tag("p", plan.lead and f"[{plan.lead}] ", english, " ", source, lang="en"),
        class_="casino-source",
        data_quotation=True,
    )


def _glosses(task: Record, plan: Plan) -> Content:
    """Explain the words that the plan names, in place of a translation."""
    glosses = glosses_for(sentence_of(plan.quote[0]), current_language())
    if not glosses:  # A new language need not have any.
        return None
    meanings = {gloss.words: gloss.meaning for gloss in glosses if gloss.phrase in plan.quote}
    if unknown := [words for words in plan.glosses if words not in meanings]:
        raise RecordError(f"“{task.title}” quotes no words “{unknown[0]}” that have a gloss.")
    parts = (
        tag("span", tag("i", words, translate="no"), ": ", meanings[words], ".", data_gloss=True)
        for words in plan.glosses
    )
    return [[part, " "] for part in parts]


def _excerpt(
    phrases: Sequence[Passage], quoted: Collection[str], rules: Rules, side: int
) -> Content:
    """Give one language of a sentence, with an ellipsis wherever words are left out."""
    parts: list[Markup] = []
    for wanted, run in groupby(phrases, key=lambda phrase: phrase.id in quoted):
        words = [
            tag("span", phrase_with_doubts(one, rules)[side], data_phrase=one.id) for one in run
        ]
        parts += words if wanted else [tag("span", class_="casino-omitted")]
    return [parts[0], [[" ", part] for part in parts[1:]]]


def _retold(task: Record, rule: str, drawn_on: Collection[Citation]) -> Markup:
    """Tell another book's rule in our own words, since only Pierer is quoted."""
    citation = task.setup.rules.cite(rule)
    if not citation.says or citation not in drawn_on:
        raise RecordError(f"No move that solves “{task.title}” rests on {rule}.")
    told = [
        _("This rule is not in Pierer."),
        " ",
        citation.shown_says,
        ". ",
    ]
    words = tag("p", told, citation_label(citation), lang=current_language())
    return tag("div", words, class_="casino-source", data_quotation=True)
