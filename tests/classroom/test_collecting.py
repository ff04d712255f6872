"""From the class's mail to a table of grades."""

import csv
import io
import json
import quopri
import textwrap
from email.message import EmailMessage
from random import Random
from urllib.parse import quote

import pytest

import casino
from casino.classroom.answers import Reply, make_answer
from casino.classroom.grading import grade
from casino.classroom.homework import hand_in, read_essays, separated_by
from casino.classroom.sets import TaskSet
from casino.classroom.tokens import encode
from casino.classroom.views.gradebook import essays_page, grades_page
from casino.records.reader import read_record
from casino.rendering.spreadsheet import csv_text
from harness.classes import SET, SITE, SWEEP, SWEEP_RIGHT, TEN, TEN_RIGHT, sent

WHY = "Neun, sieben und zwei:\n„achtzehn“, wie es im achten Satz heißt."
ZOE = sent("Zoë Müller", ten=("5H", TEN_RIGHT), sweep=("4H takes 4C",) * 2, why=WHY)
ADA = sent("Ada")
PARTS = "result", "first try", "last try", "written"


def graded(*texts):
    return grade(SET, [(f"mail {number}", text) for number, text in enumerate(texts, 1)])


def results(grades):
    return {one.name: [task.result for task in one.tasks] for one in grades.students}


def test_students_against_tasks():
    grades = graded(f"{ZOE}\n{ADA}\n{sent('ben', ten=('', ''))}")
    assert list(results(grades).items()) == [
        ("Ada", ["first try", "first try"]),
        ("ben", ["not tried", "first try"]),
        ("Zoë Müller", ["solved", "not solved"]),
    ]
    assert [one.solved for one in grades.students] == [2, 1, 1]
    assert grades.warnings == []


def wrap(text, indent=""):
    return textwrap.fill(text, 40, initial_indent=indent, subsequent_indent=indent)


def mail(body, attached=None):
    message = EmailMessage()
    message.set_content(body, cte="base64")
    if attached:
        message.add_attachment(attached, "application", "octet-stream", filename="answer.txt")
    return message.as_bytes()


@pytest.mark.parametrize(
    "arrived",
    [
        f"Dear Professor, here it is ({ZOE}). Thanks!",
        f"[27/12/2026, 09:41] Zoë: {ZOE}[27/12/2026, 09:42] Ada: 👍",
        f"<{ZOE}>abcdef",
        f"[my answer]({ZOE})",
        f"https://mail.example.org/?url={quote(ZOE, safe='')}&data=05%7C02",
        wrap(ZOE),
        wrap(ZOE, "> > ").replace("\n", "\r\n"),
        "\u200b".join(ZOE),
        wrap(ZOE, "| "),
        wrap(ZOE).replace("\n", "<wbr>"),
        wrap(ZOE, "&gt; ").replace("\n", "<br>\n"),
        json.dumps({"text": wrap(ZOE)}),
        mail(ZOE),
        mail("It is attached.", ZOE.encode("utf-16")),
        quopri.encodestring(f"Grüße aus Köln, und hier ist meine Antwort: {ZOE}".encode()),
        f"Grüße\r\n{ZOE}".encode("utf-16"),
        f"Grüße\r\n{ZOE}".encode("cp1252"),
        f"Grüße\n{ZOE}".encode("utf-8-sig"),
    ],
    ids=range(18),
)
def test_an_answer_reads_the_same_however_it_came(arrived):
    grades = graded(arrived)
    assert results(grades) == {"Zoë Müller": ["solved", "not solved"]}
    assert grades.students[0].tasks[0].written == WHY
    assert grades.warnings == []


@pytest.mark.parametrize(
    "text",
    [
        ADA.encode() + b"\n\nFrom Zoe\n" + mail(ZOE),
        mail(ADA, ZOE.encode()),
        f"{ADA}\r\n".encode() + ZOE.encode("utf-16-le"),
        f"{ADA}\r\n".encode("utf-16") + ZOE.encode(),
    ],
    ids=range(4),
)
def test_one_answer_does_not_hide_another_that_came_otherwise(text):
    assert list(results(graded(text))) == ["Ada", "Zoë Müller"]


