return {
  cmd = { vim.g.wordhint_program or 'wordhint', 'serve' },
  filetypes = vim.list_extend({ 'html' }, require('wordhint.filetypes')),
  -- Where neither is found, the server looks for the other markers that it knows.
  root_markers = { '.obsidian', '.git' },
}
