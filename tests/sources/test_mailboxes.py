import mailbox
from email.message import EmailMessage

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from learning import ENGLISH, GERMAN, learn, learned_files, store_bytes, stored, sync_workspace, write
from wordhint.errors import WordhintError
from wordhint.sources.prose import read_prose
from wordhint.sources.reasons import Reason

ANN, BEN = "ann@example.org", "ben@example.org"
QUOTED = "On Mon, 4 May 2020 at 10:15, Ben <ben@example.org> wrote:\n> My pneumonia is worse again.\n"
REPLY = f"{GERMAN}\n\n{QUOTED}\n-- \nInstitut für Bienenkunde\n"


def message(sender=ANN, body=REPLY, subject="Re: Lungenarzt", **options):
    made = EmailMessage()
    made["Received"] = "from mail.example.org by example.org with esmtps"
    made["From"], made["Subject"] = sender, subject
    made.set_content(body, **options)
    return made


def boxed(path, *messages, kind=mailbox.mbox):
    box = kind(path)
    for each in messages:
        box.add(each)
    box.close()
    return path


def words_of(tmp_path, made):
    (tmp_path / "a.eml").write_bytes(bytes(made))
    return read_prose(tmp_path / "a.eml").split()


@pytest.mark.parametrize("kind", [mailbox.mbox, mailbox.Maildir])
def test_only_what_the_author_wrote_is_learned(tmp_path, kind):
    path = boxed(tmp_path / "Sent", message(f"Ann <{ANN.upper()}>", cte="base64"), message(BEN, ENGLISH), kind=kind)
    with pytest.raises(WordhintError, match=r"several senders: .*ann@example.org \(1\).*--author ADDRESS"):
        learn([path])
    with pytest.raises(WordhintError, match=r"No message is from eve@example\.org"):
        learn([path], authors=["eve@example.org"])
    learn([path], authors=[ANN])
    assert stored(language="de")["schlecht für eine wanderung"] == 1
    assert learned_files() == {"Sent"}
    for word in (b"esmtps", b"pneumonia", b"bienenkunde", b"lungenarzt", b"wrote", b"river"):
        assert word not in store_bytes()


@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_message_reads_the_same_however_it_is_encoded(tmp_path, cte, charset):
    made = message(subject="Schöne Grüße", cte=cte, charset=charset)
    made.add_alternative(f"<p>{GERMAN}</p>", subtype="html")
    made.add_attachment(ENGLISH, filename="minutes.txt")
    made.add_attachment(message(BEN, ENGLISH))
    assert words_of(tmp_path, made) == ["Schöne", "Grüße", *GERMAN.split()]


@pytest.mark.parametrize("charset", [b"utf-8", b"us-ascii", b"unknown-8bit"])
def test_a_wrong_character_set_garbles_nothing(tmp_path, charset):
    data = bytes(message(cte="8bit", charset="cp1252")).replace(b"cp1252", charset)
    assert words_of(tmp_path, data) == GERMAN.split()


def test_mail_in_html_alone_loses_its_quotes_too(tmp_path):
    html = f'<div>{GERMAN}</div><div class="gmail_quote">Ben wrote:<blockquote>{ENGLISH}</blockquote></div>'
    assert words_of(tmp_path, message(body=html, subtype="html")) == GERMAN.split()


def test_automatic_and_encrypted_messages_have_no_prose(tmp_path):
    automatic = message()
    automatic["Auto-Submitted"] = "auto-replied"
    assert words_of(tmp_path, automatic) == []
    assert words_of(tmp_path, message(body="-----BEGIN PGP MESSAGE-----\n\nhQEMA abc\n")) == []


def test_a_lone_sender_needs_no_option_and_a_copy_counts_once(tmp_path):
    made = message(body=f"From the bridge we saw it.\n{ENGLISH}\nPassword: ocelotique\n")
    learn([boxed(tmp_path / "sent.mbox", made, made)])
    assert stored()["from the bridge"] == 1
    assert b"ocelotique" not in store_bytes()


def test_a_line_that_starts_with_from_need_not_be_escaped(tmp_path):
    one = f"From {ANN} Mon May  4 10:15:00 2020\nFrom: {ANN}\n\n{ENGLISH}\n\nFrom the bridge we saw it.\n\n"
    learn([write(tmp_path / "Sent", one + one.replace("bridge", "tower"))])
    assert [stored()[ngram] for ngram in ("river", "from the bridge", "from the tower")] == [2, 1, 1]


