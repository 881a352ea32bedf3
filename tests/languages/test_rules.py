import re
import tomllib
import unicodedata

import pytest

from wordhint.languages.names import language_code
from wordhint.languages.offensive import is_offensive
from wordhint.languages.rules import languages_with_rules, rules_file, rules_of
from wordhint.text.forgetting import forgotten_as, forms_to_forget
from wordhint.text.sentences import is_mid_sentence, last_sentence
from wordhint.text.tokens import MARKS, short_tokens, starts_sentence
from wordhint.text.words import begun_word, fold, normalise

SENTENCES = {
    "ar": "قال د. أحمد نعم؟", "bg": "Живее на ул. Витоша днес.", "bn": "আজ ড. রহমান এসেছেন।",
    "ca": "Ha vingut la Sra. Puig.", "cs": "Přijde např. 3. května domů.", "da": "Han lagde sig.",
    "de": "Das ist u. a. am 3. Mai, z. B. hier.", "el": "Ήρθε ο κ. Νίκος;", "en": "Ask Mrs. Lee et al. for it.",
    "es": "Vino la Sra. García.", "fa": "در ص. دوم است؟", "fi": "Tulen esim. 3. päivänä.",
    "fr": "Voir p. ex. M. Dupont.", "he": "פגשתי את ד״ר כהן.", "hi": "आज डॉ. शर्मा आए।",
    "hu": "Jön pl. 3. napján.", "id": "Kami ke Jl. Merdeka.", "is": "Hann kemur t. d. 3. maí.",
    "it": "Ecco il sig. Rossi.", "ko": "오늘 만나요.", "lt": "Yra pvz. toks.", "lv": "Būs piem. 3. maijā.",
    "mk": "Живее на ул. Партизанска.", "ms": "Ini Pn. Aminah.", "nb": "Det er f. eks. 17. mai.",
    "nl": "Dhr. Smit weet het al.", "pl": "Mieszka np. na ul. Długiej.", "pt": "Falei com a Sra. Silva.",
    "ro": "Stă pe str. Mare.", "ru": "Это т. е. на ул. Мира.", "sh": "Dolazi npr. 3. svibnja.",
    "sk": "Príde napr. 3. mája.", "sl": "Pride npr. 3. maja.", "sv": "Det gäller t. ex. bl. a. henne.",
    "ta": "இவர் திரு. குமார்.", "tl": "Dumating si Gng. Cruz.", "tr": "Doç. Ali 3. katta, bunu al.",
    "uk": "Живе на вул. Франка.", "ur": "وہ آج آئے۔", "vi": "Tôi ở TP. Huế.",
}  # fmt: skip
"""One whole sentence in each language."""
OFFENSIVE = {
    "ar": "شرموطة كسر", "bg": "курва курс", "bn": "খানকি খান", "ca": "gilipolles pollastre", "cs": "kurva kurz",
    "da": "røvhul slut", "de": "Arschloch dick", "el": "Μαλάκας μαλακός", "en": "slut assess", "es": "gilipollas negro",
    "fa": "جنده کس", "fi": "vittu vitamiini", "fr": "d'enculé baiser", "he": "שרמוטה כוס", "hi": "चूतिया चूना",
    "hu": "kibaszott szarvas", "id": "kontol kontrol", "is": "negri negla", "it": "cazzo cazzuola", "ko": "씨발 시발점",
    "lt": "šūdas sūnus", "lv": "sūds sūdzība", "mk": "пичка курс", "ms": "pukimak pukul", "nb": "fitte slutt",
    "nl": "klootzak kanker", "pl": "kurwa pedał", "pt": "caralho computador", "ro": "pizdă curte", "ru": "блядь рубля",
    "sh": "jebem kurs", "sk": "kokot kokos", "sl": "pizda kura", "sv": "fitta slut", "ta": "தேவடியா தேவை",
    "tl": "tangina tanghali", "tr": "SİKTİR SIK", "uk": "хуйня ЄБРР", "ur": "چوتیا چوتھا", "vi": "địt đi",
}  # fmt: skip
"""An obscenity or a slur, and an innocent word that is like it or like one."""


def tokens(language, text):
    return " ".join(short_tokens(text, rules_of(language))[1:])


@pytest.mark.parametrize("language", SENTENCES)
def test_a_sentence_ends_at_its_end_and_nowhere_else(language):
    rules, sentence = rules_of(language), SENTENCES[language]
    found = tokens(language, sentence).split()
    assert found.index("<s>") == len(found) - 1
    assert last_sentence(f"{sentence} {sentence[:-1]}", rules) == sentence[:-1]
    assert [
        space.end() for space in re.finditer(" ", sentence) if not is_mid_sentence(sentence[: space.end()], rules)
    ] == []
    assert not is_mid_sentence(sentence + " ", rules)


@pytest.mark.parametrize("language", SENTENCES)
def test_words_never_to_suggest(language):
    assert [is_offensive(word, language) for word in OFFENSIVE[language].split()] == [True, False]


