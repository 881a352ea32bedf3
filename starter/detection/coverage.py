"""Which languages detection knows, and where the words of each come from. A further language is one more line."""

from dataclasses import dataclass, field

_LATIN = "ca cs da de en es fi fr hu id is it lt lv ms nb nl pl pt ro sh sk sl sv tl tr vi"
MEASURED = dict.fromkeys(_LATIN.split(), "Latin") | dict.fromkeys(["bg", "mk", "ru", "uk"], "Cyrillic")
"""The languages whose frequencies wordfreq has, with their scripts."""
MEASURED |= dict.fromkeys(["ar", "fa", "ur"], "Arabic") | {"bn": "Bengali", "el": "Greek", "he": "Hebrew"}
MEASURED |= {"hi": "Devanagari", "ja": "Han Hiragana Katakana", "ko": "Hangul", "ta": "Tamil", "zh": "Han"}

FURTHER_FORMS = {"bg": "bul", "da": "dan", "hu": "hun", "is": "isl", "lt": "lit", "lv": "lav", "ro": "ron"}
"""Tesseract's lists for languages whose frequencies stop at one in a million."""
FURTHER_FORMS |= {"sh": "hrv", "sk": "slk", "sl": "slv", "tl": "fil", "tr": "tur"}


@dataclass(frozen=True)
class Evidence:
    """What each source calls a language. MediaWiki, LibreOffice and An Crúbadán go by its code, if they have it."""

    script: str = "Latin"
    tesseract: str = ""
    justext: str = ""
    onboard: str = ""
    mediawiki: str = ""
    libreoffice: str = ""
    udhr: str = ""
    """The Universal Declaration of Human Rights, for languages that have next to no other running text."""
    kin: dict[str, float] = field(default_factory=dict)
    """Measured relatives. A listed word that one of them has gets this share of its frequency there."""


ESTIMATED = {
    "af": Evidence("Latin", "afr", "Afrikaans", kin={"nl": 1.0}),
    "am": Evidence("Ethiopic"),
    "az": Evidence("Latin", "aze", "Azerbaijani", kin={"tr": 0.3}),
    "ba": Evidence("Cyrillic"),
    "be": Evidence("Cyrillic", "bel", "Belarusian", kin={"ru": 0.3, "uk": 0.3}),
    "bo": Evidence("Tibetan"),
    "cy": Evidence("Latin", "cym", "Welsh"),
    "dv": Evidence("Thaana", udhr="div"),
    "eo": Evidence("Latin", "epo", "Esperanto", "eo_XX"),
    "et": Evidence("Latin", "est", "Estonian"),
    "eu": Evidence("Latin", "eus", "Basque", kin={"es": 0.02}),
    "fo": Evidence("Latin", "fao", kin={"is": 0.3, "da": 0.05}),
    "fy": Evidence("Latin", "fry", "West_Frisian", kin={"nl": 0.2}),
    "ga": Evidence("Latin", "gle", "Irish", "ga_IE"),
    "gd": Evidence("Latin", "gla", onboard="gd_GB"),
    "gl": Evidence("Latin", "glg", "Galician", kin={"pt": 0.7, "es": 0.5}),
    "gu": Evidence("Gujarati"),
    "ha": Evidence(udhr="hau_NG"),
    "ht": Evidence("Latin", "hat", kin={"fr": 0.02}),
    "hy": Evidence("Armenian"),
    "ig": Evidence(justext="Igbo", udhr="ibo"),
    "jv": Evidence("Latin", "jav", "Javanese", kin={"id": 0.1}),
    "ka": Evidence("Georgian", justext="Georgian"),
    "kk": Evidence("Cyrillic", "kaz", "Kazakh", mediawiki="kk-cyrl", kin={"ru": 0.05}),
    "km": Evidence("Khmer"),
    "kn": Evidence("Kannada"),
    "ku": Evidence("Latin", "kmr", "Kurdish", mediawiki="ku-latn", libreoffice="kmr@latin", kin={"tr": 0.02}),
    "ky": Evidence("Cyrillic", "kir", "Kyrgyz", kin={"ru": 0.05}),
    "la": Evidence("Latin", "lat", "Latin"),
    "lb": Evidence("Latin", "ltz", "Luxembourgish", "lb_LU", kin={"de": 0.1, "fr": 0.02}),
    "lo": Evidence("Lao"),
    "mg": Evidence(udhr="plt"),
    "mi": Evidence("Latin", "mri", udhr="mri"),
    "ml": Evidence("Malayalam"),
    "mn": Evidence("Cyrillic", "mon", kin={"ru": 0.02}),
    "mr": Evidence("Devanagari", "mar", "Marathi", kin={"hi": 0.5}),
    "mt": Evidence("Latin", "mlt", "Maltese", kin={"it": 0.05}),
    "my": Evidence("Myanmar"),
    "ne": Evidence("Devanagari", "nep", "Nepali", kin={"hi": 0.3}),
    "nn": Evidence(justext="Norwegian_Nynorsk", kin={"nb": 1.0}),
    "oc": Evidence("Latin", "oci", "Occitan", kin={"ca": 0.2, "fr": 0.05}),
    "or": Evidence("Oriya"),
    "pa": Evidence("Gurmukhi"),
    "ps": Evidence("Arabic", "pus", kin={"fa": 0.1}),
    "rw": Evidence(udhr="kin"),
    "sd": Evidence("Arabic", "snd", kin={"ur": 0.1}),
    "si": Evidence("Sinhala"),
    "so": Evidence(udhr="som"),
    "sq": Evidence("Latin", "sqi", "Albanian"),
    "st": Evidence(udhr="sot"),
    "su": Evidence("Latin", "sun", "Sundanese", kin={"id": 0.1}),
    "sw": Evidence("Latin", "swa", "Swahili"),
    "te": Evidence("Telugu"),
    "tg": Evidence("Cyrillic", "tgk", mediawiki="tg-cyrl", kin={"ru": 0.02}),
    "th": Evidence("Thai"),
    "tk": Evidence(justext="Turkmen"),
    "tn": Evidence(udhr="tsn"),
    "ts": Evidence(udhr="tso_MZ"),
    "tt": Evidence("Cyrillic", "tat", mediawiki="tt-cyrl", kin={"ru": 0.05}),
    "ug": Evidence("Arabic", "uig", mediawiki="ug-arab"),
    "uz": Evidence("Latin", "uzb", "Uzbek"),
    "xh": Evidence(udhr="xho"),
    "yi": Evidence("Hebrew", "yid"),
    "yo": Evidence("Latin", "yor", "Yoruba", udhr="yor"),
    "zu": Evidence(udhr="zul"),
}
"""The languages whose frequencies have to be pieced together."""

