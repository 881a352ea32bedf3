-- Starts wordhint for prose, shows the language beside the text, and opens the menu while typing.

local group = vim.api.nvim_create_augroup('wordhint', {})

-- Buffers of code keep the user's own completion behaviour.
local prose = { 'text', 'markdown', 'rst', 'asciidoc', 'tex', 'plaintex', 'gitcommit' }

local function wants_menu(buffer)
  if not vim.list_contains(prose, vim.bo[buffer].filetype) then
    return false
  end
  if vim.g.wordhint_menu ~= nil then
    return vim.g.wordhint_menu ~= false and vim.g.wordhint_menu ~= 0
  end
  return not (package.loaded['blink.cmp'] or package.loaded['cmp'] or package.loaded['mini.completion'])
end

local function open_menu_while_typing(client, buffer)
  -- Without `noselect`, the space that opens the menu would also insert its first word.
  vim.bo[buffer].completeopt = 'menuone,noselect'
  vim.lsp.completion.enable(true, client.id, buffer, { autotrigger = true })

  -- `autotrigger` opens the menu on a space and refreshes an open one, but ignores a word's first letter.
  vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
  vim.api.nvim_create_autocmd('InsertCharPre', {
    group = group,
    buffer = buffer,
    callback = function()
      if vim.fn.pumvisible() == 0 and vim.fn.charclass(vim.v.char) == 2 then
        vim.schedule(vim.lsp.completion.get)
      end
    end,
  })
end

vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client.name ~= 'wordhint' then
      return
    end
    vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
    if wants_menu(event.buf) then
      open_menu_while_typing(client, event.buf)
    end
  end,
})

vim.lsp.enable('wordhint')
