import json
import re
import subprocess
import unicodedata
from pathlib import Path, PurePath

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from learning import PROJECT, write
from wordhint.document.expectation import path_language
from wordhint.document.untranslated import Scope, untranslated
from wordhint.models.loading import Models
from wordhint.text.formats.registry import format_of_file, is_checked_file

FRENCH = "Nous avons suivi douze colonies pour comprendre comment elles affrontent le gel."
ENGLISH = "The bees stay close together until the end of the winter."
DETECTOR = Models().detector()


def found(text, name="a.md", expected="fr"):
    return [text[each.start : each.end] for each in untranslated(text, format_of_file(name), expected, DETECTOR)]


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.md", "{fr}\n\n{en}\n"),
        ("a.md", "{fr} {en} {fr}"),
        ("a.md", "Nous avons suivi douze colonies pour\n{en}\ncomprendre comment elles affrontent le gel."),
        ("a.md", "## {en} {{#the-end-of-it}}\n\n{fr}"),
        ("a.md", "---\ntitle: {en}\nslug: the-end-of-the-winter\n---\n{fr}"),
        ("a.md", "| Nom | Rôle |\n|---|---|\n| {fr} | {en} |\n"),
        ("a.md", "- {fr}\n- {en}\n- {fr}\n"),
        ("a.html", "<title>{en}</title><p>{fr}</p>"),
        ("a.rst", "{fr}\n\n.. note::\n\n   {en}\n"),
        ("a.adoc", "== {en}\n\n{fr}\n"),
        ("a.txt", "{fr}\r\n\r\n{en}\r\n"),
        ("a.po", 'msgid "{en}"\nmsgstr "{fr}"\n\nmsgid "Hello there"\nmsgstr "{en}"\n'),
        ("a.json", '{{"the first of them": "{fr}", "b": "{en}"}}'),
        ("a.yml", "a: {fr}\nb: {en}\n"),
        ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n{fr}\n\n2\n00:00:03,000 --> 00:00:04,000\n{en}\n"),
    ],
)
@pytest.mark.parametrize("english", [ENGLISH, "Save your changes", "Getting Started With Your Hive"])
def test_untranslated_text_is_found_wherever_it_stands(name, layout, english):
    is_glued = english != ENGLISH and ("{en} {fr}" in layout or "pour\n" in layout)
    english = ENGLISH if is_glued else english
    assert found(layout.format(fr=FRENCH, en=english), name) == [english]


@pytest.mark.parametrize(
    "passage",
    [
        "# Visual Studio Code",
        "- The National Institute of Standards and Technology",
        "| Auteur |\n|---|\n| Mary Ann Evans, John Stuart Mill |",
        "Cliquez sur Save As Draft Copy.",
        "Ouvrez une pull request.",
        "# Menu smart tag",
        "`git push --set-upstream origin your branch`",
        "read_the_file --with-all-words /usr/share/common/words",
        "git push origin master",
        f"```\n{ENGLISH}\n```",
        f"> {ENGLISH}",
        f"« {ENGLISH} »",
        f"Il dit : “{ENGLISH} {ENGLISH}”",
        f'Voir "{ENGLISH}"',
        f'<p lang="en">{ENGLISH}</p>',
        f"- [{ENGLISH}](https://example.org/bees)",
        f"<!-- wordhint: ignore -->\n{ENGLISH}",
        f"{ENGLISH} <!-- wordhint: ignore -->",
        f"<!-- wordhint: ignore-start -->\n\n{ENGLISH}\n\n{ENGLISH}\n\n<!-- wordhint: ignore-end -->",
    ],
)
def test_names_code_quotations_and_silenced_passages_are_no_findings(passage):
    assert found(f"{FRENCH}\n\n{passage}\n\n{FRENCH}\n\n{ENGLISH}\n") == [ENGLISH]


@pytest.mark.parametrize(
    ("expected", "own", "other"),
    [
        ("ru", "Вчера мы долго гуляли по городу и говорили о книгах.", ENGLISH),
        ("ja", "昨日は町を長く歩いて、本について話しました。", ENGLISH),
        ("en", ENGLISH, FRENCH),
        ("en", ENGLISH, "昨日は町を長く歩いて、本について話しました。"),
        ("fr", FRENCH, "Danach fahren wir mit dem Zug in die Stadt, weil es regnet."),
    ],
)
def test_any_language_may_be_the_expected_or_the_wrong_one(expected, own, other):
    assert found(f"{own}\n\n{other}\n\n{own}\n", expected=expected) == [other]


def test_a_paragraph_is_one_finding_and_so_is_a_whole_file():
    paragraph = f"{ENGLISH} Yes.\n{ENGLISH}"
    assert found(f"{FRENCH}\n\n{paragraph}\n\n{ENGLISH}") == [paragraph, ENGLISH]
    [whole] = untranslated(f"# Bees\n\n{paragraph}\n\n{ENGLISH}", format_of_file("a.md"), "fr", DETECTOR)
    assert (whole.scope, whole.language) == (Scope.FILE, "en")


def test_an_entry_without_a_translation_is_found():
    catalogue = (
        'msgid ""\nmsgstr ""\n"Language: fr\\n"\n\nmsgid "Save"\nmsgstr ""\n\nmsgid "Open"\nmsgstr ""\n"Ouvrir"\n\n'
        'msgid "%s"\nmsgstr ""\n\n# wordhint: ignore\nmsgid "Kelvin"\nmsgstr ""\n\n#~ msgid "Old"\n#~ msgstr ""\n\n'
        'msgid ""\n"One file"\nmsgid_plural "Files"\nmsgstr[0] ""\nmsgstr[1] ""\n'
    )
    assert found(catalogue, "a.po", None) == found(catalogue.replace("\n", "\r\n"), "a.po") == ["Save", "One file"]
    assert found(catalogue, "a.po", "en") == []


