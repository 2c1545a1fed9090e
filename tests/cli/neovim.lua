-- Uses `cloudbreak lsp` from Neovim, in the mod that is the current folder. language_server.rs runs it.

local function await(what, has_come)
  assert(vim.wait(60000, has_come, 20), "waited in vain for " .. what)
end

local function run()
  local config = { cmd = { vim.env.CLOUDBREAK, "lsp", "--data-dir", vim.env.DATA }, root_dir = vim.fn.getcwd() }
  config.flags = { debounce_text_changes = 0 }
  local id = vim.lsp.start_client(config)
  local client = vim.lsp.get_client_by_id(id)
  await("the server", function() return client.initialized end)

  local function open(file)
    vim.cmd("edit " .. vim.fn.fnameescape(file))
    vim.lsp.buf_attach_client(0, id)
  end
  local function set_lines(lines) vim.api.nvim_buf_set_lines(0, 0, -1, false, lines) end
  local function faults() return vim.diagnostic.get(0) end
  local function ask(method, params)
    local answer = vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[id]
    return assert(answer.result, method .. ": " .. vim.inspect(answer))
  end
  -- Puts the cursor on some text, and gives its place as the protocol has it.
  local function at(text, more)
    assert(vim.fn.search("\\V" .. text, "cw") > 0, text)
    return vim.tbl_extend("error", vim.lsp.util.make_position_params(0, client.offset_encoding), more or {})
  end

  open("patterns/my-pattern.ron")
  set_lines({ '[ /* 云🛩 */ Spiral(arm: 3, turn: 9, every: 0.1, times: 9, shot: "orb") ]' })
  await("the fault in unsaved text", function() return #faults() == 1 end)
  local fault = faults()[1]
  assert(vim.fn.getline(1):sub(fault.col + 1, fault.end_col) == "arm", vim.inspect(fault))
  local first, last = at("arm").position, at(": 3").position
  local range = { start = first, ["end"] = last }
  local context = { diagnostics = { { range = range, message = fault.message } } }
  local fix = ask("codeAction", { textDocument = at("arm").textDocument, range = range, context = context })[1]
  vim.lsp.util.apply_workspace_edit(fix.edit, client.offset_encoding)
  await("the fault to go", function() return #faults() == 0 end)
  assert(vim.fn.getline(1):find("Spiral(arms: 3", 1, true))

  assert(ask("hover", at("turn")).contents.value:find("Degrees from one ring"))
  local labels = vim.tbl_map(function(item) return item.label end, ask("completion", at('rb"')))
  assert(vim.tbl_contains(labels, "needle") and not vim.tbl_contains(labels, "kite"))

  -- This shows only when the pattern is run.
  set_lines({ "[Repeat(every: 0.02, steps: [Ring(count: 2000, speed: 1)])]" })
  await("the fault of a limit", function() return #faults() == 1 end)
  vim.cmd("undo | write")

  open("guns/my-gun.ron")
  assert(vim.uri_to_fname(ask("definition", at("my-pattern"))[1].uri) == vim.fn.fnamemodify("patterns/my-pattern.ron", ":p"))
  assert(vim.fn.filereadable(vim.uri_to_fname(ask("definition", at("orb"))[1].uri)) == 1)

  open("planes/my-plane.ron")
  assert(#ask("references", at("my-gun", { context = { includeDeclaration = true } })) == 1)
  vim.lsp.util.apply_workspace_edit(ask("rename", at('my-gun"', { newName = "雷 gun" })), client.offset_encoding)
  vim.cmd("wall")

  open("text/en.ftl")
  set_lines({ "stage-my-stage = { nothing }" })
  await("the fault in Fluent", function() return #faults() == 1 end)
  open("patterns/new.xml")
  set_lines({ '<bulletml><action label="top"><actionRef label="tpo"/></action></bulletml>' })
  await("the fault in BulletML that was never saved", function() return #faults() == 1 end)
end

local has_passed, cause = xpcall(run, debug.traceback)
io.stderr:write(has_passed and "" or cause .. "\n")
vim.cmd(has_passed and "qall!" or "cquit!")
