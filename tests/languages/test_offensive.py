import pytest

from wordhint.languages.offensive import is_offensive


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
