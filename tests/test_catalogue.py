"""The catalogue holds every message, and every message gets the parts that it names."""

import ast
import io
import pickle
from gettext import GNUTranslations
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import casino
from casino.explain.wording import joined
from casino.language import Noun, _, ngettext, using
from casino.language.extracting import TEMPLATE, as_text, collect
from harness.sites import CHECKOUT

CATALOGUE = read_po(io.BytesIO(TEMPLATE.read_bytes()))
MODULES = sorted(CHECKOUT.glob("casino/[a-z]*/**/*.py")) + sorted(CHECKOUT.glob("casino/*.py"))
# Where each function has its messages among its arguments.
MESSAGES = {"_": slice(1), "Noun": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


def parts_of(message):
    return {name for _text, name, _case, _conversion in Formatter().parse(message) if name}


def lookups(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGES:
            yield node, node.args[MESSAGES[node.func.id]]


def test_the_catalogue_is_up_to_date():
    assert TEMPLATE.read_text(encoding="utf-8") == as_text(collect()), "run `make catalogue`"


@pytest.mark.parametrize("kind", [".py", ".ts", ".toml", ".typ"])
def test_it_has_messages_from_each_kind_of_source(kind):
    assert any(file.endswith(kind) for one in CATALOGUE for file, _line in one.locations)


def test_no_message_is_put_together_before_it_is_looked_up():
    glued = [
        f"{file.name}:{call.lineno}"
        for file in MODULES
        for call, messages in lookups(file)
        if any(isinstance(one, ast.JoinedStr | ast.BinOp | ast.IfExp) for one in messages)
    ]
    assert glued == []


def test_a_call_gives_the_parts_that_its_message_names():
    wrong = []
    for file in MODULES:
        for call, messages in lookups(file):
            given = {keyword.arg for keyword in call.keywords}
            if given and None not in given and all(isinstance(m, ast.Constant) for m in messages):
                named = set().union(*(parts_of(one.value) for one in messages))
                if named - {"count"} != given - {"count"}:
                    wrong.append(f"{file.name}:{call.lineno}")
    assert wrong == []


def test_a_translation_chooses_its_own_order_cases_and_plurals():
    german = Catalog(locale="de")
    german.add("{points} for {honour}", "Für {honour:accusative} gibt es {points}")
    german.add("the Great Casino", "der große Casino", context="nominative")
    german.add("the Great Casino", "den großen Casino", context="accusative")
    german.add(("{count} card", "{count} cards"), ("eine Karte", "{count} Karten"))
    compiled = io.BytesIO()
    write_mo(compiled, german)
    with using(GNUTranslations(io.BytesIO(compiled.getvalue()))):
        honour = Noun("the Great Casino")
        said = _("{points} for {honour}", points=2, honour=honour)
        counts = [ngettext("{count} card", "{count} cards", count) for count in (1, 2)]
    assert (honour, said) == ("der große Casino", "Für den großen Casino gibt es 2")
    assert counts == ["eine Karte", "2 Karten"]
    assert Noun("the Great Casino") == "the Great Casino"


def test_braces_in_a_part_stay_text():
    assert _("{name} wins", name="{name} {0}") == "{name} {0} wins"


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_nouns_and_lists_of_them_pad_and_pickle_like_any_text(protocol):
    ace = Noun("ace")
    assert f"{ace:>5}" == "  ace"
    words = [ace, joined([ace, "ten"])]
    assert pickle.loads(pickle.dumps(words, protocol)) == ["ace", "ace and ten"]


def test_a_pickled_refusal_keeps_its_words_and_notes():
    game = casino.loads("players: 2\nhand 1: 5H\nhand 2: KC\ntable: 9H")
    with pytest.raises(casino.IllegalMoveError) as raised:
        game.play("5H takes 9H")
    raised.value.add_note("In deal 3")
    again = pickle.loads(pickle.dumps(raised.value))
    assert (str(again), again.__notes__) == (str(raised.value), ["In deal 3"])
