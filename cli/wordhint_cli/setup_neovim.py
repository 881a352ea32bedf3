"""Neovim gets one file in its own `plugin` folder, which it reads whatever manages its plugins."""

import os

from wordhint_cli.setup_plan import Editor, Plan, Snippet, Step, config_home, program, read_config, shipped, writing

NEOVIM = Editor("Neovim", ("nvim",), "0.11")
LOADER = """\
-- Written by `wordhint setup neovim`. Delete this file to disconnect wordhint.
local plugin = {}
if vim.uv.fs_stat(plugin) then
  vim.g.wordhint_program = vim.g.wordhint_program or {}
  vim.opt.runtimepath:append(plugin)
  require('wordhint')
end
"""


def plan() -> Plan:
    path = config_home("LOCALAPPDATA") / (os.environ.get("NVIM_APPNAME") or "nvim") / "plugin" / "wordhint.lua"
    loader, old = Snippet(LOADER, (shipped("neovim"), program())), read_config(path)
    if new := loader.renewed_in(old) if old else loader.text:
        return NEOVIM.plan(writing(path, old, new, loader.text))
    step = Step(f"Unless it loads wordhint already, add this to it:\n{loader.text}")
    return NEOVIM.plan([step], [f"{path} is your own, so it stays as it is."])
