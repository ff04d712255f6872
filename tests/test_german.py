"""Every catalogue is complete and compiled, and the German is German in all its forms."""

import re
from dataclasses import replace
from functools import cache
from random import Random
from string import Formatter

import lxml.html
import pytest

import casino
from casino.classroom import calls
from casino.classroom.book_tasks import book_tasks
from casino.classroom.sets import TaskSet, as_task
from casino.engine.cards import Card
from casino.engine.legality import fault_in
from casino.engine.rulesets import RULESETS
from casino.explain.build_explanations import a_card_worth
from casino.explain.event_explanations import explain
from casino.explain.events.scoring import explain_win, side_scores
from casino.explain.refusals import why_refused
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.wording import honour_name, joined, points_in_words
from casino.game import record_of
from casino.language import CASES, FOLDER, catalogue_of, compiling, using
from casino.language.extracting import TEMPLATE
from casino.lessons.examples import example_record
from casino.lessons.goals import goal_sentence
from casino.lessons.steps import line_of
from casino.players import NAMED_PLAYERS
from casino.records.goal_forms import FORMS, parse_goal
from casino.records.reader import read_record
from casino.widgets import Partie
from harness.classes import TEN
from harness.playing import laid_out, move_from

each_catalogue = pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*.po")), ids=lambda file: file.stem
)
PEOPLE = ("Anna", "Ben", "Cem", "Dora")
SPOKEN = ("aria-label", "aria-description", "title", "placeholder", "data-spoken")
COMMON_ENGLISH = re.compile(
    r"\b(the|and|or|of|to|is|are|you|your|with|for|not|no|has|have|on|it|that|this|can|takes?"
    r"|cards?|points?|seat|side|game)\b",
    re.IGNORECASE,
)
PLACES = {
    place
    for rules in RULESETS.values()
    for citations in rules.source.citations.values()
    for citation in citations.values()
    for place in citation.places
}
# The places cited in English books, and the titles of those books.
CITED = re.compile("|".join(map(re.escape, sorted(PLACES, key=len, reverse=True))))


@cache
def messages_in(file):
    return {(one.context, one.id): one for one in compiling.read(file) if one.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def parts_of(text):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name}


def names_in(text):
    return {name for name, _spec in parts_of(text)}


@pytest.fixture
def german():
    with using(catalogue_of("de")):
        yield


# Every catalogue


@each_catalogue
def test_a_catalogue_has_the_templates_messages_and_no_others(file):
    def places(messages):
        return {key: one.locations for key, one in messages.items()}

    assert places(messages_in(file)) == places(messages_in(TEMPLATE)), "run `make catalogue`"


@each_catalogue
def test_no_translation_is_missing_or_fuzzy(file):
    messages = messages_in(file).values()
    assert [one.id for one in messages if one.fuzzy or not all(forms(one.string))] == []


@each_catalogue
def test_the_compiled_files_are_up_to_date(file):
    compiled = compiling.compiled(file).items()
    stale = [made.name for made, data in compiled if made.read_bytes() != data]
    assert stale == [], "run `make catalogue`"


@each_catalogue
def test_a_translation_has_the_parts_of_its_english(file):
    wrong = []
    for one in messages_in(file).values():
        english = forms(one.id)
        needed = names_in(english[-1]) - {"count"}  # The form for 1 may say "one" in words.
        allowed = set.union(*map(parts_of, english))
        in_script = any(place.startswith("web/") for place, _line in one.locations)
        specs = [""] if in_script else ["", *CASES]  # The scripts know nothing of cases.
        allowed |= {(name, spec) for name, _spec in allowed for spec in specs}
        texts = forms(one.string)
        fits = all(needed <= names_in(text) and parts_of(text) <= allowed for text in texts)
        if not fits or names_in(english[-1]) != names_in(texts[-1]):
            wrong.append(one.string)
    assert wrong == []


# Cases, genders and plurals


