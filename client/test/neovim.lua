-- Runs after the manual's set-up, in a copy of the sample. Prints what it sees as JSON.
local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 50), "timed out waiting for " .. what)
end

local function finding(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(found)
    return found.code == code
  end)
end

local function request(method, params)
  params.textDocument = vim.lsp.util.make_text_document_params(0)
  return vim.lsp.get_clients({ name = "tfstrata" })[1]:request_sync(method, params, 120000, 0).result
end

vim.cmd.edit("app.tf")
wait_for("the cycle", function()
  return finding("cycle") ~= nil
end)
local cycle = finding("cycle").message
local hover = request("textDocument/hover", { position = { line = 0, character = 12 } }).contents.value

vim.cmd.edit("network.tf")
wait_for("the redundant entry", function()
  return finding("depends-on-redundant") ~= nil
end)
local entry = finding("depends-on-redundant")
vim.api.nvim_win_set_cursor(0, { entry.lnum + 1, entry.col })
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.isPreferred
  end,
})
wait_for("the fix", function()
  return finding("depends-on-redundant") == nil
end)

local fixed = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
io.stdout:write(vim.json.encode({ cycle = cycle, hover = hover, fixed = fixed }))
