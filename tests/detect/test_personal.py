from collections import Counter
from pathlib import Path

import pytest

from wordhint.detect.profile import Profile
from wordhint.languages.names import language_key
from wordhint.models.detection_pack import load_detector
from wordhint.text.words import WORD

SAMPLES = {
    language_key(path.stem): path.read_text("utf-8") for path in (Path(__file__).parents[2] / "Learning").glob("*.txt")
}
BRETON = """Dec'h ez on aet d'ar marc'had da brenañ bara ha frouezh. Brav e oa an amzer, ha kalz a dud a oa o vale el
liorzh. Va c'hoar a zo o chom en ur gêr vihan e-kichen ar stêr, hag eno e labour evel skolaerez. N'he deus ket a garr,
met plijout a ra dezhi mont war varc'h-houarn. Alies e komzomp diwar-benn al levrioù hon eus lennet e-pad ar goañv."""
OWN_TONGUE = """Zhuqa belkhor tivvi qen zhuqora. Tivvi okhra belkhori qen zhavvi, okhra qelzhu tivvora belkha. Qen zhuqa
okhrivi belzhu, zhavvora qelkhi tivvi okhor. Belkha qen zhuvvi okhra, qelzhi tivva zhuqori belkhor qen okhravi."""


def profile(text):
    return Profile.from_words(Counter(WORD.findall(text.lower())))


def languages(detector, texts):
    return [found.language for found in detector.identify_each(texts)]


@pytest.mark.parametrize(
    ("language", "text", "unseen"),
    [
        ("br", BRETON, "Warc'hoazh ez aimp da welet ar mirdi ha goude e tebrimp gant hor mignoned."),
        ("zhuqa", OWN_TONGUE, "Okhra zhavvi qen belkhavi tivvor qelzha."),
    ],
)
def test_a_language_from_one_small_file_wins_its_own_text_and_no_other(language, text, unseen):
    starter, learned = load_detector(), load_detector({language: profile(text)})
    assert starter.identify(unseen).language != language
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
    detector = load_detector({"chr": profile("ᏂᎦᏓ ᎠᏂᏴᏫ ᏂᎨᎫᏓᎸᎾ ᎠᎴ ᎤᏂᏠᏱ ᎤᎾᏕᎿ ᏚᏳᎧᏛ ᎨᏒᎢ")})
    assert languages(detector, ["ᎠᏂᏴᏫ ᎠᎴ ᏂᎦᏓ ᎨᏒᎢ", "ᐃᓄᐃᑦ ᓄᓇᖓᑦ", "ხვალ დილით"]) == ["chr", "und", "ka"]


def test_learned_words_count_for_their_language():
    assert load_detector().identify("zorblat").language != "fr"
    assert load_detector({"fr": profile("le zorblat et le zorblat")}).identify("zorblat").language == "fr"


def test_a_profile_without_words_adds_no_language():
    assert "elvish" not in load_detector({"elvish": Profile.from_words({})}).languages
