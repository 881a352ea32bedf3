-- The menus that can show wordhint's words. Each can `open(client, cause)`, where `cause` is the character just typed
-- or nil, and `pick(row)`.

local accepting = require('wordhint.accepting')

local M = {}

-- Unlike a request that the user made, this one gets no words after a sentence's end or with `triggerOnSpace` off.
local UNASKED = { triggerKind = vim.lsp.protocol.CompletionTriggerKind.TriggerForIncompleteCompletions }

M.builtin = {}

--- Not through `autotrigger`, which ignores a word's first letter and would outlast the loading of a plugin.
function M.builtin.open(client)
  -- Without `noselect`, the space that opens the menu would also insert its first word.
  vim.bo.completeopt = 'menuone,noselect'
  vim.lsp.completion.enable(true, client.id, 0)
  vim.lsp.completion.get({ ctx = UNASKED })
end

function M.builtin.pick(row)
  if vim.fn.pumvisible() == 1 and row <= vim.fn.pum_getpos().size then
    vim.api.nvim_select_popupmenu_item(row - 1, true, true, {})
  end
end

local blink = {}

local function show_blink_unselected()
  require('blink.cmp').show({
    providers = { 'lsp' },
    -- blink.cmp goes on to select the first row, which Enter would accept under its `enter` preset.
    callback = vim.schedule_wrap(function()
      require('blink.cmp.completion.list').select(nil)
    end),
  })
end

--- blink.cmp opens on letters but blocks the space. Its `show` counts as the user's request, so the server is first
--- asked whether words are welcome here.
function blink.open(client, cause)
  if cause and cause ~= ' ' then
    return
  end
  local params, tick = vim.lsp.util.make_position_params(0, client.offset_encoding), vim.b.changedtick
  params.context = UNASKED
  client:request('textDocument/completion', params, function(_, result)
    if result and #result.items > 0 and vim.b.changedtick == tick and vim.fn.mode() == 'i' then
      show_blink_unselected()
    end
  end, 0)
end

function blink.pick(row)
  require('blink.cmp').accept({ index = row })
end

local cmp = {}

local function rank_of(entry)
  return entry.source:get_debug_name() == 'nvim_lsp:wordhint' and entry.completion_item.sortText or nil
end

--- wordhint's words go first, in its order. To decide only among them would make the order inconsistent.
local function by_rank(first, second)
  local one, other = rank_of(first), rank_of(second)
  if one ~= other then
    return other == nil or (one ~= nil and one < other)
  end
end

local following_cmp = false

--- nvim-cmp opens by itself, but ranks nearby and recent words above the server's order.
function cmp.open()
  local plugin = require('cmp')
  local comparators = plugin.get_config().sorting.comparators
  if not vim.list_contains(comparators, by_rank) then
    table.insert(comparators, 1, by_rank)
  end
  if not following_cmp then
    following_cmp = true
    plugin.event:on('confirm_done', function(event)
      accepting.note_space(event.entry.completion_item)
    end)
  end
end

function cmp.pick(row)
  local plugin = require('cmp')
  local entry = plugin.visible() and plugin.get_entries()[row]
  if entry then
    for _ = 0, #plugin.get_entries() do
      if plugin.get_selected_entry() == entry then
        return plugin.confirm()
      end
      plugin.select_next_item({ behavior = plugin.SelectBehavior.Select })
    end
  end
end

--- The menu in use, or nil for one that needs nothing from us. A plugin may load at any time, so this is not kept.
function M.current()
  local wanted = vim.g.wordhint_menu
  if wanted == true or wanted == 1 then
    return M.builtin
  elseif package.loaded['blink.cmp'] then
    return blink
  elseif package.loaded['cmp'] then
    return cmp
  elseif wanted == nil and not package.loaded['mini.completion'] then
    return M.builtin
  end
end

return M
