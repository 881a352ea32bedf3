import tracemalloc
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhint.detect import scorer
from wordhint.detect.result import Span
from wordhint.errors import WordhintError
from wordhint.models.detection_pack import load_detector
from wordhint.text.formats.registry import format_of

SENTENCES = {
    "ar": "سنذهب إلى السوق غدا في الصباح لشراء الخبز.",
    "bg": "Утре сутринта ще отидем на пазара да купим хляб.",
    "bn": "আমরা কাল সকালে বাজারে যাব।",
    "ca": "Demà al matí anirem al mercat a comprar pa.",
    "cs": "Zítra ráno půjdeme na trh koupit chleba.",
    "da": "I morgen tidlig går vi på torvet for at købe noget brød.",
    "de": "Morgen früh gehen wir auf den Markt, um Brot zu kaufen.",
    "el": "Αύριο το πρωί θα πάμε στην αγορά για ψωμί.",
    "en": "Tomorrow morning we will go to the market to buy bread.",
    "es": "Mañana por la mañana iremos al mercado a comprar pan.",
    "fa": "فردا صبح برای خریدن نان به بازار می‌رویم.",
    "fi": "Huomenna aamulla menemme torille ostamaan leipää.",
    "fr": "Demain matin, nous irons au marché acheter du pain.",
    "he": "מחר בבוקר נלך לשוק לקנות לחם.",
    "hi": "कल सुबह हम रोटी खरीदने के लिए बाज़ार जाएंगे।",
    "hu": "Holnap reggel a piacra megyünk kenyeret venni.",
    "id": "Besok pagi kami bisa pergi ke toko karena uangnya sudah ada.",
    "is": "Í fyrramálið förum við á markaðinn að kaupa brauð.",
    "it": "Domani mattina andremo al mercato a comprare il pane.",
    "ja": "明日の朝、パンを買いに市場へ行きます。",
    "ko": "내일 아침에 빵을 사러 시장에 갈 거예요.",
    "lt": "Rytoj ryte eisime į turgų pirkti duonos.",
    "lv": "Rīt no rīta mēs iesim uz tirgu pirkt maizi.",
    "mk": "Утре наутро ќе одиме на пазар да купиме леб.",
    "ms": "Pagi esok kami mahu pergi ke kedai kerana wang sudah ada.",
    "nb": "I morgen tidlig går vi på torget for å kjøpe noe brød.",
    "nl": "Morgenochtend gaan we naar de markt om brood te kopen.",
    "pl": "Jutro rano pójdziemy na targ kupić chleb.",
    "pt": "Amanhã de manhã vamos ao mercado comprar pão.",
    "ro": "Mâine dimineață mergem la piață să cumpărăm pâine.",
    "ru": "Завтра утром мы пойдём на рынок за хлебом.",
    "sh": "Sutra ujutro idemo na tržnicu kupiti kruh.",
    "sk": "Zajtra ráno pôjdeme na trh kúpiť chlieb.",
    "sl": "Jutri zjutraj bomo šli na tržnico po kruh.",
    "sv": "I morgon bitti går vi till torget och köper bröd.",
    "ta": "நாளை காலை நாங்கள் சந்தைக்குச் செல்வோம்.",
    "tl": "Bukas ng umaga ay pupunta kami sa palengke para bumili ng tinapay.",
    "tr": "Yarın sabah ekmek almak için pazara gideceğiz.",
    "uk": "Завтра вранці ми підемо на ринок по хліб.",
    "ur": "کل صبح ہم روٹی خریدنے کے لیے بازار جائیں گے۔",
    "vi": "Sáng mai chúng tôi sẽ đi chợ mua bánh mì.",
    "zh": "我们明天早上去市场买面包。",
}
SENTENCES |= {
    "af": "Ek het gister vir my suster gesê dat ons nie môre kan kom nie.",
    "am": "ነገ ጠዋት ዳቦ ለመግዛት ወደ ገበያ እንሄዳለን።",
    "az": "Sabah səhər çörək almaq üçün bazara gedəcəyik.",
    "ba": "Иртәгә иртән беҙ икмәк алырға баҙарға барабыҙ.",
    "be": "Заўтра раніцай мы пойдзем на рынак па хлеб.",
    "bo": "ང་ཚོ་སང་ཉིན་ཞོགས་པ་ཁྲོམ་ལ་འགྲོ་གི་ཡིན།",
    "cy": "Bore yfory byddwn yn mynd i'r farchnad i brynu bara.",
    "dv": "މާދަމާ ހެނދުނު އަހަރެމެން ބާޒާރަށް ދާނަން.",
    "eo": "Morgaŭ matene ni iros al la bazaro por aĉeti panon.",
    "et": "Homme hommikul läheme turule leiba ostma.",
    "eu": "Bihar goizean azokara joango gara ogia erostera.",
    "fo": "Í morgin fara vit til handils at keypa breyð, tí eg havi einki.",
    "fy": "Moarn geane wy nei de merk om bôle te keapjen.",
    "ga": "Rachaimid go dtí an margadh maidin amárach chun arán a cheannach.",
    "gd": "Thèid sinn dhan mhargaidh madainn a-màireach agus tha mi ag iarraidh aran.",
    "gl": "Mañá pola mañá imos ao mercado mercar unha barra de pan.",
    "gu": "કાલે સવારે અમે બજારમાં જઈશું.",
    "ha": "Gobe da safe za mu je kasuwa domin mu sayi burodi.",
    "ht": "Demen maten nou pral nan mache pou nou achte pen.",
    "hy": "Վաղը առավոտյան մենք գնալու ենք շուկա։",
    "ig": "Anyị ga-aga ahịa echi n'ụtụtụ ịzụta achịcha.",
    "jv": "Sesuk esuk aku arep lunga menyang pasar kanggo tuku roti.",
    "ka": "ხვალ დილით ბაზარში წავალთ.",
    "kk": "Ертең таңертең біз нан алу үшін базарға барамыз.",
    "km": "ព្រឹកស្អែកយើងនឹងទៅផ្សារ។",
    "kn": "ನಾಳೆ ಬೆಳಿಗ್ಗೆ ನಾವು ಮಾರುಕಟ್ಟೆಗೆ ಹೋಗುತ್ತೇವೆ.",
    "ku": "Em ê sibê ji bo kirîna nan biçin bazarê.",
    "ky": "Эртең эртең менен биз нан алуу үчүн базарга барабыз.",
    "la": "Cras mane ad forum ibimus ut panem emamus.",
    "lb": "Muer de Moie gi mir op de Maart fir Brout ze kafen.",
    "lo": "ມື້ອື່ນເຊົ້າພວກເຮົາຈະໄປຕະຫຼາດ",
    "mg": "Handeha any an-tsena izahay rahampitso maraina mba hividy mofo.",
    "mi": "Ka haere mātou ki te mākete āpōpō ki te hoko parāoa.",
    "ml": "നാളെ രാവിലെ ഞങ്ങൾ ചന്തയിൽ പോകും.",
    "mn": "Бид маргааш өглөө талх авахаар зах руу явна.",
    "mr": "उद्या सकाळी आम्ही भाकरी आणण्यासाठी बाजारात जाणार आहोत.",
    "mt": "Għada filgħodu se mmorru s-suq biex nixtru l-ħobż.",
    "my": "မနက်ဖြန်မနက် ကျွန်တော်တို့ ဈေးကို သွားမယ်။",
    "ne": "हामी भोलि बिहान रोटी किन्न बजार जान्छौं।",
    "nn": "Eg veit ikkje kva dei skal kjøpe på torget i morgon.",
    "oc": "Deman de matin anarem al mercat per crompar de pan amb los enfants.",
    "or": "ଆମେ କାଲି ସକାଳେ ବଜାରକୁ ଯିବୁ।",
    "pa": "ਅਸੀਂ ਕੱਲ੍ਹ ਸਵੇਰੇ ਬਾਜ਼ਾਰ ਜਾਵਾਂਗੇ।",
    "ps": "موږ به سبا سهار د ډوډۍ اخیستلو لپاره بازار ته ځو.",
    "rw": "Ejo mu gitondo tuzajya ku isoko kugura umugati n'ibindi.",
    "sd": "اسان سڀاڻي صبح جو ماني وٺڻ لاءِ بازار وينداسين.",
    "si": "අපි හෙට උදේ වෙළඳපොළට යනවා.",
    "so": "Berri subax waxaan aadi doonnaa suuqa si aan rooti u soo iibsanno.",
    "sq": "Nesër në mëngjes do të shkojmë në treg për të blerë bukë.",
    "st": "Hosane hoseng re tla ya mmarakeng ho ya reka bohobe.",
    "su": "Isuk urang bakal indit ka pasar pikeun meuli roti jeung endog.",
    "sw": "Kesho asubuhi tutakwenda sokoni kununua mkate.",
    "te": "రేపు ఉదయం మేము మార్కెట్‌కు వెళ్తాము.",
    "tg": "Мо пагоҳ барои харидани нон ба бозор меравем.",
    "th": "พรุ่งนี้เช้าเราจะไปตลาด",
    "tk": "Biz ertir irden çörek almak üçin bazara gideris.",
    "tn": "Kamoso mo mosong re tla ya kwa mmarakeng go reka senkgwe.",
    "ts": "Mundzuku nimixo hi ta ya emakete ku ya xava xinkwa.",
    "tt": "Иртәгә иртән без ипи алыр өчен базарга барабыз.",
    "ug": "بىز ئەتە ئەتىگەندە نان ئالغىلى بازارغا بارىمىز.",
    "uz": "Ertaga ertalab non sotib olish uchun bozorga boramiz.",
    "xh": "Ngomso kusasa ndiza kuya evenkileni kwaye ndifuna ukuthenga isonka.",
    "yi": "מאָרגן אין דער פֿרי וועלן מיר גיין אין מאַרק קויפֿן ברויט.",
    "yo": "A máa lọ sí ọjà ní àárọ̀ ọ̀la láti ra búrẹ́dì.",
    "zu": "Kusasa ekuseni ngizoya esitolo futhi ngifuna ukuthenga isinkwa.",
}
EN, FR, DE = SENTENCES["en"], SENTENCES["fr"], SENTENCES["de"]

