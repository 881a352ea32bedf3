from email.message import EmailMessage

import pytest

from outline import outline

CASES = [
    (
        "From: a@b.org\nSubject: Re: AW: [list] Der\n Termin\nTo: c d\n\nGut.\n\n> Fine?\n\n-- \nMy firm\n\nIts place",
        "Der Termin | Gut.",
    ),
    (
        "Hallo,\n\nOn Mon, 4 Jan 2027 at 10:02, Ann Lee <ann@example.org>\nwrote:\n\n> Hi\n>> There\nPasst.",
        "Hallo, | Passt.",
    ),
    ("Ja.\nLe lundi, Anne a écrit :\n> Non\n\nHere is the plan:\n\n- one", "Ja. | Here is the plan: | one"),
    ("Danke.\n\n-----Original Message-----\nFrom: Ann\n\nTheir words", "Danke."),
    ("Danke.\n\nVon: Ann\nGesendet: 4. Januar 2027 10:02\nAn: Bo\nBetreff: Plan\n\nTheir words", "Danke."),
    (
        "Hi\n\nPlace: the hall\nTime: noon\nFood: soup\nDress: any\n",
        "Hi | Place: the hall Time: noon Food: soup Dress: any",
    ),
    ("To: a@b.org\nSubject: Plan\n--text follows this line--\nText\n\nSent from my iPhone", "Plan | Text"),
    ("Ja.\n\x1b[32m> Copied from a terminal\x1b[0m", "Ja."),
    ("Note: this is no header\n\nText", "Note: this is no header | Text"),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_the_subject_and_the_writers_lines_are_prose(text, expected, newline):
    assert outline("mail", text.replace("\n", newline)) == expected


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_saved_message_is_decoded_and_read_once(encoding, charset):
    line = "Schöne Grüße aus München " * 5
    message = EmailMessage()
    message["Subject"] = "Grüße"
    message.set_content(f"{line}\n> {line}\n", charset=charset, cte=encoding)
    message.add_alternative(f"<p>{line}</p>", subtype="html")
    message.add_attachment("Attached words")
    assert outline("a.eml", message.as_string()) == f"Grüße | {line.strip()}"


def test_a_message_in_html_alone_is_read_up_to_its_quotation():
    assert outline("a.eml", "Content-Type: text/html\n\n<p>Mine</p><blockquote>Theirs\n\nMore") == "Mine"
