"""Answers are read from mail, mailboxes and zip files, within the limits, and with few warnings."""

import base64
import io
import mailbox
import struct
import zipfile
from email.message import EmailMessage
from random import Random
from urllib.parse import quote

import pytest

import casino
from casino.classroom import calls
from casino.classroom.answers import Reply, make_answer
from casino.classroom.grading import grade
from casino.classroom.sets import TaskSet
from harness.classes import SET, SITE, sent

ADA, BEN, CEM = map(sent, ["Ada", "Ben", "Cem"])
SET_LINK = f"{SITE}book/tasks.html#{SET.link}"
PAGE = f"{SITE}book/teach/tasks.html"
# The first whose data have both of the characters that Proofpoint spells otherwise.
DASHED = next(
    link for n in range(999) if {"-", "_"} <= set(link := sent("Ada", why=f"{n**9} ways, {n}"))
)


def collected(*files):
    grades = grade(SET, [(f"file {number}", data) for number, data in enumerate(files, 1)])
    return [student.name for student in grades.students], grades.warnings


def mail(text, html=None, *, sender="Ada", cte="quoted-printable", subject="Casino", files=()):
    message = EmailMessage()
    message["From"], message["Subject"] = f"{sender} <pupil@example.org>", subject
    message.set_content(text, cte=cte)
    if html:
        message.add_alternative(html, subtype="html", cte=cte)
    for name, data in dict(files).items():
        if isinstance(data, EmailMessage):
            message.add_attachment(data)
        else:
            message.add_attachment(data, "application", "octet-stream", filename=name)
    return message


def raw(*arguments, **options):
    return mail(*arguments, **options).as_bytes()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def anchor(link, words=None):
    return f'<p><a href="{link}" target="_blank">{words or link}</a></p>'


def with_dots_escaped(data):
    head, body = data.split(b"\n\n")
    return head + b"\n\n" + body.replace(b".", b"=2E")


def by_proofpoint_2(link):
    for sign, spelt in ("-", "-2D"), ("_", "-5F"), (":", "-3A"), ("#", "-23"), ("/", "_"):
        link = link.replace(sign, spelt)
    return f"https://urldefense.proofpoint.com/v2/url?u={link}&d=DwMFaQ&c=AA&e="


def word_file(link):
    runs = f"<w:r><w:t>{link[:90]}</w:t></w:r><w:r><w:t>{link[90:]}</w:t></w:r>"
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": f"<w:p>{runs}</w:p>"})


OUTLOOK = "\n\nFrom: Teacher\nSent: Monday\nTo: Class\nSubject: Casino\n\n"
ONE_ANSWER = {
    "dots as =2E": with_dots_escaped(raw(ADA)),
    "only the body of that": with_dots_escaped(raw(ADA)).split(b"\n\n")[1],
    "text and HTML": raw(ADA, anchor(ADA)),
    "text and HTML in base 64": raw(ADA, anchor(ADA), cte="base64"),
    "Windows line ends": raw(ADA, anchor(ADA), cte="base64").replace(b"\n", b"\r\n"),
    "saved as UTF-16": raw(ADA, cte="base64").decode().encode("utf-16"),
    "pasted": raw(ADA, anchor(ADA), cte="base64").decode(),
    "its end lost": raw("Here.", anchor(ADA), cte="base64").rpartition(b"\n--")[0],
    "shortened words": raw("Here.", anchor(ADA, f"{ADA[:70]}...")),
    "split by tags": raw("Here.", f"<p>{ADA[:80]}<span class=x>{ADA[80:]}</span></p>"),
    "bad HTML": raw("Here.", f"<![x]>&#{'1' * 5000}; {ADA}"),
    "in the subject": raw("See above.", subject=f"Grüße {ADA}"),
    "text and file": raw(ADA, files={"answer.txt": ADA.encode(), "logo.png": b"\x89PNG\r\n"}),
    "forwarded": raw("From Ada.", files={"": mail(ADA, cte="base64")}),
    "zip in a mail": raw("Here.", files={"a.zip": zipped({"a.txt": ADA})}),
    "Moodle": zipped({"Ada_1_assignsubmission_onlinetext/onlinetext.html": anchor(ADA)}),
    "zip from a Mac": zipped({"a/": "", "a/a.txt": ADA, "a/.DS_Store": "", "__MACOSX/a/._a": ""}),
    "mail in a zip in a zip": zipped({"a.zip": zipped({"a.eml": raw(ADA, cte="base64")})}),
    "Word": word_file(ADA),
    "Proofpoint 2": by_proofpoint_2(DASHED),
    "Proofpoint 2 in a mail": raw(by_proofpoint_2(DASHED)),
    "Proofpoint 3": f"https://urldefense.com/v3/__{ADA.replace('#', '*')}__;Iw!!AA!BB$",
    "every sign escaped": quote(DASHED, safe="").replace(".", "%2E").replace("-", "%2D"),
    "words and address": f"[{ADA}]({ADA})",
    "reply": raw(f"{ADA}\n\n> {SET_LINK}", f"{anchor(ADA)}<blockquote>{anchor(PAGE)}</blockquote>"),
    "reply from Outlook": raw(f"{ADA}{OUTLOOK}{SET_LINK}\n{PAGE}"),
    "the same, pasted": f"{ADA}{OUTLOOK}{SET_LINK}\n{PAGE}",
    "quoted in thanks": f"Thank you!\n> {ADA}\n\n{ADA}",
    "not a mailbox": f"From Ada: {ADA}\n\nBye",
}