detector = load_detector()


def passages(text):
    return [(span.language, text[span.start : span.end]) for span in detector.identify(text).spans]


def test_the_sentences_cover_every_language():
    assert detector.languages == tuple(sorted(SENTENCES))


@pytest.mark.parametrize("language", SENTENCES)
def test_every_language_in_any_case_or_normal_form(language):
    text = SENTENCES[language]
    found, decomposed = detector.identify(text), detector.identify(unicodedata.normalize("NFD", text))
    assert found.language == decomposed.language == detector.identify(text.upper()).language == language
    assert decomposed.confidence == pytest.approx(found.confidence, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("PLEASE CLOSE THE GATE BEHIND YOU", "en"),
        ("我們明天在車站見面", "zh"),
        ("Сутра ујутру идемо на пијацу да купимо хлеб.", "sh"),
        ("l'ete dernier, j'etais a l'ecole", "fr"),
        ("zitra rano pujdeme na trh", "cs"),
        ("toi khong biet ban dang lam gi", "vi"),
        ("Straße", "de"),
        ("good morning", "en"),
        ("the", "en"),
        ("GUTEN MORGEN", "de"),
        ("EINLEITUNG", "de"),
        ("Sooooo good, thanks", "en"),
        ("Bu þehir çok kalabalýk ve sýcak", "tr"),
        ("İSTANBUL'DA KIŞ", "tr"),
        ("ştiinţă şi învăţământ", "ro"),
        ("ذَهَبَ الوَلَدُ إِلَى المَدْرَسَةِ", "ar"),
        ("Donau\u00addampf\u00adschiff\u00adfahrt", "de"),
        ("Sonnenblumenkernbrotrezept", "de"),
        ("Voir https://example.org/how-to-buy-the-best-bread-in-the-whole-world demain matin", "fr"),
        ("Écris vite à the.best.bakery.in.town@example.org", "fr"),
    ],
)
def test_as_people_write(text, language):
    assert detector.identify(text).language == language


