-- Starts wordhint for prose, shows the language beside the text, and opens a menu while typing.

local accepting = require('wordhint.accepting')
local menus = require('wordhint.menus')
local prose = require('wordhint.filetypes')

local group = vim.api.nvim_create_augroup('wordhint', {})
local ERASING = { vim.keycode('<BS>'), vim.keycode('<C-h>'), vim.keycode('<C-w>') }
local PICKABLE_ROWS = 3

local function client_here()
  return vim.lsp.get_clients({ name = 'wordhint', bufnr = 0 })[1]
end

local function is_prose(buffer)
  return vim.list_contains(prose, vim.bo[buffer].filetype)
end

local function is_inserting()
  return vim.fn.mode() == 'i'
end

local latest_question

--- Asks for words once the keys that are waiting have been typed. `cause` is the character just typed, or nil.
local function ask(cause)
  local question = {}
  latest_question = question
  vim.schedule(function()
    local client, menu = client_here(), menus.current()
    if question == latest_question and client and menu and is_inserting() and is_prose(0) then
      menu.open(client, cause)
    end
  end)
end

local function bind_pick_keys(buffer)
  for row = 1, PICKABLE_ROWS do
    vim.keymap.set('i', ('<M-%d>'):format(row), function()
      (menus.current() or menus.builtin).pick(row)
    end, { buffer = buffer, desc = ('Take word %d of the menu'):format(row) })
  end
end

local function attach(client, buffer)
  vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
  if not is_prose(buffer) then
    return
  end
  if vim.tbl_get(client.settings, 'wordhint', 'pickKeys') == true then
    bind_pick_keys(buffer)
  end
  vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
  vim.api.nvim_create_autocmd('InsertCharPre', {
    group = group,
    buffer = buffer,
    callback = function()
      ask(vim.v.char)
    end,
  })
end

vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client.name == 'wordhint' then
      attach(client, event.buf)
    end
  end,
})

-- Listening to keys, rather than mapping them, leaves the user's own mappings of Backspace and Enter at work.
vim.on_key(function(key)
  if not is_inserting() or not client_here() then
    return
  end
  if vim.list_contains(ERASING, key) then
    ask()
  end
  return accepting.before_key(key)
end, vim.api.nvim_create_namespace('wordhint'))

accepting.listen(group, ask)

-- Neovim has no file type for MDX. A pattern of negative priority yields to a plugin's or the user's.
vim.filetype.add({ pattern = { ['.*%.mdx'] = { 'markdown.mdx', { priority = -1 } } } })
vim.lsp.enable('wordhint')
