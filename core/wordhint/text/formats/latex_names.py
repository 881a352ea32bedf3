"""The names that babel and polyglossia have for languages. Each stops the build at a name that it lacks."""

from wordhint.languages.names import language_name, language_tag

# Where they are not the English name. The first for a bare code is the one that we write.
_BABEL_NAMES = {
    "de": "ngerman german germanb ngermanb",
    "de-AT": "austrian naustrian",
    "de-CH": "swissgerman nswissgerman",
    "en-AU": "australian",
    "en-CA": "canadian",
    "en-GB": "british ukenglish",
    "en-NZ": "newzealand",
    "en-US": "american usenglish",
    "fr": "french francais frenchb acadian canadien",
    "hu": "magyar",
    "id": "indonesian bahasa",
    "nb": "norsk",
    "nn": "nynorsk",
    "pt": "portuguese portuges",
    "pt-BR": "brazil brazilian",
    "sl": "slovene",
}
_TAGS = {name: tag for tag, names in _BABEL_NAMES.items() for name in names.split()}
# Both know these by their English names. Serbo-Croatian is missing since they know only its three standards.
_SHARED = "af bg ca cs cy da el en eo es et eu fi gl is it la lt lv mk nl pl ro ru sk sq sv tr uk"
_BABEL = _SHARED + " ms"
_POLYGLOSSIA = _SHARED + " am ar be bn de fa fr he hi hu hy ja ka km kn ko lo ml mr pt sl ta te th ur vi zh"
_POLYGLOSSIA_VARIANTS = {
    "id": ("indonesian", "malay"),
    "ms": ("malaysian", "malay"),
    "nb": ("bokmal", "norwegian"),
    "nn": ("nynorsk", "norwegian"),
}
_VARIANT_TAGS = {variant: code for code, (variant, _) in _POLYGLOSSIA_VARIANTS.items()}
_VARIANT_TAGS |= {"uk": "en-GB", "us": "en-US", "swiss": "de-CH"}


def tag_of(name: str, variant: str = "") -> str | None:
    """The tag for a name in either package, and polyglossia's `variant=`."""
    name, variant = name.lower(), variant.lower()
    return _VARIANT_TAGS.get(variant) or _TAGS.get(variant) or _TAGS.get(name) or language_tag(name)


def babel_name(language: str) -> str | None:
    """Only languages that babel loads from a package option under every engine have one."""
    if language in _BABEL_NAMES:
        return _BABEL_NAMES[language].split()[0]
    return language_name(language).lower() if language in _BABEL.split() else None


def polyglossia_arguments(language: str) -> str | None:
    if language in _POLYGLOSSIA_VARIANTS:
        return "[variant={}]{{{}}}".format(*_POLYGLOSSIA_VARIANTS[language])
    return f"{{{language_name(language).lower()}}}" if language in _POLYGLOSSIA.split() else None