@pytest.mark.parametrize(
    "text",
    [
        "Hi Marta,",
        "a",
        "taxi",
        "qzkv wrtp xnbl ghjd mmfq",
        "фыва прол джэъ ячсм",
        "aaaaaaaaaaaaaaaaaaaaaaaa",
        "Warc'hoazh vintin ez aimp d'ar marc'had da brenañ bara.",
        "Ugma sa buntag moadto mi sa merkado aron mopalit og pan.",
        "Ыран ирхине эпир пасара ҫӑкӑр илме каятпӑр.",
        "ᐃᓄᐃᑦ ᓄᓇᖓᑦ",
    ],
)
def test_too_little_nonsense_and_other_languages_give_und_with_a_best_guess(text):
    found = detector.identify(text)
    assert found.language == "und"
    assert found.candidates


@pytest.mark.parametrize(
    "text", ["", " \n", "12.5 + 7 = 19.5", "https://example.org/the/best", "3f9a0c77e1", "🙂\ufe0f"]
)
def test_a_text_without_words_has_no_candidates(text):
    found = detector.identify(text)
    assert (found.language, found.confidence, found.candidates, found.spans) == ("und", 0, (), ())


@pytest.mark.parametrize("text", ["Hello!", "Hi Marta, I ", "# TODO: ", "OK", "Bump version", "Fix typo in README"])
def test_short_text_leans_to_what_people_mostly_write(text):
    found = detector.identify(text)
    assert found.candidates[0].language == "en"
    assert found.language == "en" or found.is_too_short