LANGUAGES = tuple(sorted([*MEASURED, *ESTIMATED]))

OWN_SCRIPT = frozenset({"bo", "dv", "el", "gu", "hy", "km", "ko", "lo", "ml", "my", "or", "pa", "si", "ta", "te", "th"})
"""Those that have no rival among words of their script, not even in a pool."""

POOLS = (
    "ast an ext mwl lad bxr xal ckb mai bho awa as+asm",
    "frp wa pms lij lmo fur rm lld egl rue pnb skr-arab sa+san ti",
    "scn nap vec sc sdc roa-tara co+cos ce inh av os azb mzn new gom-deva xmf",
    "io ia ie lfn vo avk jbo tok sah tyv alt krc kjh ks dz",
    "li nds nds-nl zea stq frr ang myv mdf mhr mrj udm kv koi shn mnw",
    "gsw ksh bar pfl hrx pdc cv kbd-cyrl ab lez tcy",
    "se smn sms vro vep olo kaa crh-latn gag diq kiu rup",
    "min ban bjn ace mad bug gor nia btm bbc-latn iba mwv",
    "ceb+ceb war hil bcl krj cps",
    "ilo pam pag ivv ch dtp tet pau",
    "ami szy tay trv pwn xsy lus cnh kha kac za hif-latn gom-latn nan-latn-pehoeji hak-latn",
    "haw to sm fj ty niu tvl wls gil mh chk pon meu",
    "br+bre kw gv",
    "hsb dsb szl csb sgs ltg prg",
    "sn lg tum ny nyn bem toi ki kam ln kg lua umb kmb yao vmw ng",
    "ss ve nso loz",
    "wo ff bm tw ak ee gaa fon guw dag mos bci tiv efi sg ses snk",
    "om kab shi rif tzm luo ach din kr wal sid",
    "qu+que gn ay arn nah yua cak kek mam tzc guc nv kl",
    "pap cbk-zam gcr gcf mfe crs kea srn tpi bi pis kri jam",
)
"""The languages that stay unnamed, pooled by kinship, one column a line. Scripts share a column without harm.

Each is written `code[+Tesseract's code]`. Very close relatives of a named language are in no pool, since they would
make its own text unsure. With the languages and noise, these make 128 columns: two cache lines a row.
"""
