"""Python 3.11.2 misreads a group with a possessive quantifier (CPython's gh-106052). An atomic group does the same."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("core", "store", "server", "cli", "web", "starter", "benchmarks")
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def possessive_groups(source):
    """In the strings of a module, unless it compiles them only with the `regex` package, which reads them right."""
    if "\nimport regex" in source and "\nimport re\n" not in source:
        return []
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("regex.")]
    safe = {node for call in calls for node in ast.walk(call)}
    strings = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in safe)
    return [text for text in strings if isinstance(text, str) and POSSESSIVE_GROUP.search(text)]


def test_no_pattern_has_a_possessive_group():
    assert possessive_groups('A = rf"(?:{B}|c)*+"') == ["|c)*+"]
    files = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    assert {path.name: found for path in files if (found := possessive_groups(path.read_text("utf-8")))} == {}
