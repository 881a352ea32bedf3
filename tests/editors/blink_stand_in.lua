-- Stands in for blink.cmp, which no package registry has. Like it, `show` calls back before it selects the first row.
vim.g.blink_lines = {}

package.loaded['blink.cmp.completion.list'] = {
  select = function(row)
    vim.g.blink = { line = vim.g.blink.line, providers = vim.g.blink.providers, selected = row }
  end,
}

package.loaded['blink.cmp'] = {
  show = function(options)
    local line = vim.api.nvim_get_current_line()
    vim.g.blink_lines = vim.list_extend(vim.g.blink_lines, { line })
    options.callback()
    vim.g.blink = { line = line, providers = options.providers, selected = 1 }
  end,
}
