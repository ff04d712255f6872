import unicodedata

import pytest

import casino
from casino import AmbiguousCardError, CardError, CasinoError, Move, MoveError
from casino.engine.cards import PACK
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.explain.wording import move_in_words

SPELLINGS = {
    "10D": "10D|D10|TD|DT|♦10|10♦\ufe0f|♦\ufe0f10|♢10|D 10|10 D|ten of diamonds|10 of diamonds"
    "|the ten of diamonds|ten-of-diamonds|Carreau-Zehn|Carreau–Zehn|Karo 10|Karo10|Karozehn"
    "|great casino|Großer Casino|der grosse Cassino|１０Ｄ|🃊|Karo\xa010| 10D. ",
    "KS": "Pik-König|Pique König|Pik Koenig|Pik Konig|Pikkönig|Pik K|PK|king of spades|♤K",
    "AH": "Coeur-Aß|Cœur-Ass|Herz As|Herzass|As Herz|ace of hearts|❤\ufe0fA|HA|as de coeur",
    "JC": "Treff Bube|Trèfle-Bube|Kreuz B|jack of clubs|knave of clubs|♣J|♣B",
    "2S": "kleiner Casino|little casino|kl. Casino|Pik Zwei|deuce of spades",
    "QH": "Herz Dame|Herz D|♥D|HD|queen of hearts",
    "KD": "KD|DK|Karo K|Karo-König",
    "KC": "KC|CK|♣K|Kreuz König",
    "AS": "AS|SA|Pik As|Pikas",
    "5C": "Treff-Fünf|Kreuz fuenf",
}
CASES = [(text, card) for card, texts in SPELLINGS.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "card"), CASES)
def test_a_spelling_alone_and_among_others(text, card):
    for form in text, text.upper(), text.lower(), unicodedata.normalize("NFD", text):
        assert parse_card(form) == card
        for between in " ", ",", "; ", " and ", " + ", "\t":
            assert parse_cards(between.join(["3H", form, "Herz 4"])) == ("3H", card, "4H")


def test_the_whole_pack_as_the_engine_prints_it():
    assert parse_cards(" ".join(card.name for card in PACK)) == PACK
    assert parse_cards(" ".join(card.sign for card in PACK)) == PACK
    assert parse_cards("".join(card.sign for card in PACK)) == PACK


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("K10", {"10D", "10C"}),
        ("9H K 10", {"10D", "10C"}),
        ("KK", {"KD", "KC"}),
        ("K Dame", {"QD", "QC"}),
        ("CD", {"QH", "QD", "QC"}),
        ("Herz Daus", {"AH", "2H"}),
        ("casino", {"10D", "2S"}),
        ("As Herz 10 Karo As", {"AS 10H AD", "AH 10D AS"}),
    ],
)
def test_what_could_be_two_cards_is_asked_about(text, choices):
    with pytest.raises(AmbiguousCardError) as raised:
        parse_cards(text)
    assert set(raised.value.choices) == choices
    assert all(choice in str(raised.value) for choice in choices)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("11H", "not a card"),
        ("1D", "not a card"),
        ("9T", "not a card"),
        ("the", "not a card"),
        ("kings", "not a card"),
        ("H 10D 5", "needs a rank"),
        ("10, D", "needs a suit"),
        ("hearts 10 of diamonds 9", "needs a rank"),
        ("ten of diamnds", "Did you mean diamonds"),
        ("Herz Bubx", "'Herz Bubx' is not a card. Did you mean bube for 'bubx'"),
        ("10D Dame Karoo 5S", "'Dame Karoo' is not a card. Did you mean karo for 'karoo'"),
        ("Great Casinno", "Did you mean casino"),
        ("Herz 11", "'Herz 11' is not a card"),
        ("Herz, Bubx", "'Herz' is not a card. It needs a rank"),
        ("?10", "Save the file as UTF-8"),
        ("10 ?", "Save the file as UTF-8"),
        ("10D great casino", "10D is named twice"),
        pytest.param("x" * 100_000, "too long", id="long"),
        (None, "None"),
        (5, "5"),
        (b"10D", "bytes"),
        ([None], "None"),
    ],
)
def test_what_is_no_card_is_refused_briefly(text, says):
    with pytest.raises(CardError, match=says) as raised:
        parse_cards(text)
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(
    "text",
    [
        "10d TAKES 9c, 9h",
        "Karo 10 nimmt Herz 9 und Kreuz 9",
        "great casino captures nine of hearts and nine of clubs",
        "♦10 x ♥9+♣9",
        "10D -> 9H; 9C.",
        "take 9H and 9C with 10D",
        move_in_words(Move("10D", "9H 9C")),
    ],
)
def test_a_capture(text):
    assert str(parse_move(text)) == "10D takes 9H 9C"


@pytest.mark.parametrize(
    "text",
    ["kc", "trail KC", "KC trails", "play ♣K", "legt Treff-König", move_in_words(Move("KC"))],
)
def test_a_trail(text):
    assert str(parse_move(text)) == "KC"


@pytest.mark.parametrize(
    "text",
    ["", "10D takes", "takes 9H", "10D 9H 9C", "trail 10D takes 9H", "2H x 2C x 2D", None, 5],
)
def test_what_is_no_move(text):
    with pytest.raises(MoveError):
        parse_move(text)


@pytest.mark.parametrize(
    "wrong", [None, 5, 1.5, b"10D", object(), pytest.param(10**5000, id="vast")]
)
def test_wrong_types_raise_our_errors(wrong):
    for call in (
        lambda: casino.can_take(wrong, "9H"),
        lambda: casino.captures("9C", wrong),
        lambda: casino.ruleset(wrong),
        lambda: casino.ruleset(ace=wrong),
        lambda: casino.loads(wrong),
        lambda: casino.new_game(players=wrong),
    ):
        with pytest.raises(CasinoError):
            call()
