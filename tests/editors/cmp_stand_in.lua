-- Stands in for nvim-cmp, which no package registry has. Like it, it lets the first comparator that answers decide.
local function shorter(one, other)
  return #one.completion_item.label < #other.completion_item.label
end

local config = { sorting = { comparators = { shorter } } }

local function entry(row)
  local source = {
    get_debug_name = function()
      return row[1]
    end,
  }
  return { source = source, completion_item = { label = row[2], sortText = row[3] } }
end

package.loaded['cmp'] = {
  event = { on = function() end },
  get_config = function()
    return config
  end,
  --- The labels of rows { source, label, sortText }, in the order of the menu.
  sorted = function(rows)
    local entries = vim.tbl_map(entry, rows)
    table.sort(entries, function(one, other)
      for _, comparator in ipairs(config.sorting.comparators) do
        local verdict = comparator(one, other)
        if verdict ~= nil then
          return verdict
        end
      end
    end)
    return vim.tbl_map(function(each)
      return each.completion_item.label
    end, entries)
  end,
}