def test_an_attachment_that_cannot_be_read_is_named_if_it_may_hold_the_answer():
    (warning,) = graded(mail("It is attached.", b"%PDF-1.7")).warnings
    assert warning.startswith(
        "mail 1: Its attachment answer.txt cannot be read. The file is not plain text"
    )
    assert graded(mail(ADA, b"%PDF-1.7")).warnings == []


def test_a_link_reads_whole_wherever_it_is_wrapped():
    for at in range(len(ADA)):
        grades = graded(f"{ADA[:at]}\n{ADA[at:]}")
        assert (list(results(grades)), grades.warnings) == (["Ada"], [])


def forged(*contents):
    return encode("answer", list(contents))


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        (ZOE[:-25], "Zoë Müller (mail 1, line 2): The link was cut short"),
        (ZOE[:-20] + "AAAA" + ZOE[-16:], "Zoë Müller (mail 1, line 2): The link is damaged"),
        (f"Ben: {SITE}#answer.v1.", "Ben: (mail 1, line 2): The link was cut short"),
        (ZOE.partition("#")[0], "line 2: This link stops before its answer"),
        (ZOE.partition("1.")[0], "line 2: This link stops before its answer"),
        (ZOE.replace(".v1.", ".v2."), "Zoë Müller (mail 1, line 2): The link is of version 2"),
        (ADA, "Ada (mail 1, line 2): It is a duplicate of mail 1, line 1"),
        (sent("Ben", to=TaskSet("", SET.tasks[::-1])), "Ben (mail 1, line 2): It answers another"),
        (hand_in("Ben", read_record(TEN), "").link, "Ben (mail 1, line 2): It answers the book’s"),
        (f"{SITE}book/tasks.html#{SET.link}", "line 2: This is a link to a set"),
        (
            forged("Ben", SET.fingerprint, ["", "", ""]),
            "Ben (mail 1, line 2): The answer has been altered",
        ),
        (
            sent("Ben", ten=("solved", "solved")),
            "Ben (mail 1, line 2): The answer has been altered",
        ),
        (
            forged("Ben", SET.fingerprint, {"solved": True}),
            "Ben (mail 1, line 2): The link is damaged",
        ),
    ],
    ids=range(13),
)
def test_a_bad_answer_is_named_and_spoils_nothing(bad, named):
    grades = graded(f"{ADA}\n{bad}\n{sent('Cem')}")
    assert list(results(grades)) == ["Ada", "Cem"]
    (warning,) = grades.warnings
    assert named in warning


def test_no_damage_to_a_link_is_misread():
    dice, start = Random(1), ZOE.index(".v1.") + 4
    for _ in range(300):
        at = dice.randrange(start, len(ZOE))
        grades = graded(ZOE[:at] + dice.choice(["", "A", "xy", ".", "%"]) + ZOE[at + 1 :])
        assert grades.warnings or grades.students == graded(ZOE).students


def test_files_that_hold_no_answer_are_named():
    grades = graded(b"%PDF-1.7\n", "See you on Monday", ADA)
    assert grades.warnings == [
        "mail 1: The file is not plain text. Open it, and paste the link.",
        "mail 2: It holds no answer.",
    ]
    assert list(results(grades)) == ["Ada"]


def test_two_answers_under_one_name_are_both_kept():
    grades = graded(ADA, sent("ada", ten=("5H", "5H")))
    assert len(grades.students) == 2
    assert "Another answer has this name" in grades.warnings[0]


def test_names_are_in_the_order_of_a_class_list():
    names = ["Ada", "Ärne", "Bea", "Émile", "Lena", "Łukasz", "Ömer", "Otto", "Øystein", "Zoe"]
    assert list(results(graded("\n".join(map(sent, names[::-1]))))) == names


