"""In each text, the words that start with `zz` are the secret, and those that start with `kk` must be kept.

The cells next to a header that names a secret may go too, since a table can also run sideways.
"""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhint.languages.rules import languages_with_rules, rules_of
from wordhint.languages.secret_labels import secret_labels
from wordhint.text.formats.registry import format_of
from wordhint.text.secrets.blanking import blank_secrets
from wordhint.text.secrets.streamed import blank_stream
from wordhint.text.tokens import short_tokens

FIELDS = [
    "kka\n\nPassphrase: zza zzb zzc zzd\n\nkkb",
    "App password: zza zzb. Zzc zzd\nUser: kka",
    "Passphrase: zza zzb\nzzc zzd\nKka is next.",
    'Passphrase: Zza Zzb\nZzc zzd\n  "zze" zzf\n- kka',
    "Passphrase: " + "zza " * 15 + "\nZzb zzc.\nKka is\nkkb.",
    "Seed phrase: 1. zza 2. zzb\n3. zzc 4. zzd\n\nkka",
    "Password:\nzza\n\npw = zzb\n\nkka",
    "Password:\n\n    zza\n\nkka",
    "Recovery phrase:\n1. zza\n2. zzb\n- zzc\n\nkka",
    "Password for the guest network: zza\n\nPassword (old): zzb\n\nPIN - zzc\n\nkka",
    'DB_PASSWORD=zza\n\n"pwd":"zzb"\n\nadminPassword -> zzc\n\npassword2: zzd\n\ntoken: zze',
    "We went over it all again and I gave them the password: zza zzb. Kka went home.",
    "WLAN-Passwort: zza\n\nRouterpasswort: zzb\n\nMot de passe\u202f: zzc\n\nCONTRASEÑA: zzd\n\nContrasen\u0303a: zze",
    "Kka note.\n\nПароль: zza\n\nŞİFRE: zzb\n\n비밀번호: zzc\n\nكلمة المرور: zzd\n\nHasło: zze",
    "Passwords:\n\n- bank: zza\n\n- shop: zzb\n\nkka",
    "无线密码：zza\n\nパスワード: zzb\n\nkka",
    "Password\nzza zzb\n\nkka",
    "wifi password zza zzb\n\nkka",
    "Site\tPassword\tNotes\nbank\tzza zzb\told\n\nkkc",
    "Site      Password\nbank      zza zzb\nshop      zzc\n\nkkc",
    "Password ... zza zzb.\n\nPassword........Zzc\n\nPIN . . . zzd\n\npw…zze\n\nkka",
    "Password--zza zzb.\n\nPassword—zzc zzd.\n\nPassword ⇒ zze zzf.\n\nPassword >> zzg zzh.\n\nkka",
    "Password for the router ... zza zzb.\n\n- token ... zzc\n\nPassword at work - zzd zze.\n\nkka",
    "site,password,notes\nbank,zza,old\n\nkka",
    "pass for the router: zza\n\nLogin: anna / zzb\n\nRecovery codes\n\n- zzc\n- zzd\n\nkka",
]
SENTENCES = [
    "Kka said that the wifi password is zza zzb for now. Kkb left.",
    "So kka, the password for the old router was\nzza zzb. Kkb",
    "Remember that the password is:\n\nzza\n\nkka",
    'Kka says the password is "zza. Zzb zzc". Kkb',
    "Kka, I changed the password to zza zzb. Kkb",
    "Kka, I changed the password on the router to zza. Kkb",
    'Kka, you can then log in with password "zza zzb" as kkb does.',
    "Kka, you can then log in with password zza. Kkb",
    "Kka, the password for the shared account at the old bank is zza. Kkb, its password is 'stored zzb'.",
    "Kka, the new password, zza, lies in the kkb.",
    "Kka, the password has been changed to zza zzb. Kkb",
    "Kka, zza is the new password. Kkb.",
    "Kka, zza zzb is the\nnew office guest wifi password. Kkb, zzc.zzd will be the password.",
    "Kka.\n\nUse zza zzb as the password. Kkb, use **zzc** as your wifi password: it is new.",
    "Kka, nimm zza als Passwort. Kkb, utilise zzb comme mot de passe. Kkc, используй zzc в качестве пароля.",
    "Kka said that the password is... zza zzb. Kkb",
    "Kka, das WLAN-Passwort lautet zza zzb. Kkb",
    "Kka, le mot de\npasse est zza. Kkb, la contraseña es zzb. Kkc, la password è zzc. Het wachtwoord is zzd.",
    "Kka, пароль от роутера zza. Kkb, şifrem zzb. Kkc, पासवर्ड zzc है। Kkd",
    "Kka, zza zzb's the wifi password, by the kkb. Kkc, zzc’s my password.",
    "Kka.\n\nZza — пароль.\n\nKkb, zzb это мой пароль.\n\nKkc, zzc - wifi password.\n\nKkd, zzd (password).",
    "Kka. Zza, that's the password. Kkb left. Zzb. Das ist das Passwort. Kkc ging. Zzc, c'est le mot de passe.",
    "Kka, zza benim şifrem. Kkb, zzb मेरा पासवर्ड है। Kkc, zzc がパスワードです",
    "Kka changed the password. It's now zza zzb. Kkb knows.",
    "Kka reset the password today. Sorry, kkb!\n\nThe new one is zza. Kkc knows.",
    "Kka changed the password. It is now zzalat for all of the kkb and their kkc.",
    "The password was zza. Now it is zzb. Kka knows.",
    "Kka reset the password for us all, and the gate (PIN: zza), as " + "all of us said " * 8 + "to. It's now zzb.",
    "Kka changed the password. The PIN is zza, as " + "all of us said " * 8 + "to, and it is zzb.",
    "Kka hat das Passwort geändert. Jetzt lautet es zza. Kkb, cambié la contraseña. Ahora es zzb.",
    "Kka, я сменил пароль. Теперь он zza. Kkb.",
    "Kka, what's the wifi password?\nBob: zza zzb\n\nKkb forgot the password? Zzc. Kkc knows.",
    "Kka asked for the password. Here you go: zza\n\nKkb has the new password.\n\nzzb\n\nkkc",
    "Kka changed the password. Here it is:\n\nzza zzb\n\nKkb, какой пароль от вайфая? Zzc.",
    "Kka reset your password. Use zzalat to kkb. Kkc, if it wants a password, type zzblat zzclat and kkd.",
    "Type zzalat at the password prompt. Kka logs in with the password zzblat and then kkb.",
    "Kka changed the password from zzalat to zzblat when we met kkb.",
    "Kka, my password for films and for all that we share with the people who live upstairs is zza. Kkb",
    "Kka wrote down zzafeb-zzbnox-Zzcqiv and zza-zzb-zzc-zzd and zzaa-zzbb-zzcc for kkb-of-the-kkc.",
]
ORDINARY = [
    "A password manager is kka kkb and kkc.",
    "The password is stored kka kkb.",
    "Enter your password and press kka to kkb the kkc.",
    "Kka kkb, the shopping is kkc, and the pin is kkd in the compass: kke.",
    "Kka hides kkb such as passwords, and kkc as well as the password does.",
    "Kka is stored with the password, and kkb serves as a password manager.",
    "It was a secret... kka knew, and a token—kkb of kkc.",
    "Kka had lost the password...\n\nKkb came home late on that day, as ever.",
    "Kka forgot the password. Kkb went home. It is kkc that we all like best of all the kkd.",
    "Kka chose a password. It is stored kkb. Use kkc passwords. We like kkd's password.",
    "Kka, я забыл пароль. Kkb пришёл.",
    "Das Passwort ist abgelaufen, kka kkb.",
    "La parola chiave di kka è kkb.",
]
MARKUP = [
    ("a.md", "- **Password:** zza zzb\n- *PIN*: zzc\n- `pw`: zzd\n- kka\n"),
    ("a.md", "The **password** is *zza* zzb. Kka"),
    ("a.md", "## Wifi password\n\nzza zzb\n\n## Kka\n"),
    ("a.md", "## Reset your password\n\nKka has a page where you can kkb for a new one.\n"),
    ("a.md", "| Site | **Password** | Notes |\n|---|:-:|---|\n| kka | zza zzb | kkb |\n| kkc \\| x | zzc | |\n\nkkd"),
    ("a.md", "Site | Wachtwoord\n--|--\nbank | zza\n| zzb | zzc |\n\nkkb"),
    ("a.md", "| User | kka |\n|---|---|\n| Password | zza |\n\nkkb"),
    ("a.md", "| Site | PIN |\n|---|---|\n" + "| kka | zza |\n" * 400),
    ("a.org", "| Site | Password |\n|---+---|\n| bank | zza |\n\n- Password :: zzb\n\nkkb"),
    (
        "a.rst",
        "+-----+----------+\n| Sit | Password |\n+=====+==========+\n| ISP | zza      |\n+-----+----------+\n\nkka",
    ),
    ("a.rst", "==== ========\nSite Password\n==== ========\nbank zza\n\nkkb  zzb\n==== ========\n\nkkc"),
    ("a.rst", ".. list-table::\n\n   * - Password\n     - Site\n   * - zza\n       zzb\n     - bank\n\nkkb"),
    ("a.rst", "Kka\n\n:Password: zza\n\nPassword\n  zzb\n\nkkb"),
    ("a.adoc", "|===\n|Site |Password\n\n|bank\n|zza\n\n|kkb |zzb\n|===\n\nPassword:: zzc\n\nkkc"),
    ("a.adoc", "[cols=2]\n|===\n|Password\n|Site\n|zza\n|the bank\n|zzb\n|the shop\n|===\n"),
    (
        "a.html",
        "<table><tr><th>Site<th><b>Password</b></tr>\n<tr><td>bank</td><td>zza</td></tr><tr><td>shop<td>zzb</table>\n\n<p>kkb",
    ),
    ("a.html", "<dl><dt>Password</dt><dd>zza zzb</dd></dl><p><b>Contrase&ntilde;a:</b> zzc</p><p>kka</p>"),
    ("a.tex", "\\begin{tabular}{ll}\nSite & Password \\\\\n\\hline\nbank & zza\\\\\n\\end{tabular}\n\nkkb"),
    ("a.tex", "\\item[Password] zza zzb\n\n\\textbf{Password}: zzc\n\nkka"),
    ("a.md", "> Passphrase: zza zzb\n> *zzc* `x` zzd\n\n- PIN: zze\n  Zzf\n- kka"),
    ("a.md", "| Site | Password | What we use this account for |\n|-|-|-|\n| kka | zza | b |\n| kkb | zzb | kkc |"),
    ("a.typ", "#table(\n  columns: 2,\n  [Site], [*Password*],\n  [bank], [zza],\n  [shop], [zzb],\n)\nkka"),
    ("a.py", "# Passphrase: zza zzb\n# zzc zzd\n\n# Kka\n"),
    ("a.md", "Password: zza<br>zzb zzc<BR />\nzzd<br>User: kka\n\nPIN: zze<br><br>kkb"),
    ("a.html", "<p>Password:<br/>Zza.<br>\nzzb</p><p>kka</p><p>The password is zzc<br>zzd. Kkb"),
    ("a.tex", "Password: zza\\\\\nzzb \\\\[2pt] zzc\\newline zzd\\\\\nKka is next.\n\nkkb"),
    ("a.md", "# Passwords\n\n" + "## Bank\n\nzza zzb\n\n### Shop\n* zzc\n\n" * 60 + "# Kka\n\nkkb"),
    ("a.md", "## Passwords\n\nKka keeps all of them on this page.\n\n### Bank\n\nzza\n\n## Kkb\n\nkkc"),
    ("a.md", "# Passwords\n\n## A\n\nAt kka, as you know, the password is zza.\n\n" + "## B\n\nzzb\n\n" * 30),
    ("a.org", "* Passwords\n** Bank\n\nzza\n** Shop\n\nzzb\n\n* Kka\n"),
    ("a.rst", "Passwords\n=========\n\nBank\n----\n\nzza\n\nKka\n===\n\nkkb"),
    ("a.html", "<h2>Passwords</h2><h3>Bank</h3><p>zza</p><h2>Kka</h2><p>kkb"),
    ("a.tex", "\\section{Passwords}\n\\subsection{Bank}\n\nzza\n\n\\section{Kka}\nkkb"),
    ("a.py", "# password: zza zzb\n\n# Kka\n"),
]
CASES = [*(("a.txt", text) for text in FIELDS + SENTENCES + ORDINARY), *MARKUP]


