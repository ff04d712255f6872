"""Under a catalogue that disguises every message, no English is left at any table."""

import re
from contextlib import suppress

import lxml.html
import pytest

import casino
from casino.engine.rulesets import RULESETS
from casino.language import using
from casino.lessons.examples import example_files, example_record
from casino.lessons.literal import LITERAL_READINGS, run_to_the_letter
from casino.lessons.picks import every_pick
from casino.lessons.separation import under_each_option
from casino.players import NAMED_PLAYERS
from casino.rendering.comparison import difference
from casino.rendering.markup import tag
from casino.rendering.transcript import static_example
from casino.widgets import Partie, Table, Task, rule_table
from harness.catalogues import Disguising, disguised

SPOKEN = [
    "aria-label",
    "aria-description",
    "title",
    "placeholder",
    "data-spoken",
    "data-invitation",
]
PLACES = {
    place
    for rules in RULESETS.values()
    for citations in rules.source.citations.values()
    for citation in citations.values()
    for place in citation.places
}
# Card signs, the numbers of sentences, the entry's name, and the places cited in other books.
NOT_MESSAGES = re.compile(
    "|".join(
        [
            r"[♠♥♦♣][JQKA]",
            r"\bs\d+",
            "^Pierer, ",
            *sorted(map(re.escape, PLACES), key=len, reverse=True),
        ]
    )
)


@pytest.fixture(autouse=True)
def _disguise():
    with using(Disguising()):
        yield


def english_in(*drawn):
    """Return each piece of text or spoken label in this HTML that still holds English."""
    page = lxml.html.fragment_fromstring("".join(drawn), "div")
    for unsaid in page.xpath("//*[@data-quotation]/p[@lang] | //script | //defs"):
        unsaid.drop_tree()
    texts = {*page.itertext(), *page.xpath(" | ".join(f"//@{name}" for name in SPOKEN))}
    assert any("⟦" in text for text in texts)
    return sorted(text for text in texts if re.search("[A-Za-z]", NOT_MESSAGES.sub("", text)))


def shown(table):
    """Yield every frame of a table, and all that stands around them."""
    panels, share = table._panels, table._panels["share"]
    citation = "".join(share["citation"]).replace(str(table._history.rules), "")
    labels = (tool["label"] for tool in panels["tools"])
    for words in panels["title"], panels["title_mark"], share.get("note"), citation, *labels:
        yield tag("p", words)
    yield from (panels["departs"], panels.get("goal", ""))
    yield from (tool["html"] for tool in panels["tools"])
    yield from map(table._frame_cache.frame, range(table.last_step + 1))


def answer(table, action, **details):
    table.receive({"action": action, **details})
    return table._notice["html"]


def table_for(name):
    """Open one of the book's records, with its author's own words disguised too."""
    record = example_record(name)
    for key, words in record.texts.items():
        record = record.with_text(key, words and "⟦…⟧")
    return Task(record) if record.goal else Table(record)


def test_english_is_found_in_text_in_labels_and_inside_a_message():
    inside = disguised("{name} wins").format(name="Seat 1")
    drawn = tag("p", disguised("Hint"), tag("b", "Next", aria_label="Stock"), inside)
    assert english_in(drawn) == sorted(["Next", "Stock", inside])


@pytest.mark.parametrize("rules", ["", "english-1894", "spade-1914"])
def test_the_books_examples_and_tasks(rules):
    drawn = []
    for name in example_files():
        table = table_for(name)
        with suppress(casino.OptionError):  # These rules cannot hold its builds, or its score.
            table.rules = rules or table.rules
        drawn += shown(table)
        if isinstance(table, Task):
            answer(table, "solve")
            drawn += shown(table)
    assert english_in(*drawn) == []


@pytest.mark.parametrize("rules", ["pierer-1857 capture=compulsory", "foster-1914"])
def test_the_answer_to_every_pick(rules):
    build = "build 9: 7C 2S for 2" if rules == "foster-1914" else ""
    hands = "hand 1: 9S 4D 4C KS\nhand 2: 9D 7S KC 3C"
    table, drawn = Table(f"rules: {rules}\nplayers: 2\n{hands}\ntable: 4H 5C KD\n{build}"), []
    for held, taken in every_pick(table._history.position):
        table.reset()
        table._picks = f"{held or ''}:{' '.join(taken)}"
        drawn.append(tag("p", table._tally["words"]))
        if held:
            drawn += answer(table, "ask", held=held), answer(table, "play", held=held, taken=taken)
            drawn.append(table._frame_cache.frame(table.step))
    assert english_in(*drawn) == []


def test_comparisons_literal_readings_pictures_and_tables_of_rules():
    drawn = [casino.new_game(players=players, seed=1)._repr_svg_() for players in (2, 4)]
    drawn += (
        rule_table(name, rules)._repr_html_() for name in ("values", "points") for rules in RULESETS
    )
    for reading in LITERAL_READINGS.values():
        drawn.append(static_example(run_to_the_letter(reading, 1857), name="x", title="", about=[]))
    record = table_for("reading-great-casino")._given
    drawn.append(difference(under_each_option(record, "great_casino")))
    assert english_in(*drawn) == []


@pytest.mark.parametrize("rules", RULESETS)
def test_the_reasons_of_the_computer_players(rules):
    game, reasons = casino.new_game(rules, 2, seed=4), []
    players = [*NAMED_PLAYERS.values()]
    while game.winner is None and len(game.moves) < 48:
        advice = [player.advise(game.view(game.to_play)) for player in players]
        reasons += (tag("p", one.reason) for one in advice)
        game = game.play(advice[len(game.moves) % len(advice)].move)
    assert english_in(*reasons) == []


@pytest.mark.parametrize(
    ("rules", "players", "friends"),
    [
        ("pierer-1857", 2, []),
        ("pierer-1857 marking=at-end house game=7", 4, []),
        ("pierer-1857", 4, ["Аня", "Боря", "Вера"]),
        ("berlin-1810 house game=3", 2, ["Аня", "Боря"]),
        ("english-1894 house game=1", 3, []),
        ("foster-1914 house game=5", 4, []),
        ("royal-1914 house game=5", 2, []),
    ],
)
def test_a_whole_partie(rules, players, friends, monkeypatch):
    game = casino.new_game(rules, players, seed=players)
    monkeypatch.setattr("casino.widgets.partie.new_game", lambda *_given: game)
    partie, reader = Partie(game), casino.bot("greedy")
    answer(partie, "type", fields={f"name {n}": name for n, name in enumerate(friends, 1)})
    drawn = [answer(partie, "start", players=players, opponent="pierer"), answer(partie, "undo")]
    answer(partie, "redo")
    while (line := partie._history.line).positions[-1].winner is None:
        partie.step = partie.last_step
        drawn.append(partie._frame_cache.frame(partie.step))
        answer(partie, "uncover", seat=partie._seat)
        if line.turns < 8:
            drawn.append(answer(partie, "hint"))
            drawn.append(
                answer(partie, "start", fields={"players": players, "opponent": "random"})
                if line.turns > 4
                else ""
            )
        partie.play(reader.choose(line.view(line.turns, partie._seat)))
    drawn += shown(partie)
    drawn += (answer(partie, "resume", saved=saved) for saved in ({"format": 9}, {"format": 1}))
    assert english_in(*drawn) == []