@pytest.mark.parametrize("name", ONE_ANSWER)
def test_one_answer_is_read_with_no_warning(name):
    assert collected(ONE_ANSWER[name]) == (["Ada"], [])


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("with_html", [False, True])
@pytest.mark.parametrize("between", ["", "\n\n"])
def test_mails_and_chat_can_be_pasted_together(cte, with_html, between):
    mails = (raw(one, with_html and anchor(one), cte=cte).decode() for one in (ADA, BEN))
    text = between.join([f"Cem: {CEM}\n", *mails, f"Dan: {sent('Dan')}\n"])
    assert collected(text) == (["Ada", "Ben", "Cem", "Dan"], [])


def test_text_after_a_pasted_mail_keeps_its_line_numbers():
    text = f"{raw(ADA, cte='base64').decode()}\n{BEN[:-12]}"
    (warning,) = collected(text)[1]
    assert warning.startswith(
        f"Ben (file 1, line {len(text.splitlines())}): The link was cut short"
    )


def mailbox_of(mails, folder):
    box = mailbox.mbox(folder / "mbox")
    for one in mails:
        box.add(one)
    box.close()
    return (folder / "mbox").read_bytes()


def test_a_mailbox_names_whoever_sent_no_answer(tmp_path):
    mails = (
        mail(f"From me:\n{ADA}", anchor(ADA)),
        mail(BEN, cte="base64"),
        mail(f"I forgot.\n> {SET_LINK}", f"<blockquote>{anchor(SET_LINK)}", sender="Zoë"),
        mail(SET_LINK, anchor(SET_LINK), sender="Dan"),
    )
    assert collected(mailbox_of(mails, tmp_path)) == (
        ["Ada", "Ben"],
        [
            "file 1, mail from Zoë <pupil@example.org>: It holds no answer.",
            "file 1, mail from Dan <pupil@example.org>: This is a link to a set, not an answer.",
        ],
    )


def test_the_teachers_link_in_a_chat_or_in_every_reply_is_no_mistake():
    assert collected(f"Teacher: {SET_LINK}\n{ADA}\n{BEN}\n{PAGE}#collect")[1] == []
    assert collected("\n".join(f"{one}{OUTLOOK}{SET_LINK}" for one in (ADA, BEN)))[1] == []
    rewritten = ADA.replace("#", "*"), BEN.replace("#", "%23"), by_proofpoint_2(CEM)
    assert collected("\n".join(rewritten)) == (["Ada", "Ben", "Cem"], [])


def test_a_cut_answer_is_named_though_its_mail_quotes_an_earlier_one():
    (warning,) = collected(raw(f"{sent('Ada', ten=('5H', '5H'))[:-12]}\n\n> {ADA}"))[1]
    assert "cut short" in warning


def test_many_troubles_of_one_kind_make_one_warning():
    links = "\n".join(sent(f"No. {n}") for n in range(30))
    other = TaskSet("", SET.tasks[::-1])
    foreign = "\n".join(sent(f"Other {n}", to=other) for n in range(30))
    photos = zipped({f"{n}.jpg": "" for n in range(50)})
    names, (empty, twice, others) = collected(links, links, foreign, photos)
    assert len(names) == 30
    assert empty.startswith("The same warning applies to each of these 50: file 4, 0.jpg; ")
    assert empty.endswith("39.jpg; and 10 more. It holds no answer.")
    assert twice.startswith("30 answers have duplicates")
    assert "Other 29" in others


def test_copies_do_not_count_towards_the_limit():
    form = mail("LINK", anchor("LINK")).as_string(unixfrom=True)
    names, warnings = collected("\n".join(form.replace("LINK", sent(str(n))) for n in range(400)))
    assert (len(names), warnings) == (400, [])


def nested(wrap):
    data = ADA.encode()
    for _ in range(30):
        data = wrap(data)
    return data