def declined(noun):
    return " / ".join(format(noun, case) for case in CASES)


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("JS", "Pik-Bube / Pik-Buben / Pik-Buben"),
        ("QD", "Karo-Dame / Karo-Dame / Karo-Dame"),
        ("KC", "Kreuz-König / Kreuz-König / Kreuz-König"),
        ("AH", "Herz-Ass / Herz-Ass / Herz-Ass"),
        ("10D", "Karo-Zehn / Karo-Zehn / Karo-Zehn"),
    ],
)
def test_the_names_of_cards(card, expected):
    assert declined(Card(card).spoken) == expected


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (9, "eine Neun / eine Neun / einer Neun"),
        (11, "ein Bube / einen Buben / einem Buben"),
        (12, "eine Dame / eine Dame / einer Dame"),
        (13, "ein König / einen König / einem König"),
        (1, "ein Ass / ein Ass / einem Ass"),
    ],
)
def test_a_card_of_some_rank(value, expected):
    assert declined(a_card_worth(value, RULESETS["royal-1914"])) == expected


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize(
    ("rules", "card", "expected"),
    [
        ("pierer-1857", "10D", "das Große Casino / das Große Casino / dem Großen Casino"),
        ("pierer-1857", "2S", "das Kleine Casino / das Kleine Casino / dem Kleinen Casino"),
        ("pierer-1857", "AC", "ein Ass / ein Ass / einem Ass"),
        ("english-1894", "10D", "das Große Cassino / das Große Cassino / dem Großen Cassino"),
        ("foster-1914", "10D", "das Große Cassino / das Große Cassino / dem Großen Cassino"),
        ("foster-1914", "2S", "das Kleine Cassino / das Kleine Cassino / dem Kleinen Cassino"),
        ("spade-1914", "JS", "der Pik-Bube / den Pik-Buben / dem Pik-Buben"),
        ("spade-1914", "AS", "Pik-Ass / Pik-Ass / Pik-Ass"),
        ("spade-1914", "QS", "eine Pik-Karte / eine Pik-Karte / einer Pik-Karte"),
    ],
)
def test_the_honours(rules, card, expected):
    assert declined(honour_name(Card(card), RULESETS[rules])) == expected


@pytest.mark.usefixtures("german")
def test_one_and_many():
    assert [points_in_words(count) for count in (0, 1, 2)] == ["0 Punkte", "1 Punkt", "2 Punkte"]
    honours = joined(honour_name(Card(card), RULESETS["spade-1914"]) for card in ("JS", "AH"))
    assert f"{honours:dative}" == "dem Pik-Buben und einem Ass"


@pytest.mark.parametrize(
    ("rules", "hands", "table", "move", "expected"),
    [
        ("pierer-1857", "QD | 3C", "QS 4H", "QD takes QS", "♦D zählt 12 und nimmt ♠D"),
        ("pierer-1857", "JD | 3C", "5S 6H", "JD takes 5S 6H", "1 Punkt für Table nette"),
        ("pierer-1857", "10D | 3C", "10S 4H", "10D takes 10S", "2 Punkte für das Große Casino"),
        ("english-1894", "9D | 3C", "9S", "9D takes 9S", "1 Punkt für das Abräumen"),
        ("spade-1914", "JD | 3C", "JS 4H", "JD takes JS", "2 Punkte für den Pik-Buben (♠B)"),
        ("spade-1914", "9D | 3C", "9H", "9D takes 9H", "1 Punkt für einen Sweep"),
        ("royal-1914", "4D JD | 3C", "7S", "4D builds 11 on 7S", "Platz 1 hat einen Buben"),
        ("royal-1914", "6D KD | 3C", "7S", "6D builds 13 on 7S", "Platz 1 hat einen König"),
    ],
)
def test_a_sentence_puts_its_nouns_in_their_case(rules, hands, table, move, expected):
    assert expected in laid_out(hands, table, move, rules=rules).explain(language="de")


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize(
    ("names", "players", "side", "scores", "wins"),
    [
        (SeatNames(2, 0), 2, 0, "Du bekommst", "Du erreichst zuerst 11 Punkte und gewinnst"),
        (NUMBERED, 2, 1, "Platz 2 bekommt", "Platz 2 erreicht zuerst 11 Punkte und gewinnt"),
        (SeatNames(3, 0, PEOPLE), 3, 2, "Cem bekommt", "Cem erreicht zuerst 11 Punkte und gewinnt"),
        (SeatNames(4, 2, PEOPLE), 4, 0, "Du und Anna bekommt", "Damit gewinnt ihr die Partie"),
        (SeatNames(4, 0, PEOPLE), 4, 1, "Ben und Dora bekommen", "Ben und Dora erreichen zuerst"),
        (NUMBERED, 4, 1, "Seite 2 bekommt", "Seite 2 erreicht zuerst 11 Punkte und gewinnt"),
    ],
)
def test_the_verb_agrees_with_the_side(names, players, side, scores, wins):
    position = record_of(casino.new_game(players=players, seed=1)).setup.begin()
    assert side_scores(position, side, 1, names) == f"{scores} 1 Punkt"
    assert wins in next(explain_win(position, side, names)).text


