import pytest

from starter import corpus_readers as read
from starter.corpus import SOURCES
from starter.corpus_cleaning import Sieve, detokenise, modernise, restore_accents, tidy, without_invented_words
from starter.notice import NOTICE, notice
from starter.packages import PACKAGES
from wordhint.languages.offensive import is_offensive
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


def test_italian_accents_are_restored():
    assert restore_accents("Perche' e' cosi'? C'e' un po' d'acqua") == "Perché è così? C'è un po' d'acqua"


def test_markup_goes_and_placeholders_become_gaps():
    assert tidy("(FR) <i>Hello</i>,  $unit.name|!\nTake %d coins.") == f"Hello, {GAP}! Take {GAP} coins."


def test_the_sieve_drops_english_repeats_and_obscenities():
    kept = "Wir gehen heute Abend zusammen ins Kino."
    given = [kept, "This line was never translated.", f"Das ist doch Scheiße. {kept} Kommst du mit?"]
    assert list(Sieve("de").sift(given)) == [kept, "Kommst du mit?"]


def test_a_story_loses_its_own_names():
    story = ["Delfador is in the house."] * 5 + ["It is in the way that we do it."] * 200
    assert without_invented_words(story, "en")[0] == f"{GAP} is in the house."


def test_dictionary_lines_split_into_sentences_and_phrases(tmp_path):
    path = tmp_path / "de-en"
    path.write_text("Tür {f} | etw. an die Tür hängen | Mach die Tür zu/auf! [ugs.] :: door | Shut it!\n", "utf-8")
    assert list(read.ding(path, "de", sentences=True)) == ["Mach die Tür zu!"]
    assert list(read.ding(path, "de", sentences=False)) == [f"{GAP} an die Tür hängen"]
    assert list(read.ding(path, "en", sentences=True)) == ["Shut it!"]


@pytest.mark.parametrize(
    ("language", "offensive", "innocent"),
    [
        ("en", "Fucking bullshit bitch's retarded", "class assess Scunthorpe cocktail shiitake Dickens title Niger"),
        ("de", "Scheiße beschissen Arschloch fucking", "dick Marsch Barsch Scheibe Schwanz Fichte Mongolei"),
        ("fr", "merde l'enculé connards d’emmerder", "retard baiser concert culture connaît député"),
        ("it", "cazzo incazzato stronzate", "con culto figura scopare stronzio puttanesca negozio"),
        ("es", "puta jodido gilipollas", "con negro disputa computadora pollo cálculo folleto"),
    ],
)
def test_offensive_words(language, offensive, innocent):
    words = f"{offensive} {innocent}".split()
    assert [word for word in words if is_offensive(word, language)] == offensive.split()


def test_the_shipped_notice_credits_every_source():
    assert {source.package for source in SOURCES} <= PACKAGES.keys()
    assert NOTICE.read_text("utf-8") == notice(), "Run starter.notice.write_notice()."
