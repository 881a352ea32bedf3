"""VS Code gets the extension, packaged on this machine from the sources in the wheel."""

import hashlib
import json
import shlex
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from wordhint_cli.setup_plan import Editor, Plan, Step, StepError, program, shipped
from wordhint_store.location import database_path

VSCODE = Editor("VS Code", ("code", "code-insiders", "codium", "code-server"), "1.91")
INSTALL = ("install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
SHOWN_LINES = 5
"""Of a failed command's output, whose end names the cause."""


def plan() -> Plan:
    sources = _sources()
    digest = hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:8]
    vsix = database_path().parent / "vscode" / f"wordhint-{digest}.vsix"
    steps = [] if vsix.exists() else [_packaging(sources, vsix)]
    by_hand = f'In VS Code, run "Extensions: Install from VSIX..." and choose {vsix}'
    if code := VSCODE.find():
        command = (code, "--install-extension", str(vsix), "--force")
        steps.append(Step(by_hand, f"Run {shlex.join(command)}", partial(_run, *command)))
    else:
        steps.append(Step(by_hand))
    return VSCODE.plan(steps)


def _sources() -> dict[str, str]:
    """The extension's files by name, with this program as the default of `wordhint.path`: no setting is touched."""
    folder = shipped("vscode")
    files = [*sorted(folder.glob("*.js")), folder / "package.json", folder / "README.md", folder / ".vscodeignore"]
    sources = {file.name: file.read_text("utf-8") for file in files}
    manifest = json.loads(sources["package.json"])
    manifest["contributes"]["configuration"]["properties"]["wordhint.path"]["default"] = str(program())
    return sources | {"package.json": json.dumps(manifest, indent=2)}


def _packaging(sources: dict[str, str], vsix: Path) -> Step:
    if not (npm := shutil.which("npm")):
        return Step("Install Node.js 20 or later with npm, which packages the extension, and run this again.")
    return Step(
        "With Node.js 20 or later and a connection to npm's registry, run `wordhint setup vscode --yes`.",
        f"Create {vsix}\n    npm downloads the extension's libraries and its packager into a temporary folder.",
        partial(_package, npm, sources, vsix),
        downloads=True,
    )


def _package(npm: str, sources: dict[str, str], vsix: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in sources.items():
            (folder / file).write_text(text, "utf-8")
        _run(npm, *INSTALL, "--include=dev", cwd=folder)
        _run(npm, "run", "package", "--", "--out", vsix.name, cwd=folder)
        vsix.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # The data folder is its owner's alone.
        vsix.parent.mkdir(exist_ok=True)
        for earlier in vsix.parent.glob("wordhint-*.vsix"):
            earlier.unlink()
        shutil.move(folder / vsix.name, vsix)


def _run(*command: str, cwd: Path | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, input="", capture_output=True, errors="replace", check=False)
    if done.returncode:
        said = (done.stderr or done.stdout).strip().splitlines()[-SHOWN_LINES:]
        raise StepError("\n".join([f"{shlex.join(command)} ended with status {done.returncode}.", *said]))
