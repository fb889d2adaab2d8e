-- Uses each feature through Neovim's own client, and prints what it saw as JSON.
local seen, encoding = {}, nil

local function wait_until(is_so)
  assert(vim.wait(60000, is_so, 10), "waited in vain")
end

local function ask(method, row, pattern, more)
  vim.api.nvim_win_set_cursor(0, { row, vim.fn.getline(row):find(pattern) - 1 })
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, encoding), more or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000))
  return assert(answer.result, method)
end

local function run()
  vim.cmd("filetype on")
  if vim.lsp.config then
    dofile(vim.env.SET_UP)
  end
  vim.cmd("edit cards.yaml")
  if not vim.lsp.config then -- older than the manual asks for
    vim.lsp.buf_attach_client(0, vim.lsp.start_client({ cmd = { "fluxx", "lsp" } }))
  end
  wait_until(function() return #vim.diagnostic.get(0) > 0 end)
  local _, client = next((vim.lsp.get_clients or vim.lsp.get_active_clients)())
  encoding = client.offset_encoding
  local found = vim.diagnostic.get(0)[1]
  seen.marked = vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col)

  local at = { line = found.lnum, character = 0 }
  local around = { range = { start = at, ["end"] = at }, context = { diagnostics = {} } }
  vim.lsp.util.apply_workspace_edit(ask("codeAction", 2, "opon", around)[1].edit, encoding)
  wait_until(function() return #vim.diagnostic.get(0) == 0 end)

  seen.hover = ask("hover", 2, "opponents").contents.value
  seen.completion = ask("completion", 2, "keepers")[1].label
  seen.definition = ask("definition", 2, "gull").range.start
  seen.colours = #ask("semanticTokens/full", 1, "id").data / 5
  vim.lsp.util.apply_workspace_edit(ask("rename", 2, "gull", { newName = "tern" }), encoding)
  vim.cmd("silent wall")
end

local is_done, problem = pcall(run)
io.stdout:write(vim.fn.json_encode(is_done and seen or { problem = problem }))
vim.cmd("qall!")
