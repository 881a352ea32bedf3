"""The extension's package.json agrees with the server."""

import json
import tomllib

from editor_driver import EDITORS
from wordhint.text.formats.registry import format_of
from wordhint_server.settings import READERS, Settings, read_settings

MANIFEST = json.loads((EDITORS / "vscode" / "package.json").read_text(encoding="utf-8"))


def test_offers_every_setting_with_the_servers_default():
    properties = MANIFEST["contributes"]["configuration"]["properties"]
    defaults = {key.removeprefix("wordhint."): value["default"] for key, value in properties.items()}
    assert defaults.keys() == {*READERS, "path", "pickKeys"}
    assert read_settings(defaults) == (Settings(), [])
    assert properties["wordhint.path"]["scope"] == "machine"


def test_enter_is_freed_in_prose_and_nowhere_else():
    languages = [event.removeprefix("onLanguage:") for event in MANIFEST["activationEvents"]]
    prose = [language for language in languages if language != "html" and not format_of(language, None).is_code]
    defaults = MANIFEST["contributes"]["configurationDefaults"]
    enter = {section: values["editor.acceptSuggestionOnEnter"] for section, values in defaults.items()}
    assert enter == {f"[{language}]": "off" for language in prose}


def test_the_wheel_holds_each_of_the_extensions_sources():
    project = tomllib.loads((EDITORS.parent / "pyproject.toml").read_text(encoding="utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert {f"editors/vscode/{file.name}" for file in (EDITORS / "vscode").glob("*.js*")} <= included.keys()
