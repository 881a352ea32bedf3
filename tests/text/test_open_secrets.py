"""Secrets in a document that is open in an editor."""

import random

import pytest

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.models.loading import Models
from wordhint.text.buffer import Buffer
from wordhint.text.formats.registry import format_of
from wordhint.text.secrets.blanking import blank, blank_secrets
from wordhint.text.secrets.buffered import BufferSecrets

MODELS = Models()
MARKDOWN = format_of("markdown", None)
OPENING = "We set up the new router today, and wrote down what we need.\n\n"
LONG_TABLE = "| Site | {} |\n|---|---|\n" + "| the bank | none |\n" * 400


def offered_after_typing(pasted, typed):
    document = Document(pasted, MARKDOWN, MODELS.detector())
    completer = Completer(document, MODELS.draft)
    for offset, letter in enumerate(typed, len(pasted)):
        document.edit(offset, offset, letter)
        found = completer.suggest(offset + 1)
    return [suggestion.word.lower() for suggestion in found]


@pytest.mark.parametrize(
    ("pasted", "typed"),
    [
        ("", "{}: velvet ocelotique trombone\nThen we saw the ocelot"),
        ("", "The {} is velvet ocelotique. Then we saw the ocelot"),
        ("", "{}:\n\nocelotique\n\nThen we saw the ocelot"),
        ("", "I changed the {}. It's now ocelotique. Then we saw the ocelot"),
        ("", "Well, ocelotique, that's the {}. Then we saw the ocelot"),
        ("## {}\n\n", "ocelotique\n\nThen we saw the ocelot"),
        (LONG_TABLE, "| the shop | ocelotique |\n| the ocelot"),
    ],
    ids=["field", "sentence", "next paragraph", "next sentence", "before", "heading", "long table"],
)
@pytest.mark.parametrize(("label", "is_offered"), [("Password", False), ("Animal", True)])
def test_a_secret_that_was_just_typed_is_not_offered(pasted, typed, label, is_offered):
    assert ("ocelotique" in offered_after_typing(OPENING + pasted.format(label), typed.format(label))) == is_offered


def test_words_are_still_completed_in_a_sentence_about_a_password():
    assert "stored" in offered_after_typing(OPENING, "The password is stor")


def test_edits_leave_the_same_secrets_as_reading_afresh():
    chance = random.Random(1)
    pieces = [OPENING, "Password:", "\n\n", "otter ", "the password is ", LONG_TABLE.format("PIN")[:3000], "\n", ". "]
    buffer = Buffer("", MARKDOWN)
    secrets = BufferSecrets(buffer)
    for _ in range(60):
        start = chance.randint(0, len(buffer))
        buffer.edit(start, min(len(buffer), start + chance.choice([0, 0, 5, 1500])), chance.choice(pieces))
        text, prose = buffer.slice(0, len(buffer)), "".join(block.prose for block in buffer.blocks)
        assert secrets.only_in(0, len(buffer)) == BufferSecrets(buffer).only_in(0, len(buffer))
    assert blank(prose, secrets.only_in(0, len(buffer))) == blank_secrets(prose, text) != prose
