"""Emacs gets a few lines at the end of its init file."""

import os
import re
from pathlib import Path

from wordhint_cli.setup_plan import Editor, Plan, Snippet, Step, config_home, program, read_config, shipped, writing

EMACS = Editor("Emacs", ("emacs",), "30.1")
LOADER = """\
;; Added by `wordhint setup emacs'.  Delete these lines to disconnect wordhint.
(when (load {} t t)
  (setq wordhint-program {})
  (global-wordhint-mode))
"""
OWN_SET_UP = re.compile(r"^[^;\n]*(wordhint-mode|(require '|use-package )wordhint\b)", re.MULTILINE)
FRAMEWORKS = {"bin/doom": "Doom's config.el", "spacemacs.mk": "`dotspacemacs/user-config` in .spacemacs"}
"""These own the init file. For a file that tells each, the place where its users write."""


def plan() -> Plan:
    loader, path = Snippet(LOADER, (shipped("emacs") / "wordhint.el", program())), _init_file()
    for marker, place in FRAMEWORKS.items():
        if (path.parent / marker).exists():
            return EMACS.plan([Step(f"Add this to {place}:\n{loader.text}")])
    old = read_config(path)
    new = loader.renewed_in(old)
    if new is None and OWN_SET_UP.search(old):
        return EMACS.plan([], [f"{path} loads wordhint in its own way, so it stays as it is."])
    gap = "" if not old else "\n" if old.endswith("\n") else "\n\n"
    steps = writing(path, old, new or old + gap + loader.text, loader.text)
    if steps and (compiled := path.with_suffix(".elc")).exists():
        steps.append(Step(f"Compile {path} again or delete {compiled}, which Emacs reads instead."))
    return EMACS.plan(steps)


def _init_file() -> Path:
    """The file that Emacs reads: see "How Emacs Finds Your Init File" in its manual."""
    home = Path(os.environ.get("HOME") or os.environ.get("APPDATA") or Path.home())
    classic, modern = home / ".emacs.d", config_home("") / "emacs"
    folder = modern if modern.is_dir() and not classic.exists() else classic
    return next((file for file in (home / ".emacs.el", home / ".emacs") if file.is_file()), folder / "init.el")
