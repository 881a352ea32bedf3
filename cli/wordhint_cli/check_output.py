"""The formats of `wordhint check`. In each, a path or an excerpt stays text, whatever it holds."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict

from wordhint.document.problems import Problem
from wordhint.text.printable import printable

# As in @actions/core, which writes the commands that GitHub's runner reads.
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def _as_text(problems: Sequence[Problem]) -> str:
    return "".join(f"{printable(each.path)}:{each.line}:{each.column}: {_sentence(each)}\n" for each in problems)


def _as_json(problems: Sequence[Problem]) -> str:
    return json.dumps(list(map(asdict, problems)), indent=2) + "\n"


def _as_annotations(problems: Sequence[Problem]) -> str:
    return "".join(map(_annotation, problems))


def _annotation(problem: Problem) -> str:
    """GitHub takes columns only for a range within one line."""
    file = printable(problem.path.translate(_IN_PROPERTY))
    is_one_line = problem.line == problem.end_line
    extent = f"col={problem.column},endColumn={problem.end_column}" if is_one_line else f"endLine={problem.end_line}"
    message = _sentence(problem).translate(_IN_MESSAGE)
    return f"::error file={file},line={problem.line},{extent},title=wordhint::{message}\n"


def _sentence(problem: Problem) -> str:
    return f'{problem.message}: "{printable(problem.excerpt)}"'


FORMATS: dict[str, Callable[[Sequence[Problem]], str]] = {"text": _as_text, "json": _as_json, "github": _as_annotations}
