import zipfile

import pytest

from starter.words import readers as read
from starter.words.cleaning import Sieve, detokenise, modernise, tidy
from starter.words.origins import Source
from wordhint.text.marks import GAP


@pytest.mark.parametrize(
    ("spaced", "typed"),
    [
        ("C' est l' Europe , jusqu' ici .", "C'est l'Europe, jusqu'ici."),
        ("I do n't know , and she 's not sure ( yet ) .", "I don't know, and she's not sure (yet)."),
        ("this year ' s session", "this year's session"),
        ("la prima dell' anno , un po' tardi", "la prima dell'anno, un po' tardi"),
        ('He said " no " .', 'He said "no".'),
        ("¿ Por qué ?", "¿Por qué?"),
    ],
)
def test_detokenise(spaced, typed):
    assert detokenise(spaced) == typed


def test_only_the_old_sharp_s_changes():
    assert (
        modernise("Daß er muß, läßt Rußland ein bißchen Prozeß") == "Dass er muss, lässt Russland ein bisschen Prozess"
    )
    kept = "Straße Spaß Maß Muße Fuß Gruß groß bloß weiß ließ Gefäß süß außen saß Stoß"
    assert modernise(kept) == kept


def test_a_spanish_question_gets_its_accent():
    assert tidy("¿Donde vas? ¿Por que no? ¿Cuantos son? ¿Quieres que venga? ¿Cualquiera?") == (
        "¿Dónde vas? ¿Por qué no? ¿Cuántos son? ¿Quieres que venga? ¿Cualquiera?"
    )


def test_markup_goes_and_placeholders_become_gaps():
    assert tidy("(FR) <i>Hello</i>,  $unit.name|!\nTake %d coins.") == f"Hello, {GAP}! Take {GAP} coins."


def test_the_sieve_drops_english_and_repeats():
    kept = "Wir gehen heute Abend zusammen ins Kino."
    given = [kept, "This line was never translated.", f"{kept} Kommst du mit?"]
    assert list(Sieve("de").sift(given)) == [kept, "Kommst du mit?"]


def test_dictionary_lines_split_into_sentences_and_phrases(tmp_path):
    path = tmp_path / "de-en"
    path.write_text("Tür {f} | etw. an die Tür hängen | Mach die Tür zu/auf! [ugs.] :: door | Shut it!\n", "utf-8")
    assert list(read.ding(path, "de", sentences=True)) == ["Mach die Tür zu!"]
    assert list(read.ding(path, "de", sentences=False)) == [f"{GAP} an die Tür hängen"]
    assert list(read.ding(path, "en", sentences=True)) == ["Shut it!"]


def test_the_sieve_keeps_words_with_vowel_signs_whole():
    assert list(Sieve("hi").sift(["यह किताब बहुत अच्छी है।", "Click the button."])) == ["यह किताब बहुत अच्छी है।"]


def test_mozillas_messages_lose_their_names(tmp_path):
    with zipfile.ZipFile(tmp_path / "pack.xpi", "w") as archive:
        archive.writestr("a.ftl", "# Note\nsave = Sla op\ntab =\n    .title = Nieuw tabblad\n    *[other] Sluit ze")
    assert list(read.fluent(tmp_path / "pack.xpi", "nl")) == ["Sla op", "Nieuw tabblad", "Sluit ze"]


def test_a_source_finds_each_language_by_its_locale(tmp_path):
    for locale in ("es_AR", "es_ES", "nb_NO", "pt", "pt_BR", "hr", "sr", "sr@latin"):
        (tmp_path / f"{locale}.txt").touch()
    source = Source("game", "dialogue", "game", read.lines, "{}.txt", {"en": "C"}, translated=True)
    found = {code: [path.stem for path in source.files(tmp_path, code)] for code in ("es", "nb", "pt", "sh", "fi")}
    assert found == {"es": ["es_ES"], "nb": ["nb_NO"], "pt": ["pt", "pt_BR"], "sh": ["hr", "sr@latin"], "fi": []}
    with pytest.raises(ValueError, match=r"no text in C\.txt"):
        source.files(tmp_path, "en")