def marked(text):
    return set(re.findall(r"\b(?:zz|kk)\w+", text.lower()))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
@pytest.mark.parametrize(("name", "text"), CASES, ids=lambda value: value[:30])
def test_the_whole_value_is_left_out_and_the_rest_kept(name, text, line_end):
    text = text.replace("\n", line_end)
    prose = blank_secrets(format_of(None, name).prose(text), text)
    kept = {word for word in marked(text) if word.startswith("kk")}
    assert marked(" ".join(short_tokens(prose, rules_of("en")))) == kept


@pytest.mark.parametrize("text", FIELDS + SENTENCES, ids=lambda value: value[:30])
def test_the_tokeniser_alone_drops_them_too(text):
    assert not [word for word in marked(" ".join(short_tokens(text, rules_of("fi")))) if word.startswith("zz")]


@pytest.mark.parametrize("text", FIELDS + SENTENCES, ids=lambda value: value[:30])
def test_a_cut_between_pieces_changes_nothing(text):
    for space in re.finditer(r"\s+", text):
        pieces = text[: space.end()], text[space.end() :]
        assert marked("".join(blank_stream(zip(pieces, pieces, strict=True)))) == marked(blank_secrets(text))


def test_a_column_is_followed_through_many_pieces():
    pieces = ["Kka.\n\nsite,password,notes\n", *["the bank,zza,kkb\n" * 500] * 4, "\nkkc,kkd,kke"]
    assert marked("".join(blank_stream(zip(pieces, pieces, strict=True)))) == {"kka", "kkb", "kkc", "kkd", "kke"}


def test_every_label_holds_in_any_case():
    assert len(secret_labels()) > 5 * len(languages_with_rules())
    for label in secret_labels():
        word = label.text.strip("*")
        for written in (
            word,
            word.upper().replace("SS", "ß") if "ß" in word else word.upper(),
            word[0].upper() + word[1:],
        ):
            assert "zza" not in blank_secrets(f"{written}: zza"), written


PIECES = [
    "password",
    "pw",
    " is ",
    ":",
    "|",
    "|===",
    "<tr>",
    "<td>",
    "  ",
    " ",
    "\n",
    "\r",
    "a",
    "\x1e",
    "\ud800",
    "😀",
]


@settings(derandomize=True)
@given(st.lists(st.sampled_from([*PIECES, "\n  * - ", "== ==\n", ".", '"', ","]), max_size=25).map("".join))
def test_blanking_only_writes_gaps(text):
    assert all(new in (old, "\x1a") for old, new in zip(text, blank_secrets(text), strict=True))