def test_a_short_commit_subject_is_sure():
    assert detector.identify("Fix typo in README").language == "en"


def test_named_candidates_start_level():
    def odds(found):
        return dict(found.candidates)["en"] / dict(found.candidates)["de"]

    assert odds(detector.identify("hand")) > 1.5 * odds(load_detector(languages=["en", "de"]).identify("hand"))


@pytest.mark.parametrize(
    ("text", "is_too_short"),
    [("", True), ("taxi", True), ("Hi Marta,", True), ("qzkv wrtp xnbl ghjd mmfq", False), ("Καλημέρα", False)],
)
def test_too_short_is_told_from_not_sure(text, is_too_short):
    assert detector.identify(text).is_too_short == is_too_short


@pytest.mark.parametrize("name", ["山田太郎", "田中花子", "高橋", "林明子", "小林大輔", "東京大学"])
def test_a_name_in_kanji_is_not_surely_chinese(name):
    assert detector.identify(name).language in ("ja", "und")


@pytest.mark.parametrize("between", [" | ", " · ", ", ", " / ", "\n"])
@pytest.mark.parametrize(
    "names",
    [
        "English,简体中文,繁體中文,日本語",
        "English,Deutsch,Español,Français,日本語,한국어,Português,Русский,简体中文",
        "Deutsch,Español,Italiano,Nederlands,Polski,Türkçe,Tiếng Việt,Русский,Українська,العربية,فارسی,हिन्दी,ไทย",
        "english,français,español,português,русский,українська,polski,čeština",
    ],
)
def test_a_row_of_language_names_does_not_decide_a_page(names, between):
    row = between.join(names.split(","))
    for language in ("en", "de"):
        for text in (f"{row}\n\n{SENTENCES[language]}", f"{SENTENCES[language]}\n\n{row}"):
            assert detector.identify(text).language == language
            assert len(passages(text)) == 1 or between == ", "  # With commas, Han names read as a Chinese sentence.


def test_a_long_list_in_one_language_is_a_passage():
    shopping = "\n".join(["Zwiebeln", "Kartoffeln", "Äpfel", "Käse", "Würstchen", "Gemüse", "Zahnpasta"] * 3)
    assert [language for language, _ in passages(f"{EN}\n{shopping}")] == ["en", "de"]


def test_mixed_text_is_split_by_sentence():
    text = f"{EN} {EN} {FR}\n\n{DE}"
    found = detector.identify(text)
    assert passages(text) == [("en", f"{EN} {EN}"), ("fr", FR), ("de", DE)]
    assert found.language == next(iter(found.shares)) == "en"
    assert found.shares["fr"] == sum(map(str.isalpha, FR)) / sum(map(str.isalpha, text))


def test_links_and_numbers_do_not_decide_the_main_language():
    text = f"See the report on this at https://example.org/{'a-long-path/' * 9} or call {'12 ' * 30}today. {FR}"
    found = detector.identify(text)
    assert (found.language, [span.language for span in found.spans]) == ("fr", ["en", "fr"])


def test_spans_count_decomposed_accents_and_astral_characters():
    french = unicodedata.normalize("NFD", FR)
    assert passages(f"🙂 {french} {EN}") == [("fr", french), ("en", EN)]


def test_a_missing_full_stop_does_not_hide_a_passage():
    assert passages(f"{EN[:-1]} {DE}") == [("en", EN[:-1] + " "), ("de", DE)]


