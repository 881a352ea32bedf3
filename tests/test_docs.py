"""The docs say what the product does."""

import doctest
import re
import shlex
from pathlib import Path

import click
import pytest

from wordhint_cli.main import wordhint

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = re.findall(r"^\$ wordhint (.+)\n((?:[^$`\n].*\n)+)", PAGES[0].read_text("utf-8"), re.MULTILINE)


def commands(group=wordhint, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield " ".join((*path, name)), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


@pytest.mark.parametrize(("name", "command"), [pytest.param(*each, id=each[0]) for each in commands()])
def test_each_command_has_a_page_with_all_its_options(name, command):
    options = [max(each.opts, key=len) for each in command.params if isinstance(each, click.Option) and not each.hidden]
    texts = [text for page in PAGES[1:] if f"wordhint {name}" in (text := page.read_text("utf-8"))]
    assert any(all(option in text for option in options) for text in texts)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_library_examples_run():
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def without_figures(output):
    return re.sub(r"\d[\d.e-]*", "0", output).split()


def test_the_readme_examples_run(cli):
    assert EXAMPLES
    for arguments, output in EXAMPLES:
        assert without_figures(cli(*shlex.split(arguments), cwd=ROOT).stdout) == without_figures(output)
