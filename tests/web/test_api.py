import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from browsing import playground
from wordhint.models.starters import starter_languages
from wordhint_web.app import LARGEST_BODY, LONGEST_TEXT


def send(address, body=None, method="POST", path="/api/suggest", **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"} | headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def ask(address, before, **fields):
    status, text = send(address, json.dumps({"before": before, **fields}))
    assert status == 200, text
    return json.loads(text)


def words(reply):
    return [suggestion["word"] for suggestion in reply["suggestions"]]


@pytest.mark.parametrize("model", ["default", "katz"])
def test_a_reply_agrees_with_the_command_line(address, cli, model):
    reply = ask(address, "Thank you very ", model=model)
    predicted = json.loads(cli("predict", "Thank you very ", "--model", model, "--json").stdout)
    assert [{key: each[key] for key in predicted[0]} for each in reply["suggestions"]] == predicted
    assert reply["suggestions"][0]["ngram"] == ["thank", "you", "very", "much"]
    assert reply["detected"]["name"] == "English"


def test_the_cursor_may_stand_inside_the_text(address):
    reply = ask(address, "Vielen Dank für Ihre Aufmerks", after=" und bis zum nächsten Mal.")
    assert (reply["begun"], words(reply)[0], reply["writing"]["language"]) == ("Aufmerks", "Aufmerksamkeit", "de")


def test_text_after_the_cursor_counts(address):
    assert words(ask(address, "We asked Quorb", after=" about it, and Quorbleton said yes."))[0] == "Quorbleton"


@pytest.mark.parametrize(
    ("before", "space"),
    [
        ("Thank you very much.", " "),
        ("Thank you very much,", " "),
        ("We met (in town)", " "),
        ('She said "thank you."', " "),
        ("She said 'thank you.'", " "),
        ("Elle nous a dit «", " "),
        ("Thank you very much. ", ""),
        ("Thank you very much.\n", ""),
        ("We met (", ""),
        ('She said "', ""),
        ("She said '", ""),
        ("It is a well-", ""),
    ],
)
def test_a_word_keeps_apart_from_a_closing_mark(address, before, space):
    first = ask(address, before)["suggestions"][0]
    assert first["text"].startswith(space + first["word"])


def test_a_likelier_word_that_saves_no_key_is_accounted_for(address):
    reply = ask(address, "We can talk about th")
    first = reply["passed_over"][0]
    assert (first["word"], first["saves"]) == ("the", 0)
    assert "the" not in words(reply)
    assert first["probability"] > reply["suggestions"][0]["probability"]


def test_it_says_which_models_and_languages_it_has(address):
    about = json.loads(send(address, method="GET", path="/api/about")[1])
    assert about == {"models": ["default", "katz"], "languages": list(starter_languages())}


def test_an_empty_text_has_no_language(address):
    assert ask(address, "")["detected"] is None


@settings(max_examples=60)
@given(st.text(st.characters() | st.sampled_from("the und l' .\n\x1a\ud800")), st.text(), st.booleans())
def test_any_text_gets_a_reply_that_fits_it(address, before, after, katz):
    reply = ask(address, before, after=after, model="katz" if katz else "default")
    assert before.endswith(reply["begun"])
    for each in reply["suggestions"]:
        assert after.startswith(each["replaces"])
        assert each["text"].strip() == each["word"]
    for span in reply["detected"]["spans"] if reply["detected"] else []:
        assert 0 <= span["start"] < span["end"] <= len(before + after)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "not valid JSON"),
        (b"\xff\xfe\xfd", 400, "not valid JSON"),
        pytest.param("[" * 100_000, 400, "not valid JSON", id="nested"),
        ("[]", 400, '"before"'),
        ('{"text": "Hello"}', 400, '"before"'),
        ('{"before": 1}', 400, '"before"'),
        ('{"before": "", "model": "best"}', 400, "default or katz"),
        pytest.param(json.dumps({"before": "a" * LONGEST_TEXT, "after": "a"}), 413, "50,000 characters", id="long"),
    ],
)
def test_a_bad_request_is_told_why(address, body, status, cause):
    answer = send(address, body)
    assert answer[0] == status
    assert cause in answer[1]


def test_the_longest_text_fits_however_it_is_escaped(address):
    assert ask(address, "😀" * LONGEST_TEXT)["begun"] == ""


def test_an_oversized_body_is_refused_before_it_is_sent(address):
    assert send(address, **{"Content-Length": str(LARGEST_BODY + 1)})[0] == 413


def test_a_form_from_another_site_is_refused(address):
    assert send(address, '{"before": ""}', **{"Content-Type": "text/plain"})[0] == 415


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("192.0.2.7", 200),
        ("example.com", 400),
        ("127.0.0.1.example", 400),
        ("[", 400),
    ],
)
def test_the_host_header_is_checked(address, host, status):
    assert send(address, method="GET", path="/", Host=host)[0] == status
    assert send(address, '{"before": ""}', Host=host)[0] == status


def test_fifty_typists_each_get_their_own_reply(address):
    texts = ["Thank you very ", "Vielen Dank für "] * 25
    expected = {text: ask(address, text) for text in texts[:2]}
    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(lambda text: ask(address, text), texts)) == [expected[text] for text in texts]


def test_one_visitor_teaches_another_nothing(address):
    assert "Zorblatt" in words(ask(address, "We met Zorblatt there. Then we met Zorb"))
    assert "Zorblatt" not in words(ask(address, "Then we met Zorb"))


def test_learned_words_show_only_when_asked_for(cli, home, tmp_path):
    with playground(home=home) as (address, _):
        ask(address, "Nothing is stored.")
    assert not list(home.iterdir())
    diary = tmp_path / "diary.txt"
    diary.write_text("Today we went to see Zorblatt at the office.\n" * 5)
    assert cli("learn", diary, "--language", "en").returncode == 0
    for options, shown in [((), False), (("--personal",), True)]:
        with playground(*options, home=home) as (address, _):
            for model in ("default", "katz"):
                assert ("Zorblatt" in words(ask(address, "We went to see Zorb", model=model))) == shown


def test_it_listens_on_loopback_by_default(address):
    assert urlsplit(address).hostname == "127.0.0.1"


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("web", "--port", port)
    assert result.returncode == 1
    assert result.stderr == f"Error: Port {port} is in use. Choose another with --port, or 0 for any free one.\n"


def test_a_term_goes_on_after_its_own_full_stop(cli, home):
    assert cli("add", "Node.js").returncode == 0
    with playground("--personal", home=home) as (address, _):
        assert ask(address, "We run it on Node.")["suggestions"][0]["text"] == "js "