@pytest.mark.parametrize(
    "aside",
    [
        "We met Jean-Baptiste de la Fontaine and Wolfgang Amadeus Mozart there.",
        "It was pure schadenfreude, with a certain je ne sais quoi.",
        "“C'est la vie.”",
        "She said “ich bin ein Berliner” and left.",
        "Merci beaucoup!",
    ],
)
def test_a_name_a_loanword_or_a_short_quotation_is_no_passage(aside):
    for text in (f"{EN} {aside} {EN}", f"{EN} {aside}", f"{aside} {EN}"):
        assert [language for language, _ in passages(text)] == ["en"]


def test_a_passage_in_a_language_that_we_lack():
    breton = "Goude-se ez aimp d'ar marc'had da brenañ bara ha laezh gant hor mignoned."
    assert passages(f"{EN} {breton}") == [("en", EN), ("und", breton)]


def test_code_is_not_taken_for_prose():
    script = "".join(f"if the_file_{n} is not open: print('could not read the file')\n" for n in range(40))
    prose = format_of("markdown", None).prose(f"{FR}\n\n```python\n{script}```\n")
    assert detector.identify(prose).spans == (Span(0, len(FR), "fr"),)


def test_languages_narrow_the_candidates():
    narrow = load_detector(languages=["German", "EN"])
    assert narrow.languages == ("de", "en")
    assert narrow.identify("garden party tonight").language == "en"
    assert {candidate.language for candidate in narrow.identify("hand").candidates} == {"de", "en"}
    assert narrow.identify(SENTENCES["nl"]).language == "und"
    with pytest.raises(WordhintError, match="Klingon"):
        load_detector(languages=["Klingon"])


def test_a_language_that_cannot_be_detected_leaves_the_rest_of_the_list():
    narrow = load_detector(languages=["de", "Cornish", "hr", "bs", "sr-Latn"])
    assert (narrow.languages, narrow.undetectable) == (("de", "sh"), ("kw",))


def test_pieces_give_the_same_result_as_the_whole(monkeypatch):
    text = f"{EN} {EN} Okay.\n{FR} {FR} {FR} {FR} {FR}\n{DE} " * 20
    whole = detector.identify(text)
    assert (whole.language, len(whole.spans)) == ("fr", 60)
    assert detector.identify_pieces(text.splitlines(keepends=True)).spans == whole.spans
    monkeypatch.setattr(scorer, "PIECE", 150)
    assert detector.identify(text) == whole


def test_endless_sentences_and_words():
    assert detector.identify("the quick brown fox " * 20_000).spans == (Span(0, 400_000, "en"),)
    assert detector.identify("x" * 300_000).language == "und"


PIECES = [*SENTENCES.values(), *" \n.!?\"'@/\x00\x1a\x1e\x1f\u0301\u200d\ud800\U0010ffff1", "Paris", "ok"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=8).map("".join)


@given(st.lists(texts, max_size=5))
def test_the_bulk_forms_agree_with_the_single_one(batch):
    singles = [detector.identify(text) for text in batch]
    assert detector.identify_each(batch) == singles
    names = [detector.judge.names[place] for place in detector.name_each(batch).languages]
    assert names == [found.language for found in singles]


def test_a_huge_text_among_others_takes_no_more_memory_than_by_itself():
    batch = ["Nous partons demain matin.", "Ja. Das geht. " * 150_000, "", "We leave tomorrow morning."]
    singles = [detector.identify(text) for text in batch]
    tracemalloc.start()
    together, verdicts = detector.identify_each(batch), detector.name_each(batch)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert together == singles
    assert [detector.judge.names[place] for place in verdicts.languages] == ["fr", "de", "und", "en"]
    assert peak < 50e6


@given(texts)
def test_results_are_well_formed(text):
    found = detector.identify(text)
    probabilities = [candidate.probability for candidate in found.candidates]
    assert probabilities == sorted(probabilities, reverse=True)
    assert sum(probabilities) <= 1.0001
    bounds = [0, *(bound for span in found.spans for bound in span[:2]), len(text)]
    assert bounds == sorted(bounds)
    assert all(text[span.start].isalpha() or unicodedata.category(text[span.start])[0] in "MC" for span in found.spans)
