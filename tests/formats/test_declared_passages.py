import pytest

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.models.loading import Models
from wordhint.text.formats.registry import format_of

MODELS = Models()
ENGLISH = "The weather was fine, so we walked along the river, and then she said to us "


@pytest.mark.parametrize(
    ("language_id", "opening", "closing"),
    [
        ("latex", "\\foreignlanguage{french}{", "}"),
        ("latex", "\\begin{otherlanguage}{french}", "\\end{otherlanguage}"),
        ("typst", '#text(lang: "fr")[', "]"),
        ("html", '<span lang="fr">', "</span>"),
    ],
)
def test_suggestions_follow_a_passage_that_declares_its_language(language_id, opening, closing):
    text = f"{ENGLISH}{opening}p{closing} and left. {ENGLISH}"
    completer = Completer(Document(text, format_of(language_id, None), MODELS.detector()), MODELS.draft)
    cursors = [len(ENGLISH), len(ENGLISH + opening) + 1, len(text)]
    assert [completer.language_at(cursor) for cursor in cursors] == ["en", "fr", "en"]