@pytest.mark.parametrize("language", languages_with_rules())
def test_a_file_is_well_formed(language):
    text, rules = rules_file(language).read_text("utf-8"), rules_of(language)
    data = tomllib.loads(text)
    assert language_code(language) == language and unicodedata.is_normalized("NFC", text)
    assert set(data) <= {*vars(rules), "secrets"} and "secrets" not in list(data)[:-1]
    words = {"labels", "fields", "verbs", "links", "roles", "pointers", "cues", "comparisons", "remarks", "topics"}
    assert set(data.get("secrets", ())) <= words
    assert all(typed and meant and typed != meant for typed, meant in rules.sounds)
    keys = "".join(rules.keyboard)
    assert len(set(keys)) == len(keys) >= 25


@pytest.mark.parametrize("name", ["af", "elvish", "", "../defaults"])
def test_any_other_language_has_the_defaults(name):
    assert tokens(name, "Dr. A. Smit; sig. Ja") == "Dr <gap> Smit <pause> sig <s> Ja"
    assert is_offensive("Fucking", name) and not is_offensive("duck", name)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Es war 1989. Dann am 3.10. kam", "Es war <number> <s> Dann am <number> kam"),
        ("de", "Liste:\n1. Erster", "Liste <pause> <number> <s> Erster"),
        ("en", "Lee et al. met Dr. J. Ng", "Lee et <gap> met Dr <gap> Ng"),
        ("en", "I am 3. So; yes", "I am <number> <s> So <pause> yes"),
        ("it", "Un po’ dell'acqua, un po'di 'vino'", "Un po' dell' acqua <pause> un po' di vino"),
        ("en", "l'école, 'po'", "l'école <pause> po"),
        ("ca", "L'il·lusió d'una peŀlícula", "L' il·lusió d' una pel·lícula"),
        ("es", "¿Dónde? Hola, ¡qué bien!", "<question> Dónde <s> Hola <pause> <question> qué bien <s>"),
        ("el", "Οι ΗΠΑ ΣΗΜΕΡΑ", "Οι ΗΠΑ <gap>"),
        ("ar", "كَتَبَ الـــولد، أمس", "كتب الولد <pause> أمس"),
        ("he", "שָׁלוֹם צה״ל", "שלום צה״ל"),
        ("fa", "مي\u200cكنم", "می\u200cکنم"),
        ("ro", "Şi aţi", "Și ați"),
        ("tr", "Şu iş", "Şu iş"),
        ("uk", "пʼять п’ять", "п'ять п'ять"),
    ],
)
def test_tokens(language, text, expected):
    assert tokens(language, text) == expected


@pytest.mark.parametrize(("text", "is_first"), [("Sí. ", True), ("Sí. ¿", True), ("Sí, ¿", False), ("Sí ", False)])
def test_the_word_after_an_opening_question_mark(text, is_first):
    history = [MARKS.index(token) if token in MARKS else len(MARKS) for token in short_tokens(text, rules_of("es"))]
    assert starts_sentence(history) == is_first


@pytest.mark.parametrize(
    ("language", "word", "capitalised", "upper"),
    [
        ("tr", "ışık", "Işık", "IŞIK"),
        ("tr", "izmir", "İzmir", "İZMİR"),
        ("nl", "ijsje", "IJsje", "IJSJE"),
        ("en", "ijssel", "Ijssel", "IJSSEL"),
        ("el", "όμως", "Όμως", "ΟΜΩΣ"),
        ("el", "προϊόν", "Προϊόν", "ΠΡΟΪΟΝ"),
        ("fr", "été", "Été", "ÉTÉ"),
    ],
)
def test_case(language, word, capitalised, upper):
    rules = rules_of(language)
    assert (rules.capitalise(word), rules.upper(word), normalise(capitalised, rules)) == (capitalised, upper, word)


@pytest.mark.parametrize(
    ("word", "beginnings"),
    [
        ("가방", "ㄱ 가 갑 가바"),
        ("과자", "고 과 괒"),
        ("닭고기", "달 닭"),
        ("달걀", "닭"),
        ("ещё", "еще"),
        ("φίλους", "φιλουσ ΦΙΛΟΥΣ"),
        ("pel·lícula", "pel· pelli"),
        ("می\u200cکنم", "میک می\u200cک"),
        ("أحمد", "احم أَح"),
        ("שלום", "שָׁל שלומ"),
        ("ज़रूर", "जर"),
        ("știu", "şt st"),
    ],
)
def test_a_typed_beginning_folds_to_a_prefix(word, beginnings):
    for typed in beginnings.split():
        assert begun_word(f"- {typed}") == typed and fold(word).startswith(fold(normalise(typed)))


def test_other_syllables_do_not():
    assert not any(fold("가방").startswith(fold(typed)) for typed in "각나거")


@pytest.mark.parametrize(
    ("language", "written", "forgotten"),
    [("tr", "Işık", "işık"), ("tr", "IŞIK", "işik"), ("ca", "col·legi", "legi"), ("ro", "Ştefan", "ştefan"),
     ("fa", "كيوان", "كيوان")],
)  # fmt: skip
def test_what_release_0_1_0_hashed_still_matches(language, written, forgotten):
    assert forgotten in forgotten_as(normalise(written, rules_of(language)))


def test_a_word_is_found_however_its_language_counts_it():
    assert forms_to_forget("كَتَبَ") >= {"كتب", "كَتَبَ"}