def test_a_maildir_is_read_with_its_subfolders_but_for_spam(tmp_path):
    box = mailbox.Maildir(tmp_path / "mail")
    box.add_folder("Sent").add(message())
    box.add_folder("Junk").add(message(body=ENGLISH))
    assert [each.language for each in learn([tmp_path]).languages] == ["de"]


def test_mail_among_notes_is_not_taken_for_the_writers_own(tmp_path):
    write(tmp_path / "notes.md", ENGLISH)
    boxed(tmp_path / "saved.txt", message(BEN))
    assert learn([tmp_path]).skipped == {Reason.MAIL: [tmp_path / "saved.txt"]}
    sync_workspace(tmp_path)
    assert b"wanderung" not in store_bytes()


def test_the_command_takes_several_authors_and_standard_input(cli, tmp_path):
    path = boxed(tmp_path / "a.mbox", message(cte="base64"), message(BEN, ENGLISH), message("eve@example.org"))
    done = cli("learn", "-", "--author", ANN, "--author", BEN, input=path.read_text("utf-8"))
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == ["English", "German"]
    assert "none of these files is mail" in cli("learn", "-", "--author", ANN, input=ENGLISH).stderr


@pytest.mark.parametrize("sender", [f"Lee, Ann <{ANN}>", f"{ANN} (Ann)", f'"{BEN}" <{ANN}>', f"Änn <{ANN}>"])
def test_the_sender_is_found_however_it_is_written(tmp_path, sender):
    learn([write(tmp_path / "a.eml", f"From: {sender}\nSubject: Grüße\n\n{GERMAN}")], "de", authors=[ANN])
    assert stored(language="de")["grüße"] == 1


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(
            [
                *(b"Subject: =?utf-8?b?x?=", b"Subject: =?nothing?q?=FF?=", b"Subject: \xff", b"From: <", b"", b"--b"),
                *(b"Content-Type: multipart/alternative; boundary=b", b"Content-Type: text/html; charset=utf-16"),
                *(b"Content-Type: text/plain; charset*=x''%00", b"Content-Transfer-Encoding: base64", b"\xc3", b"<p"),
            ]
        )
    )
)
def test_a_broken_message_does_not_spoil_its_mailbox(tmp_path, lines):
    messages = [b"From a\nFrom: a\n" + b"\n".join(lines), b"From b\nFrom: b\n\n" + ENGLISH.encode()]
    (tmp_path / "a.mbox").write_bytes(b"\n\n".join(messages))
    assert ENGLISH in read_prose(tmp_path / "a.mbox")


def test_a_file_that_is_no_mailbox_is_named(tmp_path):
    with pytest.raises(WordhintError, match=r"a\.mbox is damaged"):
        learn([write(tmp_path / "a.mbox", ENGLISH)])


@pytest.mark.parametrize("name", ["Sent", "Sent.mbox"])
@pytest.mark.parametrize(("start", "line_end"), [(b"", b"\r"), (b"\xef\xbb\xbf", b"\r\n")])
def test_a_mailbox_is_one_however_it_was_saved(tmp_path, name, start, line_end):
    path = boxed(tmp_path / name, message(), message(BEN, ENGLISH))
    clean = read_prose(path).split()
    path.write_bytes(start + path.read_bytes().replace(b"\n", line_end))
    assert read_prose(path).split() == clean
    with pytest.raises(WordhintError, match="several senders"):
        learn([path])


def test_a_message_that_is_marked_off_is_left_out(tmp_path):
    private = message(body=f"wordhint: off\n{ENGLISH}", subject="The river")
    private.add_alternative(f"<p>wordhint: off</p><p>{ENGLISH}</p>", subtype="html")
    learn([boxed(tmp_path / "Sent", private, message(body=f"{GERMAN}\n> wordhint: off\n"))])
    assert stored(language="de")
    assert b"river" not in store_bytes()


@pytest.mark.parametrize(("subtype", "body"), [("plain", "{}\n\n{}"), ("html", "<p>{}</p>\n\n<p>{}</p>")])
def test_a_subject_may_label_a_secret(tmp_path, subtype, body):
    made = message(body=body.format("velvet otter", ENGLISH), subject="Wifi password", subtype=subtype)
    assert {"velvet", "otter", "river"} & set(words_of(tmp_path, made)) == {"river"}
