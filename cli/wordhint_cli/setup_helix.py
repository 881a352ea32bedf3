"""Helix gets wordhint added to its languages.toml, beside the user's servers or else the release's."""

import difflib
import re
import shutil
import tempfile
import tomllib
from contextlib import chdir
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from wordhint_cli.setup_plan import Editor, Plan, Step, config_home, output_of, program, read_config, shipped, writing

Table = dict[str, Any]

HELIX = Editor("Helix", ("hx", "helix"), "25.07")
SERVER = "wordhint"
OUR_PATH = "kept up by `wordhint setup helix`"
DEFAULTS = "Helix's defaults were:"
"""Begins the comment on a list that we wrote, by which a later run tells a new default from one the user removed."""
BOM = "\ufeff"


def plan() -> Plan:
    path, sample = config_home("APPDATA") / "helix" / "languages.toml", shipped("helix") / "languages.toml"
    old = read_config(path)
    samples: Any = tomlkit.parse(sample.read_text("utf-8"))["language"]
    try:
        config = tomlkit.parse(old.removeprefix(BOM))
        notes = _add_server(config)
        for language in samples:
            _add_language(config, language)
        new = tomlkit.dumps(config)
        tomllib.loads(new)
    except (TOMLKitError, ValueError, TypeError, AttributeError) as error:
        step = Step(f"Mend it and run this again, or copy into it what you need from {sample}.")
        return HELIX.plan([step], [f"{path} stays as it is, since it could not be understood: {error}"])
    changes = difflib.ndiff(old.removeprefix(BOM).splitlines(), new.splitlines())
    added = "\n".join(line[2:] for line in changes if line.startswith("+ "))
    return HELIX.plan(writing(path, old, BOM * old.startswith(BOM) + new, added.strip()), notes)


def _add_server(config: Table) -> list[str]:
    """Returns notes for the user."""
    server = config.setdefault("language-server", tomlkit.table(is_super_table=True)).setdefault(SERVER, {})
    command = server.get("command")
    if command is None or (OUR_PATH in command.trivia.comment and not shutil.which(command)):
        server["command"] = tomlkit.item(str(program())).comment(OUR_PATH)
    server.setdefault("args", ["serve"])
    if shutil.which(server["command"]):
        return []
    return [f"Your languages.toml runs `{command}`, which was not found. This wordhint is {program()}."]


def _add_language(config: Table, language: Table) -> None:
    entries = config.setdefault("language", tomlkit.aot())
    name = _users_name_for(language, entries)
    own = [entry for entry in entries if entry.get("name") == name]
    defaults = _default_servers(name, language)
    # Of several entries for one language, Helix lets the later override the earlier.
    if listing := [entry for entry in own if "language-servers" in entry]:
        _extend(listing[-1]["language-servers"], defaults or [])
        return
    if not own:
        # Helix needs a definition only of a language that it lacks.
        is_defined = "scope" in language and defaults is not None
        entries.append({"name": name} if is_defined else _definition(language))
    elif "scope" not in language and "file-types" in language:
        own[-1].setdefault("file-types", _definition(language)["file-types"])
    servers = tomlkit.item([*(defaults or []), SERVER])
    (own or entries)[-1]["language-servers"] = servers.comment(_remark(defaults or []))
    if not own:
        entries[-1].trivia.indent = "\n"


def _definition(language: Table) -> Table:
    return {key: value for key, value in language.items() if key != "language-servers"}


def _users_name_for(language: Table, entries: Any) -> str:
    """A user may have defined plain text under any name, and a second definition would take its files."""
    ours = language["file-types"] if "scope" in language else []
    rivals = (entry["name"] for entry in entries if ours and ours[0] in entry.get("file-types", []))
    return str(next(rivals, language["name"]))


def _extend(servers: Any, defaults: list[str]) -> None:
    names = [server if isinstance(server, str) else server.get("name") for server in servers]
    if DEFAULTS not in servers.trivia.comment:
        servers.extend([] if SERVER in names else [SERVER])
    elif HELIX.find():  # Our list follows the release, and stays without whatever the user took out of it.
        earlier = servers.trivia.comment.partition(DEFAULTS)[2].replace("(none)", "").split()
        for name in defaults:
            if name not in earlier and name not in names:
                servers.insert(servers.index(SERVER) if SERVER in servers else len(servers), name)
        for name in earlier:
            if name not in defaults and name in servers:
                servers.remove(name)
        if earlier != defaults:
            servers.comment(_remark(defaults))


def _remark(defaults: list[str]) -> str:
    return f"{DEFAULTS} {' '.join(defaults) or '(none)'}"


def _default_servers(name: str, language: Table) -> list[str] | None:
    """The installed release's servers for a language, or None if it lacks it. Without Helix, those of the sample."""
    with tempfile.TemporaryDirectory() as empty, chdir(empty):  # Away from the user's and any project's settings.
        health = output_of(helix, "--health", name, XDG_CONFIG_HOME=empty) if (helix := HELIX.find()) else ""
    if not health:
        return None if "scope" in language else language["language-servers"][:-1]
    if "Configured language servers" not in health:
        return None
    section = health.partition("Configured debug adapter")[0]
    return [server for server in re.findall(r"^  \S+ ([^\s:]+):", section, re.MULTILINE) if server != SERVER]
