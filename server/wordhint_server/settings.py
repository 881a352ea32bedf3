"""The settings under `wordhint`, and their checking. None of them names a program or a path."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wordhint.languages.names import language_key

SEVERITIES = {"error": 1, "warning": 2, "information": 3, "hint": 4, "off": None}
MAX_SUGGESTIONS = 50


@dataclass(frozen=True)
class Settings:
    languages: tuple[str, ...] = ()
    severity: int | None = SEVERITIES["information"]
    passages: bool = True
    suggestions: int = 5
    trigger_on_space: bool = True
    learn_workspace: bool = True
    learn_outside_workspace: bool = False
    code_diagnostics: bool = False
    phrases: bool = True
    add_space: bool = False
    neural: bool = True


def _languages(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise ValueError('a list of languages, such as ["en", "German"]')
    return tuple(dict.fromkeys(map(language_key, value)))


def _severity(value: object) -> int | None:
    if not isinstance(value, str) or value.lower() not in SEVERITIES:
        raise ValueError("one of " + ", ".join(SEVERITIES))
    return SEVERITIES[value.lower()]


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_SUGGESTIONS:
        raise ValueError(f"a whole number from 0 to {MAX_SUGGESTIONS}")
    return value


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


READERS: dict[str, tuple[str, Callable[[object], object]]] = {
    "languages": ("languages", _languages),
    "severity": ("severity", _severity),
    "passages": ("passages", _switch),
    "suggestions": ("suggestions", _count),
    "triggerOnSpace": ("trigger_on_space", _switch),
    "learnWorkspace": ("learn_workspace", _switch),
    "learnOutsideWorkspace": ("learn_outside_workspace", _switch),
    "codeDiagnostics": ("code_diagnostics", _switch),
    "phrases": ("phrases", _switch),
    "addSpace": ("add_space", _switch),
    "neural": ("neural", _switch),
}
"""For each setting's name in the editor, its field and the function that checks its value."""

_IN_DOUBT = Settings(learn_workspace=False)
"""What stands in for a bad value. Whoever writes `learnWorkspace = 0` does not want their files learned."""


def read_settings(values: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """The settings, with the default for each value that is missing, and a complaint for each bad one."""
    fields: dict[str, Any] = {}
    complaints = []
    for name, (field, read) in READERS.items():
        if name in values:
            try:
                fields[field] = read(values[name])
            except ValueError as expected:
                fields[field] = getattr(_IN_DOUBT, field)
                given = json.dumps(values[name], ensure_ascii=False)[:60]
                used = "the default" if fields[field] == getattr(Settings, field) else json.dumps(fields[field])
                complaints.append(f"wordhint.{name} must be {expected}, not {given}. Using {used}.")
    return Settings(**fields), complaints
