from collections import Counter
from pathlib import Path

import pytest

from wordhint.detect.profile import Profile
from wordhint.languages.names import language_key
from wordhint.models.detectors import load_detector
from wordhint.text.words import WORD

SAMPLES = {
    language_key(path.stem): path.read_text("utf-8") for path in (Path(__file__).parents[2] / "Learning").glob("*.txt")
}
ESPERANTO = """Hieraŭ matene mi iris al la bazaro por aĉeti panon kaj fruktojn. La vetero estis bela, kaj multaj homoj
promenis en la parko. Mia fratino loĝas en malgranda urbo apud la rivero, kie ŝi laboras kiel instruistino. Ŝi ne havas
aŭton, sed ŝi tre ŝatas bicikli. Ni ofte parolas pri libroj, kiujn ni legis dum la vintro. Ĉu vi volas veni kun ni?"""
OWN_TONGUE = """Zhuqa belkhor tivvi qen zhuqora. Tivvi okhra belkhori qen zhavvi, okhra qelzhu tivvora belkha. Qen zhuqa
okhrivi belzhu, zhavvora qelkhi tivvi okhor. Belkha qen zhuvvi okhra, qelzhi tivva zhuqori belkhor qen okhravi."""


def profile(text):
    return Profile.from_words(Counter(WORD.findall(text.lower())))


def languages(detector, texts):
    return [found.language for found in detector.identify_each(texts)]


@pytest.mark.parametrize(
    ("language", "text", "unseen"),
    [
        ("eo", ESPERANTO, "Morgaŭ ni vizitos la muzeon kaj poste manĝos kun niaj amikoj."),
        ("zhuqa", OWN_TONGUE, "Okhra zhavvi qen belkhavi tivvor qelzha."),
    ],
)
def test_a_language_from_one_small_file_wins_its_own_text_and_no_other(language, text, unseen):
    starter, learned = load_detector(), load_detector({language: profile(text)})
    assert starter.identify(unseen).language == "und"
    assert learned.identify(unseen).language == language
    others = [line for sample in SAMPLES.values() for line in sample.split(". ") if len(line) > 30]
    others += ["Kesho asubuhi tutakwenda sokoni kununua mkate.", "Заўтра мы пойдзем на рынак.", "qzkv wrtp xnbl ghjd"]
    assert languages(learned, others) == languages(starter, others)


def test_learning_the_sample_texts_keeps_every_verdict_on_other_languages():
    learned = load_detector({language: profile(text) for language, text in SAMPLES.items()})
    texts = [
        "a casa da minha mãe",
        "la casa del meu pare",
        "de man in het water",
        "det er en god dag for meg",
        "Hi Marta,",
    ]
    assert languages(learned, texts) == languages(load_detector(), texts) == ["pt", "ca", "nl", "nb", "und"]


def test_a_language_in_a_new_script_leaves_other_scripts_alone():
    detector = load_detector({"th": profile("พรุ่งนี้เช้าเราจะไปตลาด")})
    assert languages(detector, ["เราจะไปพรุ่งนี้", "ខ្ញុំទៅផ្សារ", "ხვალ დილით"]) == ["th", "und", "und"]


def test_learned_words_count_for_their_language():
    assert load_detector().identify("zorblat").language != "fr"
    assert load_detector({"fr": profile("le zorblat et le zorblat")}).identify("zorblat").language == "fr"


def test_a_profile_without_words_adds_no_language():
    assert "elvish" not in load_detector({"elvish": Profile.from_words({})}).languages
