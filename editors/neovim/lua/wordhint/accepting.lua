-- What follows the taking of a word: the rest of the old word goes, and an added space gives way to punctuation.

local M = {}

local ENTER = { '\r', '\n', vim.keycode('<kEnter>') }

--- While the space that came with a word is the last thing typed: its place, and the characters that it gives way to.
local added

local function place()
  return { vim.api.nvim_get_current_buf(), vim.api.nvim_win_get_cursor(0), vim.api.nvim_get_current_line() }
end

local function closers_of(item)
  return vim.tbl_get(item, 'data', 'closers')
end

--- The server's item behind a row of Neovim's own menu, if the row is wordhint's.
local function item_of(row)
  local lsp = type(row) == 'table' and type(row.user_data) == 'table' and vim.tbl_get(row.user_data, 'nvim', 'lsp')
  local client = lsp and vim.lsp.get_client_by_id(lsp.client_id)
  return client and client.name == 'wordhint' and lsp.completion_item or nil
end

--- Neovim's own menu replaces only up to the cursor, whatever the item's range says.
local function remove_rest(item)
  local rest = vim.tbl_get(item, 'data', 'rest')
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local line = vim.api.nvim_get_current_line()
  local is_taken = vim.endswith(line:sub(1, column), item.textEdit.newText)
  if rest and is_taken and vim.startswith(line:sub(column + 1), rest) then
    vim.api.nvim_buf_set_text(0, row - 1, column, row - 1, column + #rest, {})
  end
end

--- Remembers the space that `item` has just added, if it added one.
function M.note_space(item)
  local closers = closers_of(item)
  added = closers and { place = place(), closers = closers }
  return added ~= nil
end

local function takes_space_back(key, closers)
  return key == ' ' or vim.list_contains(ENTER, key) or vim.list_contains(vim.fn.split(closers, '\\zs'), key)
end

local function type_first(first, key)
  vim.api.nvim_feedkeys(key, 'in', true)
  vim.api.nvim_feedkeys(vim.keycode(first), 'in', false)
  return ''
end

--- For `vim.on_key`: returns the empty string where the key has been put back behind another.
function M.before_key(key)
  if vim.fn.pumvisible() == 1 then
    local menu = vim.fn.complete_info({ 'selected', 'items' })
    local closers = closers_of(item_of(menu.items[menu.selected + 1]) or {})
    if closers and takes_space_back(key, closers) then
      return type_first('<C-y>', key)
    end
  end
  if added and not vim.deep_equal(added.place, place()) then
    added = nil
  end
  if added and takes_space_back(key, added.closers) then
    added = nil
    return type_first('<BS>', key)
  end
end

--- Follows Neovim's own menu and blink.cmp. `ask` brings up the next word.
function M.listen(group, ask)
  local function on(event, pattern, callback)
    vim.api.nvim_create_autocmd(event, { group = group, pattern = pattern, callback = callback })
  end
  on('CompleteDone', '*', function()
    local item = item_of(vim.v.completed_item)
    if item then
      remove_rest(item)
      if M.note_space(item) then
        ask()
      end
    end
  end)
  on('User', 'BlinkCmpAccept', function(event)
    if M.note_space(event.data.item) then
      ask()
    end
  end)
end

return M