@pytest.mark.parametrize(
    ("path", "language"),
    [
        ("docs/fr/intro.md", "fr"),
        ("docs/de/intro.fr.md", "fr"),
        ("po/fr.po", "fr"),
        ("locale/pt_BR/LC_MESSAGES/app.po", "pt"),
        ("content/zh-Hans/id.md", "zh"),
        ("README_de.md", "de"),
        ("app_es.arb", "es"),
        ("fr/user_id.json", "fr"),
        ("i18n/hr/a.md", "sh"),
        ("hr/holidays.md", None),
        ("new/man/just-do-it.md", None),
        ("install.sh.md", None),
    ],
)
def test_the_language_of_a_path(path, language):
    assert path_language(PurePath(path), DETECTOR.languages) == language


def test_the_option_beats_the_path_which_beats_the_declaration_which_beats_the_text(cli, tmp_path):
    text = f"{FRENCH} {FRENCH}\n\n{ENGLISH}\n"
    write(tmp_path / "main.md", text)
    for name in ("declared.md", "de/path.md"):
        write(tmp_path / name, f"---\nlang: en\n---\n{text}")
    write(tmp_path / "de/off.md", f"<!-- wordhint: off -->\n{text}")
    write(tmp_path / "de/off at the end.md", f"{text * 200}\n<!-- wordhint: off -->\n")

    def expected(*arguments, cwd=tmp_path):
        problems = json.loads(cli("check", "--format", "json", *arguments, cwd=cwd).stdout)
        return {Path(each["path"]).stem: each["expected"] for each in problems}

    assert expected() == {"main": "fr", "declared": "en", "path": "de"}
    assert expected(cwd=tmp_path / "de") == {"path": "de"}
    assert set(expected("--expect", "Italian").values()) == {"it"}


def test_the_exit_status_tells_findings_from_errors(cli, tmp_path):
    write(tmp_path / "fr/good.md", FRENCH)
    assert cli("check", "fr", cwd=tmp_path).returncode == 0
    write(tmp_path / "fr/passwords.md", f"{FRENCH}\n\n- {ENGLISH}\n")
    line = f'fr/passwords.md:3:3: English where French is expected: "{ENGLISH}"\n'
    done = cli("check", "fr", "fr/passwords.md", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, line)
    (tmp_path / "fr/bad.md").write_bytes(bytes(range(256)))
    done = cli("check", "fr", "missing.md", PROJECT / "tests/sources/documents/writer.pdf", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, line)
    assert all(name in done.stderr for name in ("bad.md is binary", "missing.md", "writer.pdf is PDF"))
    assert cli("check", "--expect", "Elvish", cwd=tmp_path).returncode == 2


def test_ignored_files_code_and_settings_are_skipped(cli, tmp_path):
    repository = tmp_path / "de"
    for name in ("fr/draft.md", "fr/.hidden.md", "fr/node_modules/a.md", "fr/a.py", "README.md"):
        write(repository / name, f"# {ENGLISH}")
    write(repository / "package.json", json.dumps([FRENCH, FRENCH, ENGLISH]))
    write(repository / ".gitignore", "draft.*\n")
    subprocess.run(["git", "init", "-q", repository], check=True)
    done = cli("check", repository)
    assert (done.returncode, done.stderr) == (0, "0 findings in 1 file checked.\n")


def test_many_files_are_shared_among_processes_and_keep_their_order(cli, tmp_path):
    names = [f"fr/{number:03}.md" for number in range(320)]
    for name in names:
        write(tmp_path / name, ENGLISH)
    assert [line.split(":")[0] for line in cli("check", cwd=tmp_path).stdout.splitlines()] == names


def test_users_text_stays_text(cli, tmp_path):
    name, text = "a,b:c%0A\n::error::.txt", "All of the 100%0A bees \x07stay close \u202etogether in the winter."
    write(tmp_path / name, text)
    plain, as_json, github = (
        cli("check", "--expect", "fr", "--format", output, cwd=tmp_path).stdout for output in ("text", "json", "github")
    )
    assert plain[:-1].isprintable()
    assert [(each["path"], each["excerpt"]) for each in json.loads(as_json)] == [(name, text)]
    assert github == (
        "::error file=a%2Cb%3Ac%250A%0A%3A%3Aerror%3A%3A.txt,line=1,col=1,endColumn=60,title=wordhint::"
        'English where French is expected: "All of the 100%250A bees �stay close �together in the winter."\n'
    )


def test_the_hook_takes_documents_and_translations():
    [hook] = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    suffixes = re.findall(r"\w{2,}", "".join(line for line in hook["files"].splitlines() if "json" not in line))
    assert all(is_checked_file(f"a.{suffix}") for suffix in suffixes if suffix != "xi")
    names = ("fr/a.md", "locales/fr.json", "package.json", "a.py", "a.pot")
    assert [name for name in names if re.search(hook["files"], name)] == ["fr/a.md", "locales/fr.json"]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([FRENCH, ENGLISH, *"\n\r \"«»'`#>|.-", "\n\n", "[a](http://b)", "\x1a"]), max_size=14),
    st.sampled_from(["a.md", "a.txt", "a.html", "a.po", "a.rst"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_findings_are_in_order_and_never_of_french_alone(parts, name, form):
    text = unicodedata.normalize(form, "".join(parts))
    problems = untranslated(text, format_of_file(name), "fr", DETECTOR)
    bounds = [bound for each in problems for bound in (each.start, each.end)]
    assert bounds == sorted(bounds)
    assert all("bees" in text[each.start : each.end] for each in problems)