# Whole games


@cache
def english_phrases():
    """Match any run of words in a message's English that is not also in some German."""
    messages = messages_in(FOLDER / "de.po").values()
    in_german = "\n".join(text for one in messages for text in forms(one.string))
    runs = (run for one in messages for run in re.split(r"\{.*?\}", forms(one.id)[-1]))
    words = {run.strip(" .,:;()“”") for run in runs}
    return {run for run in words if len(run) > 3 and run not in in_german}


def english_in(texts):
    def is_english(text):
        text = CITED.sub("", text)
        pieces = {piece.strip() for piece in re.split(r"[.,:;()]", text)}
        return pieces & english_phrases() or COMMON_ENGLISH.search(text)

    return sorted(text for text in set(texts) if is_english(text) or re.search("[♠♥♦♣][JQ]", text))


def texts_in(drawn):
    page = lxml.html.fragment_fromstring("".join(drawn), "div")
    # A link's box holds a record, which is the same in every language.
    for unsaid in page.xpath("//*[@lang='en'] | //script | //defs | //textarea"):
        unsaid.drop_tree()
    for sign in page.xpath("//*[contains(@class, 'casino-sign')]"):
        sign.drop_tag()
    return {*page.itertext(), *page.xpath(" | ".join(f"//@{name}" for name in SPOKEN))}


def test_english_is_noticed():
    english = ["Hint", "Seat 1 wins", "Du nimmst ♠J", "Du bekommst 1 Punkt für the ace"]
    assert english_in([*english, "Tipp", "Du nimmst ♠B", "Foster 1914"]) == sorted(english)


def answer(partie, action, **details):
    partie.receive({"action": action, **details})
    return partie._notice["html"]


def stored(partie):
    share = partie._panels["share"]
    return share["record"], share["link"], partie._panels["saved"]


def played_through(game, language):
    """Play a Partie carelessly. Return what is stored at its end, and all that was drawn."""
    partie, chance, drawn = Partie(game, language=language), Random(1), []
    reader = casino.bot("random", seed=1)
    while (line := partie._history.line).positions[-1].winner is None:
        partie.step, position = partie.last_step, line.positions[-1]
        if line.turns < 8:
            held = chance.choice(position.hands[position.to_play])
            drawn += answer(partie, "hint"), answer(partie, "ask", held=held)
            if fault_in(position, casino.Move(held, position.table)):
                drawn.append(answer(partie, "play", held=held, taken=position.table))
        drawn += partie._frames["html"].values()
        partie.play(reader.choose(line.view(line.turns, partie._seat)))
    partie.step = partie.last_step
    drawn += partie._frames["html"].values()
    drawn += (f"<p>{tool['label']}</p>{tool['html']}" for tool in partie._panels["tools"])
    at_the_end = stored(partie)
    drawn.append(answer(partie, "review", at=0))
    if partie._review:
        drawn.append(answer(partie, "hint"))
    return at_the_end, [*drawn, *partie._frames["html"].values()]


