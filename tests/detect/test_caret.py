import pytest

from wordhint.detect.caret import language_at
from wordhint.models.detection_pack import load_detector

detector = load_detector()


@pytest.mark.parametrize(
    ("before", "around", "language"),
    [
        ("Danach fahren wir mit dem ", "en", "de"),
        ("The train was late again. Danach fahren wir mit dem ", "en", "de"),
        ("Das ist th", "en", "de"),
        ("Je ne sais pas. On ", None, "fr"),
        ("We flew to Rio de Janeiro ", "en", "en"),
        ("In ", "de", "de"),
        ("", "it", "it"),
        ("", None, "en"),
        ("", "tlh", "en"),
        ("Üb", None, "de"),
        ("I don’", None, "en"),
        ("🙂 café, I don’", None, "en"),
        ("Je ", None, "fr"),
        ("Je ", "sl", "sl"),
        ("Jutro rano pójdziemy ", "en", "pl"),
        ("Hi Marta, ", None, "en"),
        ("Hi Marta, I ", None, "en"),
        ("TODO: ", None, "en"),
        ("Read the file and count its words.\nTODO: ", "en", "en"),
        ("Met vriendelijke gr", None, "nl"),
        ("Beste Jan,\n\nBedankt ", None, "nl"),
        ("Dzień ", None, "pl"),
        ("Szanowna ", None, "pl"),
    ],
)
def test_the_language_at_the_caret(before, around, language):
    assert language_at(detector, before, around) == language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("This was first shown by Costa et al. in a later paper", "en"),
        ("It is known. Smith et al. found it", "en"),
        ("Wir brauchen u. a. Mehl und z. B. Eier", "de"),
        ("Das geht. U. a. fehlt Mehl", "de"),
        ("Wir treffen uns am 3. Mai in Rom", "de"),
    ],
)
def test_an_abbreviation_or_an_ordinal_does_not_change_it(text, language):
    assert {language_at(detector, text[:end], language) for end in range(len(text) + 1)} == {language}


def test_among_named_candidates_no_evidence_gives_the_most_written():
    assert language_at(load_detector(languages=["ca", "en", "af"]), "", None) == "en"