def test_two_spellings_of_a_name_in_unicode_are_one_name():
    wrong = ["5H", "5H", ""], ["", "", ""]
    grades = graded(forged("Zoe\u0308", SET.fingerprint, *wrong), sent("Zoe"), sent("Zo\xeb"))
    assert [one.name for one in grades.students] == ["Zoe", "Zo\xeb", "Zo\xeb"]
    (warning,) = grades.warnings
    assert "Another answer has this name" in warning


def test_a_move_that_the_rules_refuse_gains_nothing():
    greedy = sent("Ben", ten=("10D takes 9H 7C 4S 2D",) * 2, sweep=("9S takes 5D 4C",) * 2)
    assert results(graded(greedy)) == {"Ben": ["not solved", "not solved"]}


def test_the_commonest_wrong_first_try_leads_in_whatever_order_its_cards_were_picked():
    firsts = "5H", "10D takes 9H 7C", "10D takes 7C 9H", TEN_RIGHT
    grades = graded(*(sent(f"No. {n}", ten=(one, TEN_RIGHT)) for n, one in enumerate(firsts)))
    wrong = [(move.card, set(move.taken), count) for move, count in grades.wrong_first_tries(0)]
    assert wrong == [("10D", {"9H", "7C"}, 2), ("5H", set(), 1)]


def test_the_limits_are_as_stated():
    assert len(graded("\n".join(sent(f"No. {n}") for n in range(1000))).students) == 1000
    with pytest.raises(casino.RecordError, match="over 1,000 answers"):
        graded("\n".join(sent(f"No. {n}") for n in range(1001)))
    with pytest.raises(casino.RecordError, match=r"^mail 1: .*There would be over 10 MB\."):
        graded("x" * 10_000_001)
    with pytest.raises(casino.RecordError, match="limit is 5,000"):
        sent("Ada", why="x" * 5001)
    with pytest.raises(casino.RecordError, match="needs a name"):
        make_answer(" ", SET.fingerprint, [Reply()])


def test_the_csv_has_every_try_and_runs_no_formula():
    formulas = '=HYPERLINK("x")', "+1", "-1", "@SUM(A1)", "\t=1"
    mails = [sent(f"{one} {n}", why=one) for n, one in enumerate(formulas)]
    text = csv_text(graded(ZOE, *mails).csv_rows()).removeprefix("\ufeff")
    head, *others, zoe = csv.reader(io.StringIO(text, newline=""))
    assert head[:6] == ["name", "solved", *(f"task 1 {part}" for part in PARTS)]
    sweep = ["not solved", "4H takes 4C", "4H takes 4C", ""]
    assert zoe == ["Zoë Müller", "1", "solved", "5H", TEN_RIGHT, WHY, *sweep]
    assert [(row[0][0], row[5][0], row[7]) for row in others] == [("'", "'", SWEEP_RIGHT)] * 5


def test_what_a_student_types_stays_text_on_the_page():
    markup = "<img src=x onerror=alert(1)>"
    link = sent(markup, why=markup)
    essay = hand_in(markup, read_record(TEN.replace("Bring", markup)), markup).link
    for page in grades_page(graded(link, link)), essays_page(read_essays([(markup, essay)])):
        assert "<img" not in page
        assert page.count("&lt;img") >= 3


def test_the_engine_says_which_readings_a_homework_separates():
    # 9 + 7 + 2 is 18 and not 16. No reading touches a nine that takes 5 + 4 beside a king.
    assert "great_casino" in separated_by(read_record(TEN))
    plain = SWEEP.replace("5D 4C", "5D 4C KH") + f"moves:\n{SWEEP_RIGHT}"
    assert separated_by(read_record(plain)) == []


def test_homework_is_collected_with_its_essay():
    links = hand_in("Zoë", read_record(TEN), WHY).link, ADA
    essays = read_essays([("mail", "\n".join(links))])
    ((name, record, written, _),) = essays.students
    assert (name, record.title, written) == ("Zoë", "Bring the ten home", WHY)
    assert essays.warnings == ["Ada (mail, line 2): It answers another set, so it is left out."]