GAMES = [
    ("pierer-1857", 2),
    ("berlin-1810 house game=5", 3),
    ("english-1894 house game=1", 4),
    ("foster-1914 house game=5", 4),
    ("royal-1914 house game=5", 2),
    ("spade-1914 house game=7", 3),
]


def test_the_games_use_every_rule_set():
    assert {rules.split()[0] for rules, _players in GAMES} == set(RULESETS)


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_a_whole_partie_is_german_but_is_stored_as_in_english(rules, players):
    game = casino.new_game(rules, players, seed=players)
    kept, drawn = played_through(game, "de")
    assert english_in(texts_in(drawn)) == []
    assert kept == played_through(game, "en")[0]


def test_the_review_is_german():
    record = "players: 2\nhand 1: AH 3C 4C\nhand 2: AS KC QC\ntable: AD 9S\nscore: 9 9"
    partie = Partie(record, language="de")
    partie.play("3C")
    drawn = [answer(partie, "review", at=0), *partie._frames["html"].values()]
    drawn += (answer(partie, "play", held=held, taken=[]) for held in ("3C", "4C"))
    drawn += answer(partie, "hint"), answer(partie, "play", held="AH", taken=["AD"])
    texts = texts_in([*drawn, *partie._frames["html"].values()])
    assert english_in(texts) == []
    assert "Finde einen besseren Zug." in " ".join(texts)


def said_in_a_pack(name, players):
    """Yield every player's advice, refusals of random picks, and each event under each name."""
    game, chance = casino.new_game(name, players, seed=players), Random(players)
    advisers = [player for key, player in NAMED_PLAYERS.items() if key != "expert"]
    while game.winner is None and len(game.moves) < 48:
        advice = [player.advise(game.view(game.to_play)) for player in advisers]
        yield from (one.reason for one in advice)
        game = game.play(chance.choice(advice).move)
    line = line_of(record_of(game))
    for names in NUMBERED, SeatNames(players, 1, PEOPLE):
        for heading, statements in (explain(step.event, names) for step in line.steps):
            yield from (heading, *(one.text for one in statements))
        for position in (one for one in line.positions if one.table):
            for card in position.hands[position.to_play]:
                picked = chance.sample(position.table, min(len(position.table), 2))
                move = move_from(card, picked, chance.choice([None, chance.randint(2, 14)]))
                if fault := fault_in(position, move):
                    yield why_refused(fault, position, move, names).text
    for form in FORMS:
        goal = parse_goal(form.replace("CARDS", "QD JS").replace("N ", "2 "))
        yield goal_sentence(RULESETS[name], goal)


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", RULESETS)
def test_every_sentence_of_a_pack_is_german_with_its_capitals(name, players):
    said = set(said_in_a_pack(name, players))
    assert english_in(said) == []
    assert [text for text in said if re.search(r"(^|\. )[a-zäöü]|[^.:] Du\b", text)] == []


def test_the_books_own_tasks_are_german_in_a_set_and_a_teachers_words_are_not():
    own = replace(read_record(TEN), title="My own title")
    for task in [read_record(text) for text in book_tasks().values()]:
        link = TaskSet("", (as_task(task), as_task(own))).link
        with using(catalogue_of("de")):
            shown, teachers = calls.open_set(link)
        assert shown["title"] != task.title
        assert teachers["title"] == "My own title"


def test_an_example_is_shown_in_german_and_shared_as_it_is_written():
    record = example_record("prearranged-deal")
    english, german = (casino.widgets.Table(record, language=one) for one in ("en", "de"))
    assert german.link == english.link
    assert german._panels["title"] != record.title
    assert record.caption.split(".")[0] not in german._frames["html"]["0"]
    with pytest.raises(casino.IllegalMoveError, match="zählt"):
        german.play("2H takes QH")