def padded(number):
    return make_answer(str(number), SET.fingerprint, [Reply("x" * 190_000)]).link


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: zipped({"a": bytes(10_000_001)}), "over 10 MB when unpacked"),
        (lambda: zipped({n: zipped({"a": bytes(4_000_000)}) for n in "abc"}), "10 MB when"),
        (lambda: raw("", files={"a.zip": zipped({"a": bytes(10_000_001)})}), "10 MB when"),
        (lambda: "\n".join(map(padded, range(60))), "answers would be over 10 MB when unpacked"),
        (lambda: zipped({str(n): sent(str(n)) for n in range(1001)}), "over 1,000 answers"),
        (lambda: zipped(dict.fromkeys(map(str, range(10_001)), "")), "over 10,000 files"),
        (lambda: "answer.v1." * 10_001, "over 10,000 links"),
        (lambda: nested(lambda data: zipped({"a": data})), "over 20 deep"),
        (
            lambda: nested(
                lambda data: (
                    b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n%s\n--%d--\n"
                    % (len(data), len(data), data, len(data))
                )
            ),
            "over 20 deep",
        ),
    ],
    ids=range(9),
)
def test_the_limits_hold_for_what_is_unpacked(make, limit):
    with pytest.raises(casino.RecordError, match=f"^file 1: .*{limit}"):
        collected(make())


def with_entry_changed(archive, offset, value):
    data = bytearray(archive)
    struct.pack_into("<H", data, data.index(b"PK\x01\x02") + offset, value)
    return bytes(data)


@pytest.mark.parametrize(
    "archive",
    [
        zipped({"a": BEN})[:-30],
        with_entry_changed(zipped({"a": BEN}), 8, 1),
        with_entry_changed(zipped({"a": BEN}), 24, 10),
        zipped({"a": BEN}, zipfile.ZIP_BZIP2),
    ],
    ids=["cut short", "locked", "larger than it says", "bzip2"],
)
def test_a_zip_file_that_cannot_be_unpacked_is_named_and_spoils_nothing(archive):
    names, (warning,) = collected(archive, ADA)
    assert names == ["Ada"]
    assert warning.startswith("file 1")
    assert "Unpack it" in warning


@pytest.mark.parametrize(
    "kind", ["text/plain; name*=x'y'%ff; name*0=a", "multipart/mixed; boundary*=idna''%ff"]
)
def test_a_header_that_the_library_fails_on_stops_nothing(kind):
    names, warnings = collected(f"From: Ada\nContent-Type: {kind}\n\n{ADA}", BEN)
    assert names == ["Ada", "Ben"]
    assert all("damaged mail" in warning for warning in warnings)


def test_no_damage_to_a_file_goes_unnoticed_or_stops_the_rest():
    dice = Random(1)
    for name in (
        "text and HTML in base 64",
        "forwarded",
        "zip in a mail",
        "Moodle",
        "in the subject",
    ):
        for _ in range(40):
            data = bytearray(ONE_ANSWER[name])
            data[dice.randrange(len(data))] = dice.choice(b"\0\n\xff\x7f=;*\"' A")
            try:
                names, warnings = collected(bytes(data), BEN)
            except casino.RecordError as error:
                names, warnings = ["Ben"], [error]  # The damage is in a stated size.
            assert names == ["Ada", "Ben"] or (names == ["Ben"] and warnings)


def on_the_page(name, text):
    return name, base64.b64encode(text.encode()).decode()


def test_the_page_refuses_one_file_by_name_and_reads_the_others():
    files = on_the_page("film.mov", "x" * 10_000_001), on_the_page("ben.txt", BEN)
    found = calls.extract(ADA, files, [])
    assert found["answers"] == [link.partition("#")[2] for link in (ADA, BEN)]
    (warning,) = found["warnings"]
    assert warning.startswith(
        "film.mov: It is too much to collect at once. There would be over 10 MB"
    )


def test_the_answers_that_the_page_has_kept_count_towards_the_limit():
    kept = [ADA, *(sent(f"No. {n}") for n in range(999))]
    assert calls.extract(ADA, [], kept)["warnings"] == []
    refused = calls.extract(BEN, [], kept)
    assert refused["answers"] == []
    assert "over 1,000 answers" in refused["warnings"][0]


def test_with_no_set_the_page_asks_for_it():
    marks = calls.mark("", [ADA], [ADA], [])
    assert marks["needsSet"]
    assert "give the set’s link" in marks["html"]
    assert "another set" not in marks["html"]


def test_only_a_new_answer_to_another_set_draws_a_warning():
    old, new = (sent(name, to=TaskSet("", SET.tasks[::-1])) for name in ("Old", "New"))
    html = calls.mark(SET.link, [ADA, old, new, "junk"], [new], [])["html"]
    assert "Week 3: 1 answer" in html
    assert "New: It answers another set" in html
    assert "Old" not in html
    assert "1 answer to another set or to the homework is kept, but not shown" in html
    assert "damaged" in html
